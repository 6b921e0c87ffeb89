// Package grid is an X-Tiles board packed for searching.
//
// A board is a row of columns, and a column is four words, one for each bit of
// a colour. So one comparison matches two whole columns, a group is a mask for
// each column that it touches, and tiles fall by shifting, at any size and with
// any number of colours.
package grid

import (
	"cmp"
	"math/bits"
	"slices"

	"xparlor/game/tiles"
)

const (
	// Margin is the number of empty columns on each side of a board, which
	// spare every loop a test for the edge.
	Margin = 2
	// Slots is a power of two above the widest board with its margins.
	Slots = 64
)

// A Census counts the tiles of each role, and at NoTile those of all roles.
type Census [Roles]int16

// A Spot is a cell of a board, whose columns count from Margin.
type Spot struct{ X, Y uint8 }

// Cell returns s as the rules name it.
func (s Spot) Cell() tiles.Cell { return tiles.Cell{Column: int(s.X) - Margin, Row: int(s.Y)} }

// A Board is the tiles of a position.
type Board struct {
	Columns [Slots]Column
	End     int // the first empty column on the right
	Census  Census

	// Set by Link: the tiles that match the one above, and the one to the right.
	up, right [Slots]uint64
}

// New packs p, with roles given out from the commonest colour to the rarest.
func New(p tiles.Position) *Board {
	b := &Board{End: Margin}
	for ; p.At(tiles.Cell{Column: b.End - Margin}) != 0; b.End++ {
		for at := (tiles.Cell{Column: b.End - Margin}); p.At(at) != 0; at.Row++ {
			b.put(b.End, 1<<at.Row, Role(p.At(at)))
		}
	}
	return b.WithRoles(0, 1)
}

// put fills empty rows of column x.
func (b *Board) put(x int, rows uint64, r Role) {
	c, s, n := b.Columns[x], solid(r), int16(bits.OnesCount64(rows))
	b.Columns[x] = Column{c.P0 | s.P0&rows, c.P1 | s.P1&rows, c.P2 | s.P2&rows, c.P3 | s.P3&rows}
	b.Census[r] += n
	b.Census[NoTile] += n
}

// WithRoles returns b with the roles given out afresh. The prime and the second
// colour are those of two different ranks, counted from 0 for the commonest.
func (b *Board) WithRoles(prime, second int) *Board {
	var ranked []Role
	for r := Prime; r < Roles; r++ {
		ranked = append(ranked, r)
	}
	slices.SortStableFunc(ranked, func(r, s Role) int { return cmp.Compare(b.Census[s], b.Census[r]) })
	leads := []Role{ranked[prime], ranked[second]}
	minors := slices.DeleteFunc(ranked, func(r Role) bool { return slices.Contains(leads, r) })
	renamed := &Board{End: b.End}
	for i, was := range slices.Concat(leads, minors) {
		for x := Margin; x < b.End; x++ {
			renamed.put(x, b.Columns[x].Having(was), Prime+Role(i))
		}
	}
	return renamed
}

// Tiles returns the number of tiles.
func (b *Board) Tiles() int { return int(b.Census[NoTile]) }

// Colors returns the number of colours that have tiles.
func (b *Board) Colors() (n int) {
	for _, count := range b.Census[Prime:] {
		n += min(int(count), 1)
	}
	return n
}

// LastRole returns the highest role that has tiles.
func (b *Board) LastRole() Role {
	last := Role(Roles - 1)
	for last > NoTile && b.Census[last] == 0 {
		last--
	}
	return last
}

// Zap removes a group, and leaves the board to be linked again.
func (b *Board) Zap(g *Group) {
	to := g.First
	for x := g.First; x <= g.Last; x++ {
		if c := b.Columns[x].Without(g.Rows[x]); c.Filled() != 0 {
			b.Columns[to] = c
			to++
		}
	}
	if to <= g.Last {
		end := to + copy(b.Columns[to:], b.Columns[g.Last+1:b.End])
		clear(b.Columns[end:b.End])
		b.End = end
	}
	b.Census[g.Role] -= int16(g.Size)
	b.Census[NoTile] -= int16(g.Size)
}

// Play zaps the group at s, which it leaves in g.
func (b *Board) Play(g *Group, s Spot) {
	b.Link(Margin, b.End)
	b.Flood(g, s)
	b.Zap(g)
}
