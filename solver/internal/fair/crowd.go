package fair

import (
	"math"
	"math/bits"

	"xparlor/game/card"
)

// Left to itself, a search finds one good idea and then drowns in the ways to shuffle
// cards around it. So a position waits longer for each trait that it shares with those
// already expanded, and the budget goes to what has not been tried.

// traits are hashes of what a position may have in common with others.
type traits [6]uint32

// likeness is two hashes that add up over piles. The upper half is of the breaks, and of
// the cards on the table, which shuffling leaves alone. The lower is of the last card's rank.
type likeness uint64

func likenessOf(p *pile) likeness {
	breaks := uint32(p.below.likeness >> 32)
	if p.footing == onBreak || p.footing == onTable {
		breaks += uint32(mix(uint64(p.below.low)<<8 + uint64(p.high)))
	}
	return likeness(breaks)<<32 | likeness(mix(uint64(p.low.Rank()))>>40)
}

func (l layout) likeness() (sum likeness) {
	for _, p := range l {
		sum += p.likeness
	}
	return sum
}

// traitsOf returns those of the layout after a move.
func traitsOf(l layout, m card.Move) traits {
	all, from, to := l.likeness(), l[m.From].hash, l[m.To].hash
	return traits{uint32(all >> 32), uint32(all), uint32(all>>32 + all), uint32(from), uint32(to >> 32), uint32(from + to)}
}

// crowd counts the traits of the expanded positions. Its length is a power of two,
// and the odd collision does no harm.
type crowd []uint16

func (c *crowd) reset(positions int) {
	const slotsEach = 8
	*c = cleared(*c, slotsEach<<bits.Len(uint(positions)))
}

func (c crowd) add(t *traits) {
	for _, trait := range t {
		if n := &c[int(trait)&(len(c)-1)]; *n < math.MaxUint16 {
			*n++
		}
	}
}

// doublings returns how common some traits are, as the sum of their counts' logarithms.
func (c crowd) doublings(t *traits) (sum score) {
	for _, trait := range t {
		sum += score(bits.Len16(c[int(trait)&(len(c)-1)]))
	}
	return sum
}
