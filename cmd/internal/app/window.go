package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"xparlor/cmd/internal/desktop/access"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/words/language"
	"xparlor/game"
	"xparlor/x11"
)

// slowDisplay is how long a server may keep us waiting before we say so.
const slowDisplay = 4 * time.Second

// afterFirstFrame is when to look for a screen reader, so that the start pays nothing for it.
const afterFirstFrame = 100 * time.Millisecond

func playInWindow[P game.Position[P, M], M game.Move](ctx context.Context, g *Game[P, M], c script.Command[P, M]) error {
	signal.Ignore(syscall.SIGPIPE) // a script that stops reading must not end the game
	name := cmp.Or(c.Options.Display, os.Getenv("DISPLAY"))
	slow := time.AfterFunc(slowDisplay, func() { c.Warn(fmt.Errorf("still waiting for display %q to answer", name)) })
	display, err := x11.Dial(ctx, name)
	slow.Stop()
	switch {
	case ctx.Err() != nil:
		return script.ErrInterrupted
	case err != nil && c.Options.Practice():
		_, fileErr := c.NamedGame(ctx)
		return cmp.Or(fileErr, err)
	case err != nil:
		return err
	}
	launch := func(command string) error { return startSibling(command, name) }
	s, err := Open(ctx, g, c, World{Desktop: display, Translucent: display.Translucent(), Launch: launch, Locale: language.Locale(os.Getenv),
		Chance: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Now: time.Now()})
	if err != nil {
		display.Close()
		return err
	}
	spec := s.Spec()
	for _, side := range []int{32, 48} {
		spec.Icons = append(spec.Icons, g.Icon.Art(side).Image(image.Pt(side, side)))
	}
	spec.StartupID = os.Getenv("DESKTOP_STARTUP_ID")
	window, bridge := display.Open(spec), access.NewBridge(g.Name, s.wake)
	window.FilterKeys(bridge.Forward)
	time.AfterFunc(afterFirstFrame, func() { bridge.Watch(ctx) })
	err = shell.Run(ctx, window, Narrate(s, bridge, window))
	display.Close() // first, so that the window does not outstay a slow disk or pipe
	s.Close()
	return err
}
