package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"
	"time"

	"xparlor/cmd/internal/shell"
	"xparlor/x11"
)

// Desktop is what a session needs of a display.
type Desktop interface {
	shell.Screen
	Resource(name string, programs ...string) (string, bool)
}

// Window is what a session needs of its window.
type Window interface {
	Reshape(size image.Point, at *image.Point)
	ToggleFullScreen()
	Bell()
}

func (c *command[P, M]) playInWindow(ctx context.Context) error {
	signal.Ignore(syscall.SIGPIPE) // a script that stops reading must not end the game
	name := cmp.Or(c.opts.display, os.Getenv("DISPLAY"))
	slow := time.AfterFunc(4*time.Second, func() { c.warn(fmt.Errorf("still waiting for display %q to answer", name)) })
	display, err := x11.Dial(ctx, name)
	if slow.Stop(); ctx.Err() != nil {
		return errInterrupted
	}
	if err != nil {
		if c.opts.load != "" || c.opts.moves != "" {
			_, fileErr := c.given()
			err = cmp.Or(fileErr, err)
		}
		return err
	}
	defer display.Close()
	s, err := c.newSession(display)
	if err != nil {
		return err
	}
	defer s.Close()
	g := c.game
	var icons []*image.RGBA
	for _, side := range []int{32, 48} {
		icons = append(icons, g.Icon.Art(side).Image(image.Pt(side, side)))
	}
	spec := s.spec
	title, _ := s.resource("title")
	spec.Title, spec.Name, spec.Class, spec.Icons = cmp.Or(c.opts.title, title, g.Title), c.programs()[0], g.Class, icons
	spec.Iconic, spec.StartupID = c.opts.iconic.On(), os.Getenv("DESKTOP_STARTUP_ID")
	window := display.Open(spec)
	s.window = window
	return s.loop(ctx, window)
}

func (s *Session[P, M]) loop(ctx context.Context, window *x11.Window) error {
	for !s.quitting {
		window.Show(s.Frame(time.Now()))
		var tick <-chan time.Time
		if due, ok := s.Due(); ok {
			tick = time.After(time.Until(due))
		}
		select {
		case <-window.Ready():
			events, err := window.Events()
			for _, e := range events {
				s.Handle(e, time.Now())
			}
			if err != nil && ctx.Err() == nil {
				return err
			}
		case answer := <-s.coach.Answers():
			s.learn(answer, time.Now())
		case result := <-s.hopeless:
			s.noteHopeless(result)
		case err := <-s.troubles.C:
			s.tell(err)
		case <-tick:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}
