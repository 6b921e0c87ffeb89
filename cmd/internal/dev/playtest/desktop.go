package playtest

import (
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"os"
	"strings"
	"syscall"
	"testing"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
)

// differing returns the share of pixels that are far apart in two pictures.
func differing(a, b *image.RGBA, within int) float64 {
	n := 0
	for i := range a.Pix {
		if d := int(a.Pix[i]) - int(b.Pix[i]); max(d, -d) > within {
			n++
		}
	}
	return float64(n) / float64(len(a.Pix))
}

func testDepths[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	look := func(screen string, args ...string) *image.RGBA {
		x := xtest.Start(t, screen, args...)
		defer x.Stop()
		a, _, _ := opened(t, s, x)
		a.Move(image.Pt(-1, -1))
		return a.Rest()
	}
	want := look("800x600x24")
	// At depth 8 the server takes the nearest of four levels a channel and some greys, by all three
	// channels at once. One of them may then be off by half the cube's diagonal, and the rounding.
	for depth, within := range map[int]int{8: 80, 15: 8, 16: 8, 30: 1} {
		if share := differing(look(fmt.Sprint("800x600x", depth)), want, within); share > 0 {
			t.Errorf("at depth %d, %.2f%% of the picture is wrong", depth, 100*share)
		}
	}
	if !xtest.Same(look("640x480x16", "-screen", "1", "800x600x24"), want) {
		t.Error("the second screen shows another picture")
	}
}

func authority(family uint16, address, display, cookie string) string {
	entry := binary.BigEndian.AppendUint16(nil, family)
	_, number, _ := strings.Cut(display, ":")
	for _, field := range []string{address, number, "MIT-MAGIC-COOKIE-1", cookie} {
		entry = append(binary.BigEndian.AppendUint16(entry, uint16(len(field))), field...)
	}
	return string(entry)
}

func testCookies[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	const internet, local, wild = 0, 256, 65535
	const right, wrong = "0123456789abcdef", "fedcba9876543210"
	player := NewPlayer(t)
	x := xtest.Launch(t, Screen, "-auth", player.Write("server", authority(wild, "", ":", right)))
	host, _ := os.Hostname()
	tunnel := x.Proxy(0, false)
	for _, c := range []struct{ display, entries string }{
		{x.Display, authority(local, "elsewhere", x.Display, wrong) + authority(local, host, x.Display, right)},
		{strings.Replace(tunnel.Display, "127.0.0.1", "localhost", 1) + ".0", authority(local, host, tunnel.Display, right)},
		{tunnel.Display, authority(internet, "\x7f\x00\x00\x01", tunnel.Display, right)},
	} {
		// The tests have no cookie to look at the window with, so its files show that it opened.
		guest := NewPlayer(t)
		guest.Env = append(guest.Env, "XAUTHORITY="+guest.Write("cookies", c.entries))
		cmd := guest.Command(with(s.Deal, "-display", c.display)...)
		var stderr xtest.Output
		cmd.Stderr = &stderr
		stop := xtest.Background(t, cmd)
		xtest.Eventually(t, "the game to start on "+c.display, func() bool {
			entries, _ := os.ReadDir(guest.Home + "/.local/state/xparlor")
			return len(entries) > 0 || stderr.String() != ""
		})
		stop()
		if stderr.String() != "" || !cmd.ProcessState.Success() {
			t.Errorf("%s: %v: %s", c.display, cmd.ProcessState, &stderr)
		}
	}
	player.Refused("refused us", "-display", x.Display)
	player.Write(".Xauthority", authority(local, host, x.Display, wrong))
	player.Refused("Invalid MIT-MAGIC-COOKIE-1", "-display", x.Display)
}

