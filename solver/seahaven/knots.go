package seahaven

// A card that lies above another delays that card's suit: no higher card of it
// goes home while the first card stays. Cards that delay one another in a ring
// are a knot, and one of them has to be moved. (A blocker is a knot of one.) So
// the number of knots that share no card is a lower bound on the moves left.

import "slices"

// knots lists those of two to four cards that hold no smaller knot. There are no
// larger ones, since a suit that comes up twice gives a short cut. The knots that
// rule out the fewest others come first.
type knots []cardSet

// maxKnots keeps the bound quick where piles are long. Leaving knots out can
// only lower it.
const maxKnots = 64

func findKnots(l *layout) knots {
	var delays [64]cardSet
	for buried := l.start.fixed; buried != 0; buried &= buried - 1 {
		at := buried.first()
		for over := l.above[at] &^ at.set(); over != 0; over &= over - 1 {
			delays[over.first()] |= at.suit() &^ at.lower() &^ at.set()
		}
	}
	var found knots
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
	for open := l.start.fixed &^ l.blockers; open != 0; open &= open - 1 {
		at := open.first()
		extend(at, at, at.set(), open&^at.suit())
	}
	found.sort()
	return found[:min(len(found), maxKnots)]
}

func (k knots) sort() {
	var demand [64]int // for each card; small knots are worth more
	for _, knot := range k {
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
	slices.SortStableFunc(k, func(a, b cardSet) int { return price(a) - price(b) })
}

// tangle is some knots that share no card.
type tangle struct {
	cards cardSet
	count int
}

// among picks separate knots, greedily, from the cards that are still fixed.
func (k knots) among(fixed cardSet) tangle {
	gone, count := ^fixed, 0
	for _, knot := range k {
		// Both are worked out first so that the choice needs no branch.
		taken, more := gone|knot, count+1
		if gone&knot == 0 {
			gone, count = taken, more
		}
	}
	return tangle{gone & fixed, count}
}
