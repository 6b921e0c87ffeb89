package coach

import (
	"context"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/solver"
)

// goal is what a question asks of a position.
type goal uint8

const (
	anyWin     goal = iota
	bestLine        // by the game's own measure
	parLine         // the best that a counted search finds, which is the same on every machine
	fairLine        // and its chance: up to the next card that is learned, without sight of the hidden ones
	fairGame        // likewise to the end
	fairReview      // of the moves that the question has
	graded          // a win, if the deal has the grade that is asked for
)

// Solvers are all who answer a game's questions.
type Solvers[P, M any] struct {
	Solve    solver.Func[P, M]
	Fair     *FairPlayer[P, M] // nil if nothing is hidden
	Grades   grade.Scale[P]
	Furthest func(P) []M
	Jobs     int // the cores that they may use; 0 for all
	Share    int // how many searches share the memory; 0 for one
}

func (s Solvers[P, M]) options(effort solver.Effort) solver.Options {
	return solver.Options{Effort: effort, Jobs: s.Jobs, Share: s.Share}
}

func (s Solvers[P, M]) answer(ctx context.Context, p P, t topic, effort solver.Effort) (r solver.Result[M]) {
	o := s.options(effort)
	switch t.goal {
	case anyWin:
		return s.Solve(ctx, p, o)
	case bestLine, parLine:
		o.Goal = solver.BestLine
		return s.Solve(ctx, p, o)
	case fairGame:
		var won bool
		if r.Moves, won = s.Fair.Game(ctx, p, o); won {
			r.Verdict = solver.Solved
		}
	case graded:
		o.Goal = solver.VerdictOnly
		if s.Solve(ctx, p, o).Verdict == solver.Solved && s.Grades.Of(ctx, p) == t.grade && ctx.Err() == nil {
			r.Verdict = solver.Solved
		}
	}
	return r
}
