package coach

import (
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// shortestTime is how long a player waits for the shortest win, before a longer one will do.
const shortestTime = time.Second

// Aim is what a game is played for: [AnyWin], [FewestMoves] or [HighestScore].
type Aim[P game.Position[P, M], M game.Move] interface {
	// line returns the line to follow from a position.
	line(*Coach[P, M], P) (Line[M], *Question[P, M])
	light(*Coach[P, M], P) (Light, *Question[P, M])
	// par sets a finished game beside the solver's best. The advice is nil if there is no such thing.
	par(*Coach[P, M], *game.History[P, M]) (Advice, *Question[P, M])
}

// measuring is an aim by which one line is better than another. The less that is
// still to pay the better, and a score is less than nothing.
type measuring[P, M any] interface {
	price(P, M) int
	// remaining returns what a best line costs, if it is one to compare.
	remaining(finding[P, M]) (int, bool)
	// playsOn says that even a lost game has a best line, and the best found is the standard.
	playsOn() bool
}

// AnyWin is the aim of a game in which all wins are alike.
type AnyWin[P game.Position[P, M], M game.Move] struct{}

func (AnyWin[P, M]) line(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	f, question := c.anyWin(p)
	return Line[M]{Verdict: f.Verdict, Moves: f.Moves, Worthwhile: f.Verdict == solver.Solved}, question
}

func (AnyWin[P, M]) light(c *Coach[P, M], p P) (Light, *Question[P, M]) {
	f, question := c.anyWin(p)
	return Light{Known: question == nil, Verdict: f.Verdict}, question
}

func (AnyWin[P, M]) par(*Coach[P, M], *game.History[P, M]) (Advice, *Question[P, M]) { return nil, nil }

// FewestMoves is the aim of a game whose wins are measured by what their moves cost.
type FewestMoves[P game.Position[P, M], M game.Move] struct {
	AnyWin[P, M]
	Cost func(P, M) int
}

func (a FewestMoves[P, M]) line(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	best, question := c.known.need(p, solver.BestLine, shortestTime)
	if question != nil || best.Verdict != solver.Undecided {
		return Line[M]{Verdict: best.Verdict, Moves: best.Moves, Worthwhile: best.Verdict == solver.Solved}, question
	}
	return a.AnyWin.line(c, p)
}

func (a FewestMoves[P, M]) par(c *Coach[P, M], h *game.History[P, M]) (Advice, *Question[P, M]) {
	best, question := c.known.need(h.At(0), solver.BestLine, shortestTime)
	if question != nil || best.Verdict != solver.Solved {
		return nil, question
	}
	par := MovesPar{Fewest: len(best.Moves), Proved: best.Optimal}
	for i, m := range h.Moves()[:h.Cursor()] {
		par.Yours += a.Cost(h.At(i), m)
	}
	return par, nil
}

func (a FewestMoves[P, M]) price(p P, m M) int { return a.Cost(p, m) }
func (FewestMoves[P, M]) playsOn() bool        { return false }

func (FewestMoves[P, M]) remaining(f finding[P, M]) (int, bool) {
	return len(f.Moves), f.Verdict == solver.Solved
}

// HighestScore is the aim of a game that is worth playing out even when it cannot be won.
type HighestScore[P game.Position[P, M], M game.Move] struct{ Score func(P) int }

func (HighestScore[P, M]) price(P, M) int                          { return 0 }
func (HighestScore[P, M]) playsOn() bool                           { return true }
func (a HighestScore[P, M]) remaining(f finding[P, M]) (int, bool) { return -a.Score(f.end), true }

// line is the best, unless only another one wins.
func (a HighestScore[P, M]) line(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	f, _ := c.known.known(p, solver.AnyWin)
	var question *Question[P, M]
	if f.Verdict != solver.Solved {
		f, question = c.known.need(p, solver.BestLine, c.budget())
	}
	return Line[M]{Verdict: f.Verdict, Moves: f.Moves, Worthwhile: true}, question
}

// light first asks for any win, which comes much sooner than the best line.
func (a HighestScore[P, M]) light(c *Coach[P, M], p P) (Light, *Question[P, M]) {
	best, harder := c.known.need(p, solver.BestLine, c.budget())
	quick, first := c.known.need(p, solver.AnyWin, c.budget()/4)
	light := Light{Known: true, Verdict: quick.Verdict}
	switch {
	case harder == nil && quick.Verdict == solver.Solved:
		light.Score = max(a.Score(best.end), a.Score(quick.end))
	case harder == nil:
		light.Score = a.Score(best.end)
	case first != nil:
		return Light{}, first
	case quick.Verdict == solver.Solved:
		light.Score = a.Score(quick.end)
	default:
		light = Light{}
	}
	return light, harder
}

func (a HighestScore[P, M]) par(c *Coach[P, M], h *game.History[P, M]) (Advice, *Question[P, M]) {
	best, question := c.known.need(h.At(0), solver.BestLine, c.budget())
	if question != nil {
		return nil, question
	}
	return ScorePar{Yours: a.Score(h.Position()), Solvers: a.Score(best.end)}, nil
}
