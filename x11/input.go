package x11

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const (
	doubleClickTime = 400 // milliseconds
	doubleClickSlip = 6   // pixels
	wheelUp         = 4
	wheelDown       = 5
)

var errConnectionLost = errors.New("the connection to the X server was lost")

// inbox reads the connection at all times, however busy the program is, since
// xgb stops dead when nobody does.
type inbox struct {
	ready chan struct{}

	mu     sync.Mutex
	events []xgb.Event
	err    error
}

func (in *inbox) fill(conn *xgb.Conn) {
	for open := true; open; {
		event, refusal := conn.WaitForEvent()
		in.mu.Lock()
		switch {
		case event != nil:
			in.events = append(in.events, event)
		case refusal != nil && in.err == nil:
			in.err = fmt.Errorf("the X server refused a request: %w", refusal)
		case refusal == nil:
			in.err, open = errConnectionLost, false
		}
		in.mu.Unlock()
		select {
		case in.ready <- struct{}{}:
		default:
		}
	}
}

// input is what must be remembered to make sense of the next event.
type input struct {
	held      uint16 // the buttons that are down, as a state mask
	lastPress xproto.ButtonPressEvent
	lastKeyUp xproto.KeyReleaseEvent
}

// Ready receives a value when [Window.Events] has something to give.
func (w *Window) Ready() <-chan struct{} { return w.inbox.ready }

// Events returns the events that have come, with only the last of each run of
// motions or sizes. The window may need [Window.Show] even if there are none.
// An error means that the window is of no further use.
func (w *Window) Events() ([]scene.Event, error) {
	w.inbox.mu.Lock()
	raw, err := w.inbox.events, w.inbox.err
	w.inbox.events = nil
	w.inbox.mu.Unlock()

	var events []scene.Event
	for _, r := range raw {
		e := w.translate(r)
		if n := len(events); n > 0 && supersedes(e, events[n-1]) {
			events[n-1] = e
		} else if e != nil {
			events = append(events, e)
		}
	}
	return events, err
}

func supersedes(e, last scene.Event) bool {
	return both[scene.Motion](e, last) || both[scene.Resize](e, last)
}

func both[T scene.Event](a, b scene.Event) bool {
	_, aIs := a.(T)
	_, bIs := b.(T)
	return aIs && bIs
}

func point(x, y int16) image.Point { return image.Pt(int(x), int(y)) }

func buttonMask(b xproto.Button) uint16 { return xproto.ButtonMask1 << (b - 1) }

// translate returns nil for an event that is ours alone to deal with.
func (w *Window) translate(raw xgb.Event) scene.Event {
	switch e := raw.(type) {
	case xproto.KeyPressEvent:
		w.wire.flush() // the question about a new keyboard map may not have left
		if key, ok := w.keyboard.key(e.Detail, e.State); ok {
			key.Repeat = e.Detail == w.lastKeyUp.Detail && e.Time == w.lastKeyUp.Time
			return key
		}
	case xproto.KeyReleaseEvent:
		w.lastKeyUp = e
	case xproto.ButtonPressEvent:
		return w.press(e)
	case xproto.ButtonReleaseEvent:
		if e.Detail < wheelUp {
			w.held &^= buttonMask(e.Detail)
			return scene.Release{At: point(e.EventX, e.EventY), Button: scene.Button(e.Detail)}
		}
	case xproto.MotionNotifyEvent:
		return w.motion(point(e.EventX, e.EventY), e.State)
	case xproto.EnterNotifyEvent:
		return w.motion(point(e.EventX, e.EventY), e.State)
	case xproto.LeaveNotifyEvent:
		if w.held == 0 { // another window may cover the place, so report none of ours
			return scene.Motion{At: image.Pt(-1, -1)}
		}
	case xproto.FocusOutEvent, xproto.UnmapNotifyEvent:
		return w.cancel()
	case xproto.ExposeEvent:
		w.exposed = w.exposed.Union(image.Rect(0, 0, int(e.Width), int(e.Height)).Add(image.Pt(int(e.X), int(e.Y))))
	case xproto.ConfigureNotifyEvent:
		if size := image.Pt(int(e.Width), int(e.Height)); size != w.size {
			w.size = size
			return scene.Resize{Size: size}
		}
	case xproto.MappingNotifyEvent:
		if e.Request != xproto.MappingPointer {
			w.keyboard.ask(w.conn)
		}
	case xproto.DestroyNotifyEvent:
		return scene.Close{}
	case xproto.ClientMessageEvent:
		if e.Type == w.atoms["WM_PROTOCOLS"] && xproto.Atom(e.Data.Data32[0]) == w.atoms["WM_DELETE_WINDOW"] {
			return scene.Close{}
		}
	}
	return nil
}

func (in *input) press(e xproto.ButtonPressEvent) scene.Event {
	switch {
	case e.Detail == wheelUp, e.Detail == wheelDown:
		return scene.Wheel{Down: e.Detail == wheelDown}
	case e.Detail > wheelDown:
		return nil
	}
	at, last := point(e.EventX, e.EventY), in.lastPress
	slip := at.Sub(point(last.EventX, last.EventY))
	double := e.Detail == last.Detail && e.Time-last.Time <= doubleClickTime &&
		max(slip.X, -slip.X, slip.Y, -slip.Y) <= doubleClickSlip
	if in.lastPress = e; double {
		in.lastPress.Detail = 0 // a third click starts afresh
	}
	in.held |= buttonMask(e.Detail)
	return scene.Press{At: at, Button: scene.Button(e.Detail), Double: double}
}

func (in *input) motion(at image.Point, state uint16) scene.Event {
	if in.held&^state != 0 { // the release went to someone else
		return in.cancel()
	}
	return scene.Motion{At: at}
}

func (in *input) cancel() scene.Event {
	if in.held == 0 {
		return nil
	}
	in.held = 0
	return scene.Cancel{}
}
