// Left to itself a beam fills with near copies of one board, which all share
// that board's luck. So a position pays a penalty for the columns that it has in
// common with others of its layer, and its moves are rated that much lower. It
// pays less for the columns of a guide. This only changes which positions an
// overflowing layer drops.

package beam

import (
	"math"
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
)

// A columnHash is short. The odd collision does no harm.
type columnHash uint16

func hashOf(c grid.Column) columnHash { return columnHash(c.Key() >> 32) }

// A Guide holds how many penalties each column is let off, for lying on a good line.
// Such a line has had luck that no rating foresaw, and a position keeps the luck
// in each part of the board where it follows the line, whatever it does elsewhere.
type Guide [math.MaxUint16 + 1]uint8

// NewGuide lets off so many penalties for each column that the moves pass through.
func NewGuide(start *grid.Board, moves []grid.Spot, penalties uint8) *Guide {
	g, b := new(Guide), *start
	var zapped grid.Group
	for _, move := range moves {
		for _, c := range b.Columns[grid.Margin:b.End] {
			g[hashOf(c)] = penalties
		}
		b.Play(&zapped, move)
	}
	return g
}

// columnCounts counts the columns of one layer's boards.
type columnCounts struct {
	counts []int32      // by the low bits of a hash
	hashes []columnHash // the columns of each board in turn
	ends   []int32      // where each board's columns end
	sums   []int32      // scratch
}

// reset empties c, and sizes it for so many boards.
func (c *columnCounts) reset(boards int) {
	size := 1 << bits.Len(uint(boards+512))
	c.counts, c.hashes, c.ends = append(c.counts[:0], make([]int32, size)...), c.hashes[:0], c.ends[:0]
}

func (c *columnCounts) count(h columnHash) *int32 { return &c.counts[int(h)&(len(c.counts)-1)] }

func (c *columnCounts) add(b *grid.Board) {
	for _, column := range b.Columns[grid.Margin:b.End] {
		h := hashOf(column)
		*c.count(h)++
		c.hashes = append(c.hashes, h)
	}
	c.ends = append(c.ends, int32(len(c.hashes)))
}

// doubling is what twice the frequency of a column adds to a board's commonness. It costs one penalty.
const doubling = 1 << 8

// commonness returns how common the columns of each board are, in the order added. The mean is taken off, so
// that moves from different layers still compare. The guide may be nil.
func (c *columnCounts) commonness(g *Guide) []int32 {
	c.sums = c.sums[:0]
	all, from, total := roughLog2(int32(len(c.ends))), int32(0), int64(0)
	for _, end := range c.ends {
		var sum int32
		for _, h := range c.hashes[from:end] {
			sum += roughLog2(*c.count(h)) - all
			if g != nil {
				sum -= int32(g[h]) * doubling
			}
		}
		c.sums, from, total = append(c.sums, sum), end, total+int64(sum)
	}
	mean := int32(total / int64(len(c.ends)))
	for i := range c.sums {
		c.sums[i] -= mean
	}
	return c.sums
}

// roughLog2 returns the logarithm of n, plus 1, times doubling. It is straight between powers of two.
func roughLog2(n int32) int32 {
	whole := bits.Len32(uint32(n))
	return int32(whole-1)*doubling + int32(int64(n)*2*doubling>>whole)
}
