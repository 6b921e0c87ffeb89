package playtest

import (
	"fmt"
	"image"
	"slices"
	"syscall"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// testMonitors has a laptop low at the left of a larger monitor, so that the
// screen's top left corner is on neither.
func testMonitors[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, "2200x1400x24")
	monitors := []image.Rectangle{image.Rect(0, 700, 1000, 1400), image.Rect(1000, 0, 2200, 1400)}
	for i, output := range []string{"screen", "none"} {
		m := monitors[i]
		x.Tool("xrandr", "--setmonitor", fmt.Sprint("monitor", i), fmt.Sprintf("%d/300x%d/200+%d+%d", m.Dx(), m.Dy(), m.Min.X, m.Min.Y), output)
	}
	onOne := func(a *xtest.App, when string) {
		t.Helper()
		a.Ping()
		if !slices.ContainsFunc(monitors, a.Bounds().In) {
			t.Errorf("%s the window is at %v, which is not within one of %v", when, a.Bounds(), monitors)
		}
	}
	for _, scale := range []string{"1", "4"} {
		a := NewPlayer(t).Open(x, with(s.Deal, "-scale", scale)...)
		onOne(a, "at scale "+scale)
		a.Kill()
	}

	player := NewPlayer(t)
	a := player.Open(x, with(s.Deal, "-geometry", "+10+710")...)
	a.Focus(true)
	usual := a.Bounds()
	a.Keys("F11")
	awaitBounds(a, "the whole of its monitor", monitors[0])
	a.Keys("F11")
	awaitBounds(a, "its old place", usual)
	for range 7 {
		a.Keys("ctrl+=")
		a.Ping()
		a.Idle()
		a.Ping()
	}
	if grown := a.Bounds(); grown.Size() == usual.Size() || !grown.In(monitors[0]) {
		t.Errorf("on the monitor %v, Ctrl-plus took the window from %v to %v", monitors[0], usual, grown)
	}

	// The laptop is gone by the next run.
	a.Signal(syscall.SIGTERM)
	x.Tool("xrandr", "--delmonitor", "monitor0", "--delmonitor", "monitor1")
	x.Tool("xrandr", "--setmonitor", "monitor1", "1200/300x1400/200+1000+0", "screen")
	monitors = monitors[1:]
	onOne(player.Open(x, s.Deal...), "with its monitor gone")
}

func testGrowingScreen[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, "1600x1200x24").Xephyr("800x600x24")
	a := NewPlayer(t).Open(x, with(s.Deal, "-geometry", "+0+0")...)
	a.Focus(true)
	x.Tool("xrandr", "--size", "1600x1200")
	a.Until("Ctrl-plus to pass the old screen's size", func() bool {
		a.Keys("ctrl+=")
		a.Ping()
		return a.Size().X > 900
	})
	a.Keys("F11")
	awaitBounds(a, "the whole of the new screen", image.Rect(0, 0, 1600, 1200))
}
