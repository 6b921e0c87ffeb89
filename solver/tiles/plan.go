// A plan is a choice of the prime and the second colour, held as the board with
// those roles.

package tiles

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// Only so many of the commonest colours may be prime or second.
	choices = 5
	// mostBehind is how many tiles the prime colour may have fewer than the commonest.
	// On a board of any size, a good line gathers all of them but a few.
	mostBehind = 4
)

// plans returns the plans for b that are worth trying. A rating at the start says
// little about which prime colour can be gathered, so each that is nearly the
// commonest has its best-rated plan before any has a second.
func plans(b *grid.Board, m rating.Model) []*grid.Board {
	var r rating.Rater
	r.Reset(m, m.Network(), rating.Adjustment{}, b, 1)
	counts := b.Census[grid.Prime:]
	var byPrime [][]*grid.Board
	for prime := 0; prime < choices && counts[0]-counts[prime] <= mostBehind; prime++ {
		var ranked []*grid.Board
		ratings := map[*grid.Board]rating.Rating{}
		for second := range min(max(b.Colors(), 2), choices) {
			if second != prime {
				plan := b.WithRoles(prime, second)
				ranked, ratings[plan] = append(ranked, plan), r.Visit(plan)
			}
		}
		slices.SortStableFunc(ranked, func(p, q *grid.Board) int { return cmp.Compare(ratings[q], ratings[p]) })
		byPrime = append(byPrime, ranked)
	}
	var all []*grid.Board
	for rank := range byPrime[0] {
		for _, ranked := range byPrime {
			all = append(all, ranked[rank])
		}
	}
	return all
}

// planToRevise returns the plan to revise a line by. Its second colour is one that the line
// gathers well, which is often not the one that it set out to.
func planToRevise(l line, plans []*grid.Board, random *rand.Rand) *grid.Board {
	const luck = 8 // tiles, so that a close rival has its chance
	best, most := l.plan, -1
	for _, plan := range plans {
		if !samePrime(plan, l.plan) {
			continue
		}
		if size := largestSecond(plan, l.Moves) + random.IntN(luck); size > most {
			best, most = plan, size
		}
	}
	return best
}

// largestSecond returns the size of the largest group of the second colour that the moves zap.
func largestSecond(plan *grid.Board, moves []grid.Spot) (size int) {
	b := *plan
	var g grid.Group
	for _, move := range moves {
		b.Play(&g, move)
		if g.Role == grid.Second {
			size = max(size, g.Size)
		}
	}
	return size
}

// samePrime reports whether two plans for one position save up the same colour.
func samePrime(p, q *grid.Board) bool {
	return slices.EqualFunc(p.Columns[:p.End], q.Columns[:q.End], func(c, d grid.Column) bool {
		return c.Having(grid.Prime) == d.Having(grid.Prime)
	})
}
