package x11

import (
	"image"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const (
	doubleClickTime = 400 // milliseconds, unless the desktop says otherwise
	doubleClickSlip = 6   // pixels at scale 1
	wheelUp         = 4
	wheelDown       = 5
)

// doubleClick is how far apart two clicks may be, and still make one.
type doubleClick struct {
	time xproto.Timestamp
	slip float64
}

// mouse is what must be remembered to make sense of the pointer's next event.
// Its methods return nil for one that means nothing to a game.
type mouse struct {
	held      uint16 // the buttons that are down, as a state mask
	lastPress xproto.ButtonPressEvent
}

func buttonMask(b xproto.Button) uint16 { return xproto.ButtonMask1 << (b - 1) }

func (m *mouse) press(e xproto.ButtonPressEvent, within doubleClick) scene.Event {
	switch {
	case e.Detail == wheelUp, e.Detail == wheelDown:
		return scene.Wheel{Down: e.Detail == wheelDown}
	case e.Detail > wheelDown:
		return nil
	}
	at, last := point(e.EventX, e.EventY), m.lastPress
	slip := at.Sub(point(last.EventX, last.EventY))
	double := e.Detail == last.Detail && e.Time-last.Time <= within.time &&
		float64(max(slip.X, -slip.X, slip.Y, -slip.Y)) <= within.slip
	m.lastPress = e
	if double {
		m.lastPress.Detail = 0 // a third click starts afresh
	}
	m.held |= buttonMask(e.Detail)
	return scene.Press{At: at, Button: scene.Button(e.Detail), Double: double}
}

func (m *mouse) release(e xproto.ButtonReleaseEvent) scene.Event {
	if e.Detail >= wheelUp {
		return nil
	}
	m.held &^= buttonMask(e.Detail)
	return scene.Release{At: point(e.EventX, e.EventY), Button: scene.Button(e.Detail)}
}

func (m *mouse) motion(at image.Point, state uint16) scene.Event {
	if m.held&^state != 0 { // the release went to someone else
		return m.cancel()
	}
	return scene.Motion{At: at}
}

func (m *mouse) leave() scene.Event {
	if m.held != 0 {
		return nil
	}
	return scene.Motion{At: image.Pt(-1, -1)} // another window may cover the place, so report none of ours
}

func (m *mouse) cancel() scene.Event {
	if m.held == 0 {
		return nil
	}
	m.held = 0
	return scene.Cancel{}
}
