package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

// fairFlags choose the player who sees no hidden card in place of the solver.
type fairFlags struct{ fair *setting.Setting }

func newFairFlags() fairFlags {
	return fairFlags{setting.Switch("fair", "with -solve or -survey: play with no undo, and no sight of hidden cards", false)}
}

func (f fairFlags) check(o *setting.Options) error {
	switch {
	case !f.fair.On() && o.Effort.IsSet():
		return errors.New("-effort needs -fair")
	case !f.fair.On():
		return nil
	case !o.Solve.On() && o.Survey == nil:
		return errors.New("-fair needs -solve or -survey")
	case o.Shortest.On():
		return errors.New("-fair cannot go with -shortest")
	case o.Budget != 0:
		return errors.New("-fair cannot go with -time: -effort sets its strength")
	}
	return nil
}

func (f fairFlags) report() script.Report[position] {
	if f.fair.On() {
		return fairPlay{}
	}
	return script.Verdicts[position, card.Move]{Solver: search.Solve}
}

// fairPlay reports whole games, played at an effort.
type fairPlay struct{}

func (fairPlay) Solve(ctx context.Context, p position, l script.Limits, w io.Writer) {
	moves, won, err := search.PlayFair(ctx, p, l.Options)
	switch {
	case err != nil:
		fmt.Fprintf(w, "# interrupted after %d moves\n", len(moves))
	case won:
		fmt.Fprintf(w, "# won in %d moves\n", len(moves))
	default:
		fmt.Fprintf(w, "# lost after %d moves\n", len(moves))
	}
	script.WriteMoves(w, moves)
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
