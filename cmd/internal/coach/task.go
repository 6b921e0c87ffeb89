package coach

import (
	"cmp"
	"slices"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
	"xparlor/solver"
)

const (
	// SearchTime is how long a winnable deal is looked for.
	SearchTime    = 5 * time.Second
	candidateTime = SearchTime / 4  // so that one hard deal does not use it all
	unhurried     = time.Minute     // for a player who counts positions, and ends long before
	probeTime     = 2 * time.Second // for each position looked at on the way back
)

// Task is one of the types of this file. Each step starts from what is known, so
// it can be taken again after every answer.
type Task[P game.Position[P, M], M game.Move] interface {
	step(*Coach[P, M], *game.History[P, M], time.Time) (Advice, *Question[P, M])
}

// Hint asks for a move from the line to follow.
type Hint[P game.Position[P, M], M game.Move] struct{}

func (Hint[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	if reason := h.Position().DeadEnd(); reason != nil {
		return Suggestion[M]{Verdict: solver.Impossible, DeadEnd: reason}, nil
	}
	line, question := c.aim.line(c, h.Position())
	advice := Suggestion[M]{Verdict: line.Verdict}
	switch {
	case question != nil:
	case line.Verdict == solver.Solved && len(line.Moves) > 0:
		advice.Line = line.Moves
	case line.Worthwhile || line.Verdict == solver.Undecided:
		advice.Line = freshLine(h, line.Moves)
	}
	return advice, question
}

// freshLine returns the line, or failing that any move, that does not lead back to a recent position.
func freshLine[P game.Position[P, M], M game.Move](h *game.History[P, M], line []M) []M {
	const remembered = 500 // more would make a hint in a very long game slow
	p, seen := h.Position(), map[string]bool{}
	for i := max(h.Cursor()-remembered, 0); i < h.Cursor(); i++ {
		seen[h.At(i).String()] = true
	}
	for i, m := range slices.Concat(line[:min(len(line), 1)], p.Moves()) {
		if next, err := p.Apply(m); err == nil && !seen[next.String()] {
			if i == 0 && len(line) > 0 {
				return line
			}
			return []M{m}
		}
	}
	return nil
}

// Back asks where the game went wrong. It halves the history until it knows.
type Back[P game.Position[P, M], M game.Move] struct{}

func (Back[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	found, bad := Mistake{LastGood: -1}, h.Cursor()+1
	for probe := h.Cursor(); found.LastGood+1 < bad; probe = (found.LastGood + bad) / 2 {
		f, question := c.known.need(h.At(probe), anyWin, c.within(probeTime))
		switch {
		case question != nil:
			return nil, question
		case f.Verdict == solver.Solved:
			found.LastGood = probe
		default:
			bad, found.Proved = probe, f.Verdict == solver.Impossible
		}
	}
	return found, nil
}

// PlayOn asks for the line to follow after some moves.
type PlayOn[P game.Position[P, M], M game.Move] struct {
	After int
	Fair  bool
}

func (t PlayOn[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	if !t.Fair && t.After == 0 {
		return c.aim.parLine(c, h.At(0))
	} else if !t.Fair {
		return c.aim.line(c, h.At(t.After))
	}
	f, question := c.known.need(h.At(t.After), fairGame, limit{time: unhurried})
	return Line[M]{f.Verdict, f.Moves, len(f.Moves) > 0}, question
}

// Check asks whether the game can still be won.
type Check[P game.Position[P, M], M game.Move] struct{}

func (Check[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	f, question := c.known.need(h.Position(), anyWin, c.within(probeTime))
	return Checked{f.Verdict}, question
}

// Search asks for the first deal, from a candidate on, that can be won and is of a grade.
type Search[P game.Position[P, M], M game.Move] struct {
	Candidate game.Deal // the one being tried, which is not known to be impossible
	Deal      func(game.Deal) P
	After     func(game.Deal) game.Deal
	Until     time.Time
	Grade     grade.Grade
}

func (t *Search[P, M]) step(c *Coach[P, M], _ *game.History[P, M], now time.Time) (Advice, *Question[P, M]) {
	goal, each := anyWin, cmp.Or(c.chosen, candidateTime)
	if t.Grade != grade.Any {
		goal, each = graded, 2*each // half is for the grading
	}
	for {
		p, left := t.Deal(t.Candidate), t.Until.Sub(now)
		asked := about(p, goal)
		asked.grade = t.Grade
		f, question := c.known.needOn(p, asked, limit{time: min(each, left)})
		switch {
		case f.Verdict == solver.Solved:
			return Found{t.Candidate, true}, nil
		case question != nil && left <= 0:
			return Found{t.Candidate, false}, nil
		case question != nil:
			return nil, question
		}
		delete(c.known, asked)
		t.Candidate = t.After(t.Candidate)
	}
}
