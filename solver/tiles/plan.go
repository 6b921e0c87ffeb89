// A plan is a choice of the prime and the second colour, held as the board with
// those roles.

package tiles

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// Only so many of the commonest colours may be prime or second.
	choices = 5
	// mostBehind is how many tiles the prime colour may have fewer than the commonest.
	// On a board of any size, a good line gathers all of them but a few.
	mostBehind = 4
	// wholeLead is the lead in points that would earn one prime all of the scouts' work.
	wholeLead = 1000
)

// A prime is a colour that may be saved up. Which one is matters far more than which is second,
// and no rating at the start can tell. So scouts go mostly to the primes that have done best.
type prime struct {
	plans   []*grid.Board // one for each second colour
	caution rating.Factor // the mean of the next scout's
	scouts  int
	work    beam.Work // of those
}

type primes []*prime

// primesOf returns the colours of b that are nearly the commonest.
func primesOf(b *grid.Board) (all primes) {
	counts, colors := b.Census[grid.Prime:], min(max(b.Colors(), 2), choices)
	for first := 0; first < colors && counts[0]-counts[first] <= mostBehind; first++ {
		p := &prime{caution: firstCaution(b)}
		for second := range colors {
			if second != first {
				p.plans = append(p.plans, b.WithRoles(first, second))
			}
		}
		all = append(all, p)
	}
	return all
}

// firstCaution returns the first scouts' caution. A board that is small, or has few
// colours, is easily cleared.
func firstCaution(start *grid.Board) rating.Factor {
	const least, most, hardTiles = 0.6 * rating.One, 1.4 * rating.One, 225
	if start.Colors() < 5 {
		return least
	}
	size := min(start.Tiles(), hardTiles)
	return max(least, rating.Factor(most*size*size/(hardTiles*hardTiles)))
}

// pick returns the prime to scout next, given the drafts so far.
func (all primes) pick(d drafts) *prime {
	total := beam.Work(1)
	for _, p := range all {
		total += p.work
	}
	least := d.promise(func(line) bool { return true }) - scoutSlack
	claim := func(p *prime) int64 {
		if p.scouts == 0 {
			return math.MaxInt64
		}
		return int64(max(d.promise(p.leads), least)) - int64(wholeLead*p.work/total)
	}
	return slices.MaxFunc(all, func(p, q *prime) int { return cmp.Compare(claim(p), claim(q)) })
}

// of returns the prime of a line.
func (all primes) of(l line) *prime {
	// A trial for clearing may have had any colour for its prime.
	return all[max(0, slices.IndexFunc(all, func(p *prime) bool { return p.leads(l) }))]
}

// leads reports whether l was found with p for its prime colour.
func (p *prime) leads(l line) bool {
	plan := p.plans[0]
	return slices.EqualFunc(plan.Columns[:plan.End], l.plan.Columns[:l.plan.End], func(c, d grid.Column) bool {
		return c.Having(grid.Prime) == d.Having(grid.Prime)
	})
}

// planToRevise returns the plan to revise a line by. Its second colour is one that the line
// gathers well, which is often not the one that it set out to.
func (p *prime) planToRevise(l line, random *rand.Rand) (best *grid.Board) {
	const luck = 12 // tiles, so that a rival has its chance
	most := -1
	for _, plan := range p.plans {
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
