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

// advice is the answer of -hint. As text it is comments, and then what to play, so that -moves can read it.
type advice struct {
	Verdict string `json:"verdict,omitempty"`
	Chance  *int   `json:"chance,omitempty"`
	Reason  string `json:"reason,omitempty"`
	Peeked  bool   `json:"peeked,omitempty"`
	Moves   Line   `json:"moves"`
}

func (a advice) writeText(w io.Writer) {
	if a.Chance != nil {
		fmt.Fprintln(w, "# chance", *a.Chance)
	}
	if a.Verdict != "" && a.Verdict != solver.Solved.String() {
		fmt.Fprintln(w, "#", a.Verdict)
	}
	if a.Reason != "" {
		fmt.Fprintln(w, "#", a.Reason)
	}
	ownUp(w, a.Peeked)
	a.Moves.writeText(w)
}

func ownUp(w io.Writer, peeked bool) {
	if peeked {
		fmt.Fprintln(w, "#", words.Peeked.English())
	}
}

func (c Command[P, M]) hint(ctx context.Context, g *play.Game[P, M]) (output, error) {
	p, fair := g.Position(), c.Game.CoachesFairly(c.Options, g)
	if p.Won() {
		return advice{Verdict: "won", Moves: Line{}}, nil
	}
	var task coach.Task[P, M] = coach.Hint[P, M]{}
	if fair {
		task = coach.FairHint[P, M]{}
	}
	switch a := coach.New(c.Game.Aim, c.Game.Flags.Budget, c.Options.Budget).Await(ctx, task, g.History, c.Game.Solvers(c.Options)).(type) {
	case coach.Outlook[M]:
		if ctx.Err() == nil && !a.Chance.Known {
			return nil, errors.New("a pile ends in an unknown card: say which it is")
		} else if ctx.Err() == nil {
			return advice{Chance: &a.Chance.Percent, Reason: c.Game.TellOutlook(p, a).English(), Moves: LineOf(a.Line)}, nil
		}
	case coach.Suggestion[M]:
		said := advice{Verdict: a.Verdict.String(), Peeked: !fair && c.Game.Fair != nil, Moves: LineOf(a.Line[:min(len(a.Line), 1)])}
		if fair {
			said.Chance = new(0)
		}
		if len(a.Line) > 0 {
			said.Reason = c.Game.TellSuggestion(p, a).English()
		}
		return said, nil
	}
	return nil, ErrInterrupted
}

// verdicts is the answer of -review. As text it is the game's moves, each with a comment, so that -moves can read them.
type verdicts struct {
	Review []verdict `json:"review"`
	Peeked bool      `json:"peeked,omitempty"`
}

type verdict struct {
	Move    string `json:"move"`
	Verdict string `json:"verdict"`
	Cost    int    `json:"cost,omitempty"`
	Chance  *int   `json:"chance,omitempty"`
	Better  string `json:"better,omitempty"`
}

func (all verdicts) writeText(w io.Writer) {
	fmt.Fprintf(w, "# review of %d moves\n", len(all.Review))
	for _, v := range all.Review {
		fmt.Fprint(w, v.Move, " # ", v.Verdict)
		if v.Verdict == coach.Costs.String() {
			fmt.Fprint(w, " ", v.Cost)
		}
		if v.Chance != nil {
			fmt.Fprint(w, "; chance ", *v.Chance)
		}
		if v.Better != "" {
			fmt.Fprint(w, "; better: ", v.Better)
		}
		fmt.Fprintln(w)
	}
	ownUp(w, all.Peeked) // last, so that each move keeps its line
}

func (c Command[P, M]) review(ctx context.Context, g *play.Game[P, M]) (output, error) {
	judged, solvers := make([]coach.Judgement[M], g.Cursor()), c.Game.Solvers(c.Options)
	var method coach.Reviewer[P, M] = coach.NewMethod(c.Game.Aim, solvers, c.Game.Flags.Budget, c.Options.Budget)
	if c.Options.Fair.On() {
		method = coach.FairMethod[P, M]{Solvers: solvers}
	}
	method.Review(ctx, g.History, func(move int, j coach.Judgement[M]) { judged[move] = j })
	all := verdicts{Review: make([]verdict, len(judged)), Peeked: c.Game.Fair != nil && !c.Options.Fair.On()}
	for i, j := range judged {
		v := verdict{Move: g.Moves()[i].String(), Verdict: j.Word.String(), Cost: j.Cost}
		if j.Odds != nil {
			v.Chance = &j.Odds.After
		}
		if len(j.Better) > 0 {
			v.Better = j.Better[0].String()
		}
		all.Review[i] = v
	}
	return all, nil
}
