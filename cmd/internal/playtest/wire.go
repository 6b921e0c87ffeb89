package playtest

import (
	"image"
	"testing"
	"time"

	"xparlor/cmd/internal/xtest"
)

// The budget of a game at scale 1.
const (
	maxStartTrips = 6
	maxStartBytes = 300_000
	maxStepBytes  = 250
	maxResident   = 16 << 20
)

// grab gets the mouse ready for sweep: holding a single card, if moves are drags.
func (s Subject[P, M]) grab(a *xtest.App) (at image.Point) {
	if !s.Drags {
		return image.Pt(5, 5)
	}
	lowest := image.Point{}
	for _, m := range s.Start.Moves() {
		if from, _ := s.Aim(s.Start, m, a.Size(), 1); from.Y > lowest.Y {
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

func (s Subject[P, M]) testWire(t *testing.T) {
	x := xtest.Start(t, Screen)
	proxy := x.Proxy(0, true)
	usual := NewPlayer(t).Open(x, "-display", proxy.Display) // the default game, which may be larger than the subject's
	usual.Rest()
	start := proxy.Seen()
	t.Logf("start: %d round trips, %d bytes, %d KB resident", start.RoundTrips, start.Bytes, usual.Resident()>>10)
	// The wait for the first Expose is a round trip too, which the proxy cannot see.
	if start.RoundTrips+1 > maxStartTrips || start.Bytes > maxStartBytes || usual.Resident() > maxResident {
		t.Error("the start is over budget")
	}
	if time.Sleep(1200 * time.Millisecond); proxy.Seen() != start {
		t.Errorf("traffic while idle: from %+v to %+v", start, proxy.Seen())
	}
	usual.Kill()

	proxy = x.Proxy(0, true)
	a := NewPlayer(t).Open(x, with(s.Deal, "-display", proxy.Display)...)
	each, trips := s.sweepCost(a, proxy)
	t.Logf("a step: %d bytes", each)
	if each == 0 || each > maxStepBytes || trips != 0 {
		t.Errorf("a step takes %d bytes, and a drag %d round trips", each, trips)
	}
}

// sweepCost returns the bytes for each step of the pointer that changes the
// picture, and the round trips for all steps.
func (s Subject[P, M]) sweepCost(a *xtest.App, proxy *xtest.Proxy) (bytes, trips int) {
	s.grab(a)
	a.Rest()
	before, size, shown := proxy.Seen(), a.Size(), 0
	for i := range 400 { // enough requests to pass xgb's limit
		sent := proxy.Seen().Bytes
		a.Move(sweep(size, i))
		if a.Idle(); proxy.Quiet(time.Millisecond).Bytes > sent {
			shown++
		}
	}
	a.Rest()
	after := proxy.Seen()
	return (after.Bytes - before.Bytes) / max(shown, 1), after.RoundTrips - before.RoundTrips
}

// testSlowLink counts what would make a delay multiply. The times themselves are benchmarks.
func (s Subject[P, M]) testSlowLink(t *testing.T) {
	x := xtest.Start(t, Screen)
	proxy := x.Proxy(100*time.Millisecond, true)
	a, player, h := s.opened(t, x, "-display", proxy.Display)
	a.Keys("ctrl+z")
	s.Reaches(a, player, h.At(0))
	s.grab(a)
	before, size := proxy.Quiet(300*time.Millisecond), a.Size()
	for i := range 500 {
		a.Move(sweep(size, i))
		time.Sleep(4 * time.Millisecond)
	}
	if after := proxy.Quiet(300 * time.Millisecond); after.RoundTrips != before.RoundTrips || after.Bytes == before.Bytes {
		t.Errorf("a long drag: from %+v to %+v", before, after)
	}
}
