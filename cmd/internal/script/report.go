package script

import (
	"context"
	"fmt"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// Report is how a game's solver is asked by scripts, and how its answers are written.
type Report[P any] interface {
	// Solve returns the answer of -solve.
	Solve(context.Context, P, Limits) Solution
	// Survey returns one deal's line of -survey.
	Survey(context.Context, P, Limits) Finding
	Summary(Tally) string
}

// Limits is what the flags allow one search.
type Limits struct {
	Budget time.Duration // does not apply to a search with an effort
	solver.Options
}

func search[P, M any](ctx context.Context, solve solver.Func[P, M], p P, l Limits) solver.Result[M] {
	if l.Effort != 0 {
		return solve(ctx, p, l.Options)
	}
	ctx, cancel := context.WithTimeout(ctx, l.Budget)
	defer cancel()
	return solve(ctx, p, l.Options)
}

// Tally is a survey's findings so far.
type Tally struct {
	Deals, Score int
	Verdicts     [solver.Impossible + 1]int
}

func (t *Tally) add(f Finding) {
	if t.Deals++; f.Score != nil {
		t.Score += *f.Score
	}
	t.Verdicts[f.Verdict]++
}

// Mean returns a total's mean for each deal.
func (t Tally) Mean(total int) float64 { return float64(total) / float64(max(t.Deals, 1)) }

// Verdicts reports whether a game can be won.
type Verdicts[P any, M game.Move] struct{ Solver solver.Func[P, M] }

// Solve is part of [Report].
func (v Verdicts[P, M]) Solve(ctx context.Context, p P, l Limits) Solution {
	r := search(ctx, v.Solver, p, l)
	s := Solution{Headline: r.Verdict.String(), Verdict: r.Verdict.String(), Moves: Line{}}
	if r.Verdict == solver.Solved {
		s.Headline, s.Moves = fmt.Sprintf("solved in %d moves", len(r.Moves)), LineOf(r.Moves)
		if s.Shortest = l.Goal == solver.BestLine && r.Optimal; s.Shortest {
			s.Headline += ", shortest"
		}
	}
	return s
}

// Survey is part of [Report].
func (v Verdicts[P, M]) Survey(ctx context.Context, p P, l Limits) Finding {
	l.Goal = solver.VerdictOnly
	verdict := search(ctx, v.Solver, p, l).Verdict
	return Finding{Word: verdict.String(), Verdict: verdict}
}

// Summary is part of [Report].
func (Verdicts[P, M]) Summary(t Tally) string {
	solved := t.Verdicts[solver.Solved]
	return fmt.Sprintf("%d solved (%.2f%%), %d impossible, %d undecided",
		solved, 100*t.Mean(solved), t.Verdicts[solver.Impossible], t.Verdicts[solver.Undecided])
}

// Winnable is for [play.Daily], in a game whose solver is exact and takes milliseconds.
func (v Verdicts[P, M]) Winnable(p P) bool {
	return v.Solver(context.Background(), p, solver.Options{Goal: solver.VerdictOnly}).Verdict == solver.Solved
}

// Scores reports the best score found.
type Scores[P game.Position[P, M], M game.Move] struct {
	Solver solver.Func[P, M]
	Score  func(P) int
}

// best returns the best line, and what the rules, not the solver, make of it.
func (s Scores[P, M]) best(ctx context.Context, p P, l Limits) (solver.Result[M], int) {
	l.Goal = solver.BestLine
	r := search(ctx, s.Solver, p, l)
	for _, m := range r.Moves {
		p, _ = p.Apply(m)
	}
	return r, s.Score(p)
}

// Solve is part of [Report].
func (s Scores[P, M]) Solve(ctx context.Context, p P, l Limits) Solution {
	r, score := s.best(ctx, p, l)
	return Solution{Headline: fmt.Sprint("score ", score), Verdict: r.Verdict.String(), Moves: LineOf(r.Moves), Scored: &Scored{score, r.Verdict == solver.Solved, r.Optimal}}
}

// Survey is part of [Report].
func (s Scores[P, M]) Survey(ctx context.Context, p P, l Limits) Finding {
	r, score := s.best(ctx, p, l)
	return Finding{Verdict: r.Verdict, Word: r.Verdict.String(), Score: &score}
}

// Summary is part of [Report].
func (Scores[P, M]) Summary(t Tally) string {
	return fmt.Sprintf("%d cleared, total score %d, mean %.1f", t.Verdicts[solver.Solved], t.Score, t.Mean(t.Score))
}
