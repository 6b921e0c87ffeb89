package play

import "time"

// Consent is the player's word that one game, named by its id, may be given up.
type Consent string

// Stake is what a call would cost the player. As an error, it says that they must be asked.
type Stake struct {
	Loss    bool    // the game would count as lost, and not just have its moves taken off the table
	Consent Consent // what to call again with
}

func (Stake) Error() string { return "the player must be asked first" }

// Way is where a player goes who leaves a game.
type Way uint8

// The ways to leave.
const (
	NewDeal   Way = iota
	SameDeal      // a new game from the same start
	Elsewhere     // a start that the player has named
	Instead       // a new deal in place of one that the player never chose
	Out           // nowhere: the game is counted and dropped
)

// LeadsOn reports whether the way leads to another deal, which takes the place of the player's own game.
func (w Way) LeadsOn() bool { return w != SameDeal && w != Out }

// Help notes that the coach has spoken about the game on the table. That changes
// nothing about the moves made so far, in this game or any other.
func (s *State[P, M]) Help() Change[P, M] {
	if s.keeping == Preview || s.Companion() || s.game.Quiz.Puzzle != 0 {
		return Change[P, M]{}
	}
	return Change[P, M]{Facts: []Fact{{Helped: new(s.game.CopyOf)}}}
}

// Helped reports whether the next move would make the game an assisted one. The
// help may have been with a copy of its start, which had no number.
func (s *State[P, M]) Helped() bool {
	helped := &s.record().Helped
	return s.game.assisted || helped.Has(s.game.Origin) || helped.Has(Origin{Layout: s.game.At(0).String()})
}

func (s *State[P, M]) dayFacts() []Fact {
	if s.game.day == "" {
		return nil
	}
	return []Fact{{Day: s.game.day}}
}

// Counts reports whether the game's ending is still to go into the record.
func (s *State[P, M]) Counts() bool { return s.open() && !s.Companion() }

func (s *State[P, M]) open() bool { return !s.game.ended && s.keeping == Saved }

// Companion reports whether the game only follows one that is played elsewhere.
func (s *State[P, M]) Companion() bool { return s.rules.Companion(s.game.At(0)) }

// AtStake reports whether leaving would end a game in which moves were made.
func (s *State[P, M]) AtStake() bool { return s.open() && s.game.Begun() }

// Replay reports whether the game is of a deal that was counted before it.
func (s *State[P, M]) Replay() bool {
	if result, counted := s.record().Find(s.game.ID); counted {
		return result.Replay
	}
	return s.Counts() && s.record().Counted.Has(s.game.Origin)
}

// Result returns how the game would count if it ended now. Unless it is over, that
// is by the longest line that the player has made.
func (s *State[P, M]) Result(now time.Time) Result {
	r, _ := s.result(now)
	return r
}

func (s *State[P, M]) result(now time.Time) (Result, []M) {
	g, counting, line := s.game, s.rules.Counting, s.game.longest
	if s.rules.Over(g.Position()) {
		line = g.lineSoFar()
	}
	r := Result{ID: g.ID, Origin: g.Origin, Outcome: Loss, Date: DateOf(now), Day: g.day, Helped: g.assisted, Replay: s.Replay(),
		Moves: len(line.moves), Seconds: int(g.Played.Seconds()), Undos: g.undos}
	if counting.Score != nil {
		if points, has := counting.Score(line.end); has {
			r.Score = Known(points)
		}
	}
	if g.Position().Won() {
		r.Outcome = Win
		for i := 0; counting.Steps != nil && i < len(line.moves); i++ {
			r.Steps = Known(r.Steps.Value + counting.Steps(g.At(i), line.moves[i]))
		}
	}
	return r, line.moves
}

// end is the one place where a game is counted.
func (s *State[P, M]) end(now time.Time) (facts []Fact) {
	if s.Counts() {
		r, line := s.result(now)
		r.Line = texts(line)
		facts = append(facts, Fact{Result: &r})
	}
	s.game.ended = true
	return facts
}

// MayLeave returns a [Stake] if leaving needs a consent that is not the one given.
func (s *State[P, M]) MayLeave(way Way, consent Consent) error {
	left := s
	if way.LeadsOn() {
		left = s.Own()
	}
	if needed := Consent(left.game.ID); left.AtStake() && consent != needed {
		return Stake{Loss: left.Counts() && !left.Replay(), Consent: needed}
	}
	return nil
}

// refusable reports whether a new deal ends the game even before its first move.
func (s *State[P, M]) refusable(now time.Time) bool {
	return s.rules.Counting.Untouched && !s.Replay() && s.game.DealOf != DateOf(now)
}

// NewDealLoses reports whether a new deal would count as a loss.
func (s *State[P, M]) NewDealLoses(now time.Time) bool {
	own := s.Own()
	return own.Counts() && !own.Replay() && (own.AtStake() || !s.Shelved() && s.refusable(now))
}

// Leave counts the game if moves were made in it, and deals the next. For Out there is none.
func (s *State[P, M]) Leave(way Way, next *Game[P, M], consent Consent, now time.Time) (change Change[P, M], err error) {
	if err := s.MayLeave(way, consent); err != nil {
		return change, err
	}
	if s.Shelved() && way.LeadsOn() {
		s.Unshelve()
		way = Elsewhere // a deal that is out of sight is no loss unless it has moves
	}
	var facts []Fact
	if way == NewDeal && s.refusable(now) || s.AtStake() {
		facts = s.end(now)
	}
	switch {
	case way == Out && s.keeping == Saved && s.game.Begun():
		change = s.SaveNow()
		change.Discard, s.keeping = true, Preview
	case way == Out:
	case way == SameDeal && s.keeping == Practice:
		next.CopyOf = s.game.CopyOf
		change = s.Open(next, Practice, Dealt, now)
	case s.keeping == Preview:
		change = s.Open(next, Saved, Opened, now)
	default:
		change = s.Open(next, Saved, Dealt, now)
	}
	change.Facts = append(facts, change.Facts...)
	return change, nil
}

// MayGiveUp returns a [Stake] if letting the solver play after the first n moves
// needs a consent that is not the one given.
func (s *State[P, M]) MayGiveUp(n int, consent Consent) error {
	if needed := Consent(s.game.ID); consent != needed && (s.AtStake() || s.game.own > n) {
		return Stake{Loss: s.Counts() && !s.Replay(), Consent: needed}
	}
	return nil
}

// GiveUp counts the game as it stands, and puts the solver's line, if it has one,
// in place of the moves after the first n.
func (s *State[P, M]) GiveUp(n int, line []M, consent Consent, now time.Time) (Change[P, M], error) {
	if err := s.MayGiveUp(n, consent); err != nil {
		return Change[P, M]{}, err
	}
	change := Change[P, M]{Facts: append(s.end(now), s.Help().Facts...)}
	if len(line) > 0 {
		if n != s.game.Cursor() {
			change.Kind = Jumped
		}
		s.game.extend(n, line)
		s.game.own = min(s.game.own, n)
	}
	return s.saved(change), nil
}
