// A learner finds, by back-propagation, how to move the ratings of a game's boards.

package main

import (
	"slices"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

type learner struct {
	network  *rating.Network
	gradient *weights
	// The transposes of Mix and Project, and the gradient of Project, at one size.
	unmix, unproject, projecting *matrix

	strands, spare []*strand        // of the board's columns, and those out of use
	owed           rating.Head      // the slopes of the board's units, summed over the game so far
	slopes         [3]rating.Vector // scratch
}

// A strand is a column for as long as it and its neighbours stay the same. Its
// gradient is found once for all those turns.
type strand struct {
	trace rating.Trace
	term  rating.Term
	paid  rating.Head // what was owed when it began
}

type matrix = [rating.Width]rating.Vector

func newLearner(w *rating.Network) *learner {
	l := &learner{network: w, gradient: new(weights), unmix: new(matrix), unproject: new(matrix), projecting: new(matrix)}
	l.refresh()
	return l
}

// refresh takes note of a change to the network.
func (l *learner) refresh() {
	for i := range rating.Width {
		for j, x := range l.network.Mix[i] {
			l.unmix[j][i] = x
		}
		for j, x := range l.network.Project[i] {
			l.unproject[j][i] = x
		}
	}
}

// study adds to the gradient that of each turn's rating, times its slope.
func (l *learner) study(turns []turn) {
	l.owed = rating.Head{}
	from, to := 0, len(turns[0].columns)
	for i := range turns {
		t := &turns[i]
		l.begin(t, from, to)
		l.propagateBoard(t)
		from, to = max(t.first-1, 0), min(t.last+2, len(t.columns))
		l.end(from, to)
		to -= t.emptied
	}
	l.end(0, len(l.strands))
	for i := range l.projecting {
		addTimes(&l.gradient.Project[i], (*rating.Head)(l.projecting[i][:]), 1)
	}
	*l.projecting = matrix{}
}

// begin adds the strands of some columns.
func (l *learner) begin(t *turn, from, to int) {
	for x := from; x < to; x++ {
		if len(l.spare) == 0 {
			l.spare = append(l.spare, new(strand))
		}
		s := l.spare[len(l.spare)-1]
		s.trace.Pattern.Set(t.column(x-1), t.column(x), t.column(x+1))
		l.network.Weigh(&s.trace, &s.term)
		s.paid = l.owed
		l.strands, l.spare = slices.Insert(l.strands, x, s), l.spare[:len(l.spare)-1]
	}
}

// end takes out the strands of some columns, and propagates what they are owed.
func (l *learner) end(from, to int) {
	toTerm, toColumn, toPool := &l.slopes[0], &l.slopes[1], &l.slopes[2]
	for _, s := range l.strands[from:to] {
		for i := range rating.BoardUnits {
			toTerm[i] = l.owed[i] - s.paid[i]
		}
		kernels.backOneLayer(l.projecting, l.unproject, &s.trace.Column, toTerm, toColumn)
		gate(toColumn, &s.trace.Column)
		for _, pattern := range s.trace.Pattern.Outline {
			kernels.addVectors(l.gradient.Outline[pattern:pattern+1], l.slopes[1:])
		}
		kernels.backOneLayer(&l.gradient.Mix, l.unmix, &s.trace.Pool, toColumn, toPool)
		kernels.backToTiles(&l.gradient.tile, &s.trace, toPool)
	}
	l.spare = append(l.spare, l.strands[from:to]...)
	l.strands = slices.Delete(l.strands, from, to)
}

// units returns the board's, before they are rectified.
func (l *learner) units(t *turn) (units rating.Head) {
	var sums [rating.BoardUnits]int32
	for _, s := range l.strands {
		for i, unit := range &s.term.Units {
			sums[i] += int32(unit)
		}
	}
	for i, sum := range sums {
		units[i] = float32(sum) / rating.TermScale
	}
	addTimes(&units, &l.network.Bias, t.stretch())
	for r := grid.Prime; r < grid.Roles; r++ {
		if t.census[r] > 0 {
			addTimes(&units, new(l.network.Tally(r, int(t.census[r]))), 1)
		}
	}
	return units
}

// propagateBoard does the last layer of a turn, and leaves the rest owing.
func (l *learner) propagateBoard(t *turn) {
	g, units := l.gradient, l.units(t)
	factors := [...]float32{1, float32(t.census[grid.Prime]) / rating.CountScale, float32(t.census[grid.Second]) / rating.CountScale}
	var toBoard rating.Head
	for i, unit := range units[:rating.BoardUnits] {
		if i < rating.LinearUnits || unit > 0 {
			for k, factor := range factors {
				g.Out[k][i] += t.slope * factor * unit
				toBoard[i] += t.slope * factor * l.network.Out[k][i]
			}
		}
	}
	addTimes(&l.owed, &toBoard, 1)
	addTimes(&g.Bias, &toBoard, t.stretch())
	for r := grid.Prime; r < grid.Roles; r++ {
		if n := t.census[r]; n > 0 {
			addTimes(&g.Few[rating.Kind(r)][min(n, rating.ManyTiles)], &toBoard, 1)
			addTimes(&g.Each[rating.Kind(r)], &toBoard, float32(n)/rating.CountScale)
		}
	}
}

func addTimes(to, h *rating.Head, factor float32) {
	for i := range rating.BoardUnits {
		to[i] += factor * h[i]
	}
}
