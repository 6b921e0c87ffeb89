package beam

import (
	"math"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// NoScore is the score of no line at all.
const NoScore = math.MinInt32

// A Pass says what a beam is to do.
type Pass struct {
	Start      *grid.Board
	Model      rating.Model
	Adjustment rating.Adjustment
	Width      int
	Penalty    rating.Rating // for a column that is twice as common in its layer
	Guide      *Guide        // or nil
	ToBeat     int           // a score that is known to be in reach from the start
}

// PenaltyFor returns the penalty for beams that follow from b. It keeps in step with the
// differences between ratings, which grow with the prime colour wherever that is
// saved up. A wide board, which pays on more columns, pays less on each,
// and so does a large one, whose beams are too narrow to spare much for variety.
func PenaltyFor(b *grid.Board, m rating.Model) rating.Rating {
	const usualColumns = 15
	switch {
	case m == rating.Clearing:
		return 2 * rating.Point
	case m.Saves() == grid.NoTile:
		return rating.Point
	}
	penalty := int(b.Census[grid.Prime]+20) * rating.Point / 17 * usualColumns / max(usualColumns, b.End-grid.Margin)
	return rating.Rating(penalty * rating.One / int(rating.Stretch(b.Tiles()).Sqrt()))
}

// A Line is moves to the end of the game, and the points that they add.
type Line struct {
	Moves  []grid.Spot
	Score  int
	Clears bool
}

// Beats reports whether l is the better answer, when the aim is clearing or not.
func (l Line) Beats(other Line, clearing bool) bool {
	if l.Clears != other.Clears && (clearing || l.Score == other.Score) {
		return l.Clears
	}
	return l.Score > other.Score
}

// An Outcome is a beam's best line, what it has proved, and what it cost.
type Outcome struct {
	Line
	Optimal    bool // no line scores more than this one and ToBeat
	Impossible bool // no line clears the board
	Work       Work
}

// Search runs a beam. It asks often whether it is stopped, and if so returns what it has.
func Search(p Pass, stopped func() bool) Outcome {
	b := newBeam(p, stopped)
	exhaustive := b.run()
	return Outcome{Line: b.best, Optimal: exhaustive && !b.clearing, Impossible: exhaustive && !b.mayClear, Work: b.work}
}
