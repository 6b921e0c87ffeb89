package spider

// A failed attempt has mostly gone wrong late, so part of its line is a better place
// to start than the beginning. The near misses are kept for that, one for each number
// of runs left, which stops them from all being the same line.

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
)

// favourites is how many of the nearest misses a retry chooses among.
const favourites = 10

type miss struct {
	outcome
	retries int
}

// distance grows with each retry, so that a dead end gives way to the others.
func (m miss) distance() int { return m.runs + m.retries }

type misses []miss

// add keeps an outcome that got past the last deal, unless it has one that came as near.
func (all *misses) add(o outcome) {
	if o.deals == 0 && !slices.ContainsFunc(*all, func(m miss) bool { return m.runs == o.runs }) {
		*all = append(*all, miss{outcome: o})
	}
}

// opening draws the first part of a miss's line. It favours near misses and short parts.
func (all misses) opening(random *rand.Rand) []card.Move {
	if len(all) == 0 {
		return nil
	}
	low := func(n int) int { return min(random.IntN(n), random.IntN(n)) }
	slices.SortStableFunc(all, func(a, b miss) int { return cmp.Compare(a.distance(), b.distance()) })
	m := &all[low(min(len(all), favourites))]
	m.retries++
	return m.line[:low(len(m.line)+1)]
}
