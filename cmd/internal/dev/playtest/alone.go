package playtest

import (
	"cmp"
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words/language"
	"xparlor/game"
	"xparlor/x11"
	"xparlor/x11/scene"
)

// Alone is a session with no X server, on a clock of its own.
type Alone[P game.Position[P, M], M game.Move] struct {
	*app.Session[P, M]
	View           view.View[P, M]
	Stdout, Stderr xtest.Output
	Bells          int
	Copied         string

	t        testing.TB
	subject  Subject[P, M]
	screen   image.Point
	size     image.Point
	now      time.Time
	due      time.Time
	quitting bool
	closed   bool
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

// sessions seeds each session's chance, so that no two games have one id.
var sessions atomic.Uint64

// Open starts a session. The test must be [AtHome].
func (s Subject[P, M]) Open(t testing.TB, args ...string) *Alone[P, M] {
	t.Helper()
	return s.openIn(t, app.World{Chance: rand.New(rand.NewPCG(sessions.Add(1), 0)), Now: time.Now(), Translucent: s.composited}, nil, args)
}

// openIn starts a session in a world, with another standard output unless that is nil.
func (s Subject[P, M]) openIn(t testing.TB, w app.World, stdout io.Writer, args []string) *Alone[P, M] {
	t.Helper()
	a, g := &Alone[P, M]{t: t, subject: s, screen: cmp.Or(s.screen, image.Pt(1920, 1080)), now: w.Now}, s.New()
	newView := g.NewView
	g.NewView = func() view.View[P, M] {
		a.View = newView()
		return a.View
	}
	c, err := script.Read(&g.Game, args, script.Streams{Out: cmp.Or[io.Writer](stdout, &a.Stdout), Err: &a.Stderr})
	w.Desktop, w.Launch = a, func(string) error { return nil }
	if err == nil {
		a.Session, err = app.Open(t.Context(), g, c, w)
	}
	if err != nil {
		t.Fatal(err)
	}
	a.size = a.Spec().Size
	t.Cleanup(a.Close)
	t.Cleanup(func() { language.Use() }) // the menu may have changed it
	return a
}

// Close ends the session, once.
func (a *Alone[P, M]) Close() {
	if !a.closed {
		a.closed = true
		a.Session.Close()
		if strings.Contains(a.Stderr.String(), "nothing handles") {
			a.t.Error(&a.Stderr)
		}
	}
}

// ScreenSize is part of [app.Desktop].
func (a *Alone[P, M]) ScreenSize() image.Point { return a.screen }

// Monitors is part of [app.Desktop].
func (a *Alone[P, M]) Monitors() []image.Rectangle { return []image.Rectangle{{Max: a.ScreenSize()}} }

// Scale is part of [app.Desktop].
func (a *Alone[P, M]) Scale() float64 { return 1 }

// Resource is part of [app.Desktop].
func (a *Alone[P, M]) Resource(name string, programs ...string) (string, bool) {
	if name == "scale" && a.subject.roomy || name == "welcome" && a.subject.greeted {
		return "", false
	}
	return x11.FindResource(steadyResources, name, programs...)
}

// Send handles events, a few milliseconds apart, and grants what the session asks of its window.
func (a *Alone[P, M]) Send(events ...scene.Event) {
	for _, e := range events {
		a.now = a.now.Add(5 * time.Millisecond)
		a.Handle(e, a.now)
		a.FinishErrands()
		if resize, ok := e.(scene.Resize); ok {
			a.size = resize.Size
		}
		r := a.Requests()
		a.quitting = r.Quit
		a.Copied = cmp.Or(r.Copy, a.Copied)
		if r.Bell {
			a.Bells++
		}
		if r.ToggleFullScreen {
			r.Reshape = &shell.Reshape{Size: a.ScreenSize()}
		}
		if r.Reshape != nil {
			a.size = r.Reshape.Size
			a.Handle(scene.Resize{Size: r.Reshape.Size}, a.now)
			a.Handle(scene.Placement{Size: r.Reshape.Size}, a.now)
		}
	}
}

// Frame moves the clock to a time, and returns the picture then.
func (a *Alone[P, M]) Frame(now time.Time) scene.Scene {
	a.now = ui.Later(a.now, now)
	a.Tick(a.now)
	frame := a.Session.Frame()
	a.due = frame.Due
	return frame.Scene
}

// Due returns when the last frame wants the next, if it does.
func (a *Alone[P, M]) Due() (time.Time, bool) { return a.due, !a.due.IsZero() }

// Settle does what the event loop would while no input comes and no time passes:
// it takes the coach's answers until it has no question open, and waits for the files.
func (a *Alone[P, M]) Settle() {
	for a.Working() {
		<-a.News()
		a.Collect(a.now)
	}
	a.Flush()
}

// Now returns the session's time.
func (a *Alone[P, M]) Now() time.Time { return a.now }

// Quitting reports whether the session has asked to end.
func (a *Alone[P, M]) Quitting() bool { return a.quitting }

// Position returns the position on the table.
func (a *Alone[P, M]) Position() P { return a.Snapshot().Position }

// Origin returns how the game on the table started.
func (a *Alone[P, M]) Origin() play.Origin { return a.Snapshot().Origin }

// Size returns the window's size.
func (a *Alone[P, M]) Size() image.Point { return a.size }

// Zoom returns the size of its lettering.
func (a *Alone[P, M]) Zoom() float64 { return a.Snapshot().Zoom }

// Notice returns what is said over the table.
func (a *Alone[P, M]) Notice() string { return a.Snapshot().Notice.String() }

// Dialog returns the open dialog, or nil.
func (a *Alone[P, M]) Dialog() *ui.Dialog { return a.Snapshot().Dialog }

// Stats returns the statistics.
func (a *Alone[P, M]) Stats() *play.Record { return a.Snapshot().Stats }

// CanUndo reports whether a move has been made.
func (a *Alone[P, M]) CanUndo() bool { return a.Snapshot().Moves > 0 }

// CanRedo reports whether a move has been undone.
func (a *Alone[P, M]) CanRedo() bool { return a.Snapshot().CanRedo }

// Pick opens the menu, and chooses the entry that starts with some words.
func (a *Alone[P, M]) Pick(entry string) {
	a.t.Helper()
	a.Keys("F10")
	a.Press(entry)
}

var keyCodes = map[string]scene.Code{
	"space": ' ', "Return": scene.Enter, "Escape": scene.Escape, "BackSpace": scene.BackSpace, "Tab": scene.Tab,
	"Left": scene.Left, "Right": scene.Right, "Up": scene.Up, "Down": scene.Down, "Next": scene.PageDown,
	"F1": scene.F1, "F2": scene.F2, "F3": scene.F3, "F4": scene.F4, "Home": scene.Home, "End": scene.End, "F9": scene.F9, "F10": scene.F10, "F11": scene.F11, "Menu": scene.Menu,
	"Red": scene.Red, "Green": scene.Green, "Yellow": scene.Yellow, "Blue": scene.Blue, "Back": scene.Back,
}

// Keys types keys, written as in "ctrl+z u Return held+Up".
func (a *Alone[P, M]) Keys(keys string) {
	for name := range strings.FieldsSeq(keys) {
		var key scene.Key
		name, key.Ctrl = strings.CutPrefix(name, "ctrl+")
		name, key.Repeat = strings.CutPrefix(name, "held+")
		key.Code = keyCodes[name]
		if key.Code == 0 {
			key.Code = scene.Code([]rune(name)[0])
		}
		a.Send(key)
	}
}

// Drag drags with the left button. From a point to itself, that is a click.
func (a *Alone[P, M]) Drag(from, to image.Point) {
	a.Send(scene.Press{At: from, Button: scene.LeftButton}, scene.Motion{At: to}, scene.Release{At: to, Button: scene.LeftButton})
}

// Do presses a button that has an intent, as if the table had one.
func (a *Alone[P, M]) Do(intent ui.Intent) {
	a.Session.Do(intent)
	a.FinishErrands()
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
		a.now = ui.Later(a.now, due).Add(30 * time.Millisecond)
	}
}

// Is reports whether the table shows a position.
func (a *Alone[P, M]) Is(p P) bool { return a.Position().String() == p.String() }

// Record returns the wins, losses and assisted wins.
func (a *Alone[P, M]) Record() [3]int {
	s := a.Stats()
	return [3]int{s.Wins, s.Losses, s.Assisted}
}
