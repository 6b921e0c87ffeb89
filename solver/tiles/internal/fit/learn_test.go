package main

import (
	"io"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// busyNetwork returns random weights, none of which is left at zero.
func busyNetwork() *rating.Network {
	random := rand.New(rand.NewPCG(1, 1))
	w := randomNetwork(random)
	for i := range rating.BoardUnits {
		w.Out[1][i], w.Out[2][i] = random.Float32()-0.5, random.Float32()-0.5
		for kind := range rating.Kinds {
			w.Each[kind][i], w.Few[kind][rating.ManyTiles][i] = random.Float32()-0.5, random.Float32()-0.5
		}
	}
	return w
}

func TestTheLearnerRatesAsTheSolverDoes(t *testing.T) {
	w := busyNetwork()
	l, r := newLearner(rating.FiveColors, w), new(rating.Rater)
	for _, v := range []tiles.Variant{{Colors: 5, Columns: 15, Rows: 15}, {Colors: 12, Columns: 9, Rows: 40}, {Colors: 2, Columns: 20, Rows: 4}} {
		b := grid.New(v.Deal(1))
		r.Reset(rating.FiveColors, w, b, 64)
		want, _ := l.rate(new(sampleOf(b)))
		if got := r.Visit(b); math.Abs(float64(got-want)) > 2 {
			t.Errorf("%v: the solver says %.1f and the learner %.1f", v, got, want)
		}
	}
}

func TestTheGradientPredictsASmallStep(t *testing.T) {
	s := new(sampleOf(grid.New(tiles.Variant{Colors: 5, Columns: 15, Rows: 17}.Deal(1))))
	for name, part := range map[string]func(*rating.Network) []float32{
		"tile":    func(w *rating.Network) []float32 { return w.Numbers()[:len(w.Tile)*rating.Width] },
		"outline": func(w *rating.Network) []float32 { return w.Outline[8][:] },
		"mix":     func(w *rating.Network) []float32 { return w.Mix[3][:] },
		"project": func(w *rating.Network) []float32 {
			return unsafe.Slice(&w.Project[0][0], len(w.Project)*len(w.Project[0]))
		},
		"few":  func(w *rating.Network) []float32 { return w.Few[2][rating.ManyTiles][:] },
		"each": func(w *rating.Network) []float32 { return w.Each[1][:] },
		"bias": func(w *rating.Network) []float32 { return w.Bias[:] },
		"out":  func(w *rating.Network) []float32 { return w.Out[2][:] },
	} {
		l := newLearner(rating.FiveColors, busyNetwork())
		before, units := l.rate(s)
		l.propagate(s, &units, 1)
		var squares float32
		for _, g := range part(l.gradient) {
			squares += g * g
		}
		const rise = 20 // points
		for i, g := range part(l.gradient) {
			part(l.network)[i] += g / squares * rise / rating.PointScale
		}
		if after, _ := l.rate(s); !(math.Abs(float64(after-before-rise)) < rise/5) {
			t.Errorf("%s: the rating rose by %.1f, want about %d", name, after-before, rise)
		}
	}
}

func requireClose(t *testing.T, got, want *rating.Network) {
	t.Helper()
	for i, x := range want.Numbers() {
		if y := got.Numbers()[i]; math.Abs(float64(x-y)) > 1e-4 {
			t.Fatalf("number %d is %v, but plainly %v", i, y, x)
		}
	}
}

func TestThePlainKernelsAgree(t *testing.T) {
	fast, plain := newLearner(rating.FiveColors, busyNetwork()), newLearner(rating.FiveColors, busyNetwork())
	fast.rate(new(sampleOf(grid.New(tiles.Variant{Colors: 5, Columns: 6, Rows: 15}.Deal(1)))))
	var total, plainTotal rating.Vector
	propagateColumn(fast.gradient, fast.unmix, &fast.traces[2], &fast.network.Mix[0], &total)
	propagateColumnPlain(plain.gradient, plain.unmix, &fast.traces[2], &fast.network.Mix[0], &plainTotal)
	requireClose(t, fast.gradient, plain.gradient)
	if total != plainTotal {
		t.Errorf("the total is %v, but plainly %v", total, plainTotal)
	}
	u := &update{rate: 0.1, retained: 0.9, meanShare: 0.2, squareShare: 0.3, floor: 1e-3}
	adam(fast.network.Numbers(), fast.gradient.Numbers(), fast.mean.Numbers(), fast.square.Numbers(), u)
	adamPlain(plain.network.Numbers(), plain.gradient.Numbers(), plain.mean.Numbers(), plain.square.Numbers(), u)
	requireClose(t, fast.network, plain.network)
	requireClose(t, fast.gradient, new(rating.Network))
}

func TestACourseTeachesAndRepeats(t *testing.T) {
	small := tiles.Variant{Colors: 3, Columns: 7, Rows: 7}
	c := &course{
		judge: rating.Clearing, variant: func(*rand.Rand, float32) tiles.Variant { return small },
		samples: 20000, width: 1, rate: 0.002, caution: 0.3, bonus: 100, penalty: 8,
	}
	fitted := func() *rating.Network {
		w := busyNetwork()
		c.run(w, rand.New(rand.NewPCG(1, 1)), log.New(io.Discard, "", 0))
		return w
	}
	clears := func(w *rating.Network) (n int) {
		p := &player{course: c, targets: map[uint64]float32{}}
		for seed := range game.Deal(200) {
			p.play(w, grid.New(small.Deal(seed)), 1)
			if p.best > 0 {
				n++
			}
		}
		return n
	}
	w := fitted()
	if before, after := clears(busyNetwork()), clears(w); 2*after < 3*before {
		t.Errorf("%d boards of 200 cleared before, and %d after", before, after)
	}
	if *fitted() != *w {
		t.Error("the same seed gave other weights")
	}
}

func TestAFeeLetsAnyGameClear(t *testing.T) {
	p := &player{course: &course{fee: 100}, targets: map[uint64]float32{}}
	samples := p.play(busyNetwork(), grid.New(tiles.Variant{Colors: 12, Columns: 5, Rows: 5}.Deal(1)), 1)
	last := samples[len(samples)-1].census
	if !slices.Contains(last[grid.Prime:], last[grid.NoTile]) || p.best > -100 {
		t.Errorf("the last move is made with the colours %v, for a score of %v", last[grid.Prime:], p.best)
	}
}
