//go:build desktops

package main

import (
	"image"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
)

func TestOnDesktops(t *testing.T) { playtest.TestDesktops(t, subject) }

func TestSetupKeepsItsPlaceOnDesktops(t *testing.T) {
	t.Parallel()
	x, player := xtest.Start(t, playtest.Screen), playtest.NewPlayer(t)
	x.Manage("openbox")
	player.Write(".config/xparlor/spider.settings", "left 200\ntop 100\nwidth 600\nheight 400\n")
	for range 2 {
		a := player.Open(x)
		expect(t, a.Outline().Min == image.Pt(200, 100) && a.Size() == image.Pt(600, 400), "a window of %v in a frame at %v", a.Size(), a.Outline())
		a.Place(image.Pt(333, 222))
		a.Resize(image.Pt(760, 600))
		a.Until("the window to move", func() bool { return a.Size().X == 760 })
		a.Rest()
		a.Tell("WM_DELETE_WINDOW")
		a.Wait()
	}
}

func TestOrcaOnDesktops(t *testing.T) { playtest.TestOrca(t, subject, "en") }
