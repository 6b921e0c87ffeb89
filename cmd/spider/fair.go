package main

import (
	"context"
	"fmt"

	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

func report(o *setting.Options) script.Report[position] {
	if o.Fair.On() {
		return fairPlay{}
	}
	return script.Verdicts[position, card.Move]{Solver: search.Solve}
}

// fairPlay reports whole games, played at an effort.
type fairPlay struct{}

func (fairPlay) Solve(ctx context.Context, p position, l script.Limits) script.Solution {
	moves, won, err := search.PlayFair(ctx, p, l.Options)
	verdict, link := "lost", "after"
	if err != nil {
		verdict = "interrupted"
	} else if won {
		verdict, link = "won", "in"
	}
	return script.Solution{Headline: fmt.Sprintf("%s %s %d moves", verdict, link, len(moves)), Verdict: verdict, Moves: script.LineOf(moves)}
}

func (fairPlay) Survey(ctx context.Context, p position, l script.Limits) script.Finding {
	if _, won, _ := search.PlayFair(ctx, p, l.Options); won {
		return script.Finding{Word: "won", Verdict: solver.Solved}
	}
	return script.Finding{Word: "lost"}
}

func (fairPlay) Summary(t script.Tally) string {
	won := t.Verdicts[solver.Solved]
	return fmt.Sprintf("%d won (%.2f%%), %d lost", won, 100*t.Mean(won), t.Deals-won)
}
