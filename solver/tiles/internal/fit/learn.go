// A learner moves a network towards its samples, by back-propagation and Adam.

package main

import (
	"math"
	"math/rand/v2"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

type learner struct {
	judge   rating.Judge
	network *rating.Network
	// These have a number for each weight: the sum of the batch's gradients, and
	// running means of those sums and of their squares.
	gradient, mean, square *rating.Network
	unmix                  *matrix // the transpose of Mix
	steps                  int
	bits                   bitLearner

	profiles [grid.Slots]rating.Profile
	traces   [grid.Slots]rating.Trace
}

type matrix = [rating.Width]rating.Vector

func newLearner(j rating.Judge, w *rating.Network) *learner {
	l := &learner{judge: j, network: w, unmix: new(matrix)}
	l.gradient, l.mean, l.square = new(rating.Network), new(rating.Network), new(rating.Network)
	l.transpose()
	return l
}

func (l *learner) transpose() {
	for i := range rating.Width {
		for j := range rating.Width {
			l.unmix[j][i] = l.network.Mix[i][j]
		}
	}
}

// randomNetwork returns weights to start from. Those of a tile's pattern are a
// sum over its bits, so that a rare pattern begins like its common neighbours.
func randomNetwork(random *rand.Rand) *rating.Network {
	w := new(rating.Network)
	scatter := func(numbers []float32, deviation float64) {
		for i := range numbers {
			numbers[i] = float32(deviation * random.NormFloat64())
		}
	}
	var ofBit [patternBits]rating.Vector
	for pattern := range w.Tile {
		for bit := range ofBit {
			if pattern%(1<<patternBits) == 0 {
				scatter(ofBit[bit][:], 0.07)
			}
			for i, x := range ofBit[bit] {
				w.Tile[pattern][i] += x * float32(pattern>>bit&1)
			}
		}
	}
	for i := range rating.Width {
		scatter(w.Mix[i][:], 0.08)
		scatter(w.Project[i][:rating.BoardUnits], 0.03)
	}
	for i := range rating.BoardUnits {
		w.Bias[i], w.Out[0][i] = 0.5, 0.2*float32(i%2*2-1)
	}
	return w
}

// rate returns the rating of s and the board's units, and leaves each column's trace.
func (l *learner) rate(s *sample) (points float32, units rating.Head) {
	w := l.network
	l.profiles[len(s.columns)+1] = rating.Profile{}
	for x, c := range s.columns {
		l.profiles[x+1].Set(c, grid.Roles-1)
	}
	var sums [rating.BoardUnits]int32
	for x := range s.columns {
		var term rating.Term
		l.traces[x].Pattern.Set(&l.profiles[x], &l.profiles[x+1], &l.profiles[x+2])
		w.Weigh(&l.traces[x], &term)
		for i, unit := range &term.Units {
			sums[i] += int32(unit)
		}
	}
	for r := grid.Prime; r < grid.Roles; r++ {
		if s.census[r] > 0 {
			for i, unit := range w.Tally(r, int(s.census[r])) {
				units[i] += unit
			}
		}
	}
	stretch, factors := rating.Stretch(int(s.census[grid.NoTile])), s.factors()
	for i, sum := range sums {
		units[i] += float32(sum)/rating.TermScale + stretch*w.Bias[i]
		if i >= rating.LinearUnits {
			units[i] = max(units[i], 0)
		}
		points += units[i] * l.worth(i, factors)
	}
	hoard := l.judge.Hoard(grid.Prime, int(s.census[grid.Prime])) + l.judge.Hoard(grid.Second, int(s.census[grid.Second]))
	return points*rating.PointScale + float32(hoard), units
}

// factors returns what each row of a network's Out is multiplied by.
func (s *sample) factors() [3]float32 {
	return [3]float32{1, float32(s.census[grid.Prime]) / rating.CountScale, float32(s.census[grid.Second]) / rating.CountScale}
}

func (l *learner) worth(unit int, factors [3]float32) float32 {
	out := &l.network.Out
	return out[0][unit] + factors[1]*out[1][unit] + factors[2]*out[2][unit]
}

// study adds the gradient for s to the batch, and returns the error in points.
// The loss is Huber's, so a rare disaster pulls no harder than an ordinary error.
func (l *learner) study(s *sample, caution float32) float32 {
	points, units := l.rate(s)
	miss := points - s.target
	slope := min(max(miss/s.spread, -1), 1)
	if slope > 0 {
		slope *= caution
	}
	l.propagate(s, &units, slope)
	return miss
}

// propagate adds slope times the gradient of the output for s, which must be the last sample rated.
func (l *learner) propagate(s *sample, units *rating.Head, slope float32) {
	g, factors := l.gradient, s.factors()
	var toBoard rating.Head
	for i := range rating.BoardUnits {
		for k, factor := range factors {
			g.Out[k][i] += slope * factor * units[i]
		}
		if i < rating.LinearUnits || units[i] > 0 {
			toBoard[i] = slope * l.worth(i, factors)
		}
	}
	addTimes(&g.Bias, &toBoard, rating.Stretch(int(s.census[grid.NoTile])))
	for r := grid.Prime; r < grid.Roles; r++ {
		if n := s.census[r]; n > 0 {
			addTimes(&g.Few[rating.Kind(r)][min(n, rating.ManyTiles)], &toBoard, 1)
			addTimes(&g.Each[rating.Kind(r)], &toBoard, float32(n)/rating.CountScale)
		}
	}
	var toColumn, columns rating.Vector
	for j := range toColumn {
		var sum float32
		for i := range rating.BoardUnits {
			sum += l.network.Project[j][i] * toBoard[i]
		}
		toColumn[j] = sum
	}
	for x := range s.columns {
		propagateColumn(g, l.unmix, &l.traces[x], &toColumn, &columns)
	}
	for j, in := range columns {
		addTimes(&g.Project[j], &toBoard, in)
	}
}

func addTimes(to, h *rating.Head, factor float32) {
	for i := range rating.BoardUnits {
		to[i] += factor * h[i]
	}
}

// An update holds the constants of one step of Adam.
type update struct {
	rate                   float32
	retained               float32 // the share of each weight that decay leaves
	meanShare, squareShare float32 // of the newest gradient in each running mean
	trickle                float32 // keeps an idle weight's mean from becoming denormal, which is slow
	floor                  float32 // keeps a rare pattern from leaping at each sample
}

// step ends a batch, and changes the weights at the given rate.
func (l *learner) step(rate float32) {
	const (
		squareShare = 0.002
		decay       = 0.02
	)
	l.steps++
	rate *= float32(math.Sqrt(1 - math.Pow(1-squareShare, float64(l.steps))))
	u := update{rate: rate, retained: 1 - rate*decay, meanShare: 0.1, squareShare: squareShare, trickle: 1e-15, floor: 1e-5}
	l.bits.step(l.network, l.gradient, u)
	adam(l.network.Numbers(), l.gradient.Numbers(), l.mean.Numbers(), l.square.Numbers(), &u)
	l.transpose()
}
