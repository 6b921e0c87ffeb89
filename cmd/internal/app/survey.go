package app

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"xparlor/game"
	"xparlor/solver"
)

// finding is a survey's answer for one deal.
type finding struct {
	verdict solver.Verdict
	score   int
}

func (c *command[P, M]) survey(ctx context.Context) error {
	g, start := c.game, time.Now()
	deal, o := g.variant(g.chosen()).Deal, solver.Options{Goal: solver.VerdictOnly, Jobs: c.opts.jobs.Value()}
	if g.PlaysForScore {
		o.Goal = solver.BestLine
	}
	ask := func(ctx context.Context, n game.Deal, o solver.Options) finding {
		p := deal(n)
		result := c.solve(ctx, p, o)
		if g.PlaysForScore {
			return finding{result.Verdict, g.finalScore(p, result.Moves)}
		}
		return finding{verdict: result.Verdict}
	}

	report := newReport(c.Out, c.Err, int64(c.opts.last-c.opts.first)+1)
	var counts [solver.Impossible + 1]int
	done, total := 0, 0
	for n, f := range solver.Survey(ctx, c.opts.first, c.opts.last, o, ask) {
		counts[f.verdict]++
		done, total = done+1, total+f.score
		if g.PlaysForScore {
			fmt.Fprintln(&report.lines, n, f.score)
		} else {
			fmt.Fprintln(&report.lines, n, f.verdict)
		}
		if err := report.advance(done); err != nil {
			return err
		}
	}
	if err := report.flush(); err != nil {
		return err
	}
	mean := func(n int) float64 { return float64(n) / float64(max(done, 1)) }
	summary := fmt.Sprintf("%d solved (%.2f%%), %d impossible, %d undecided",
		counts[solver.Solved], 100*mean(counts[solver.Solved]), counts[solver.Impossible], counts[solver.Undecided])
	if g.PlaysForScore {
		summary = fmt.Sprintf("%d cleared, total score %d, mean %.1f", counts[solver.Solved], total, mean(total))
	}
	fmt.Fprintf(c.Err, "%s: %s, in %v\n", Count(done, g.dealWord()), summary, time.Since(start).Round(time.Millisecond))
	if ctx.Err() != nil {
		return errInterrupted
	}
	return nil
}

// report writes a survey's lines whole and in batches, clear of the progress bar.
type report struct {
	lines   bytes.Buffer
	out     io.Writer
	bar     *progressbar.ProgressBar // nil unless stderr is a terminal
	flushed time.Time
}

func newReport(out, progress io.Writer, deals int64) *report {
	r := &report{out: out}
	if f, ok := progress.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		r.bar = progressbar.NewOptions64(deals, progressbar.OptionSetWriter(f), progressbar.OptionShowCount(),
			progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
	}
	return r
}

func (r *report) advance(done int) error {
	if time.Since(r.flushed) < 100*time.Millisecond {
		return nil
	}
	err := r.flush()
	if r.bar != nil {
		r.bar.Set(done)
	}
	return err
}

func (r *report) flush() error {
	if r.flushed = time.Now(); r.bar != nil {
		r.bar.Clear()
	}
	_, err := r.lines.WriteTo(r.out)
	return err
}
