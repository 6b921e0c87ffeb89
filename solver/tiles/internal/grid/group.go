package grid

import (
	"iter"
	"math/bits"
)

// A Group is the tiles that one move zaps.
type Group struct {
	Rows        [Slots]uint64 // zero outside First to Last
	First, Last int           // columns
	Size        int
	Role        Role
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
	g.Role = b.Columns[s.X%Slots].At(s.Y)
	g.Size = 0
	for x := g.First; x <= g.Last; x++ {
		g.Size += bits.OnesCount64(g.Rows[uint(x)%Slots])
	}
}

// Groups links b and makes g each of its groups in turn. It yields the lowest
// tile of the group's first column.
func (b *Board) Groups(g *Group) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		b.Link(Margin, b.End)
		var taken [Slots]uint64
		for x := Margin; x < b.End; x++ {
			for free := b.Movable(x) &^ taken[x]; free != 0; free &^= taken[x] {
				s := Spot{uint8(x), uint8(bits.TrailingZeros64(free))}
				b.Flood(g, s)
				for i := x; i <= g.Last; i++ {
					taken[i] |= g.Rows[i]
				}
				if !yield(s) {
					return
				}
			}
		}
	}
}
