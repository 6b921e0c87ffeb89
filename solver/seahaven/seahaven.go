// Package seahaven decides Seahaven Towers exactly, and finds its shortest wins.
//
// Most moves can be taken back: a card goes to and fro between a work stack
// (here, a cell) and the one card that takes it. Progress is only ever the
// lifting of a card from where it lay at the start, so how far each pile has been
// dug out, the stage, is nearly all that matters in a position, and play never
// returns to a stage. Both searches move by digs: a few lifts that together send
// a card home, put one in its place, or clear a pile.
//
// The prover searches stages depth first for any win, and gives the verdict. The
// planner counts single-card moves, by iterative deepening. Left free, it finds
// the shortest win; held to the prover's digs, it finds the shortest way to play
// them.
package seahaven

import (
	"context"

	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/solver"
)

// Solve finds a winning line or proves that there is none. For
// [solver.BestLine] each move is of a single card, and the line is the shortest
// unless ctx ends before that is proved.
func Solve(ctx context.Context, p seahaven.Position, o solver.Options) solver.Result[card.Move] {
	if p.Won() {
		return solver.Result[card.Move]{Verdict: solver.Solved, Optimal: true}
	}
	l := newLayout(p)
	verdict, digs := prove(ctx, l, o)
	result := solver.Result[card.Move]{Verdict: verdict}
	if verdict != solver.Solved || o.Goal == solver.VerdictOnly {
		return result
	}
	var steps []step
	if o.Goal == solver.BestLine {
		steps, result.Optimal = plan(ctx, l, nil, o)
	}
	if steps == nil {
		// With the digs given there is almost nothing to search.
		steps, _ = plan(context.WithoutCancel(ctx), l, digs, o)
	}
	result.Moves = spell(p, steps, o.Goal == solver.AnyWin)
	return result
}