func testBadServers[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := NewPlayer(t)
	player.Refused("no display")
	player.Refused("not a name such as :0", "-display", "nonsense")
	player.Refused("cannot connect", "-display", player.Home+"/none:0")

	x := xtest.Start(t, Screen)
	player.Refused("no screen 3", "-display", x.Display+".3")
	a, player, h := opened(t, s, x)
	x.Stop()
	if status := a.Wait(); status != 1 || strings.Count(a.Stderr.String(), "\n") != 1 || player.Saved(s.Resume...) != h.Position().String() {
		t.Errorf("when the server died: status %d, stderr %q, saved\n%s", status, &a.Stderr, player.Saved(s.Resume...))
	}
}

// design returns the size of the subject's window at scale 1.
func (s Subject[P, M]) design(t testing.TB) image.Point {
	x := xtest.Start(t, Screen)
	defer x.Stop()
	return NewPlayer(t).Open(x, s.Deal...).Size()
}

// zoomFor is the zoom that a window of a size has.
func zoomFor(design, size image.Point, scale float64) float64 {
	return shell.ZoomFor(design, size, scale)
}

func testSizes[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, "3840x2160x24"), NewPlayer(t), s.Winning(t)
	a := player.Open(x, with(s.Deal, "-geometry", "+0+0")...)
	design := a.Size()
	for _, size := range []image.Point{{400, 1000}, {1900, 300}, {50, 50}, {3840, 2160}, {1, 1}, design} {
		a.Resize(size)
		if size.X > 50 {
			s.move(a, h.At(0), h.Moves()[0], zoomFor(design, size, 1))
			s.Reaches(a, player, h.At(1))
			a.Keys("ctrl+z")
			s.Reaches(a, player, h.At(0))
		} else {
			a.Rest()
		}
	}
	if s.look != nil {
		return // it steps by whole numbers
	}
	a.Keys("ctrl+=")
	larger := image.Pt(ui.Scaled(float64(design.X), 1.25), 0)
	a.Until("a larger window", func() bool { return max(a.Size().X-larger.X, larger.X-a.Size().X) < 8 })
	larger = a.Size()
	a.Signal(syscall.SIGTERM)
	if got := player.Open(x, s.Deal...).Size(); got != larger {
		t.Errorf("the next window is %v, want the remembered %v", got, larger)
	}
}

func testResources[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	h, design := s.Winning(t), s.design(t)
	for _, c := range []struct {
		resources, settings string
		args                []string
		scale               float64
	}{
		{resources: "Xft.dpi:\t96\n", scale: 1},
		{resources: "Xft.dpi:\t144\n", scale: 1.5},
		{resources: "Xft.dpi:\t192\n", scale: 2},
		{resources: "*dpi: 192\n", scale: 2},
		{resources: "Xft.dpi: 192\nxparlor*scale: 3\n", scale: 3},
		{resources: "xparlor*scale: 3\n" + s.New().Class + ".scale: 2\n", scale: 2},
		{resources: "xparlor*scale: 3\n", settings: "scale 2\n", scale: 2},
		{resources: "xparlor*scale: 3\n", settings: "scale 2\n", args: []string{"-scale", "1"}, scale: 1},
	} {
		// On a larger screen the first window would take three quarters of the height.
		x := xtest.Start(t, fmt.Sprintf("3200x%dx24", ui.Scaled(float64(design.Y), 1.3*c.scale)))
		x.SetResources(c.resources)
		player := NewPlayer(t)
		player.Resources("")
		player.Write(".config/xparlor/"+s.New().Name+".settings", c.settings)
		a := player.Open(x, with(s.Deal, c.args...)...)
		if ratio := float64(a.Size().X) / float64(design.X); math.Abs(ratio-c.scale) > 0.02 {
			t.Errorf("%+v: the window is %v, %.2f times its design", c, a.Size(), ratio)
		}
		s.move(a, h.At(0), h.Moves()[0], c.scale)
		s.Reaches(a, player, h.At(1))
		a.Kill()
		x.Stop()
	}
	x := xtest.Start(t, Screen)
	x.SetResources("xparlor*speedup: fast\n")
	a := x.Run(NewPlayer(t).Command("-display", x.Display))
	a.Until("a word on the bad resource", func() bool { return strings.Contains(a.Stderr.String(), "speedup: must be a whole number from 1") })
}
