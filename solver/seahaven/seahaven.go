// Package seahaven decides Seahaven Towers exactly, and finds its shortest wins.
//
// Most moves can be taken back: a card goes to and fro between a work stack
// (here, a cell) and the one card that takes it. Progress is only ever the
// lifting of a card from where it lay at the start, so how far each pile has been
// dug out, the stage, is nearly all that matters in a position, and play never
// returns to a stage. Both searches move by digs: a few lifts that together send
// a card home, put one in its place, or clear a pile.
//
// The prover searches stages depth first for any win, and gives the verdict. It
// solves together all the ways in which the kings can share the empty piles, and a
// table holds what is proved lost. A score for full cells and buried cards orders
// the digs.
//
// The planner counts single-card moves, over a stage and the cards in the cells.
// Its lower bound counts each card that lies above a lower one of its suit, and
// separate rings of cards that keep one another from going home. Left free, it
// finds the shortest win, by A* while that fits in memory and then by iterative
// deepening. Held to the prover's digs, it finds the shortest way to play them,
// which is the line for [solver.AnyWin], with runs moved whole.
//
// A set of cards is one word, and one addition finds every card that needs a cell
// and every card that has a place. A table starts at 16 KB and grows with the
// search, to 64 MB at most. When the prover or the deepening runs long, the other
// cores repeat it in other orders and share its table.
package seahaven

import (
	"context"

	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/solver"
)

// Solve finds a winning line or proves that there is none. For
// [solver.BestLine] each move is of a single card, and the line is the shortest
// unless ctx ends before that is proved; it is then the best win seen.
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
