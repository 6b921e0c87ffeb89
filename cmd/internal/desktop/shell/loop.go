package shell

import (
	"context"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/x11"
	"xparlor/x11/scene"
)

// Requests is what a program wants of its window, besides a picture.
type Requests struct {
	Reshape          *Reshape
	ToggleFullScreen bool
	Bell             bool
	Copy             string // for the clipboard
	Paste            bool
	Quit             bool
}

// Program is what the loop runs. It is called, and never calls.
type Program interface {
	Handle(scene.Event, time.Time)
	// News signals when other goroutines have something for Collect.
	News() <-chan struct{}
	Collect(time.Time)
	// Tick lets time pass. Frame then draws, and changes nothing.
	Tick(time.Time)
	Frame() ui.Frame
	// Requests returns those made since it was last called.
	Requests() Requests
}

// Run is the one event loop. A timer exists only while a frame is due.
func Run(ctx context.Context, window *x11.Window, program Program) error {
	for {
		program.Tick(time.Now())
		requests := program.Requests()
		grant(window, requests)
		if requests.Quit {
			return nil
		}
		frame := program.Frame()
		window.SetBusy(frame.Busy)
		window.Show(frame.Scene)

		var timer <-chan time.Time
		if !frame.Due.IsZero() {
			timer = time.After(time.Until(frame.Due))
		}
		select {
		case <-window.Ready():
			events, err := window.Events()
			for _, e := range events {
				program.Handle(e, time.Now())
			}
			if err != nil && ctx.Err() == nil {
				return err
			}
		case <-program.News():
			program.Collect(time.Now())
		case <-timer:
		case <-ctx.Done():
			return nil
		}
	}
}

func grant(window *x11.Window, r Requests) {
	if r.Reshape != nil {
		window.Reshape(r.Reshape.Size, r.Reshape.At)
	}
	if r.ToggleFullScreen {
		window.ToggleFullScreen()
	}
	if r.Copy != "" {
		window.Copy(r.Copy)
	}
	if r.Paste {
		window.Paste()
	}
	if r.Bell {
		window.Bell()
	}
}
