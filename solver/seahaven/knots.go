package seahaven

// A card that lies above another delays that card's suit: no higher card of it
// goes home while the first card stays. Cards that delay one another in a ring
// are a knot, and one of them has to be moved. (A blocker is a knot of one.) So
// the number of knots that share no card is a lower bound on the moves left.

import (
	"math/bits"
	"slices"
)

// knotSet has a bit for each knot. The knots that rule out the fewest others come
// first. Any after the 64th are left out, which can only lower the bound.
type knotSet uint64

// knots are those of the starting position. A knot is tied until one of its
// cards is moved.
type knots struct {
	all      knotSet
	cards    cardSet     // that lie in any
	holding  [64]knotSet // by card
	touching [64]knotSet // by knot: those that share a card with it
}

func newKnots(l *layout) *knots {
	list, k := listKnots(l), new(knots)
	sortKnots(list)
	list = list[:min(len(list), len(k.touching))]
	for i, cards := range list {
		k.all, k.cards = k.all|1<<i, k.cards|cards
		for ; cards != 0; cards &= cards - 1 {
			k.holding[cards.first()] |= 1 << i
		}
	}
	for i, cards := range list {
		k.touching[i] = k.all &^ k.without(k.all, cards)
	}
	return k
}

// listKnots returns the knots with no short cut through them. They have two to
// four cards, since a suit that comes up twice gives a short cut.
func listKnots(l *layout) (found []cardSet) {
	var delays [64]cardSet
	for buried := l.start.fixed; buried != 0; buried &= buried - 1 {
		at := buried.first()
		for over := l.above[at] &^ at.set(); over != 0; over &= over - 1 {
			delays[over.first()] |= at.suit() &^ at.lower() &^ at.set()
		}
	}
	var extend func(first, last slot, path, open cardSet)
	extend = func(first, last slot, path, open cardSet) {
		for next := delays[last] & open; next != 0; next &= next - 1 {
			switch at := next.first(); {
			case delays[at]&path == first.set():
				found = append(found, path|at.set())
			case delays[at]&path == 0:
				extend(first, at, path|at.set(), open&^delays[last]&^at.suit())
			}
		}
	}
	for open := l.start.live &^ l.blockers; open != 0; open &= open - 1 {
		at := open.first()
		extend(at, at, at.set(), open&^at.suit())
	}
	return found
}

func sortKnots(list []cardSet) {
	var demand [64]int // for each card; small knots are worth more
	for _, knot := range list {
		for cards := knot; cards != 0; cards &= cards - 1 {
			demand[cards.first()] += 256 >> (2 * knot.len())
		}
	}
	price := func(knot cardSet) (sum int) {
		for ; knot != 0; knot &= knot - 1 {
			sum += demand[knot.first()]
		}
		return sum
	}
	slices.SortStableFunc(list, func(a, b cardSet) int { return price(a) - price(b) })
}

// without returns the knots of a set that hold none of the cards.
func (k *knots) without(set knotSet, cards cardSet) knotSet {
	for cards &= k.cards; cards != 0; cards &= cards - 1 {
		set &^= k.holding[cards.first()]
	}
	return set
}

// separate counts knots of a set that share no card, picking them greedily.
func (k *knots) separate(set knotSet) (count int) {
	for ; set != 0; count++ {
		set &^= k.touching[bits.TrailingZeros64(uint64(set))&63]
	}
	return count
}
