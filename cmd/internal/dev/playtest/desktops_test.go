//go:build desktops

package playtest

import (
	"image"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/x11/scene"
)

func TestAWrongPatchFailsOnDesktops(t *testing.T) { testWrongPatches(t, glamor) }

func TestDoubleClicksOnDesktops(t *testing.T) {
	x := xtest.Start(t, Screen)
	change := x.XSettings("Net/DoubleClickTime 600000\nXft/DPI 196608\n")
	w, a := window(t, x, image.Pt(99, 99))
	button := xtest.Left
	// Each pair has another button than the last, so that it starts afresh.
	double := func(apart time.Duration, slip int) bool {
		button = xtest.Left + button%3
		for _, at := range []image.Point{{}, {slip, 0}} {
			time.Sleep(apart)
			a.Press(at, button)
			a.Release(at, button)
		}
		var presses []scene.Press
		a.Until("two presses", func() bool {
			events, _ := w.Events()
			for _, e := range events {
				if press, is := e.(scene.Press); is {
					presses = append(presses, press)
				}
			}
			return len(presses) == 2
		})
		return presses[1].Double
	}
	Expect(t, double(450*time.Millisecond, 12) && !double(0, 13), "a slow double click at scale 2")
	change("Net/DoubleClickTime 1\n")
	Expect(t, !double(10*time.Millisecond, 0), "the settings changed")
	x.XSettings("Net/DoubleClickTime 600000\nNet/DoubleClickDistance 30\n")
	a.Until("another program's settings", func() bool { return double(10*time.Millisecond, 30) })
}
