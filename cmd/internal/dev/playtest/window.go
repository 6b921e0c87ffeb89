package playtest

import (
	"image"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
)

// opened returns a window on the subject's deal with its first move made and saved.
func opened[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], x *xtest.Server, args ...string) (*xtest.App, *Player, *game.History[P, M]) {
	t.Helper()
	player, h := NewPlayer(t), s.Winning(t)
	a := player.Open(x, with(s.Deal, args...)...)
	h.Seek(1)
	s.Play(a, h, 0)
	s.Reaches(a, player, h.Position())
	return a, player, h
}

func testWin[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, Screen), NewPlayer(t), s.Winning(t)
	a := player.Open(x, s.Deal...)
	last := h.Cursor()
	h.Seek(last / 2)
	s.Play(a, h, 0)
	a.Move(image.Pt(-1, -1))
	s.Reaches(a, player, h.Position())
	before := a.Rest()
	a.Cover()()
	a.Until("a repaint after being covered", func() bool { return xtest.Same(a.Picture(), before) })

	// A kill loses neither the position nor the history.
	a.Kill()
	a = player.Open(x, s.Resume...)
	a.Keys("ctrl+z ctrl+z")
	s.Reaches(a, player, h.At(last/2-2))
	a.Keys("ctrl+y ctrl+shift+z")
	h.Seek(last)
	s.Play(a, h, last/2)
	s.Reaches(a, player, h.Position())
	a.Kill()
	player.Open(x, s.Resume...).Kill()
	if got := player.Stats(s.Resume...); got["games"] != 1 || got["wins"] != 1 || got["losses"] != 0 {
		t.Errorf("after one win: %v", got)
	}
}

func testCoach[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, Screen), NewPlayer(t), s.losing(t)
	a := player.Open(x, with(s.Deal, "-time", "1m")...)
	lamp := func(picture *image.RGBA) image.Image {
		return picture.SubImage(image.Rect(picture.Rect.Dx()/3, picture.Rect.Dy()-70, picture.Rect.Dx(), picture.Rect.Dy()))
	}
	green := func() bool { return xtest.Count(lamp(a.Picture()), ui.Good, 0) > 50 }
	red := func() bool { return xtest.Count(lamp(a.Picture()), ui.Bad, 0) > 50 }

	mistake := h.Cursor() - 1
	h.Seek(mistake)
	s.Play(a, h, 0)
	a.Keys("ctrl+l")
	a.Until("a green light", green)
	h.Seek(mistake + 1)
	s.Play(a, h, mistake)
	a.Until("a red light", func() bool { return red() && !green() })
	a.Keys("ctrl+b")
	s.Reaches(a, player, h.At(mistake))
	a.Until("a green light again", green)
	a.Keys("ctrl+y")
	s.Reaches(a, player, h.Position())
	a.Keys("ctrl+b")
	s.Reaches(a, player, h.At(mistake))

	for seen := map[string]bool{}; player.Stats(s.Resume...)["games"] == 0; {
		position := player.Saved(s.Resume...)
		if seen[position] {
			t.Fatalf("hints came back to\n%s", position)
		}
		seen[position] = true
		hinted := func() bool { return xtest.Count(a.Picture(), ui.Gold, 0) > 50 }
		a.Until("the last hint to go", func() bool { return !hinted() })
		a.Keys("ctrl+h")
		a.Until("a hint", hinted)
		a.Keys("ctrl+h")
		a.Until("the hinted move", func() bool { return player.Saved(s.Resume...) != position })
	}
	if got := player.Stats(s.Resume...); got["assisted"] != 1 || got["wins"]+got["losses"] != 0 {
		t.Errorf("after a win by hints: %v", got)
	}
}

// undoAndRedo checks two ways of typing, in a window that [opened] gave.
func undoAndRedo[P game.Position[P, M], M game.Move](s Subject[P, M], a *xtest.App, player *Player, h *game.History[P, M], press func(string), undo, redo string) {
	player.t.Helper()
	press(undo)
	s.Reaches(a, player, h.At(0))
	press(redo)
	s.Reaches(a, player, h.At(1))
}

func openAndCloseHelp(a *xtest.App, press func(string), key string) {
	table := a.Rest()
	press(key)
	a.Until("the help screen", func() bool { return differing(a.Picture(), table, 0) > 0.1 })
	press("Escape")
	a.Until("the table again", func() bool { return xtest.Same(a.Picture(), table) })
}

// testKeyboards shows that layouts reach each game. TestKeyboardLayouts has every case.
func testKeyboards[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, Screen)
	a, player, h := opened(t, s, x)
	for lock := range strings.FieldsSeq("NumLock CapsLock NumLock CapsLock") {
		a.Keys(lock)
		undoAndRedo(s, a, player, h, a.Keys, "ctrl+z", "ctrl+y")
	}
	x.SetLayout("us,ru,br", "-option", "grp:sclk_toggle")
	a.KeysAt("ScrollLock")
	undoAndRedo(s, a, player, h, a.KeysAt, "ctrl+z", "ctrl+y")
	a.KeysAt("ScrollLock")
	openAndCloseHelp(a, a.KeysAt, "altgr+w")
	x.SetLayout("il")
	a.KeysAt("ctrl+q")
	expectCleanEnd(t, a)
}

// testWaylandLayouts has the compositor switch to German, where Y and Z change places.
func testWaylandLayouts[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	seat := xtest.Start(t, Screen)
	seat.SetLayout("us,de", "-option", "grp:sclk_toggle")
	a, player, h := opened(t, s, seat.Xwayland())
	undoAndRedo(s, a, player, h, a.KeysAt, "ctrl+z", "ctrl+y")
	a.KeysAt("ScrollLock")
	undoAndRedo(s, a, player, h, a.KeysAt, "ctrl+y", "ctrl+z")
	openAndCloseHelp(a, a.KeysAt, "shift+minus")
}
