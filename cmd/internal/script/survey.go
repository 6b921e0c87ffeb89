package script

import (
	"context"
	"fmt"
	"time"

	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// survey is -survey.
func (c Command[P, M]) survey(ctx context.Context) error {
	start, deals, report := time.Now(), *c.Options.Survey, c.Game.Report()
	variant, _ := c.Game.Rules.Variant(c.Game.Variant())
	ask := func(ctx context.Context, n game.Deal, o solver.Options) Finding {
		p := variant.Deal(n)
		f := report.Survey(ctx, p, Limits{c.budget(), o})
		if f.Verdict == solver.Solved && c.Options.Grade.On() {
			f.Word += " " + c.Game.Grades.Of(ctx, p).String()
		}
		return f
	}
	out := newProgress(c.Out, c.Err, int64(deals.Last-deals.First)+1)
	var tally Tally
	for n, f := range solver.Survey(ctx, deals.First, deals.Last, c.solverOptions(), ask) {
		tally.add(f)
		fmt.Fprintln(&out.lines, n, f.Word)
		if err := out.advance(tally.Deals); err != nil {
			return err
		}
	}
	if err := out.flush(); err != nil {
		return err
	}
	noun := c.Game.Flags.Numbering.Noun
	count := words.Plural{One: "%d " + noun, Other: "%d " + noun + "s"}.With(tally.Deals)
	fmt.Fprintf(c.Err, "%s: %s, in %v\n", count, report.Summary(tally), time.Since(start).Round(time.Millisecond))
	return nil
}
