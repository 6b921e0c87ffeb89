package spider

import (
	"xparlor/game/card"
)

// sketch is a position of an outline.
type sketch struct {
	lifts uint64 // made in each pile, in mixed radix
	bases uint64 // the cards moved to empty piles, a byte each, the highest first
	doubt
	movable      cardSet // follows from the doubt
	loose        cardSet
	twice, often cardSet             // those of which two, or more, are loose; the last never shrinks
	bared        cardSet             // the cards that have been in a pile's last run
	inRank       pileSet             // those whose head is on the next higher rank
	fixed        [maxPiles]uint8     // runs
	heads        [maxPiles]card.Card // of the last fixed runs
	ends         [rankMask + 1]uint8 // piles, by the rank of their last card
	empties      uint8
}

// doubt is the cards that may end a pile, and those that may lie on the next
// higher card of their suit. A rank that ends no pile has no free card.
type doubt struct{ free, joined cardSet }

func (d doubt) covers(other doubt) bool { return other.free&^d.free|other.joined&^d.joined == 0 }

// bare counts in a run that has come to end its pile.
func (s *sketch) bare(run span) {
	cards := run.cards()
	s.ends[run.low.Rank()&rankMask]++
	s.free |= setOf(run.low)
	s.bared |= cards
	s.loosen(cards &^ setOf(run.high))
	s.joined |= cards &^ setOf(run.high)
}

func (s *sketch) loosen(cards cardSet) {
	s.often |= s.twice & cards
	s.twice |= s.loose & cards
	s.loose |= cards
}

// shuffle widens the doubt by all that the loose cards can do. One that moves
// may free any card of the rank above it, and join its suit if that is free.
func (s *sketch) shuffle() {
	places, free, joined := s.bared&s.free.ranks(), s.free, s.joined
	for movable := free; ; {
		moving := movable & s.loose
		free |= moving.ranks() << rankStep & places
		joined |= moving & (free >> rankStep)
		more := movable | free | (movable&joined)<<rankStep
		if more == movable {
			s.doubt, s.movable = doubt{free, joined}, movable
			return
		}
		movable = more
	}
}

func (s *sketch) hasPlace(c card.Card) bool { return s.ends[(c.Rank()+1)&rankMask] > 0 }

// placeable returns the cards that may move onto another, and the kings that may
// be removed with their suits.
func (s *sketch) placeable() cardSet {
	const kings = 0b1111 << (rankStep * card.King)
	whole := s.joined // in the end, the cards that start twelve joined ones
	whole &= whole << rankStep
	whole &= whole << (2 * rankStep)
	whole &= whole << (4 * rankStep) & (whole << (8 * rankStep))
	return s.movable & (s.free.ranks()>>rankStep | whole<<rankStep&kings)
}

// place puts a card on the next higher rank. A king is removed, and the rest of its
// suit is left in the sets, which may hold too much.
func (s *sketch) place(c card.Card) {
	if c.Rank() == card.King {
		return
	}
	s.loosen(setOf(c))
	s.joined |= setOf(c) & (s.free >> rankStep)
	ends := &s.ends[(c.Rank()+1)&rankMask]
	*ends--
	if *ends == 0 {
		s.free &^= setOf(c + rankStep).ranks()
	}
}

// displace takes a loose card off whichever card it is on.
func (s *sketch) displace(c card.Card) {
	s.loose &^= setOf(c) &^ s.twice
	s.twice &^= setOf(c) &^ s.often
	s.joined &= s.loose
	s.ends[(c.Rank()+1)&rankMask]++
	s.free |= s.bared & setOf(c+rankStep).ranks()
}

// seat puts a card on an empty pile.
func (s *sketch) seat(c card.Card) {
	s.empties--
	at := 0
	for card.Card(s.bases>>at) > c {
		at += 8
	}
	s.bases = s.bases&(1<<at-1) | (s.bases>>at<<8|uint64(c))<<at
}

// unseat takes away the base card that starts at a bit.
func (s *sketch) unseat(at int) {
	s.empties++
	s.bases = s.bases&(1<<at-1) | s.bases>>at>>8<<at
}

// hasOpened reports whether the game is so open that it is surely worth playing.
func (s *sketch) hasOpened(piles int) bool {
	const empties, bases = 3, 5
	return int(s.empties) >= min(empties, piles) || s.bases>>(8*(bases-1)) != 0
}
