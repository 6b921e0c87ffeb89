package app

import (
	"context"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/solver"
)

// result is how a game would count if it ended now.
func (s *Session[P, M]) result(p *play[P, M]) store.Result {
	r := store.Result{ID: p.id, Origin: p.origin, Outcome: store.Loss, Date: s.now.Format(time.DateOnly),
		Moves: p.Cursor(), Seconds: int(p.played.Seconds())}
	switch won := p.Position().Won(); {
	case won && p.assisted:
		r.Outcome = store.Assisted
	case won:
		r.Outcome = store.Win
	}
	if g := s.game; g.Score != nil && !p.assisted && (!g.PlaysForScore || g.over(p.Position())) {
		r.Score = new(g.Score(p.Position()))
	}
	return r
}

// end counts a game as it stands, unless it has ended before.
func (s *Session[P, M]) end(p *play[P, M]) {
	counts := p.unscored()
	if p.ended = true; !counts {
		return
	}
	r := s.result(p)
	s.store.Record(r)
	if r.Outcome == store.Loss && s.game.CountsHopeless {
		s.checkHopeless(r, p.At(0))
	}
}

// StatsIfLeft returns the statistics as they would be if the game were left now.
func (s *Session[P, M]) StatsIfLeft() store.Stats {
	if s.store.Refresh(); s.play.atStake() {
		return s.Stats().With(s.result(s.play))
	}
	return s.Stats()
}

// persist saves the game on the table, if it is the one to keep.
func (s *Session[P, M]) persist() {
	if s.play.practice || s.standIn || s.visiting {
		return
	}
	if s.shelved != nil {
		if s.game.Resume != nil && len(s.play.Moves()) == 0 {
			return
		}
		s.forfeit(s.shelved)
		s.shelved = nil
	}
	s.store.Save(s.play.snapshot())
}

// forfeit counts a game that is left for another, if a move was made in it.
func (s *Session[P, M]) forfeit(p *play[P, M]) {
	if p.atStake() {
		s.end(p)
	}
}

// checkHopeless finds out, aside from the coach, whether a lost deal could have been won.
func (s *Session[P, M]) checkHopeless(loss store.Result, start P) {
	s.checking++
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		loss.Hopeless = s.game.Solve(ctx, start, solver.Options{Goal: solver.VerdictOnly, Jobs: 1}).Verdict == solver.Impossible
		s.hopeless <- loss
	}()
}

func (s *Session[P, M]) noteHopeless(loss store.Result) {
	if s.checking--; loss.Hopeless {
		s.store.Record(loss)
	}
}
