// Package play knows which game is on the table, and how it counts.
//
// A [State] is one game and how it is kept. Each call on it returns a [Change]:
// the new position, the results to count, and what to save. It opens no file,
// reads no clock and throws no dice of its own.
//
// A game is counted in one place, and only if it has not been before. A call that
// would throw the player's moves away takes a [Consent], and without one it
// changes nothing and returns a [Stake] to ask about.
package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// Consent is the player's word that one game, named by its id, may be given up.
type Consent string

// Stake is what a call would cost the player. As an error, it says that they must be asked.
type Stake struct {
	Loss    bool    // the game would count as lost, and not just have moves replaced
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
	Out           // nowhere: the game is counted and dropped
)

// LeadsOn reports whether the way leads to another deal, which takes the place of the player's own game.
func (w Way) LeadsOn() bool { return w == NewDeal || w == Elsewhere }

// State is the game on the table.
type State[P game.Position[P, M], M game.Move] struct {
	rules   Rules[P, M]
	chance  *rand.Rand
	game    *Game[P, M]
	keeping Keeping
	shelf   *State[P, M] // the player's own game, while another is tried in its place
}

// NewState returns an empty table. The first call must be to Open.
func NewState[P game.Position[P, M], M game.Move](rules Rules[P, M], chance *rand.Rand) *State[P, M] {
	return &State[P, M]{rules: rules, chance: chance}
}

// Game returns the game on the table, which only the state may change.
func (s *State[P, M]) Game() *Game[P, M] { return s.game }

// Keeping returns how the game is kept.
func (s *State[P, M]) Keeping() Keeping { return s.keeping }

// Open puts a game on the table. One that was there stays as it was last saved.
func (s *State[P, M]) Open(g *Game[P, M], keeping Keeping, kind ChangeKind, now time.Time) Change[P, M] {
	if g.ID == "" {
		g.ID, g.Touched = fmt.Sprintf("%016x", s.chance.Uint64()), now
	}
	g.own, g.Ended = len(g.Moves()), g.Ended || keeping == Practice && s.rules.Over(g.Position())
	s.game, s.keeping = g, keeping
	if keeping != Practice {
		s.shelf = nil
	}
	return s.saved(Change[P, M]{Kind: kind})
}

// Practise puts a game on the table as practice, and the player's own on the shelf.
func (s *State[P, M]) Practise(g *Game[P, M], now time.Time) Change[P, M] {
	save := s.SaveNow().Save
	if s.shelf == nil {
		s.shelf = new(*s)
	}
	if s.shelf.keeping == Preview { // whoever comes back to it means to play it
		s.shelf.keeping = SavedOnceMoved
	}
	change := s.Open(g, Practice, Opened, now)
	change.Save = save
	return change
}

// Own returns the state of the player's own game: the one on the shelf, or else this.
func (s *State[P, M]) Own() *State[P, M] { return cmp.Or(s.shelf, s) }

// Shelved reports whether the player's own game is on the shelf.
func (s *State[P, M]) Shelved() bool { return s.shelf != nil }

// Unshelve puts the player's own game back on the table.
func (s *State[P, M]) Unshelve() Change[P, M] {
	*s = *s.Own()
	return s.saved(Change[P, M]{Kind: Opened})
}

// RandomDeal returns any deal.
func (s *State[P, M]) RandomDeal() game.Deal {
	return 1 + game.Deal(s.chance.Uint32N(uint32(game.MaxDeal)))
}

// After returns the start that a new game takes after another.
func (s *State[P, M]) After(origin store.Origin) store.Origin {
	if v, _ := s.rules.Variant(origin.Variant); v.Next != nil && origin.Numbered() {
		return store.Origin{Variant: origin.Variant, Deal: v.Next(origin.Deal)}
	}
	return store.Origin{Variant: origin.Variant, Deal: s.RandomDeal()}
}

// Move makes the player's move, or returns the rules' reason for refusing it.
func (s *State[P, M]) Move(m M, now time.Time) (Change[P, M], error) {
	before := s.game.Position()
	if err := s.game.Play(m); err != nil {
		return Change[P, M]{}, err
	}
	s.game.own = s.game.Cursor()
	return s.played(before, m, now), nil
}

// Seek undoes or redoes until n moves are made. The change is Unmoved if there are not so many.
func (s *State[P, M]) Seek(n int, now time.Time) Change[P, M] {
	before, cursor := s.game.Position(), s.game.Cursor()
	switch moved := s.game.Seek(n); {
	case !moved:
		return Change[P, M]{}
	case n == cursor+1:
		return s.played(before, s.game.Moves()[cursor], now)
	}
	s.game.Touched = now
	return s.saved(Change[P, M]{Kind: Jumped})
}

func (s *State[P, M]) played(before P, m M, now time.Time) Change[P, M] {
	change := Change[P, M]{Kind: Played, Before: before, Move: m, Arrived: s.rules.Over(s.game.Position())}
	s.game.Touched = now
	if change.Arrived {
		change.Results = s.end(now)
	}
	return s.saved(change)
}

