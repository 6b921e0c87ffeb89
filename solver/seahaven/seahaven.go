// Package seahaven decides Seahaven Towers exactly, and finds shortest wins.
package seahaven

import (
	"context"

	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/solver"
)

// Solve finds a winning line or proves that there is none.
func Solve(ctx context.Context, p seahaven.Position, o solver.Options) solver.Result[card.Move] {
	if p.Won() {
		return solver.Result[card.Move]{Verdict: solver.Solved, Optimal: true}
	}
	l := new(layout)
	l.load(p)
	verdict, lifts := l.decide(ctx, o)
	result := solver.Result[card.Move]{Verdict: verdict}
	if verdict != solver.Solved || o.Goal == solver.VerdictOnly {
		return result
	}
	var steps []step
	if o.Goal == solver.BestLine {
		steps, result.Optimal = l.shortest(ctx, o, nil)
	}
	if !result.Optimal {
		steps, _ = l.shortest(context.WithoutCancel(ctx), o, lifts)
	}
	if o.Goal == solver.AnyWin {
		joinRuns(steps)
	}
	result.Moves = spell(p, steps)
	return result
}
