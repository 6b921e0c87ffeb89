package app

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"xparlor/cmd/internal/store"
	"xparlor/solver"
)

// adoptRemembered lets remembered settings choose the variant, for a question
// about the player's own games.
func (c *command[P, M]) adoptRemembered() {
	if !c.game.SeparateVariants {
		return
	}
	remembered, err := store.ReadSettings(c.game.Name)
	if err != nil {
		c.warn(err)
	}
	c.opts.adopt(store.SettingsPath(c.game.Name), remembered.Find, c.warn)
}

// answer is -print and -solve.
func (c *command[P, M]) answer(ctx context.Context) error {
	if c.opts.load == "" && c.opts.deal == nil {
		c.adoptRemembered()
	}
	p, err := c.given()
	if err != nil {
		return err
	}
	if c.opts.print.On() {
		_, err = io.WriteString(c.Out, p.Position().String())
		return err
	}
	goal := solver.AnyWin
	if c.opts.shortest.On() || c.game.PlaysForScore {
		goal = solver.BestLine
	}
	result := c.solve(ctx, p.Position(), solver.Options{Goal: goal, Jobs: c.opts.jobs.Value()})

	var out bytes.Buffer
	switch {
	case c.game.PlaysForScore:
		fmt.Fprintln(&out, "# score", c.game.finalScore(p.Position(), result.Moves))
	case result.Verdict != solver.Solved:
		fmt.Fprintln(&out, "#", result.Verdict)
		result.Moves = nil
	case c.opts.shortest.On() && result.Optimal:
		fmt.Fprintf(&out, "# solved in %d moves, shortest\n", len(result.Moves))
	default:
		fmt.Fprintf(&out, "# solved in %d moves\n", len(result.Moves))
	}
	for _, m := range result.Moves {
		fmt.Fprintln(&out, m)
	}
	if _, err = out.WriteTo(c.Out); err == nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

func (c *command[P, M]) solve(ctx context.Context, p P, o solver.Options) solver.Result[M] {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.opts.budget, c.game.defaultBudget()))
	defer cancel()
	return c.game.Solve(ctx, p, o)
}

// finalScore is what the rules, not the solver, make of a line.
func (g *Game[P, M]) finalScore(p P, moves []M) int {
	for _, m := range moves {
		p, _ = p.Apply(m)
	}
	return g.Score(p)
}

// figure is one line of the statistics.
type figure struct {
	name, label string // for scripts, and for people
	value       int
}

func (g *Game[P, M]) figures(s store.Stats, variant string) []figure {
	all := []figure{
		{"games", "Games", s.Games()},
		{"wins", "Wins", s.Wins},
		{"losses", "Losses", s.Losses},
		{"assisted", "Assisted wins", s.Assisted},
		{"streak", "Streak", s.Streak},
		{"longest-winning-streak", "Most wins in a row", s.LongestWinning},
		{"longest-losing-streak", "Most losses in a row", s.LongestLosing},
	}
	switch {
	case g.CountsHopeless:
		all = append(all, figure{"unwinnable-losses", "Losses that nobody could win", s.Hopeless})
	case g.Score != nil && !g.PlaysForScore:
		all = append(all, figure{"best", "Best score", s.Best(variant)}, figure{"average", "Average score", s.Average()})
	}
	return all
}

func (c *command[P, M]) printStats() error {
	c.adoptRemembered()
	first, _, err := c.game.inherited()
	if err != nil {
		c.warn(err)
	}
	stats, err := store.ReadStats(c.game.storeName(), first)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	for _, f := range c.game.figures(stats, c.game.chosen()) {
		fmt.Fprintln(&out, f.name, f.value)
	}
	if c.game.PlaysForScore {
		for _, variant := range slices.Sorted(maps.Keys(stats.HighScores)) {
			for _, r := range stats.HighScores[variant] {
				fmt.Fprintln(&out, "high-score", *r.Score, strings.ReplaceAll(variant, "-", " "), r.Deal, r.Date)
			}
		}
	}
	_, err = out.WriteTo(c.Out)
	return err
}
