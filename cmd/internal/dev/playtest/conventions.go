package playtest

import (
	"image"
	"math"
	"slices"
	"strings"
	"syscall"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// testHints reads what a window tells its manager, as ICCCM and EWMH define it.
func testHints[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	const userPosition, hasGravity, northWest, southEast = 1, 512, 1, 9
	x, g := xtest.Start(t, Screen), s.New()
	check := func(want map[string]string, placed bool, gravity uint32, args ...string) {
		t.Helper()
		a := x.Run(NewPlayer(t).Command(slices.Concat(s.Deal, []string{"-d", x.Display}, args)...))
		defer a.Kill()
		for name, text := range want {
			if got := a.Property(name); got != text {
				t.Errorf("%q: %s is %q, want %q", args, name, got, text)
			}
		}
		if h := a.Words("WM_NORMAL_HINTS"); len(h) != 18 || h[0]&userPosition != 0 != placed || h[0]&hasGravity == 0 || h[17] != gravity {
			t.Errorf("%q: WM_NORMAL_HINTS is %v", args, h)
		}
		if len(a.Words("WM_HINTS")) != 9 || len(a.Words("_NET_WM_ICON")) < 2+32*32 {
			t.Errorf("%q: WM_HINTS or _NET_WM_ICON is short", args)
		}
	}
	check(map[string]string{"WM_NAME": g.Title.String(), "_NET_WM_NAME": g.Title.String(), "WM_CLASS": g.Name + "\x00" + g.Class + "\x00"}, false, northWest)
	check(map[string]string{"WM_NAME": "Caf\xe9", "_NET_WM_NAME": "Café", "WM_CLASS": "other\x00" + g.Class + "\x00"}, true, southEast,
		"-title", "Café", "-name", "other", "-geometry", "-0-0")
}

// testProtocols stands in for a launcher, and for a window manager that resizes smoothly.
func testProtocols[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	const id = `panel/a "game"/7_TIME1234`
	x, player := xtest.Start(t, Screen), NewPlayer(t)
	x.Listen()
	player.Env = append(player.Env, "DESKTOP_STARTUP_ID="+id)
	a := player.Open(x, s.Deal...)
	a.Ping()
	if got := x.StartupMessages(); !slices.Equal(got, []string{`remove: ID="panel/a \"game\"/7_TIME1234"`}) || a.Property("_NET_STARTUP_ID") != id {
		t.Errorf("the launcher heard %q, and the window has the id %q", got, a.Property("_NET_STARTUP_ID"))
	}
	if entry := ReadFile(t, s.New().Name+".desktop"); !strings.Contains(entry, "\nStartupNotify=true\n") {
		t.Error("the desktop entry does not ask for startup notification")
	}

	userTime := func() []uint32 { return a.Words("_NET_WM_USER_TIME") }
	Expect(t, slices.Equal(userTime(), []uint32{1234}), "_NET_WM_USER_TIME is %v, not the launch's", userTime())
	a.Keys("ctrl+y")
	a.Until("a key to set _NET_WM_USER_TIME", func() bool { return !slices.Equal(userTime(), []uint32{1234}) })

	for i, size := range []image.Point{{900, 700}, {1100, 900}, {1100, 900}} {
		serial := uint64(i+1)<<32 | 77
		a.Tell("_NET_WM_SYNC_REQUEST", 0, uint32(serial), uint32(serial>>32))
		a.Ping()
		Expect(t, a.SyncCounter() != serial, "the counter was set before the resize")
		a.Resize(size)
		a.Place(image.Pt(i, i)) // so that even the same size is news
		a.Until("the counter", func() bool { return a.SyncCounter() == serial })
		Expect(t, xtest.Same(a.Picture(), a.Rest()), "the counter was set before the window was painted at %v", size)
	}
}

// testXrm holds resources to Xrm's rules, by the scale that they give.
func testXrm[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, design, g := xtest.Start(t, "1600x1400x24"), s.design(t), s.New()
	names := strings.NewReplacer("NAME", g.Name, "CLASS", g.Class, "|", "\n")
	for _, c := range []struct{ server, xdefaults, args string }{
		{server: "NAME.scale: 2|NAME*scale: 1"},
		{server: "NAME*scale: 2|CLASS.scale: 1|*scale: 1"},
		{server: "?.scale: 2|*scale: 1"},
		{server: "NAME.scale: 2|NAME.Scale: 1"},
		{server: "NAME.scale: 1|NAME.scale: 2"},
		{server: "*scale: 2|NAME.table.scale: 1|scale: 1"},
		{xdefaults: "! a comment|NAME.scale: \\|2"},
		{server: "*scale: 2", xdefaults: "NAME.scale: 1"},
		{server: "NAME.scale: 1|other.scale: 2", args: "-name other"},
		{server: "NAME.scale: 1", args: "-xrm NAME.scale:2 -xrm *speedup:9"},
	} {
		x.SetResources(names.Replace(c.server))
		player := NewPlayer(t)
		player.Resources("")
		player.Write(".Xdefaults", names.Replace(c.xdefaults))
		a := player.Open(x, with(s.Deal, strings.Fields(names.Replace(c.args))...)...)
		if scale := float64(a.Size().X) / float64(design.X); math.Abs(scale-2) > 0.02 {
			t.Errorf("%+v gives a scale of %.2f, not 2", c, scale)
		}
		a.Kill()
	}
}

// testColdStart has a server that is slow to answer, as XQuartz is when it starts on demand.
func testColdStart[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, Screen)
	thaw := x.Freeze()
	patient, stopped := x.Spawn(NewPlayer(t).Command("-d", x.Display)), x.Spawn(NewPlayer(t).Command("-d", x.Display))
	for _, a := range []*xtest.App{patient, stopped} {
		a.Until("a word on the wait", func() bool { return strings.Contains(a.Stderr.String(), "waiting") })
	}
	stopped.Signal(syscall.SIGINT)
	thaw()
	patient.AwaitPicture()
	if status, said := patient.Signal(syscall.SIGTERM), patient.Stderr.String(); status != 0 || strings.Count(said, "\n") != 1 {
		t.Errorf("after the wait: status %d: %s", status, said)
	}
}
