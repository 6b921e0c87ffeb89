// Package tiles finds high scores in X-Tiles by beam search.
package tiles

import (
	"context"
	"slices"

	"xparlor/game/tiles"
	"xparlor/solver"
)

func castOf(p tiles.Position) (c cast, colors int) {
	var order []int
	for i := range c {
		c[i] = role(i)
		order = append(order, i)
	}
	n := newBoard(p, &c).census
	slices.SortStableFunc(order[1:], func(a, b int) int { return int(n[b] - n[a]) })
	for r, color := range order {
		c[color] = role(r)
		if r > 0 && n[color] > 0 {
			colors++
		}
	}
	return c, colors
}

// Solve returns a line to the end of the game.
func Solve(ctx context.Context, p tiles.Position, o solver.Options) solver.Result[tiles.Cell] {
	c, colors := castOf(p)
	start := newBoard(p, &c)
	best := greedy(*start)
	clearing := o.Goal != solver.BestLine
	impossible, optimal := slices.Contains(start.census[prime:], 1) || p.DeadEnd() != nil, p.Over()
	deadline, _ := ctx.Deadline()
	limit := widest(start, o.Memory())
	for width := 1; ctx.Err() == nil && !optimal && !(clearing && (best.clears || impossible)); width = min(4*width, limit) {
		b := newBeam(pass{start, modelFor(colors, clearing), width, clearing, best.score, deadline, func() bool { return ctx.Err() != nil }})
		exhaustive := b.run() && !b.overflowed
		if b.best.beats(best, clearing) {
			best = b.best
		}
		optimal = exhaustive && !clearing
		impossible = impossible || exhaustive && !b.prunedClearing && !b.best.clears
	}
	r := solver.Result[tiles.Cell]{Moves: best.moves, Optimal: optimal}
	if best.clears {
		r.Verdict = solver.Solved
	} else if impossible {
		r.Verdict = solver.Impossible
	}
	return r
}
