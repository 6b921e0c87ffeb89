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

	spans, spare []*span   // of the board's columns, and those out of use
	owed         head      // the slopes of the board's units, summed over the game so far
	slopes       [3]vector // scratch
	inputs       [2]vector // scratch
}

// A span is a column for as long as it and its neighbours stay the same. Its
// gradient is found once for all those turns.
type span struct {
	trace rating.Trace
	term  rating.Term
	paid  head // what was owed when it began
}

type matrix = [rating.Width]vector

func newLearner(w *rating.Network) *learner {
	l := &learner{network: w, gradient: new(weights), unmix: new(matrix), unproject: new(matrix), projecting: new(matrix)}
	l.refresh()
	return l
}

// refresh takes note of a change to the network.
func (l *learner) refresh() {
	for i := range rating.Width {
		for j, x := range l.network.Mix[i] {
			l.unmix[j][i] = float32(x) / rating.WeightScale
		}
		for j, x := range l.network.Project[i] {
			l.unproject[j][i] = float32(x) / rating.WeightScale
		}
	}
}

// study adds to the gradient that of each turn's rating, times its slope.
func (l *learner) study(turns []turn) {
	l.owed = head{}
	from, to := 0, len(turns[0].columns)
	for i := range turns {
		t := &turns[i]
		l.begin(t, from, to)
		l.propagateBoard(t)
		from, to = max(t.first-1, 0), min(t.last+2, len(t.columns))
		l.end(from, to)
		to -= t.emptied
	}
	l.end(0, len(l.spans))
	for i := range l.projecting {
		addTimes(&l.gradient.Project[i], (*head)(l.projecting[i][:]), 1)
	}
	*l.projecting = matrix{}
}

// begin adds the spans of some columns.
func (l *learner) begin(t *turn, from, to int) {
	for x := from; x < to; x++ {
		if len(l.spare) == 0 {
			l.spare = append(l.spare, new(span))
		}
		s := l.spare[len(l.spare)-1]
		s.trace.Pattern.Set(t.column(x-1), t.column(x), t.column(x+1))
		l.network.Weigh(&s.trace, &s.term)
		s.paid = l.owed
		l.spans, l.spare = slices.Insert(l.spans, x, s), l.spare[:len(l.spare)-1]
	}
}

// end takes out the spans of some columns, and propagates what they are owed.
func (l *learner) end(from, to int) {
	toTerm, toColumn, toPool := &l.slopes[0], &l.slopes[1], &l.slopes[2]
	column, pool := &l.inputs[0], &l.inputs[1]
	for _, s := range l.spans[from:to] {
		for i := range rating.BoardUnits {
			toTerm[i] = l.owed[i] - s.paid[i]
		}
		toFloats(column[:], s.trace.Column[:], rating.ColumnScale)
		toFloats(pool[:], s.trace.Pool[:], rating.ColumnScale)
		kernels.backOneLayer(l.projecting, l.unproject, column, toTerm, toColumn)
		gate(toColumn, column)
		for _, pattern := range s.trace.Pattern.Outline {
			kernels.addVectors(l.gradient.Outline[pattern:pattern+1], l.slopes[1:])
		}
		kernels.backOneLayer(&l.gradient.Mix, l.unmix, pool, toColumn, toPool)
		kernels.backToTiles(&l.gradient.Tile, &s.trace, toPool)
	}
	l.spare = append(l.spare, l.spans[from:to]...)
	l.spans = slices.Delete(l.spans, from, to)
}

// units returns the board's, before they are rectified.
func (l *learner) units(t *turn) (units head) {
	sums := l.network.CountUnits(&t.census)
	for _, s := range l.spans {
		for i, unit := range &s.term.Units {
			sums[i] += int32(unit)
		}
	}
	for i, sum := range sums {
		units[i] = float32(sum) / rating.TermScale
	}
	return units
}

// propagateBoard does the last layer of a turn, and leaves the rest owing.
func (l *learner) propagateBoard(t *turn) {
	g, units := l.gradient, l.units(t)
	factors := [...]float32{1, float32(t.census[grid.Prime]) / rating.CountScale, float32(t.census[grid.Second]) / rating.CountScale}
	var toBoard head
	for i, unit := range units[:rating.BoardUnits] {
		if i < rating.LinearUnits || unit > 0 {
			for k, factor := range factors {
				g.Out[k][i] += t.slope * factor * unit
				toBoard[i] += t.slope * factor * float32(l.network.Out[k][i]) / rating.WeightScale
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

func addTimes(to, h *head, factor float32) {
	for i := range rating.BoardUnits {
		to[i] += factor * h[i]
	}
}
