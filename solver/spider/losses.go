package spider

// A proof seldom sees all of a position: most of what a deal buries stays buried.
// Any position that agrees with the runs that the proof saw is lost for the same
// reason, whatever lies under them. So losses are kept as a tree of questions. Each
// node asks for the next run down in some pile, and each answer leads to a child.

import "slices"

// heights gives, for each pile, how many cards at its base have not been seen.
type heights [maxPiles]uint8

func (h *heights) lower(pile, height int) { h[pile] = min(h[pile], uint8(height)) }

// What a node does, if it asks about no pile.
const (
	isLoss = maxPiles + iota
	isBlank
)

// losses holds lost positions that have the same pack, and no empty pile.
type losses struct {
	answers rowSet  // each row is a node and an answer, and node n+1 follows row n
	asks    []uint8 // by node
}

func newLosses() *losses { return &losses{answers: rowSet{width: 2}, asks: []uint8{isBlank}} }

func (t *losses) bytes() int { return t.answers.bytes() + cap(t.asks) }

// forget empties losses until they fit the memory, first those with the fewest
// deals left, which are the quickest to prove again.
func forget(byDeals []*losses, memory int) {
	for _, t := range slices.Backward(byDeals) {
		if t.bytes() > memory {
			*t = *newLosses()
		}
		memory -= t.bytes()
	}
}

// peel takes a run off a pile, and describes it: its cards, and whether it was the last.
func (g *catalogue) peel(pile *pileID) (answer uint32) {
	below, s := g.top(*pile)
	*pile = below
	return min(below, 1)<<16 | uint32(s.high)<<8 | uint32(s.low)
}

// holds reports whether l is known to be lost, and if so notes what had to be seen.
func (t *losses) holds(g *catalogue, l layout, unseen *heights) bool {
	node := uint32(0)
	for t.asks[node] < isLoss {
		row, found := t.answers.find([]uint32{node, g.peel(&l[t.asks[node]])})
		if !found {
			return false
		}
		node = row + 1
	}
	if t.asks[node] == isBlank {
		return false
	}
	for pile, id := range l[:g.width] {
		unseen.lower(pile, g.size(id))
	}
	return true
}

// add records that l is lost whatever its unseen cards are. New questions go round
// the piles, since the upper runs matter to the most proofs.
func (t *losses) add(g *catalogue, l layout, unseen *heights) {
	var telling pileSet // the piles with a run still to ask about
	for pile, id := range l[:g.width] {
		if g.size(id) > int(unseen[pile]) {
			telling |= 1 << pile
		}
	}
	node, pile := uint32(0), 0
	for telling != 0 && t.asks[node] != isLoss {
		if t.asks[node] == isBlank {
			next := telling &^ (2<<pile - 1)
			if next == 0 {
				next = telling
			}
			t.asks[node] = uint8(next.first())
		}
		pile = int(t.asks[node])
		row, isNew := t.answers.add([]uint32{node, g.peel(&l[pile])})
		node = row + 1
		if isNew {
			t.asks = append(t.asks, isBlank)
		}
		if g.size(l[pile]) <= int(unseen[pile]) {
			telling &^= 1 << pile
		}
	}
	t.asks[node] = isLoss
}
