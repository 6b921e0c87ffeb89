package playtest

import (
	"fmt"
	"image"
	"syscall"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

const (
	iconicState = 3
	noManager   = "none"
)

// managed returns a server under a window manager.
func managed(t *testing.T, manager string) *xtest.Server {
	x := xtest.Start(t, Screen)
	if manager != noManager {
		x.Manage(manager)
	}
	return x
}

func testNoManager[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := NewPlayer(t)
	a := player.Open(managed(t, noManager), s.Deal...)
	a.Focus(true)
	interruptMove(t, s, a, a.Blink)
	useWindow(t, s, a, player)
}

func testManager[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	player := NewPlayer(t)
	useWindow(t, s, player.Open(managed(t, manager), s.Deal...), player)
}

// testUntrusted is "ssh -X" from a desktop, whose server refuses much.
func testUntrusted[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	x, player := managed(t, manager), NewPlayer(t)
	player.Env = append(player.Env, "XAUTHORITY="+x.Untrusted(), "DESKTOP_STARTUP_ID=launcher_TIME1")
	a := player.Open(x, s.Deal...)
	Expect(t, !a.Lists("WM_PROTOCOLS", "_NET_WM_PING"), "it invites pings, though the server would drop its answers")
	useWindow(t, s, a, player)
}

// testUnknownState leaves a maximised window, and comes back where nothing can maximise one.
func testUnknownState[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := NewPlayer(t)
	a := player.Open(managed(t, "openbox"), s.Deal...)
	usual := a.Size()
	a.Maximize(true)
	a.Until("a maximised window", func() bool { return a.Size() != usual })
	end(t, a)
	a = player.Open(managed(t, "twm"), s.Deal...)
	a.Rest()
	a.Keys("ctrl+=")
	a.Until("Ctrl-plus to enlarge the window", func() bool { return a.Size().X > usual.X })
}

// interruptMove checks that a move is not made if something comes between its press and its release.
func interruptMove[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], a *xtest.App, interrupt func()) {
	rest := a.Rest()
	from, to := s.Aim(s.Start, s.Winning(t).Moves()[0], a.Size(), zoomFor(s.design(t), a.Size(), 1))
	a.Press(from, xtest.Left)
	a.Move(to)
	a.Rest()
	interrupt()
	a.Release(to, xtest.Left)
	a.Move(image.Pt(0, 0))
	a.Until("the table as it was", func() bool { return xtest.Same(a.Picture(), rest) })
}

// useWindow takes the focus away, plays on the full screen, comes back, and closes the window.
func useWindow[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], a *xtest.App, player *Player) {
	a.Focus(true)
	interruptMove(t, s, a, func() { a.Focus(false); a.Focus(true) })

	h, usual, screen := s.Winning(t), a.Bounds(), image.Rectangle{Max: a.Server.Size()}
	a.Keys("F11")
	awaitBounds(a, "the full screen", screen)
	a.Rest()
	s.move(a, h.At(0), h.Moves()[0], zoomFor(s.design(t), a.Size(), 1))
	s.Reaches(a, player, h.At(1))
	a.Keys("F11")
	awaitBounds(a, "its old place", usual)

	a.Tell("WM_DELETE_WINDOW")
	expectCleanEnd(t, a)
}

func awaitBounds(a *xtest.App, what string, want image.Rectangle) {
	a.Await(func() error {
		if got := a.Bounds(); got != want {
			return fmt.Errorf("the window is at %v, not at %s, %v", got, what, want)
		}
		return nil
	})
}

func expectCleanEnd(t *testing.T, a *xtest.App) {
	t.Helper()
	if status := a.Wait(); status != 0 || a.Stderr.String() != "" {
		t.Errorf("ended with status %d: %s", status, &a.Stderr)
	}
}

func testIconic[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	x := managed(t, manager)
	a := x.Spawn(NewPlayer(t).Command(with(s.Deal, "-display", x.Display, "-iconic")...))
	isIcon := func() bool {
		state := a.Words("WM_STATE")
		return len(state) > 0 && state[0] == iconicState && !a.Visible()
	}
	a.AwaitWindow()
	a.Until("an icon at the start", isIcon)
	a.Map()
	a.AwaitPicture()
	a.Move(image.Pt(0, 0))
	rest := a.Rest()
	a.Ask("WM_CHANGE_STATE", iconicState)
	a.Until("an icon", isIcon)
	a.Map()
	a.Until("the picture again", func() bool { return a.Visible() && xtest.Same(a.Picture(), rest) })
}

