package spider

// A proof lists every position that can be reached, breadth first. If the list
// ends without a win, there is none.
//
// Each distinct pile gets a number, and a position is its piles' numbers and
// the deals left. Both are looked up by their whole contents, so a hash collision
// costs only time. Every legal move is tried, with two exceptions that lose no win:
//
//   - Once the pack is used up, the order of the piles means nothing. Positions
//     are then compared with their piles sorted, only the first empty pile is
//     filled, and never with a whole pile.
//   - A position with a pack and fewer cards than piles can never deal, so it is
//     left out.

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

// pileID numbers a pile. The empty pile is 0.
type pileID = uint32

// layout is a position: its piles, and after them the number of deals left.
type layout [maxPiles + 1]pileID

type proof struct {
	start    spider.Position
	width    int      // the number of piles
	piles    rowSet   // each row is the pile below, and the span on it with the pile's size
	reached  rowSet   // each row is a layout
	parents  []uint32 // the row from which each was first reached
	expanded int
}

func newProof(p spider.Position) *proof {
	width := len(p.Piles())
	f := &proof{start: p, width: width, piles: rowSet{width: 2}, reached: rowSet{width: width + 1}}
	f.piles.add([]uint32{0, 0})
	f.reach(f.layoutOf(p), 0)
	return f
}

func (f *proof) layoutOf(p spider.Position) (l layout) {
	for i := range f.width {
		for _, s := range spansOf(p, i) {
			l[i] = f.lay(l[i], s)
		}
	}
	l[f.width] = uint32(len(p.Pack()) / f.width)
	return l
}

func (f *proof) top(id pileID) (below pileID, s span) {
	row := f.piles.row(id)
	return row[0], span{card.Card(row[1] >> 8), card.Card(row[1])}
}

func (f *proof) size(id pileID) int { return int(f.piles.row(id)[1] >> 16) }

// lay returns the pile with s on top as a run of its own.
func (f *proof) lay(on pileID, s span) pileID {
	id, _ := f.piles.add([]uint32{on, uint32(f.size(on)+s.size())<<16 | uint32(s.high)<<8 | uint32(s.low)})
	return id
}

// stack is like lay, but s joins a run that it continues.
func (f *proof) stack(on pileID, s span) pileID {
	if below, top := f.top(on); s.high.Precedes(top.low) {
		return f.lay(below, span{top.high, s.low})
	}
	return f.lay(on, s)
}

// key returns the row that stands for a layout, which it may reorder.
func (f *proof) key(l *layout) []uint32 {
	if l[f.width] == 0 {
		slices.Sort(l[:f.width])
	}
	return l[:f.width+1]
}

func (f *proof) reach(l layout, parent int) {
	if _, isNew := f.reached.add(f.key(&l)); isNew {
		f.parents = append(f.parents, uint32(parent))
	}
}

// successors calls try with each move from l and the layout that it leads to.
func (f *proof) successors(l layout, try func(move, layout)) {
	var ends [card.King + 2]pileSet // by the rank on top; the empty piles are at 0
	cards, deals := 0, int(l[f.width])
	for i, id := range l[:f.width] {
		_, top := f.top(id)
		ends[top.low.Rank()] |= 1 << i
		cards += f.size(id)
	}
	empty := ends[0]
	switch {
	case deals == 0:
		empty &= -empty
	case cards < f.width:
		return
	case empty == 0:
		pack, next := f.start.Pack(), l
		for i, c := range pack[len(pack)-deals*f.width:][:f.width] {
			next[i] = f.stack(l[i], span{c, c})
		}
		next[f.width]--
		try(dealMove, next)
	}
	for from, id := range l[:f.width] {
		below, top := f.top(id)
		for c := top.low; id != 0 && c <= top.high; c += rankStep {
			targets, next := ends[c.Rank()+1], l
			if deals > 0 || below != 0 || c != top.high {
				targets |= empty
			}
			if next[from] = below; c != top.high && targets != 0 {
				next[from] = f.lay(below, span{top.high, c + rankStep})
			}
			lifted := span{c, top.low}
			if lifted.size() == suitSize {
				try(newMove(c, from, out), next)
			}
			for ; targets != 0; targets &= targets - 1 {
				to := targets.first()
				next[to] = f.stack(l[to], lifted)
				try(newMove(c, from, to), next)
				next[to] = l[to]
			}
		}
	}
}

// advance tries about so many more moves, and says what is known by then.
func (f *proof) advance(ctx context.Context, moves, memory int) solver.Result[card.Move] {
	for ; f.expanded < len(f.parents); f.expanded++ {
		if moves < 0 || f.bytes() > memory || f.expanded%pollEvery == 0 && ctx.Err() != nil {
			return solver.Result[card.Move]{}
		}
		var l layout
		if copy(l[:], f.reached.row(uint32(f.expanded))); l == (layout{}) {
			return solver.Result[card.Move]{Verdict: solver.Solved, Moves: f.lineTo(uint32(f.expanded))}
		}
		f.successors(l, func(_ move, next layout) {
			f.reach(next, f.expanded)
			moves--
		})
	}
	return solver.Result[card.Move]{Verdict: solver.Impossible}
}

func (f *proof) bytes() int { return f.piles.bytes() + f.reached.bytes() + 4*cap(f.parents) }

// lineTo finds the moves again from the start, since sorting renumbers piles.
func (f *proof) lineTo(row uint32) (line []card.Move) {
	var path []uint32
	for ; row != 0; row = f.parents[row] {
		path = append(path, row)
	}
	l := f.layoutOf(f.start)
	for _, row := range slices.Backward(path) {
		var found move
		f.successors(l, func(m move, next layout) {
			if sorted := next; slices.Equal(f.key(&sorted), f.reached.row(row)) {
				found, l = m, next
			}
		})
		line = append(line, found.unpack())
	}
	return line
}
