package playtest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
)

func testXSettings[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	const others = "Gtk/Color (1, 2, 3, 4)\nNet/ThemeName \"Plain\"\n"
	design := s.design(t)
	for _, c := range []struct {
		settings, resources string
		scale               float64
	}{
		{settings: "Gdk/WindowScalingFactor 2\nXft/DPI 196608\n", scale: 2},
		{settings: "Gdk/WindowScalingFactor 2\nXft/DPI -1\n", scale: 2},
		{settings: "Gdk/WindowScalingFactor 1\nXft/DPI 147456\n", scale: 1.5},
		{settings: "Xft/DPI 196608\n", resources: "Xft.dpi: 96\n", scale: 1},
	} {
		x := xtest.Start(t, fmt.Sprintf("3200x%dx24", ui.Scaled(float64(design.Y), 1.3*c.scale)))
		x.SetResources(c.resources)
		x.XSettings(others + c.settings)
		player, proxy := NewPlayer(t), x.Proxy(0, true)
		player.Resources("")
		a := player.Open(x, with(s.Deal, "-display", proxy.Display)...)
		if ratio := float64(a.Size().X) / float64(design.X); math.Abs(ratio-c.scale) > 0.02 {
			t.Errorf("%+v: the window is %v, %.2f times its design", c, a.Size(), ratio)
		}
		a.Rest()
		trips := proxy.Quiet(300 * time.Millisecond).RoundTrips
		t.Logf("%+v: %d round trips", c, trips)
		Expect(t, trips+1 <= budgets[0].startTrips, "the start is over budget")
		a.Kill()
		x.Stop()
	}
}
