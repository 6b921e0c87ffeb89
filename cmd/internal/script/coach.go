package script

import (
	"context"
	"errors"
	"fmt"
	"io"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
)

func comment(out io.Writer, m words.Message) { fmt.Fprintln(out, "#", m.English()) }

// hint is -hint: comments, and then what to play, so that -moves can read it.
func (c Command[P, M]) hint(ctx context.Context, g *play.Game[P, M], out io.Writer) error {
	p, fair := g.Position(), c.Game.CoachesFairly(c.Options, g.At(0))
	if p.Won() {
		fmt.Fprintln(out, "# won")
		return nil
	}
	var task coach.Task[P, M] = coach.Hint[P, M]{}
	if fair {
		task = coach.FairHint[P, M]{}
	}
	switch a := coach.New(c.Game.Aim, c.Game.Flags.Budget, c.Options.Budget).Await(ctx, task, g.History, c.Game.Solvers(c.Options)).(type) {
	case coach.Outlook[M]:
		if ctx.Err() != nil {
			return ErrInterrupted
		} else if !a.Chance.Known {
			return errors.New("a pile ends in an unknown card: say which it is")
		}
		fmt.Fprintln(out, "# chance", a.Chance.Percent)
		comment(out, c.Game.TellOutlook(p, a))
		WriteMoves(out, a.Line)
	case coach.Suggestion[M]:
		if fair {
			fmt.Fprintln(out, "# chance 0")
		}
		if a.Verdict != solver.Solved {
			fmt.Fprintln(out, "#", a.Verdict)
		}
		if len(a.Line) > 0 {
			comment(out, c.Game.TellSuggestion(p, a))
		}
		if !fair && c.Game.Fair != nil {
			comment(out, words.Peeked)
		}
		WriteMoves(out, a.Line[:min(len(a.Line), 1)])
	}
	return nil
}

// review is -review: the game's moves, each with a comment, so that -moves can read them.
func (c Command[P, M]) review(ctx context.Context, g *play.Game[P, M], out io.Writer) error {
	judged, solvers := make([]coach.Judgement[M], g.Cursor()), c.Game.Solvers(c.Options)
	fmt.Fprintf(out, "# review of %d moves\n", len(judged))
	var method coach.Reviewer[P, M] = coach.NewMethod(c.Game.Aim, solvers, c.Game.Flags.Budget, c.Options.Budget)
	if c.Options.Fair.On() {
		method = coach.FairMethod[P, M]{Solvers: solvers}
	} else if c.Game.Fair != nil {
		defer comment(out, words.Peeked) // last, so that each move keeps its line
	}
	method.Review(ctx, g.History, func(move int, j coach.Judgement[M]) { judged[move] = j })
	for i, j := range judged {
		fmt.Fprintf(out, "%v # %v", g.Moves()[i], j.Word)
		if j.Word == coach.Costs {
			fmt.Fprintf(out, " %d", j.Cost)
		}
		if j.Odds != nil {
			fmt.Fprintf(out, "; chance %d", j.Odds.After)
		}
		if len(j.Better) > 0 {
			fmt.Fprintf(out, "; better: %v", j.Better[0])
		}
		fmt.Fprintln(out)
	}
	return nil
}
