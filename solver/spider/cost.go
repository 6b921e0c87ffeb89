package spider

import (
	"math"
	"math/bits"

	"xparlor/game/card"
)

// cost estimates how far a position is from a win. It guides the search and
// proves nothing.
type cost int32

// Tables by rank and by card are longer than need be, so that a mask on the
// index spares the bounds check.
const (
	rankMask = 15
	cardMask = 63
)

// deepestPriced is the most runs under a run that count, so that the tall piles
// of a large variant do not swamp the cost.
const deepestPriced = 10

// rankSet has a bit for each rank. Bit 0 stands for an empty pile.
type rankSet uint16

// rankCount counts cards by rank.
type rankCount [rankMask + 1]cost

func (n *rankCount) add(cards card.Pile) {
	for _, c := range cards {
		n[c.Rank()]++
	}
}

// prices is the weights worked out for one stage, whose cards and next deal are
// fixed.
type prices struct {
	weight  [features]cost
	size    [rankMask + 1]cost               // of a run, by its size less one
	depth   [rankMask + 1]cost               // of a run, by the runs under it
	footing [rankMask + 1][rankMask + 1]cost // by the rank under a run and the run's highest
	end     [maxPiles][cardMask + 1]cost     // by a pile's last card
	exitLow [maxPiles][rankMask + 1]cost     // before dealing, by the lowest rank of a pile's last run
	exitTop [maxPiles][rankMask + 1]cost     // and by its highest
}

func (p *prices) set(w *weights, table *rankCount, pack card.Pile, piles int) {
	*p = prices{}
	phase := min((len(pack)/piles+1)/2, phases-1)
	for f := range features {
		p.weight[f] = w[f][phase]
	}
	for size := range cost(suitSize) {
		p.size[size] = p.weight[anyRun] + p.weight[runPairs]*size*(size+1)/2/32
	}
	for under := range cost(deepestPriced + 1) {
		p.depth[under] = p.weight[runDepth] * under / 4
	}
	p.depth[1] += p.weight[secondRun]
	p.setFootings(table)
	for pile := range piles {
		for suit := range card.Spades + 1 {
			p.end[pile][card.New(card.Ace, suit)] = p.weight[openAce]
		}
	}
	if len(pack) > 0 {
		p.foresee(pack[:piles])
	}
}

func (p *prices) setFootings(table *rankCount) {
	// homeless is how many more cards of a rank there are than of the next higher.
	var homeless rankCount
	for r := card.Ace; r < card.King; r++ {
		homeless[r] = table[r] - table[r+1]
	}
	for r := card.Ace; r <= card.King; r++ {
		p.footing[0][r] = p.weight[onFloor]
		for under := card.Ace; under <= card.King; under++ {
			p.footing[under][r] = (p.weight[breakGap]*cost(max(r, under)-min(r, under))+p.weight[breakRank]*cost(r))/8 +
				(p.weight[breakScarcity]*homeless[r]+p.weight[breakWaste]*homeless[under-1])/4
		}
		p.footing[card.Ace][r] += p.weight[breakOnAce]
		p.footing[r+1][r] = p.weight[offSuit]
	}
	for under := card.Ace; under <= card.King; under++ {
		p.footing[under][card.King] += p.weight[kingBreak]
	}
	p.footing[0][card.King] = p.weight[kingOnFloor]
}

// foresee prices the piles' ends by what the deal will put on them.
func (p *prices) foresee(deal card.Pile) {
	var dealt rankCount
	dealt.add(deal)
	for pile, c := range deal {
		// ifUncovered scales a weight by c's chance of a place on another dealt card.
		ifUncovered := func(f feature) cost {
			return p.weight[f] * min(dealt[c.Rank()+1], dealt[c.Rank()]) / dealt[c.Rank()]
		}
		for r := card.Ace; r <= card.King; r++ {
			var end cost
			if r == c.Rank()+1 {
				end += p.weight[dealtInRank]
				p.end[pile][c.Higher()] += p.weight[dealtInSuit]
				p.exitLow[pile][r] = p.weight[exitInRank]
			}
			if dealt[r-1] > dealt[r] {
				end += ifUncovered(dealtPlace)
			}
			if dealt[r+1] > dealt[r] {
				p.exitTop[pile][r] = ifUncovered(exitMobile)
			}
			for suit := range card.Spades + 1 {
				p.end[pile][card.New(r, suit)] += end
			}
		}
		for _, other := range deal {
			if other != c && other.Rank() < card.King {
				p.end[pile][other.Higher()] += ifUncovered(dealtSuitPlace)
			}
		}
		p.exitLow[pile][0] = p.weight[exitEmpty]
	}
}

// addNoise adds a random price to each card at the end of each pile, which varies the
// choice among arrangements that are otherwise alike.
func (p *prices) addNoise(most cost, seed uint64, piles int) {
	for pile := range piles {
		for c := card.New(card.Ace, card.Clubs); c <= card.New(card.King, card.Spades); c++ {
			seed = mix(seed + 1)
			p.end[pile][c] += cost(seed%uint64(2*most+1)) - most
		}
	}
}

// stacked returns the cost of the runs of a pile, once s is laid on it.
func (p *prices) stacked(on *run, s span) cost {
	rank := s.high.Rank()
	c := on.cost + p.depth[on.depth&rankMask] + p.size[(s.high-s.low)/rankStep&rankMask] + p.footing[on.low.Rank()&rankMask][rank&rankMask]
	if on.low.Rank() != rank+1 && on.cards>>((rank+1)*rankStep&cardMask)&0b1111 != 0 {
		c += p.weight[overOwnRank]
	}
	return c + p.weight[overOwnSuit]*cost(on.cards>>((s.high+rankStep)&cardMask)&1)
}

// pile returns the whole cost of the pile that ends in r.
func (p *prices) pile(pile int, r *run) cost { return r.cost + p.end[pile][r.low&cardMask] }

// pileWith returns the whole cost of a pile, once s is laid on it.
func (p *prices) pileWith(pile int, on *run, s span) cost {
	return p.stacked(on, s) + p.end[pile][s.low&cardMask]
}

// exit returns what a pile that ends in s adds to the cost of dealing now.
func (p *prices) exit(pile int, s span) cost {
	return p.exitLow[pile][s.low.Rank()&rankMask] + p.exitTop[pile][s.high.Rank()&rankMask]
}

// room returns the cost, usually below zero, of the places that are free.
func (p *prices) room(open rankSet, empties int) cost {
	return p.weight[emptyPile]*cost(empties) + p.weight[anyEmptyPile]*cost(min(empties, 1)) +
		p.weight[openRank]*cost(bits.OnesCount16(uint16(open>>(card.Ace+1))))
}

// crowded returns the penalty on a family that has had so many visits.
func (p *prices) crowded(f feature, visits uint8) cost {
	return p.weight[f] * sixteenRoots[visits] / 16
}

// sixteenRoots holds 16 times the square root of each index.
var sixteenRoots = func() (roots [math.MaxUint8 + 1]cost) {
	for i := range roots {
		roots[i] = cost(16 * math.Sqrt(float64(i)))
	}
	return roots
}()
