package playtest

import (
	"image"
	"os/exec"
	"slices"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// budget is the most that a game may cost on the wire and in memory.
type budget struct {
	name                                        string
	server, args                                []string
	startTrips, startBytes, stepBytes, resident int
}

const wideScreen = "2000x1200x24"

var budgets = []budget{
	{name: "Usual", startTrips: 6, startBytes: 300_000, stepBytes: 250, resident: 16 << 20},
	{name: "Large", args: []string{"-geometry", "1920x1080"}, startTrips: 6, startBytes: 1_500_000, stepBytes: 250, resident: 32 << 20},
	{name: "NoRender", server: withoutRender, startTrips: 8, startBytes: 2_000_000, stepBytes: 1000, resident: 24 << 20},
}

// grab gets the mouse ready for sweep: holding a single card, if moves are drags.
func grab[P game.Position[P, M], M game.Move](s Subject[P, M], a *xtest.App) (at image.Point) {
	return grabAt(s, a, 1)
}

func grabAt[P game.Position[P, M], M game.Move](s Subject[P, M], a *xtest.App, zoom float64) (at image.Point) {
	if !s.Drags {
		return image.Pt(5, 5)
	}
	lowest := image.Point{}
	for _, m := range s.Start.Moves() {
		if from, _ := s.Aim(s.Start, m, a.Size(), zoom); from.Y > lowest.Y {
			lowest = from
		}
	}
	a.Press(lowest, xtest.Left)
	a.Move(lowest.Add(image.Pt(0, 20)))
	return lowest
}

// sweep is the pointer's i-th step. It stays above the buttons.
func sweep(size image.Point, i int) image.Point {
	return image.Pt(20+(7*i)%(size.X-40), 100+(3*i)%(size.Y-170))
}

func testWire[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	for _, b := range budgets {
		if s.look != nil && b.args != nil && s.Drags {
			continue // of the original looks, only one with a hover sends more in a large window
		}
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			testBudget(t, s, b)
		})
	}
}

func testBudget[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], b budget) {
	x := xtest.Start(t, wideScreen, b.server...)
	proxy := x.Proxy(0, true)
	usual := NewPlayer(t).Open(x, slices.Concat(s.look, b.args, []string{"-display", proxy.Display})...) // the default game, which may be larger than the subject's
	usual.Rest()
	start := proxy.Quiet(300 * time.Millisecond)
	t.Logf("start: %d round trips, %d bytes, %d KB resident", start.RoundTrips, start.Bytes, usual.Resident()>>10)
	// The wait for the first Expose is a round trip too, which the proxy cannot see.
	if start.RoundTrips+1 > b.startTrips || start.Bytes > b.startBytes || usual.Resident() > b.resident {
		t.Error("the start is over budget")
	}
	time.Sleep(1200 * time.Millisecond)
	if proxy.Seen() != start {
		t.Errorf("traffic while idle: from %+v to %+v", start, proxy.Seen())
	}
	usual.Kill()

	each, trips := stepCost(t, s, x, b)
	t.Logf("a step: %d bytes", each)
	if each == 0 || each > b.stepBytes || trips != 0 {
		t.Errorf("a step takes %d bytes, and a drag %d round trips", each, trips)
	}
}

// benchmarkBudgets measures the start and a step of a drag in each case that has a budget.
func benchmarkBudgets[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	for _, budget := range budgets {
		b.Run("Start/"+budget.name, func(b *testing.B) {
			benchmarkStartOn(b, xtest.Start(b, wideScreen, budget.server...), 0, func() *exec.Cmd { return NewPlayer(b).Command(with(s.look, budget.args...)...) })
		})
		b.Run("Step/"+budget.name, func(b *testing.B) {
			bytes, trips := stepCost(b, s, xtest.Start(b, wideScreen, budget.server...), budget)
			Report(b, map[string]float64{"bytes/step": float64(bytes), "round-trips": float64(trips)})
		})
	}
}

// stepCost returns the bytes for each step of the pointer that changes the
// picture, and the round trips for all steps.
func stepCost[P game.Position[P, M], M game.Move](t testing.TB, s Subject[P, M], x *xtest.Server, b budget) (bytes, trips int) {
	proxy := x.Proxy(0, true)
	a := NewPlayer(t).Open(x, slices.Concat(s.Deal, b.args, []string{"-display", proxy.Display})...)
	grabAt(s, a, zoomFor(s.design(t), a.Size(), 1))
	a.Rest()
	before, size, shown := proxy.Quiet(300*time.Millisecond), a.Size(), 0
	for i := range 400 { // enough requests to pass xgb's limit
		sent := proxy.Seen().Bytes
		a.Move(sweep(size, i))
		a.Idle()
		if proxy.Quiet(time.Millisecond).Bytes > sent {
			shown++
		}
	}
	a.Rest()
	after := proxy.Seen()
	return (after.Bytes - before.Bytes) / max(shown, 1), after.RoundTrips - before.RoundTrips
}

// testSlowLink counts what would make a delay multiply. The times themselves are benchmarks.
func testSlowLink[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, Screen)
	proxy := x.Proxy(100*time.Millisecond, true)
	a, player, h := opened(t, s, x, "-display", proxy.Display)
	a.Keys("ctrl+z")
	s.Reaches(a, player, h.At(0))
	grab(s, a)
	before, size := proxy.Quiet(300*time.Millisecond), a.Size()
	for i := range 500 {
		a.Move(sweep(size, i))
		time.Sleep(4 * time.Millisecond)
	}
	if after := proxy.Quiet(300 * time.Millisecond); after.RoundTrips != before.RoundTrips || after.Bytes == before.Bytes {
		t.Errorf("a long drag: from %+v to %+v", before, after)
	}
}
