package playtest

import "testing"

// TestDesktops runs the tests that need a nested server, a compositor or a window manager.
func (s Subject[P, M]) TestDesktops(t *testing.T) {
	tests := map[string]func(*testing.T){
		"Maximized": s.testMaximizedIsRemembered, "ZoomWhileMaximized": s.testZoomWhileMaximized,
		"UnknownState": s.testUnknownState, "GrowingScreen": s.testGrowingScreen, "WaylandLayouts": s.testWaylandLayouts,
	}
	under := func(name string, test func(*testing.T, string), managers ...string) {
		for _, manager := range managers {
			tests[name+"/"+manager] = func(t *testing.T) { test(t, manager) }
		}
	}
	under("Manager", s.testManager, "openbox", "i3", "twm")
	under("Untrusted", s.testUntrusted, "openbox", "twm")
	// i3 has no icons, and chooses every place itself.
	under("Iconic", s.testIconic, "openbox", "twm")
	under("Gravity", s.testGravity, "openbox", "twm")
	under("Place", s.testPlaceIsRemembered, "openbox", "twm")
	under("FullScreen", s.testFullScreenIsRemembered, "openbox", "i3", "twm", noManager)
	for _, server := range servers {
		t.Run("Pixels/"+server.name, func(t *testing.T) { s.testPixels(t, server) }) // it changes the environment
		t.Run("Original/Pixels/"+server.name, func(t *testing.T) { s.InOriginal().testPixels(t, server) })
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}
