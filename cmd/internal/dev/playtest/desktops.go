package playtest

import (
	"testing"

	"xparlor/game"
)

// TestDesktops runs the tests that need a nested server, a compositor or a window manager.
func TestDesktops[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	all := tests[P, M]{
		"Maximized": testMaximizedIsRemembered[P, M], "ZoomWhileMaximized": testZoomWhileMaximized[P, M],
		"UnknownState": testUnknownState[P, M], "GrowingScreen": testGrowingScreen[P, M], "WaylandLayouts": testWaylandLayouts[P, M],
		"XSettings": testXSettings[P, M],
	}
	under := func(name string, test func(*testing.T, Subject[P, M], string), managers ...string) {
		for _, manager := range managers {
			all[name+"/"+manager] = func(t *testing.T, s Subject[P, M]) { test(t, s, manager) }
		}
	}
	under("Manager", testManager[P, M], "openbox", "i3", "twm")
	under("Untrusted", testUntrusted[P, M], "openbox", "twm")
	// i3 has no icons, and chooses every place itself.
	under("Iconic", testIconic[P, M], "openbox", "twm")
	under("Gravity", testGravity[P, M], "openbox", "twm")
	under("Place", testPlaceIsRemembered[P, M], "openbox", "twm")
	under("FullScreen", testFullScreenIsRemembered[P, M], "openbox", "i3", "twm", noManager)
	for _, server := range servers {
		t.Run("Pixels/"+server.name, func(t *testing.T) { testPixels(t, s, server) }) // it changes the environment
		t.Run("Original/Pixels/"+server.name, func(t *testing.T) { testPixels(t, s.InOriginal(), server) })
	}
	all.run(t, "", s, true)
}