// testGravity wants the frame in the corner, whatever its thickness.
func testGravity[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	x := managed(t, manager)
	screen := x.Size()
	for geometry, offset := range map[string]func(image.Rectangle) image.Point{
		"+0+0": func(r image.Rectangle) image.Point { return r.Min },
		"-0+0": func(r image.Rectangle) image.Point { return image.Pt(r.Max.X-screen.X, r.Min.Y) },
		"+0-0": func(r image.Rectangle) image.Point { return image.Pt(r.Min.X, r.Max.Y-screen.Y) },
		"-0-0": func(r image.Rectangle) image.Point { return r.Max.Sub(screen) },
	} {
		a := NewPlayer(t).Open(x, with(s.Deal, "-geometry", geometry)...)
		if frame := a.Outline(); offset(frame) != (image.Point{}) || frame == a.Bounds() {
			t.Errorf("-geometry %s puts the window at %v in a frame at %v", geometry, a.Bounds(), frame)
		}
		a.Kill()
	}
}

// end ends a program once it has seen all that was done to its window.
func end(t *testing.T, a *xtest.App) {
	t.Helper()
	a.Ping()
	a.Rest()
	a.Ping()
	a.Signal(syscall.SIGTERM)
	expectCleanEnd(t, a)
}

func reopen[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], a *xtest.App, player *Player) *xtest.App {
	t.Helper()
	end(t, a)
	return player.Open(a.Server, s.Deal...)
}

// rearrange gives a window a size and a place that no game would choose.
func rearrange(a *xtest.App) {
	size, at := image.Pt(760, 600), image.Pt(333, 222)
	a.Resize(size)
	a.Place(at)
	nearby := image.Rectangle{at, at}.Inset(-30) // managers differ on whether the frame or the window goes there
	a.Until("the window to move", func() bool { return a.Size() == size && a.Outline().Min.In(nearby) })
	a.Move(image.Pt(0, 0))
}

func testPlaceIsRemembered[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	player := NewPlayer(t)
	a := player.Open(managed(t, manager), s.Deal...)
	rearrange(a)
	left := a.Bounds()
	for range 2 { // it must not creep by the thickness of its frame
		a = reopen(t, s, a, player)
		awaitBounds(a, "where it was left", left)
	}
}

func testMaximizedIsRemembered[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	rememberState(t, s, "openbox", (*xtest.App).Maximize, func(a *xtest.App) bool {
		return a.Lists("_NET_WM_STATE", "_NET_WM_STATE_MAXIMIZED_VERT") && a.Outline().Size() == a.Server.Size()
	})
}

func testFullScreenIsRemembered[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string) {
	toggle := func(a *xtest.App, _ bool) {
		a.Focus(true) // a manager may be slow to give it to a new window
		a.Keys("F11")
	}
	rememberState(t, s, manager, toggle, func(a *xtest.App) bool {
		return a.Bounds() == image.Rectangle{Max: a.Server.Size()}
	})
}

// rememberState checks that a state lasts from run to run, and so does the plain window beneath it.
func rememberState[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], manager string, set func(a *xtest.App, on bool), isSet func(*xtest.App) bool) {
	player := NewPlayer(t)
	a := player.Open(managed(t, manager), s.Deal...)
	if manager != "i3" {
		rearrange(a)
	}
	a.Rest()
	plain := a.Bounds()
	set(a, true)
	a.Until("the state", func() bool { return isSet(a) })
	for range 2 {
		a = reopen(t, s, a, player)
		a.Until("the state in the next run", func() bool { return isSet(a) })
	}
	a.Move(image.Pt(0, 0))
	set(a, false)
	awaitBounds(a, "its place before the state", plain)
	a = reopen(t, s, a, player)
	awaitBounds(a, "its plain place in the next run", plain)
}

func testZoomWhileMaximized[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := NewPlayer(t)
	a := player.Open(managed(t, "openbox"), s.Deal...)
	usual := a.Size()
	a.Maximize(true)
	a.Until("a maximised window", func() bool { return a.Size().X == a.Server.Size().X })
	a.Rest()
	a.Focus(true)
	a.Keys("ctrl+= ctrl+= ctrl+= ctrl+- ctrl+- ctrl+-")
	a = reopen(t, s, a, player)
	a.Maximize(false)
	a.Until(fmt.Sprint("the size of scale 1, ", usual), func() bool { return a.Size() == usual })
}
