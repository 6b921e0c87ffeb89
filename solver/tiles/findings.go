package tiles

import (
	"slices"

	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
)

// A line is moves from the start of the search.
type line struct {
	beam.Line
	plan *grid.Board // the first position, with the roles that the line was found under
}

// until returns as much of l as leaves so many tiles, and at least one, and the board after it.
func (l line) until(left int) (line, *grid.Board) {
	b, opening := *l.plan, line{plan: l.plan}
	var g grid.Group
	for _, move := range l.Moves {
		b.Link(grid.Margin, b.End)
		b.Flood(&g, move)
		if b.Tiles()-g.Size < max(left, 1) {
			break
		}
		b.Zap(&g)
		opening.Moves, opening.Score = append(opening.Moves, move), opening.Score+tiles.Worth(g.Size)
	}
	return opening, &b
}

// findings are the best line so far, and what has been proved about the position.
type findings struct {
	clearing   bool // whether the goal is any win
	best       line
	optimal    bool // no line scores more than the best
	impossible bool // no line clears the board
	cleared    bool // by any line, even if not the best
}

// firstFindings returns a greedy line, and what is plain without a search.
func firstFindings(p tiles.Position, start *grid.Board, goal solver.Goal) findings {
	best := greedy(start)
	return findings{
		clearing: goal != solver.BestLine, best: best, cleared: best.Clears, optimal: p.Over(),
		impossible: p.DeadEnd() != nil || slices.Contains(start.Census[grid.Prime:], 1),
	}
}

// add takes in the outcome of a beam that began after an opening, and returns the whole line.
func (f *findings) add(opening line, o beam.Outcome) line {
	whole := line{o.Line, opening.plan}
	if o.Score != beam.NoScore {
		whole.Moves, whole.Score = slices.Concat(opening.Moves, o.Moves), opening.Score+o.Score
	}
	if whole.Beats(f.best.Line, f.clearing) {
		f.best = whole
	}
	f.cleared = f.cleared || whole.Clears
	if len(opening.Moves) == 0 {
		f.optimal, f.impossible = f.optimal || o.Optimal, f.impossible || o.Impossible
	}
	return whole
}

// decided reports whether it is known if the board can be cleared.
func (f *findings) decided() bool { return f.cleared || f.impossible }

// settled reports whether the goal is met.
func (f *findings) settled() bool { return f.optimal || f.clearing && f.decided() }

func (f *findings) result() solver.Result[tiles.Cell] {
	result := solver.Result[tiles.Cell]{Optimal: f.optimal}
	for _, move := range f.best.Moves {
		result.Moves = append(result.Moves, move.Cell())
	}
	switch {
	case f.best.Clears:
		result.Verdict = solver.Solved
	case f.impossible:
		result.Verdict = solver.Impossible
	}
	return result
}
