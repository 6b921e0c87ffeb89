// Package spider solves Spider Arachnid, seeing all cards.
package spider

import (
	"context"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

// Solve looks for any win.
func Solve(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	for budget := 500; ctx.Err() == nil && budget*600 < o.Memory(); budget *= 2 {
		if moves, won := play(ctx, p, budget); won {
			return solver.Result[card.Move]{Verdict: solver.Solved, Moves: moves}
		}
	}
	return solver.Result[card.Move]{}
}
