package grid

import (
	"math/bits"
	"slices"
)

// A Group is the tiles that one move zaps.
type Group struct {
	First, Last int // columns
	Size        int
	Role        Role
	Spot        Spot          // where it was flooded from; for [Board.Groups], the lowest tile of its first column
	Rows        [Slots]uint64 // zero outside First to Last
}

// Link prepares to find the groups that lie in columns from to end-1.
func (b *Board) Link(from, end int) {
	b.right[from-1] = 0
	for x := uint(from); x < uint(end); x++ {
		c := b.Columns[x%Slots]
		filled := c.Filled()
		b.up[x%Slots] = filled &^ c.Differs(c.Lowered())
		b.right[x%Slots] = filled &^ c.Differs(b.Columns[(x+1)%Slots])
	}
}

// Movable returns the tiles of column x that belong to a group.
func (b *Board) Movable(x int) uint64 { return b.up[x] | b.up[x]<<1 | b.right[x] | b.right[x-1] }

// spread returns the whole runs that rows lie in, given which tiles match the
// one above.
func spread(rows, up uint64) uint64 {
	rows |= (rows&up + up) ^ up // the carry climbs each run
	for rows>>1&up&^rows != 0 {
		rows |= rows >> 1 & up
	}
	return rows
}

// Flood makes g the group at s.
func (b *Board) Flood(g *Group, s Spot) {
	for x := g.First; x <= g.Last; x++ {
		g.Rows[uint(x)%Slots] = 0
	}
	g.Rows[s.X%Slots] = 1 << (s.Y % 64)
	var reached uint64
	for grown := uint64(1) << (s.X % Slots); grown != 0; {
		x := uint(bits.TrailingZeros64(grown)) % Slots
		left, right := (x-1)%Slots, (x+1)%Slots
		reached |= grown
		grown &= grown - 1
		rows := spread(g.Rows[x], b.up[x])
		g.Rows[x] = rows
		toLeft, toRight := rows&b.right[left]&^g.Rows[left], rows&b.right[x]&^g.Rows[right]
		g.Rows[left] |= toLeft
		g.Rows[right] |= toRight
		grown |= -toLeft>>63<<left | -toRight>>63<<right // a mask never has its top bit set
	}
	g.First, g.Last = bits.TrailingZeros64(reached), bits.Len64(reached)-1
	g.Role, g.Spot = b.Columns[s.X%Slots].At(s.Y), s
	g.Size = 0
	for x := g.First; x <= g.Last; x++ {
		g.Size += bits.OnesCount64(g.Rows[uint(x)%Slots])
	}
}

// Groups links b and returns its groups, in the room of some earlier ones.
func (b *Board) Groups(room []Group) []Group {
	b.Link(Margin, b.End)
	groups := room[:0]
	var taken [Slots]uint64
	for x := Margin; x < b.End; x++ {
		for free := b.Movable(x) &^ taken[x]; free != 0; free &^= taken[x] {
			groups = slices.Grow(groups, 1)[:len(groups)+1]
			g := &groups[len(groups)-1]
			b.Flood(g, Spot{uint8(x), uint8(bits.TrailingZeros64(free))})
			for i := x; i <= g.Last; i++ {
				taken[uint(i)%Slots] |= g.Rows[uint(i)%Slots]
			}
		}
	}
	return groups
}
