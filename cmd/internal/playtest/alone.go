package playtest

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/game"
	"xparlor/x11/scene"
)

// Alone is a session with no X server, on a clock of its own.
type Alone[P game.Position[P, M], M game.Move] struct {
	*app.Session[P, M]
	View           app.View[P, M]
	Stdout, Stderr bytes.Buffer
	Bells          int

	subject Subject[P, M]
	now     time.Time
	resize  *image.Point
	closed  bool
}

// AtHome gives this process a player's files until the test ends.
func AtHome(t testing.TB) *Player {
	player := NewPlayer(t)
	t.Setenv("HOME", player.Home)
	for _, name := range []string{"XDG_STATE_HOME", "XDG_CONFIG_HOME", "PULSE_SERVER"} {
		t.Setenv(name, "")
	}
	return player
}

// Open starts a session. The test must be [AtHome].
func (s Subject[P, M]) Open(t testing.TB, args ...string) *Alone[P, M] {
	t.Helper()
	a, g := &Alone[P, M]{subject: s, now: time.Now()}, s.New()
	newView := g.NewView
	g.NewView = func(session *app.Session[P, M]) app.View[P, M] {
		a.View = newView(session)
		return a.View
	}
	var err error
	if a.Session, err = app.Open(g, args, app.Streams{Out: &a.Stdout, Err: &a.Stderr}, a, a); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

// Close ends the session, once.
func (a *Alone[P, M]) Close() {
	if !a.closed {
		a.closed = true
		a.Session.Close()
	}
}

// ScreenSize is part of [app.Desktop].
func (a *Alone[P, M]) ScreenSize() image.Point { return image.Pt(1920, 1080) }

// Monitors is part of [app.Desktop].
func (a *Alone[P, M]) Monitors() []image.Rectangle { return []image.Rectangle{{Max: a.ScreenSize()}} }

// Resource is part of [app.Desktop].
func (a *Alone[P, M]) Resource(string, ...string) (string, bool) { return "", false }

// Reshape is part of [app.Window].
func (a *Alone[P, M]) Reshape(size image.Point, _ *image.Point) { a.resize = &size }

// ToggleFullScreen is part of [app.Window].
func (a *Alone[P, M]) ToggleFullScreen() { a.Reshape(a.ScreenSize(), nil) }

// Bell is part of [app.Window].
func (a *Alone[P, M]) Bell() { a.Bells++ }

// Send handles events, a few milliseconds apart.
func (a *Alone[P, M]) Send(events ...scene.Event) {
	for _, e := range events {
		a.now = a.now.Add(5 * time.Millisecond)
		if a.Handle(e, a.now); a.resize != nil {
			a.Handle(scene.Resize{Size: *a.resize}, a.now)
			a.Handle(scene.Placement{Size: *a.resize}, a.now)
			a.resize = nil
		}
	}
}

var keyCodes = map[string]scene.Code{
	"space": ' ', "Return": scene.Enter, "Escape": scene.Escape, "BackSpace": scene.BackSpace, "Tab": scene.Tab,
	"Left": scene.Left, "Right": scene.Right, "Up": scene.Up, "Down": scene.Down, "Next": scene.PageDown,
	"F1": scene.F1, "F2": scene.F2, "F3": scene.F3, "F4": scene.F4, "F10": scene.F10, "F11": scene.F11, "Menu": scene.Menu,
	"Red": scene.Red, "Green": scene.Green, "Yellow": scene.Yellow, "Blue": scene.Blue, "Back": scene.Back,
}

// Keys types keys, written as in "ctrl+z u Return held+Up".
func (a *Alone[P, M]) Keys(keys string) {
	for name := range strings.FieldsSeq(keys) {
		var key scene.Key
		name, key.Ctrl = strings.CutPrefix(name, "ctrl+")
		name, key.Repeat = strings.CutPrefix(name, "held+")
		if key.Code = keyCodes[name]; key.Code == 0 {
			key.Code = scene.Code(name[0])
		}
		a.Send(key)
	}
}

// Drag drags with the left button. From a point to itself, that is a click.
func (a *Alone[P, M]) Drag(from, to image.Point) {
	a.Send(scene.Press{At: from, Button: scene.LeftButton}, scene.Motion{At: to}, scene.Release{At: to, Button: scene.LeftButton})
}

// Click clicks the left button.
func (a *Alone[P, M]) Click(at image.Point) { a.Drag(at, at) }

// DoubleClick clicks the left button twice.
func (a *Alone[P, M]) DoubleClick(at image.Point) {
	a.Click(at)
	a.Send(scene.Press{At: at, Button: scene.LeftButton, Double: true}, scene.Release{At: at, Button: scene.LeftButton})
}

// Make makes moves with the mouse.
func (a *Alone[P, M]) Make(moves ...M) {
	for _, m := range moves {
		a.subject.gesture(a.Position(), m, a.Size(), a.Zoom(), a.Drag)
		if a.subject.Shifts != nil && a.subject.Shifts(m) {
			a.Send(scene.Motion{At: a.Size().Div(2)})
			a.Rest()
		}
	}
}

// Rest lets the coach answer and all animation end, and returns the last frame.
func (a *Alone[P, M]) Rest() scene.Scene {
	for {
		a.Settle()
		frame := a.Frame(a.now)
		due, more := a.Due()
		if !more {
			return frame
		}
		a.now = due.Add(30 * time.Millisecond)
	}
}

// Is reports whether the table shows a position.
func (a *Alone[P, M]) Is(p P) bool { return a.Position().String() == p.String() }

// Record returns the wins, losses and assisted wins.
func (a *Alone[P, M]) Record() [3]int {
	s := a.Stats()
	return [3]int{s.Wins, s.Losses, s.Assisted}
}
