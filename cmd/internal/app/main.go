//go:build !completion && !fit

package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"sync"
	"syscall"
	"time"

	"xparlor/cmd/internal/script"
	"xparlor/game"
)

// version is set by the linker.
var version string

const (
	statusInterrupted = 130
	// memoryLimit has the garbage of long searches collected before it takes the process past 512 MB.
	memoryLimit = 440 << 20
	// quickAnswer is how long -solve goes without the guard, whose threads cost a tenth of a usual answer.
	// Until then a signal kills, as it does while any program starts.
	quickAnswer = 20 * time.Millisecond
)

// Main runs a game's command.
func Main[P game.Position[P, M], M game.Move](g *Game[P, M]) {
	growStack(0)
	ctx, guard := guardSoon()
	c, err := script.Read(&g.Game, os.Args[1:], script.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	if err == nil {
		if !c.Options.Solve.On() {
			guard()
		}
		err = run(ctx, g, c)
	}
	switch {
	case errors.Is(err, script.ErrInterrupted):
		os.Exit(statusInterrupted)
	case err != nil:
		c.Warn(err)
		os.Exit(1)
	}
}

// growStack brings the stack to its usual size while there are few frames to move.
// Each frame that moves costs a page fault or so, for its entry in the program's tables.
//
//go:noinline
func growStack(at int) byte {
	var room [16 << 10]byte
	return room[at]
}

// guardSoon limits the memory and has signals end the context, after quickAnswer or when now is called.
func guardSoon() (ctx context.Context, now func()) {
	ctx, interrupt := context.WithCancel(context.Background())
	now = sync.OnceFunc(func() {
		debug.SetMemoryLimit(memoryLimit)
		// What nohup or a shell has told us to ignore stays ignored.
		signalled, stop := signal.NotifyContext(context.Background(),
			append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM)...)
		context.AfterFunc(signalled, func() {
			stop() // a second signal kills, whatever we are stuck in
			interrupt()
		})
	})
	time.AfterFunc(quickAnswer, now)
	return ctx, now
}

func run[P game.Position[P, M], M game.Move](ctx context.Context, g *Game[P, M], c script.Command[P, M]) (err error) {
	switch o := c.Options; {
	case o.Help.On():
		_, err = io.WriteString(c.Out, o.Flags.Usage(g.Name, g.Operands))
		return err
	case o.Version.On():
		_, err = fmt.Fprintf(c.Out, "%s (xparlor) %s\n", g.Name, buildVersion())
		return err
	case o.Screenshot != "":
		return screenshot(ctx, g, c)
	}
	if asked, err := c.Run(ctx); asked {
		return err
	}
	return playInWindow(ctx, g, c)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
