package script

import (
	"context"
	"fmt"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// survey is -survey.
func (c Command[P, M]) survey(ctx context.Context) error {
	start, deals, report := time.Now(), *c.Options.Survey, c.Game.Report(c.Options)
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
	if tally.Deals != 1 {
		noun += "s"
	}
	fmt.Fprintf(c.Err, "%d %s: %s, in %v\n", tally.Deals, noun, report.Summary(tally), time.Since(start).Round(time.Millisecond))
	return nil
}
