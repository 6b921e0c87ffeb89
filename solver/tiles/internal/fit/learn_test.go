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

// busyWeights returns random weights, with every layer in use.
func busyWeights() *weights {
	random := rand.New(rand.NewPCG(1, 1))
	w := randomWeights(random)
	for i := range rating.BoardUnits {
		w.Out[1][i], w.Out[2][i] = random.Float32()-0.5, random.Float32()-0.5
		for kind := range rating.Kinds {
			w.Each[kind][i], w.Few[kind][rating.ManyTiles][i] = random.Float32()-0.5, random.Float32()-0.5
		}
	}
	return w
}

func networkOf(w *weights) *rating.Network {
	n := new(rating.Network)
	publish(w, n)
	return n
}

// aGame returns the turns of a whole game, in which columns empty, each with a slope of 1.
func aGame(n *rating.Network) []turn {
	p := &player{course: &course{fee: 100}}
	turns, _ := p.play(n, grid.New(tiles.Variant{Colors: 5, Columns: 15, Rows: 17}.Deal(1)))
	for i := range turns {
		turns[i].slope = 1
	}
	return turns
}

// meanRating returns that of the boards of some turns, as the solver rates them.
func meanRating(n *rating.Network, turns []turn) (mean float32) {
	var r rating.Rater
	for i, t := range turns {
		b := grid.Board{Census: t.census, End: grid.Margin + len(t.columns)}
		copy(b.Columns[grid.Margin:], t.columns)
		if i == 0 {
			r.Reset(rating.FiveColors, n, rating.Adjustment{}, &b, 64)
		}
		mean += points(r.Visit(&b)) / float32(len(turns))
	}
	return mean
}

func TestTheGradientOfAGamePredictsTheSolversRatings(t *testing.T) {
	start := networkOf(busyWeights())
	turns, l := aGame(start), newLearner(start)
	l.study(turns)
	before := meanRating(start, turns)
	for name, part := range map[string]func(*weights) []float32{
		"tile":    func(w *weights) []float32 { return w.Numbers()[:len(w.Tile)*rating.Width] },
		"outline": func(w *weights) []float32 { return w.Outline[8][:] },
		"mix":     func(w *weights) []float32 { return w.Mix[3][:] },
		"project": func(w *weights) []float32 {
			return unsafe.Slice(&w.Project[0][0], len(w.Project)*len(w.Project[0]))
		},
		"few":  func(w *weights) []float32 { return w.Few[2][rating.ManyTiles][:] },
		"each": func(w *weights) []float32 { return w.Each[1][:] },
		"bias": func(w *weights) []float32 { return w.Bias[:] },
		"out":  func(w *weights) []float32 { return w.Out[2][:] },
	} {
		var squares float32
		for _, g := range part(l.gradient) {
			squares += g * g
		}
		const rise = 20 // points
		w := weightsOf(start)
		for i, g := range part(l.gradient) {
			part(w)[i] += g / squares * rise * float32(len(turns)) / rating.PointScale
		}
		if after := meanRating(networkOf(w), turns); !(math.Abs(float64(after-before-rise)) < rise/5) {
			t.Errorf("%s: the ratings rose by %.1f, want about %d", name, after-before, rise)
		}
	}
}

func TestThePlainKernelsAgree(t *testing.T) {
	stepped := func() (*weights, *rating.Network) {
		w := busyWeights()
		l := newLearner(networkOf(w))
		l.study(aGame(l.network)[:3])
		new(optimiser).step(w, l.gradient, 0.1)
		if *l.gradient != (weights{}) {
			t.Error("the step left a gradient")
		}
		return w, networkOf(w)
	}
	fast, fastNetwork := stepped()
	fastKernels := kernels
	defer func() { kernels = fastKernels }()
	kernels = plainKernels
	plain, _ := stepped()
	for i, want := range plain.Numbers() {
		if got := fast.Numbers()[i]; math.Abs(float64(got-want)) > 1e-4 {
			t.Fatalf("number %d is %v, but plainly %v", i, got, want)
		}
	}
	if *networkOf(fast) != *fastNetwork {
		t.Error("the weights round otherwise in plain Go")
	}
}

func TestACourseTeachesAndRepeats(t *testing.T) {
	small := tiles.Variant{Colors: 3, Columns: 7, Rows: 7}
	c := &course{
		model: rating.Clearing, variant: func(*rand.Rand, int) tiles.Variant { return small },
		turns: 40_000, batch: 128, rate: 0.001, caution: 0.3, bonus: 100, penalty: 8,
	}
	fitted := func() *rating.Network {
		random := rand.New(rand.NewPCG(1, 1))
		return c.run(randomWeights(random), random, log.New(io.Discard, "", 0))
	}
	clears := func(n *rating.Network) (cleared int) {
		p := &player{course: c}
		for seed := range game.Deal(200) {
			if _, score := p.play(n, grid.New(small.Deal(seed))); score > 0 {
				cleared++
			}
		}
		return cleared
	}
	n := fitted()
	if before, after := clears(networkOf(randomWeights(rand.New(rand.NewPCG(1, 1))))), clears(n); 2*after < 3*before {
		t.Errorf("%d boards of 200 cleared before, and %d after", before, after)
	}
	if *fitted() != *n {
		t.Error("the same seed gave other weights")
	}
}

func TestAFeeLetsAnyGameClear(t *testing.T) {
	p := &player{course: &course{fee: 100}}
	turns, score := p.play(networkOf(busyWeights()), grid.New(tiles.Variant{Colors: 12, Columns: 5, Rows: 5}.Deal(1)))
	last := turns[len(turns)-1].census
	if !slices.Contains(last[grid.Prime:], last[grid.NoTile]) || score > -100 {
		t.Errorf("the last move is made with the colours %v, for a score of %v", last[grid.Prime:], score)
	}
}
