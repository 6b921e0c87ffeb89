package coach

import (
	"context"

	"xparlor/cmd/internal/grade"
	"xparlor/solver"
)

// The coach's own goals, which only [Solvers.Answer] knows.
const (
	fairLine solver.Goal = 100 + iota
	fairGame
	graded // plus a grade
)

// FairPlayer plays a game that has hidden cards without seeing them.
type FairPlayer[P, M any] struct {
	Hidden func(P) bool
	Line   func(context.Context, P) []M // up to the next thing that it would learn
	Game   func(context.Context, P) (moves []M, won bool)
}

// Solvers are all who answer a game's questions.
type Solvers[P, M any] struct {
	Solve  solver.Func[P, M]
	Fair   *FairPlayer[P, M] // nil if nothing is hidden
	Grades grade.Scale[P]
}

// Answer is the [solver.Func] for every goal that a task may set.
func (s Solvers[P, M]) Answer(ctx context.Context, p P, o solver.Options) (r solver.Result[M]) {
	switch goal := o.Goal; {
	case goal == fairLine:
		r.Moves = s.Fair.Line(ctx, p)
	case goal == fairGame:
		var won bool
		r.Moves, won = s.Fair.Game(ctx, p)
		if won {
			r.Verdict = solver.Solved
		}
	case goal > graded:
		o.Goal = solver.VerdictOnly
		if s.Solve(ctx, p, o).Verdict == solver.Solved && s.Grades.Of(ctx, p) == grade.Grade(goal-graded) && ctx.Err() == nil {
			r.Verdict = solver.Solved
		}
	default:
		r = s.Solve(ctx, p, o)
	}
	return r
}
