// Package script is the modes that open no window: -print, -solve, -hint, -review,
// -grade, -survey and -stats. They write none of the player's files.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// ErrInterrupted ends a command that a signal has stopped.
var ErrInterrupted = errors.New("interrupted")

// Game describes a game, as far as that needs no window. The fields after Grades may be left out.
type Game[P game.Position[P, M], M game.Move] struct {
	Name     string
	Rules    play.Rules[P, M]
	Flags    setting.Offer
	Report   func(*setting.Options) Report[P]
	Solve    solver.Func[P, M]
	Aim      coach.Aim[P, M]
	Furthest func(P) []M // shows what a lost position runs into; nil in a game that has a fair player
	Puzzle   func(context.Context, game.Deal) coach.Puzzle[P, M]
	coach.Teller[P, M]

	// Notation reads a file of moves.
	Notation func(start P, text game.Text) ([]M, error)

	Grades grade.Scale[P]

	// Score returns the score that the window shows after so many moves.
	Score func(p P, moves int) int
	// Fair plays without seeing what is hidden, in a game that hides something.
	Fair *coach.FairPlayer[P, M]
	// Load reads the file of -load, if the flags may add to what Rules.Parse finds in it.
	Load func(game.Text) (P, error)
	// Operands is the usage of the arguments that are not flags. Prepare sees the
	// options once they are read, and may set the deal.
	Operands string
	Prepare  func(*setting.Options) (notes []error, err error)
	// Chosen names the variant that the settings choose.
	Chosen func() string
	// SeparateVariants gives each variant a saved game and statistics of its own.
	SeparateVariants bool
	// Figures returns the game's own lines of the statistics.
	Figures func(r *play.Record, variant string) []Figure
	// Inherit returns an old program's record and game, for the first start.
	Inherit func() (play.Totals, *P, error)
}

// Variant names the chosen variant.
func (g *Game[P, M]) Variant() string {
	if g.Chosen == nil {
		return ""
	}
	return g.Chosen()
}

// Solvers returns all who answer the coach's questions.
func (g *Game[P, M]) Solvers(o *setting.Options) coach.Solvers[P, M] {
	return coach.Solvers[P, M]{Solve: g.Solve, Fair: g.Fair, Grades: g.Grades, Furthest: g.Furthest, Jobs: o.Jobs.Value()}
}

// SetPuzzle returns a puzzle as a game. It means nothing if ctx has ended.
func (g *Game[P, M]) SetPuzzle(ctx context.Context, n game.Deal) *play.Game[P, M] {
	p := g.Puzzle(ctx, n)
	set := play.NewGame(play.Origin{Variant: p.Variant, Layout: p.Position.String()}, game.NewHistory(p.Position))
	set.Quiz = play.Quiz{Puzzle: n, Level: p.Level}
	return set
}

// CoachesFairly reports whether the coach keeps to what the player sees, in a game. In a question it always does.
func (g *Game[P, M]) CoachesFairly(o *setting.Options, of *play.Game[P, M]) bool {
	return g.Fair != nil && (!o.Peek.On() || of.Quiz != play.Quiz{} || g.Rules.Companion(of.At(0)))
}

// Files names the files of a variant.
func (g *Game[P, M]) Files(variant string) string {
	if g.SeparateVariants {
		return g.Name + "-" + variant
	}
	return g.Name
}

// Inherited returns what the first start takes over from an old program.
func (g *Game[P, M]) Inherited() (record play.Earlier, old *play.Game[P, M], err error) {
	if g.Inherit == nil || !store.IsNew(g.Files(g.Variant())) {
		return record, nil, nil
	}
	totals, start, err := g.Inherit()
	if start != nil {
		old, _ = g.Rules.Start(play.Origin{Layout: (*start).String()})
	}
	return play.Earlier{Totals: totals}, old, err
}

// Streams are a command's standard files.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Command is one run of a game's program.
type Command[P game.Position[P, M], M game.Move] struct {
	Game    *Game[P, M]
	Options *setting.Options
	Streams
}

