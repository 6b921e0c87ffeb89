package coach

import (
	"time"

	"xparlor/cmd/internal/play"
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
	// parLine returns the line that sets the par of a start.
	parLine(*Coach[P, M], P) (Line[M], *Question[P, M])
	// examine says whether a start can be won, and gives its par if the game has such a thing.
	examine(ask func(goal, limit) finding[P, M]) (solver.Verdict, play.Number)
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

func (a AnyWin[P, M]) parLine(c *Coach[P, M], p P) (Line[M], *Question[P, M]) { return a.line(c, p) }

func (AnyWin[P, M]) examine(ask func(goal, limit) finding[P, M]) (solver.Verdict, play.Number) {
	return ask(anyWin, limit{time: examTime}).Verdict, play.Number{}
}

// FewestMoves is the aim of a game whose wins are measured by what their moves cost.
type FewestMoves[P game.Position[P, M], M game.Move] struct {
	AnyWin[P, M]
	Cost func(P, M) int
}

func (a FewestMoves[P, M]) line(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	best, question := c.known.need(p, bestLine, limit{time: shortestTime})
	if question != nil || best.Verdict != solver.Undecided {
		return Line[M]{Verdict: best.Verdict, Moves: best.Moves, Worthwhile: best.Verdict == solver.Solved}, question
	}
	return a.AnyWin.line(c, p)
}

func (a FewestMoves[P, M]) parLine(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	return a.line(c, p)
}

func (FewestMoves[P, M]) examine(ask func(goal, limit) finding[P, M]) (solver.Verdict, play.Number) {
	best := ask(bestLine, limit{time: examTime})
	if best.Verdict != solver.Solved || !best.Optimal {
		return best.Verdict, play.Number{}
	}
	return best.Verdict, play.Known(len(best.Moves))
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
	f, _ := c.known.known(about(p, anyWin))
	var question *Question[P, M]
	if f.Verdict != solver.Solved {
		f, question = c.known.need(p, bestLine, c.within(c.usual))
	}
	return Line[M]{Verdict: f.Verdict, Moves: f.Moves, Worthwhile: true}, question
}

// light first asks for any win, which comes much sooner than the best line.
func (a HighestScore[P, M]) light(c *Coach[P, M], p P) (Light, *Question[P, M]) {
	best, harder := c.known.need(p, bestLine, c.within(c.usual))
	quick, first := c.known.need(p, anyWin, limit{time: c.within(c.usual).time / 4})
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

func (HighestScore[P, M]) parLine(c *Coach[P, M], p P) (Line[M], *Question[P, M]) {
	f, question := c.known.need(p, parLine, parLimit)
	return Line[M]{Verdict: f.Verdict, Moves: f.Moves, Worthwhile: true}, question
}

func (a HighestScore[P, M]) examine(ask func(goal, limit) finding[P, M]) (solver.Verdict, play.Number) {
	best := ask(parLine, parLimit)
	if best.Verdict == solver.Undecided { // the best score need not be a win's
		best.Verdict = ask(anyWin, parLimit).Verdict
	}
	return best.Verdict, play.Known(a.Score(best.end))
}
