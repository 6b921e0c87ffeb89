package app

import (
	"fmt"

	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

// givePar sets the finished game beside the solver's best.
func (s *Session[P, M]) givePar() {
	f, known := s.need(s.play.At(0), solver.BestLine)
	if !known {
		return
	}
	s.want = wantNothing
	if s.game.PlaysForScore {
		s.sayEnding(fmt.Sprintf(" Your score is %d; the solver's is %d.", s.game.Score(s.Position()), s.game.Score(f.End)),
			ui.Choice{Label: "Watch the solver", Do: func() { s.playOut(0, f.Moves) }})
		return
	}
	cost := 0
	for i, m := range s.play.Moves()[:s.play.Cursor()] {
		cost += s.game.Cost(s.play.At(i), m)
	}
	par := "the fewest possible is"
	if !f.Optimal {
		par = "the solver's best so far is"
	}
	if f.Verdict == solver.Solved {
		s.sayEnding(fmt.Sprintf(" You took %s; %s %d.", Count(cost, "single-card move"), par, len(f.Moves)))
	}
}
