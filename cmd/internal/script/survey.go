package script

import (
	"context"
	"fmt"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/solver"
)

// survey is -survey.
func (c Command[P, M]) survey(ctx context.Context) error {
	start, deals := time.Now(), *c.Options.Survey
	variant, _ := c.Game.Rules.Variant(c.Game.Variant())
	ask := func(ctx context.Context, n game.Deal, o solver.Options) Finding {
		return c.find(ctx, variant.Deal(n), o)
	}
	out := newProgress(c.Out, c.Err, int64(deals.Last-deals.First)+1)
	var tally Tally
	for n, f := range solver.Survey(ctx, deals.First, deals.Last, c.solverOptions(), ask) {
		tally.add(f)
		f.Deal = &n
		c.write(&out.lines, f)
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
	fmt.Fprintf(c.Err, "%d %s: %s, in %v\n", tally.Deals, noun, c.Game.Report(c.Options).Summary(tally), time.Since(start).Round(time.Millisecond))
	return nil
}

func (c Command[P, M]) find(ctx context.Context, p P, o solver.Options) Finding {
	f := c.Game.Report(c.Options).Survey(ctx, p, Limits{c.budget(), o})
	if f.Verdict == solver.Solved && c.Options.Grade.On() {
		f.Grade = c.Game.Grades.Of(ctx, p).String()
	}
	return f
}

// grade is -grade by itself: the line that a survey would give the game's start.
func (c Command[P, M]) grade(ctx context.Context, g *play.Game[P, M]) (output, error) {
	f := c.find(ctx, g.At(0), c.solverOptions())
	if ctx.Err() != nil {
		return nil, ErrInterrupted
	} else if g.Origin.Numbered() {
		f.Deal = &g.Origin.Deal
	}
	return f, nil
}
