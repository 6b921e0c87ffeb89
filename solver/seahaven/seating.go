package seahaven

// Only kings go on empty piles, and while there are fewer vacant piles than
// suits it matters which kings have them. A seating gives every vacant pile to a
// suit, whether or not its king is loose yet: an unused seat costs nothing to
// give up. The prover carries the set of all the seatings that a player could
// have, so that a stage is searched once for all of them.

import (
	"math/bits"

	"xparlor/game/seahaven"
)

// seating has a bit for each suit that has a pile.
type seating uint8

// seatings has a bit for each seating.
type seatings uint16

func (s seatings) first() seating { return seating(bits.TrailingZeros16(uint16(s))) & 15 }

// seats spreads the suits' bits to their lanes.
func (k seating) seats() cardSet { return cardSet(k) * 0x2000_4000_8001 & seats }

// filled lists, for a number of vacant piles, the seatings that use them all
// and keep the seats of a given seating.
var filled = func() (table [seahaven.Piles + 1][16]seatings) {
	for vacant := range table {
		for kept := range uint8(16) {
			for k := range uint8(16) {
				if k&kept == kept && bits.OnesCount8(k) == min(vacant, 4) {
					table[vacant][kept] |= 1 << k
				}
			}
		}
	}
	return table
}()

// seatingOf gathers the suits of a set of kings from their lanes.
func seatingOf(kings cardSet) seating { return seating(kings>>1*(1<<48|1<<33|1<<18|1<<3)>>48) & 15 }

// startSeatings returns the seatings that agree with the starting position.
func (l *layout) startSeatings() seatings {
	return filled[l.start.vacant][seatingOf(l.start.loose()&kings&^l.cells)]
}

// reseated adds the seatings that a player can change to, by moving a king's
// whole pile to the cells and giving the pile to another suit.
func (s stage) reseated(have seatings) seatings {
	all, loose := &filled[s.vacant], s.loose()
	if have == all[0] {
		return have
	}
	seatless := loose &^ loose.runsOn(s.heads)
	if seatless.len() <= seahaven.WorkStacks {
		return all[0]
	}
	for done := seatings(0); done != have; {
		k := (have &^ done).first()
		done |= 1 << k
		for suits := k; suits != 0; suits &= suits - 1 {
			kept := k &^ (suits & -suits)
			if (seatless & (seatless + kept.seats()<<1)).len() <= seahaven.WorkStacks {
				have |= all[kept&15]
			}
		}
	}
	return have
}

// among returns the seatings with the seats of all other suits left out.
func (s seatings) among(suits seating) (kept seatings) {
	for ; s != 0; s &= s - 1 {
		kept |= 1 << (s.first() & suits)
	}
	return kept
}