// Read reads a command line. Even with an error, the command can warn.
func Read[P game.Position[P, M], M game.Move](g *Game[P, M], args []string, streams Streams) (c Command[P, M], err error) {
	o := setting.NewOptions(g.Flags)
	c = Command[P, M]{g, o, streams}
	if err = o.Read(args); err != nil || o.Help.On() || o.Version.On() {
		return c, err
	}
	if g.Operands == "" && len(o.Operands) > 0 {
		return c, fmt.Errorf("unexpected argument %.40q (-help lists the flags)", o.Operands[0])
	}
	var notes []error
	if g.Prepare != nil {
		notes, err = g.Prepare(o)
	}
	if err == nil && o.Day != nil && o.Deal != nil {
		return c, fmt.Errorf("-daily cannot go with a %s", g.Flags.Numbering.Noun)
	} else if err == nil && o.Day != nil {
		o.Deal = new(g.Rules.DealOfDay(*o.Day, g.Variant()).Deal)
	}
	if err = cmp.Or(err, o.Check()); err == nil { // a fault is the only line
		c.Warn(notes...)
	}
	return c, err
}

// Warn writes one line for each fault, whatever a file's name or a server has put into it.
func (c Command[P, M]) Warn(faults ...error) {
	for _, err := range faults {
		fmt.Fprintf(c.Err, "%s: %s\n", c.Game.Name, words.Plain(err.Error()))
	}
}

// Run does what the flags ask, and reports whether they asked for one of this package's modes.
func (c Command[P, M]) Run(ctx context.Context) (asked bool, err error) {
	switch o := c.Options; {
	case o.Survey != nil:
		err = c.survey(ctx)
	case o.Stats.On():
		err = c.printStats()
	case o.Print.On():
		err = c.answer(ctx, c.position)
	case o.Solve.On():
		err = c.answer(ctx, c.solve)
	case o.Grade.On():
		err = c.answer(ctx, c.grade)
	case o.Hint.On():
		err = c.answer(ctx, c.hint)
	case o.Review.On():
		err = c.answer(ctx, c.review)
	default:
		return false, nil
	}
	if err == nil && ctx.Err() != nil {
		err = ErrInterrupted
	}
	return true, err
}

// adoptRemembered lets remembered settings choose the variant, for a question
// about the player's own games.
func (c Command[P, M]) adoptRemembered() {
	if !c.Game.SeparateVariants {
		return
	}
	remembered, err := store.ReadSettings(c.Game.Name)
	if err != nil {
		c.Warn(err)
	}
	c.Warn(setting.Adopt(c.Options.Remembered, store.SettingsPath(c.Game.Name), remembered.Find)...)
}

func (c Command[P, M]) budget() time.Duration { return cmp.Or(c.Options.Budget, c.Game.Flags.Budget) }

func (c Command[P, M]) solverOptions() solver.Options {
	return solver.Options{Effort: solver.Effort(c.Options.Effort.Value()), Jobs: c.Options.Jobs.Value()}
}

// answer prints what a mode says about the game that the command line names.
func (c Command[P, M]) answer(ctx context.Context, mode func(context.Context, *play.Game[P, M]) (output, error)) error {
	if !c.Options.NamesAStart() {
		c.adoptRemembered()
	}
	g, err := c.NamedGame(ctx)
	if err != nil {
		return err
	}
	if !c.Options.Print.On() && !c.Options.Hint.On() && c.Game.Rules.Companion(g.At(0)) {
		return errors.New("some cards are unknown, so the game can be neither solved nor reviewed: -hint needs only those in sight")
	}
	answer, err := mode(ctx, g)
	if err != nil {
		return err
	}
	return c.print(answer)
}

func (c Command[P, M]) position(_ context.Context, g *play.Game[P, M]) (output, error) {
	p := g.Position()
	if c.Options.Fair.On() {
		p = c.Game.Rules.Seen(p)
	}
	s := state{Position: p.String()}
	if c.Options.JSON.On() {
		s.Moves, s.Won = LineOf(p.Moves()), p.Won()
		s.Over = c.Game.Rules.Over(p) || p.DeadEnd() != nil
		if c.Game.Score != nil {
			s.Score = new(c.Game.Score(p, g.Cursor()))
		}
	}
	return s, nil
}

func (c Command[P, M]) solve(ctx context.Context, g *play.Game[P, M]) (output, error) {
	limits := Limits{c.budget(), c.solverOptions()}
	if c.Options.Shortest.On() {
		limits.Goal = solver.BestLine
	}
	return c.Game.Report(c.Options).Solve(ctx, g.Position(), limits), nil
}
