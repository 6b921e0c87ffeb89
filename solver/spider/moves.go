package spider

// The moves that a stage offers. Unless it is thorough, it splits a run only to
// continue another in suit, and never shifts a whole pile to an empty one; both
// omissions can lose a win. It never removes a suit that would leave too few
// cards to deal on, since no win does that.

import (
	"math/bits"

	"xparlor/game/card"
)

// outlook sums up the ends of a node's piles.
type outlook struct {
	ends  [rankMask + 1]pileSet // by the last card's rank; the empty piles are at 0
	open  rankSet
	costs [maxPiles]cost
	exit  cost
	cards int
}

func (s *stage) survey(tops []runID, v *outlook) {
	for pile, t := range tops {
		r := &s.runs[t]
		v.ends[r.low.Rank()&rankMask] |= 1 << pile
		v.open |= 1 << (r.low.Rank() & rankMask)
		v.costs[pile] = s.pile(pile, r)
		v.exit += s.exit(pile, r.span)
		v.cards += int(r.height)
	}
}

// expand offers a node's moves, and the node itself as a place to deal from. It
// reports whether the node is a win.
func (s *stage) expand(id nodeID) (won bool) {
	var v outlook
	tops, n := s.topsOf(id), s.nodes[id]
	s.survey(tops, &v)
	empty, empties := v.ends[0], v.ends[0].count()
	piled := n.cost - s.room(v.open, empties)
	switch {
	case len(s.pack) > 0:
		s.exits.push(id, stay, piled+v.exit, 0)
	case v.cards == 0:
		return true
	default:
		empty &= -empty
	}
	anywhere := s.thorough && empty != 0

	for from, t := range tops {
		if s.isFloor(t) {
			continue
		}
		r := &s.runs[t]
		below, low, high := &s.runs[r.below], r.low.Rank(), r.high.Rank()
		whole := r.size() == suitSize
		movable := v.open >> 1
		if anywhere {
			movable = ^rankSet(0)
		} else if empty != 0 || whole {
			movable |= 1 << high
		}
		for movable &= 2<<high - 1<<low; movable != 0; movable &= movable - 1 {
			rank := card.Rank(bits.TrailingZeros16(uint16(movable)))
			lifted := span{r.low + card.Card(rank-low)*rankStep, r.low}

			// Price the table with the cards in the air.
			c, family := piled-v.costs[from]+s.weight[anyMove], n.family
			targets, bared, emptied := v.ends[(rank+1)&rankMask], rank+1, empties
			if rank == high {
				c += s.pile(from, below)
				family += below.family - r.family
				bared = below.low.Rank()
			} else {
				c += s.pileWith(from, below, span{r.high, lifted.high + rankStep})
			}
			if bared == 0 {
				emptied++
			}
			if rank == high && bared != 0 || anywhere {
				targets |= empty
			}
			open, penalty := v.open|1<<bared, s.crowded(crowding, *s.visitsTo(family))

			if whole && rank == high && (len(s.pack) == 0 || v.cards-suitSize >= s.piles) {
				s.moves.push(id, newMove(r.high, from, out), c+s.roomAfter(&v, low, from, bared, emptied)+s.weight[removedSuit], penalty)
			}
			for ; targets != 0; targets &= targets - 1 {
				to := targets.first()
				on, laid := s.join(tops[to], lifted)
				if rank != high && on == tops[to] && !s.thorough {
					continue
				}
				room := s.room(open, emptied-1)
				if !s.isFloor(tops[to]) {
					room = s.roomAfter(&v, rank+1, to, bared, emptied)
				}
				s.moves.push(id, newMove(lifted.high, from, to), c-v.costs[to]+s.pileWith(to, &s.runs[on], laid)+room, penalty)
			}
		}
	}
	return false
}

// roomAfter prices the free places once a pile no longer ends in the rank lost,
// and another rank is bared.
func (s *stage) roomAfter(v *outlook, lost card.Rank, pile int, bared card.Rank, empties int) cost {
	open := v.open
	if v.ends[lost&rankMask] == 1<<pile {
		open &^= 1 << (lost & rankMask)
	}
	return s.room(open|1<<(bared&rankMask), empties)
}
