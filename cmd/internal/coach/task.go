package coach

import (
	"cmp"
	"slices"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

const (
	// SearchTime is how long a winnable deal is looked for.
	SearchTime    = 5 * time.Second
	candidateTime = SearchTime / 4  // so that one hard deal does not use it all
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
		advice.Move = &line.Moves[0]
	case line.Worthwhile || line.Verdict == solver.Undecided:
		advice.Move = freshMove(h, line.Moves)
	}
	return advice, question
}

// freshMove returns the line's first move, or failing that any, that does not
// lead back to a recent position.
func freshMove[P game.Position[P, M], M game.Move](h *game.History[P, M], line []M) *M {
	const remembered = 500 // more would make a hint in a very long game slow
	p, seen := h.Position(), map[string]bool{}
	for i := max(h.Cursor()-remembered, 0); i < h.Cursor(); i++ {
		seen[h.At(i).String()] = true
	}
	for _, m := range slices.Concat(line[:min(len(line), 1)], p.Moves()) {
		if next, err := p.Apply(m); err == nil && !seen[next.String()] {
			return &m
		}
	}
	return nil
}

// Back asks where the game went wrong. It halves the history until it knows.
type Back[P game.Position[P, M], M game.Move] struct{}

func (Back[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	found, bad := Mistake{LastGood: -1}, h.Cursor()+1
	for probe := h.Cursor(); found.LastGood+1 < bad; probe = (found.LastGood + bad) / 2 {
		f, question := c.known.need(h.At(probe), solver.AnyWin, cmp.Or(c.chosen, probeTime))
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
type PlayOn[P game.Position[P, M], M game.Move] struct{ After int }

func (t PlayOn[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	return c.aim.line(c, h.At(t.After))
}

// Par asks how a finished game compares with the solver's best.
type Par[P game.Position[P, M], M game.Move] struct{}

func (Par[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	return c.aim.par(c, h)
}

// Search asks for the first deal, from a candidate on, that can be won.
type Search[P game.Position[P, M], M game.Move] struct {
	Candidate game.Deal // the one being tried, which is not known to be impossible
	Deal      func(game.Deal) P
	After     func(game.Deal) game.Deal
	Until     time.Time
}

func (t *Search[P, M]) step(c *Coach[P, M], _ *game.History[P, M], now time.Time) (Advice, *Question[P, M]) {
	for {
		p, left := t.Deal(t.Candidate), t.Until.Sub(now)
		f, question := c.known.need(p, solver.AnyWin, min(cmp.Or(c.chosen, candidateTime), left))
		switch {
		case f.Verdict == solver.Solved:
			return Found{t.Candidate, true}, nil
		case question != nil && left <= 0:
			return Found{t.Candidate, false}, nil
		case question != nil:
			return nil, question
		}
		delete(c.known, about(p, solver.AnyWin))
		t.Candidate = t.After(t.Candidate)
	}
}
