package beam

import (
	"math"
	"time"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// ClearBonus is what the rules give for clearing the board.
	ClearBonus = 1000
	// NoScore is the score of no line at all.
	NoScore = math.MinInt32
)

// A Pass says what a beam is to do.
type Pass struct {
	Start    *grid.Board
	Judge    rating.Judge
	Leaning  rating.Leaning
	Width    int
	Toll     float32   // in points
	ToBeat   int       // a score that is known to be in reach from the start
	FinishBy time.Time // unless zero, the beam narrows to end by then
	Stopped  func() bool
}

// TollFor returns the toll for beams that follow from b. It keeps in step with the
// differences between ratings, which grow with the prime colour wherever that is
// saved up. A wide board, which pays on more columns, pays less on each,
// and so does a large one, whose beams are too narrow to spare much for variety.
func TollFor(b *grid.Board, j rating.Judge) float32 {
	const usualColumns = 15
	switch {
	case j == rating.Clearing:
		return 2
	case j.Saves() == grid.NoTile:
		return 1
	}
	toll := float32(b.Census[grid.Prime]+20) / 17 * min(1, usualColumns/float32(b.End-grid.Margin))
	return toll / float32(math.Sqrt(float64(rating.Stretch(b.Tiles()))))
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

// An Outcome is a beam's best line, and what it has proved.
type Outcome struct {
	Line
	Optimal    bool // no line scores more than this one and ToBeat
	Impossible bool // no line clears the board
}

// A Searcher runs one core's beams, and holds what they hand on to each other.
// The zero value is ready.
type Searcher struct {
	Meter Meter
	Guide Guide

	rater   rating.Rater
	hunches hunches
	sieve   sieve
	crowd   crowd
}

// Search runs a beam.
func (s *Searcher) Search(p Pass) Outcome {
	b := newBeam(p, s)
	exhaustive := b.run()
	return Outcome{Line: b.best, Optimal: exhaustive && !b.clearing, Impossible: exhaustive && !b.mayClear}
}
