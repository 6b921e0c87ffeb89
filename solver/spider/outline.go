package spider

// An outline is an easier game that stands for a position with no pack. Every play
// from the position is a play of its outline too, so an outline that is lost is a
// proof. It has no shuffling to search through, and so is smaller by far.
//
// The head of a run is fixed until it first moves. The other cards of a pile's last
// run, and the cards that have moved onto the next higher rank, are loose. The
// outline forgets which loose card is on which card. It keeps the number of piles
// that end in each rank, which no shuffling changes, and two sets that may only
// err by holding too much: the cards that may end a pile, and those that may lie on
// the next higher card of their suit. These say which cards may move, and grow by
// all that moving the loose ones could bring about.
//
// What is left to search is the lifting of heads, and the moves to and from empty
// piles. The search gives up once the game has opened, which any win must do.

import (
	"context"
	"math/bits"

	"xparlor/game/card"
)

// mostSketches is as far as an outline is worth searching.
const mostSketches = 1 << 16

// outline searches one outline after another.
type outline struct {
	piles int
	runs  [maxPiles][]span // base first; the caller fills them in
	// unseen counts the runs at the base of each pile that made no difference.
	unseen [maxPiles]uint8

	ctx    context.Context
	limit  int              // of sketches
	weight [maxPiles]uint64 // of a lift, in a sketch's count
	seen   []sighting
	slots  []uint16 // indexes into seen; one whose sighting disagrees is free
}

type sighting struct {
	lifts, bases uint64
	doubt
	slot uint32
}

// isLost reports whether so many sketches prove the outline lost.
func (o *outline) isLost(ctx context.Context, limit int) bool {
	if o.slots == nil {
		o.slots = make([]uint16, 2*mostSketches)
	}
	o.seen, o.ctx, o.limit = o.seen[:0], ctx, min(limit, mostSketches)
	var s sketch
	weight := uint64(1)
	for pile, runs := range o.runs[:o.piles] {
		o.weight[pile], s.fixed[pile], o.unseen[pile] = weight, uint8(len(runs)), uint8(len(runs))
		var overflow uint64
		overflow, weight = bits.Mul64(weight, uint64(len(runs)+1))
		if overflow != 0 {
			return false
		}
		o.uncover(&s, pile)
	}
	return !o.mayOpen(s)
}

func (o *outline) bytes() int { return cap(o.seen)*sizeOf[sighting]() + 2*len(o.slots) }

// work returns the sketches that the last search took.
func (o *outline) work() int { return len(o.seen) }

// uncover counts in the last fixed run of a pile.
func (o *outline) uncover(s *sketch, pile int) {
	runs, n := o.runs[pile], s.fixed[pile]
	s.inRank &^= 1 << pile
	if n == 0 {
		s.heads[pile] = card.None
		s.empties++
		return
	}
	run := runs[n-1]
	if n > 1 && runs[n-2].low.Rank() == run.high.Rank()+1 {
		s.inRank |= 1 << pile
	}
	s.heads[pile], o.unseen[pile] = run.high, min(o.unseen[pile], n-1)
	s.bare(run)
}

func (o *outline) lift(s *sketch, pile int) {
	s.lifts += o.weight[pile]
	s.fixed[pile]--
	o.uncover(s, pile)
}

// mayOpen searches depth first. A pointer would put each sketch on the heap.
func (o *outline) mayOpen(s sketch) bool {
	o.settle(&s)
	if !o.isNew(&s) {
		return false
	}
	if s.hasOpened(o.piles) || o.work() == o.limit || o.work()%(16*pollEvery) == 0 && o.ctx.Err() != nil {
		return true
	}
	placeable := s.placeable()
	for bases, at := s.bases, 0; bases != 0; bases, at = bases>>8, at+8 {
		if c := card.Card(bases); placeable.has(c) {
			next := s
			next.unseat(at)
			next.place(c)
			if o.mayOpen(next) {
				return true
			}
		}
	}
	for pile, c := range s.heads[:o.piles] {
		if placeable.has(c) {
			next := s
			next.place(c)
			o.lift(&next, pile)
			if o.mayOpen(next) {
				return true
			}
		}
	}
	if s.empties == 0 {
		return false
	}
	for pile, c := range s.heads[:o.piles] {
		if s.movable.has(c) && s.fixed[pile] > 1 {
			next := s
			next.seat(c)
			o.lift(&next, pile)
			if o.mayOpen(next) {
				return true
			}
		}
	}
	for cards := s.movable & s.loose; cards != 0; cards &= cards - 1 {
		next := s
		next.displace(cards.first())
		next.seat(cards.first())
		if o.mayOpen(next) {
			return true
		}
	}
	return false
}

// settle shuffles, and lifts each head that can go from one card of the next
// higher rank to another. That takes away nothing.
func (o *outline) settle(s *sketch) {
	for again := true; again; {
		s.shuffle()
		again = false
		for piles := s.inRank; piles != 0; piles &= piles - 1 {
			if c := s.heads[piles.first()]; s.movable.has(c) && s.hasPlace(c) {
				o.lift(s, piles.first())
				s.place(c)
				again = true
			}
		}
	}
}

// isNew records a sketch, unless a known one allows all that it does.
func (o *outline) isNew(s *sketch) bool {
	slot := uint32((s.lifts + s.bases*goldenRatio) * goldenRatio >> 32)
	for ; ; slot++ {
		slot %= 2 * mostSketches
		i := int(o.slots[slot])
		if i >= len(o.seen) || o.seen[i].slot != slot {
			break
		}
		if known := &o.seen[i]; known.lifts == s.lifts && known.bases == s.bases && known.covers(s.doubt) {
			return false
		}
	}
	o.slots[slot] = uint16(len(o.seen))
	o.seen = append(o.seen, sighting{s.lifts, s.bases, s.doubt, slot})
	return true
}
