package spider

// The exact game, for proofs. Each distinct pile gets a number, and a position is
// its piles' numbers and the deals left. Both are looked up by their whole contents,
// so a hash collision costs only time. Every legal move is listed, with two
// exceptions that lose no win:
//
//   - Once the pack is used up, the order of the piles means nothing. Positions
//     are then compared with their piles sorted, only the first empty pile is
//     filled, and never with a whole pile.
//   - A position with a pack and fewer cards than piles can never deal, so it has
//     no moves.

import (
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// pileID numbers a pile. The empty pile is 0.
type pileID = uint32

// layout is a position: its piles, and after them the number of deals left.
type layout [maxPiles + 1]pileID

// catalogue numbers the piles of one game.
type catalogue struct {
	width int // the number of piles
	pack  card.Pile
	piles rowSet // each row is the pile below, and the span on it with the pile's size
}

func newCatalogue(p spider.Position) catalogue {
	g := catalogue{width: len(p.Piles()), pack: p.Pack(), piles: rowSet{width: 2}}
	g.piles.add([]uint32{0, 0})
	return g
}

func (g *catalogue) layoutOf(p spider.Position) (l layout) {
	for i := range g.width {
		for _, s := range spansOf(p, i) {
			l[i] = g.lay(l[i], s)
		}
	}
	l[g.width] = uint32(len(p.Pack()) / g.width)
	return l
}

func (g *catalogue) top(id pileID) (below pileID, s span) {
	row := g.piles.row(id)
	return row[0], span{card.Card(row[1] >> 8), card.Card(row[1])}
}

func (g *catalogue) size(id pileID) int { return int(g.piles.row(id)[1] >> 16) }

// lay returns the pile with s on top as a run of its own.
func (g *catalogue) lay(on pileID, s span) pileID {
	id, _ := g.piles.add([]uint32{on, uint32(g.size(on)+s.size())<<16 | uint32(s.high)<<8 | uint32(s.low)})
	return id
}

// stack is like lay, but s joins a run that it continues.
func (g *catalogue) stack(on pileID, s span) pileID {
	if below, top := g.top(on); s.high.Precedes(top.low) {
		return g.lay(below, span{top.high, s.low})
	}
	return g.lay(on, s)
}

// key returns the row that stands for a layout, which it may reorder.
func (g *catalogue) key(l *layout) []uint32 {
	if l[g.width] == 0 {
		slices.Sort(l[:g.width])
	}
	return l[:g.width]
}

// isStranded reports whether a position has a pack, and too few cards to deal on.
func (g *catalogue) isStranded(l *layout) bool {
	cards := 0
	for _, id := range l[:g.width] {
		cards += g.size(id)
	}
	return l[g.width] > 0 && cards < g.width
}

// successors calls try with each move from l and the layout that it leads to.
func (g *catalogue) successors(l layout, try func(move, layout)) {
	var ends [card.King + 2]pileSet // by the rank on top; the empty piles are at 0
	deals := int(l[g.width])
	for i, id := range l[:g.width] {
		_, top := g.top(id)
		ends[top.low.Rank()] |= 1 << i
	}
	empty := ends[0]
	switch {
	case deals == 0:
		empty &= -empty
	case empty != 0 && g.isStranded(&l):
		return
	case empty == 0:
		pack, next := g.pack, l
		for i, c := range pack[len(pack)-deals*g.width:][:g.width] {
			next[i] = g.stack(l[i], span{c, c})
		}
		next[g.width]--
		try(dealMove, next)
	}
	for from, id := range l[:g.width] {
		below, top := g.top(id)
		for c := top.low; id != 0 && c <= top.high; c += rankStep {
			targets, next := ends[c.Rank()+1], l
			if deals > 0 || below != 0 || c != top.high {
				targets |= empty
			}
			next[from] = below
			if c != top.high && targets != 0 {
				next[from] = g.lay(below, span{top.high, c + rankStep})
			}
			lifted := span{c, top.low}
			if lifted.size() == suitSize {
				try(newMove(c, from, out), next)
			}
			for ; targets != 0; targets &= targets - 1 {
				to := targets.first()
				next[to] = g.stack(l[to], lifted)
				try(newMove(c, from, to), next)
				next[to] = l[to]
			}
		}
	}
}
