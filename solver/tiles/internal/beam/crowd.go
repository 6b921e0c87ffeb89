// Left to itself a beam fills with near copies of one board, which all share
// that board's luck. So a position pays a toll for the columns that it has in
// common with others of its layer, and its moves are rated that much lower. It
// pays less for the columns of a guide. This only changes which positions an
// overflowing layer drops.

package beam

import (
	"math"
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
)

// A mark is a short hash of a column. The odd collision does no harm.
type mark uint16

func markOf(c grid.Column) mark { return mark(c.Key() >> 32) }

// A Guide holds how many tolls each column is let off, for lying on a good line.
// Such a line has had luck that no rating foresaw, and a position keeps the luck
// in each part of the board where it follows the line, whatever it does elsewhere.
type Guide [math.MaxUint16 + 1]uint8

// Follow makes g let off so many tolls for each column that the moves pass through, and no other.
func (g *Guide) Follow(start *grid.Board, moves []grid.Spot, tolls uint8) {
	clear(g[:])
	b := *start
	var zapped grid.Group
	for _, move := range moves {
		for _, c := range b.Columns[grid.Margin:b.End] {
			g[markOf(c)] = tolls
		}
		b.Play(&zapped, move)
	}
}

// A crowd counts the columns of one layer's boards.
type crowd struct {
	counts []int32 // by the low bits of a mark
	marks  []mark  // the columns of each board in turn
	ends   []int32 // where each board's columns end
	tolls  []float32
}

// reset empties the crowd, and sizes it for so many boards.
func (c *crowd) reset(boards int) {
	size := 1 << bits.Len(uint(boards+512))
	if cap(c.counts) < size {
		c.counts = make([]int32, size)
	}
	c.counts, c.marks, c.ends = c.counts[:size], c.marks[:0], c.ends[:0]
	clear(c.counts)
}

func (c *crowd) count(m mark) *int32 { return &c.counts[int(m)&(len(c.counts)-1)] }

func (c *crowd) add(b *grid.Board) {
	for _, column := range b.Columns[grid.Margin:b.End] {
		m := markOf(column)
		*c.count(m)++
		c.marks = append(c.marks, m)
	}
	c.ends = append(c.ends, int32(len(c.marks)))
}

// charge returns how many tolls each board owes, in the order added: one for each
// doubling of each column's frequency. The mean is taken off, so that moves from
// different layers still compare.
func (c *crowd) charge(g *Guide) []float32 {
	c.tolls = c.tolls[:0]
	all, from, total := roughLog2(int32(len(c.ends))), int32(0), 0.0
	for _, end := range c.ends {
		var sum float32
		for _, m := range c.marks[from:end] {
			sum += roughLog2(*c.count(m)) - all - float32(g[m])
		}
		c.tolls, from, total = append(c.tolls, sum), end, total+float64(sum)
	}
	mean := float32(total / float64(len(c.ends)))
	for i := range c.tolls {
		c.tolls[i] -= mean
	}
	return c.tolls
}

// roughLog2 reads a logarithm off the bits of a float.
func roughLog2(n int32) float32 { return float32(math.Float32bits(float32(n)))/(1<<23) - 127 }