// Spend adds to the time played, unless the game is over.
func (s *State[P, M]) Spend(d time.Duration) {
	if d > 0 && !s.rules.Over(s.game.Position()) {
		s.game.Played += d
	}
}

// Assist notes that the coach has helped.
func (s *State[P, M]) Assist() Change[P, M] {
	if s.game.Assisted || s.game.Ended {
		return Change[P, M]{}
	}
	s.game.Assisted = true
	return s.SaveNow()
}

// SaveNow returns the change that saves the game as it stands, as on quitting.
func (s *State[P, M]) SaveNow() Change[P, M] { return s.saved(Change[P, M]{}) }

func (s *State[P, M]) saved(change Change[P, M]) Change[P, M] {
	if s.keeping == SavedOnceMoved && len(s.game.Moves()) > 0 {
		s.keeping = Saved
	}
	if s.keeping == Saved {
		change.Save = s.game.saver()
	}
	return change
}

// Counts reports whether the game's ending is still to be counted.
func (s *State[P, M]) Counts() bool {
	return !s.game.Ended && (s.keeping == Saved || s.keeping == SavedOnceMoved)
}

// AtStake reports whether leaving would lose a game in which moves were made.
func (s *State[P, M]) AtStake() bool { return s.Counts() && len(s.game.Moves()) > 0 }

// Result returns how the game would count if it ended now.
func (s *State[P, M]) Result(now time.Time) store.Result {
	g := s.game
	r := store.Result{ID: g.ID, Origin: g.Origin, Outcome: store.Loss, Date: now.Format(time.DateOnly),
		Moves: g.Cursor(), Seconds: int(g.Played.Seconds())}
	switch won := g.Position().Won(); {
	case won && g.Assisted:
		r.Outcome = store.Assisted
	case won:
		r.Outcome = store.Win
	}
	if score := s.rules.Counting.Score; score != nil && !g.Assisted {
		if points, has := score(g.Position()); has {
			r.Score = &points
		}
	}
	return r
}

// end is the one place where a game is counted.
func (s *State[P, M]) end(now time.Time) (results []store.Result) {
	if s.Counts() {
		r := s.Result(now)
		r.Line = strings.Join(texts(s.game.Moves()[:s.game.Cursor()]), moveSeparator)
		results = append(results, r)
	}
	s.game.Ended = true
	return results
}

// MayLeave returns a [Stake] if leaving needs a consent that is not the one given.
func (s *State[P, M]) MayLeave(way Way, consent Consent) error {
	left := s
	if way.LeadsOn() {
		left = s.Own()
	}
	if needed := Consent(left.game.ID); left.AtStake() && consent != needed {
		return Stake{Loss: true, Consent: needed}
	}
	return nil
}

// Leave counts the game if moves were made in it, and deals the next. For Out there is none.
func (s *State[P, M]) Leave(way Way, next *Game[P, M], keeping Keeping, consent Consent, now time.Time) (Change[P, M], error) {
	if err := s.MayLeave(way, consent); err != nil {
		return Change[P, M]{}, err
	}
	if s.Shelved() && way.LeadsOn() {
		s.Unshelve()
		way = Elsewhere // a deal that is out of sight is no loss unless it has moves
		if keeping == Practice {
			keeping = s.keeping
		}
	}
	var results []store.Result
	if s.AtStake() || way == NewDeal && s.rules.Counting.Untouched {
		results = s.end(now)
	}
	var change Change[P, M]
	switch {
	case way != Out && s.keeping == Preview:
		change = s.Open(next, keeping, Opened, now)
	case way != Out:
		change = s.Open(next, keeping, Dealt, now)
	case s.keeping == Saved && len(s.game.Moves()) > 0:
		change = s.SaveNow()
		change.Discard, s.keeping = true, Preview
	}
	change.Results = results
	return change, nil
}

// MayGiveUp returns a [Stake] if letting the solver play after the first n moves
// needs a consent that is not the one given.
func (s *State[P, M]) MayGiveUp(n int, consent Consent) error {
	if needed := Consent(s.game.ID); consent != needed && (s.AtStake() || s.game.own > n) {
		return Stake{Loss: s.Counts(), Consent: needed}
	}
	return nil
}

// GiveUp counts the game as it stands, and puts the solver's line, if it has one,
// in place of the moves after the first n.
func (s *State[P, M]) GiveUp(n int, line []M, consent Consent, now time.Time) (Change[P, M], error) {
	if err := s.MayGiveUp(n, consent); err != nil {
		return Change[P, M]{}, err
	}
	change := Change[P, M]{Results: s.end(now)}
	if len(line) > 0 {
		if n != s.game.Cursor() {
			change.Kind = Jumped
		}
		s.game.extend(n, line)
		s.game.own = min(s.game.own, n)
	}
	return s.saved(change), nil
}

// Finish lines up the moves of a win that needs no decision, to be redone as the
// player's own. It reports whether there are any.
func (s *State[P, M]) Finish() (Change[P, M], bool) {
	line := s.rules.ForcedWin(s.game.Position())
	if len(line) == 0 {
		return Change[P, M]{}, false
	}
	s.game.extend(s.game.Cursor(), line)
	s.game.own = len(s.game.Moves())
	return s.SaveNow(), true
}
