package seahaven

// A set of cards is one word, with a 16-bit lane for each suit. Bit 1 of a lane
// is the king and bit 13 the ace, so the only card that can lie on a card is the
// next bit up. Bit 0 is the suit's seat: an empty pile, given to its king.
//
// A card is fixed while it lies where it lay at the start. The exception is the
// run at the top of a pile: only its highest card is fixed, and that is the
// pile's head. (A king at the base is in its place, and no head.) Every other
// card is home or loose: in a cell, or stacked in a run on a head or a seat.
// Adding the bit after each head to the loose cards sends a carry along every run
// at once, which finds in one step the cards that need cells, and the cards that
// have a place to go.
//
// Lifting a head, with its run, is the only progress. Since cards go home by
// themselves, the number of lifts left in each pile settles which cards are
// fixed, loose and home.

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// cardSet has a bit for each card and each seat.
type cardSet uint64

// slot is the number of a bit in a cardSet.
type slot uint8

const (
	seats cardSet = 0x0001_0001_0001_0001
	kings         = seats << 1
	suit  cardSet = 0x3ffe // the cards of the first lane
)

func slotOf(c card.Card) slot { return slot(c.Suit())*16 + slot(card.King+1-c.Rank()) }

func (at slot) card() card.Card { return card.New(card.King+1-card.Rank(at%16), card.Suit(at/16)) }
func (at slot) set() cardSet    { return 1 << (at & 63) }
func (at slot) suit() cardSet   { return suit << (at & 48) }

// lower returns the lower cards of the suit.
func (at slot) lower() cardSet { return at.suit() & (^cardSet(1) << (at & 63)) }

func (s cardSet) len() int    { return bits.OnesCount64(uint64(s)) }
func (s cardSet) first() slot { return slot(bits.TrailingZeros64(uint64(s))) & 63 }

// runsOn returns the cards of s that follow on from the anchors without a gap.
// No anchor may be in s.
func (s cardSet) runsOn(anchors cardSet) cardSet { return s &^ (s + anchors<<1) }

// stage is how far the piles have been dug out. With no more than four fields,
// the compiler keeps it in registers.
type stage struct {
	fixed cardSet
	heads cardSet
	live  cardSet // the cards that are not home
	tally
}

// tally is a stage in numbers.
type tally struct {
	key    uint32 // the lifts left in each pile, in mixed radix: under 1<<27, and 0 for a win
	vacant uint32 // piles with no fixed card
}

func (s stage) loose() cardSet { return s.live &^ s.fixed }

// nextHome returns the lowest live card of each suit, which is always fixed.
func (s stage) nextHome() cardSet { return s.live &^ (s.live >> 1) }

// diggable returns the heads that can be lifted with a number of free cells,
// given the cards that are stacked on piles and those that have a place.
func (s stage) diggable(stacked, places cardSet, free int) cardSet {
	full := s.heads // those whose cards would fill the free cells
	for range free {
		stacked >>= 1
		full &= stacked
	}
	return s.heads &^ (full & (stacked>>1 | ^places))
}

// bedding is the run that lies under a card that is, or will be, a head.
type bedding struct {
	head    cardSet // its highest card; none if that is a king at the base, or there is no run
	tail    cardSet // its other cards
	tip     cardSet // its uppermost card
	size    uint16
	vacates uint16 // 1 if there is no head
	weight  uint32 // what a lift from this pile takes off a stage's key
}

// layout is the position that a search starts from.
type layout struct {
	start stage
	cells cardSet
	under [64]bedding
	above [64]cardSet // each card with all that lies on it
	// baseKings lie at the base of a pile, so they have it when it falls vacant.
	baseKings cardSet
	// blockers lie above a lower card of their suit, so they cannot go home from there.
	blockers cardSet
}

func newLayout(p seahaven.Position) *layout {
	l := new(layout)
	for _, c := range p.Work() {
		if c != card.None {
			l.cells |= slotOf(c).set()
		}
	}
	l.start.live = l.cells
	weight := uint32(1)
	for i := range seahaven.Piles {
		lifts := l.addPile(p.Pile(i), weight)
		l.start.key += lifts * weight
		weight *= lifts + 1
		if lifts == 0 {
			l.start.vacant++
		}
	}
	return l
}

// addPile records a pile, and returns how many lifts would make it vacant.
func (l *layout) addPile(pile card.Pile, weight uint32) (lifts uint32) {
	var all cardSet
	run, last := bedding{vacates: 1, weight: weight}, card.None
	for _, c := range pile {
		at := slotOf(c)
		if c.Higher() == last {
			run.tail |= at.set()
			l.baseKings |= at.set() & kings
		} else {
			l.under[at], run = run, bedding{head: at.set(), weight: weight}
			lifts++
		}
		if all&at.lower() != 0 {
			l.blockers |= at.set()
		}
		all, last = all|at.set(), c
		run.tip = at.set()
		run.size++
	}
	l.start.live |= all
	l.start.fixed |= all &^ run.tail
	l.start.heads |= run.head
	for _, c := range pile {
		at := slotOf(c)
		l.above[at] = all
		all ^= at.set()
	}
	return lifts
}

// dig lifts heads until none of the cards is fixed, and sends home all that can go.
func (l *layout) dig(s stage, cards cardSet) stage {
	for leaving := s.heads & cards; leaving != 0; leaving = s.heads & (cards | s.nextHome()) {
		bed := &l.under[leaving.first()]
		s.fixed &^= leaving&-leaving | bed.tail
		s.heads ^= leaving&-leaving | bed.head
		s.key -= bed.weight
		s.vacant += uint32(bed.vacates)
		// A card stays live while a lower one of its suit is fixed.
		live := s.fixed | s.fixed>>1
		live |= live >> 2 & (0x3fff * seats)
		live |= live >> 4 & (0x0fff * seats)
		live |= live >> 8 & (0x00ff * seats)
		s.live &= live
	}
	return s
}
