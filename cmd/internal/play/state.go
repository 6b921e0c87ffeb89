// Package play knows which game is on the table, and how every game counts. It
// opens no file, reads no clock and throws no dice of its own.
//
// A [State] is the game on the table. Each call on it returns a [Change]: how the
// position came about, what to save, and each [Fact] that has just come about, such as a result,
// a day played or a deal helped with. Facts are all that is kept. The totals, streaks
// and bests of a [Record] follow from them.
//
// A call that would throw the player's moves away takes a [Consent]. Without one it
// changes nothing, and returns a [Stake] to ask about.
package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"xparlor/game"
)

// Keeping is how the game on the table is kept.
type Keeping uint8

// The ways of keeping a game.
const (
	Saved    Keeping = iota // counted, and saved at every change
	Practice                // neither counted nor saved
	Preview                 // only there to be looked at
)

// State is the game on the table.
type State[P game.Position[P, M], M game.Move] struct {
	rules   Rules[P, M]
	chance  *rand.Rand
	record  func() *Record
	game    *Game[P, M]
	keeping Keeping
	deadEnd error        // of the position, since that takes a short search
	shelf   *State[P, M] // the player's own game, while another is tried in its place
}

// NewState returns an empty table. The record must have the facts of each change by
// the next call, and the first call must be to Open.
func NewState[P game.Position[P, M], M game.Move](rules Rules[P, M], chance *rand.Rand, record func() *Record) *State[P, M] {
	return &State[P, M]{rules: rules, chance: chance, record: record}
}

// Game returns the game on the table, which only the state may change.
func (s *State[P, M]) Game() *Game[P, M] { return s.game }

// Keeping returns how the game is kept.
func (s *State[P, M]) Keeping() Keeping { return s.keeping }

// Open puts a game on the table. One that was there stays as it was last saved.
func (s *State[P, M]) Open(g *Game[P, M], keeping Keeping, kind ChangeKind, now time.Time) Change[P, M] {
	if g.ID == "" || keeping == Practice {
		g.ID, g.touched = fmt.Sprintf("%016x", s.chance.Uint64()), now
		g.claim()
	}
	_, counted := s.record().Find(g.ID) // a kill may have come between the result and the save
	g.ended = g.ended || counted || keeping == Practice && s.rules.Over(g.Position())
	s.game, s.keeping = g, keeping
	if keeping != Practice {
		s.shelf = nil
	}
	change := Change[P, M]{Kind: kind}
	if keeping == Saved { // a game from format 1 brings facts that no record has yet
		change.Facts = s.dayFacts()
		if g.assisted {
			change.Facts = append(change.Facts, s.Help().Facts...)
		}
	}
	return s.saved(change)
}

// Practise puts a game on the table as practice, and the player's own on the shelf.
func (s *State[P, M]) Practise(g *Game[P, M], now time.Time) Change[P, M] {
	save := s.SaveNow().Save
	if s.shelf == nil {
		s.shelf = new(*s)
	}
	if s.shelf.keeping == Preview { // whoever comes back to it means to play it
		s.shelf.keeping = Saved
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

// RandomDeal returns any deal of a variant.
func (s *State[P, M]) RandomDeal(variant string) Origin {
	return Origin{Variant: variant, Deal: 1 + game.Deal(s.chance.Uint32N(uint32(game.MaxDeal)))}
}

// After returns the start that a new game takes after another.
func (s *State[P, M]) After(origin Origin) Origin {
	if v, _ := s.rules.Variant(origin.Variant); v.Next != nil && origin.Numbered() {
		return Origin{Variant: origin.Variant, Deal: v.Next(origin.Deal)}
	}
	return s.RandomDeal(origin.Variant)
}

// Move makes the player's move, or returns the rules' reason for refusing it.
func (s *State[P, M]) Move(m M, now time.Time) (Change[P, M], error) {
	g, before := s.game, s.game.Position()
	undone := g.Detours()
	if err := g.Play(m); err != nil {
		return Change[P, M]{}, err
	}
	g.undone = undone
	g.claim()
	g.assisted = s.Helped()
	if g.DealOf == DateOf(now) && s.keeping == Saved {
		g.day = g.DealOf
	}
	return s.played(before, m, now), nil
}

// Amend makes a move in place of the last. That is no undo: the player is only carrying the same cards further.
func (s *State[P, M]) Amend(m M, now time.Time) (Change[P, M], error) {
	made := s.game.Cursor()
	s.game.Seek(made - 1)
	s.game.own = made - 1 // so that the last is no detour
	change, err := s.Move(m, now)
	if err != nil {
		s.game.Seek(made)
		s.game.own = made
	}
	return change, err
}

// Seek undoes or redoes until n moves are made. The change is Unmoved if there are not so many.
func (s *State[P, M]) Seek(n int, now time.Time) Change[P, M] {
	g, before, cursor := s.game, s.game.Position(), s.game.Cursor()
	switch moved := g.Seek(n); {
	case !moved:
		return Change[P, M]{}
	case n == cursor+1:
		return s.played(before, g.Moves()[cursor], now)
	case n < cursor && g.undos.Known:
		g.undos.Value++
	}
	g.touched = now
	return s.saved(Change[P, M]{Kind: Jumped})
}

func (s *State[P, M]) played(before P, m M, now time.Time) Change[P, M] {
	change := Change[P, M]{Kind: Played, Before: before, Move: m, Arrived: s.rules.Over(s.game.Position()), Facts: s.dayFacts()}
	s.game.touched = now
	if change.Arrived {
		change.Facts = append(change.Facts, s.end(now)...)
	}
	return s.saved(change)
}

// Finish lines up the moves of a win that needs no decision, to be redone as the
// player's own. It reports whether there are any.
func (s *State[P, M]) Finish() (Change[P, M], bool) {
	g, line := s.game, s.rules.ForcedWin(s.game.Position())
	if len(line) == 0 {
		return Change[P, M]{}, false
	}
	g.extend(g.Cursor(), line)
	g.own, g.assisted = len(g.Moves()), s.Helped()
	return s.SaveNow(), true
}

// DeadEnd returns why no useful move is left, or nil.
func (s *State[P, M]) DeadEnd() error { return s.deadEnd }

// Ended reports whether play has come to an end, whether or not that is the one to be counted.
func (s *State[P, M]) Ended() bool { return s.deadEnd != nil || s.game.Position().Won() }

// Timed reports whether time counts as played: from the first move, and not at an end.
func (s *State[P, M]) Timed() bool { return s.game.Begun() && !s.Ended() }

// Spend adds to the time played.
func (s *State[P, M]) Spend(d time.Duration) {
	if d > 0 && s.Timed() {
		s.game.Played += d
	}
}

// SaveNow returns the change that saves the game as it stands, as on quitting.
func (s *State[P, M]) SaveNow() Change[P, M] { return s.saved(Change[P, M]{}) }

func (s *State[P, M]) saved(change Change[P, M]) Change[P, M] {
	if change.Kind != Unmoved {
		s.deadEnd = s.game.Position().DeadEnd()
	}
	if s.keeping == Saved {
		change.Save = s.game.saver()
	}
	return change
}
