// Left to itself a beam fills with near copies of one board, which all share
// that board's luck. So a position pays a penalty for each column, by how often the
// last few layers have had it, and a move that makes a new column is let off at
// once. The columns of a guide cost less. This only changes which positions an
// overflowing layer drops.

package beam

import (
	"math"
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
)

// A commonness is the logarithm of how often a column is met. Those of a board's columns add up.
type commonness int32

// doubling is what twice the frequency adds to a commonness. It costs one penalty.
const doubling = 1 << 8

// A columnHash is part of a column's key. The odd collision does no harm.
type columnHash uint32

func hashOf(key uint64) columnHash { return columnHash(key >> 32) }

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
			g[uint16(hashOf(c.Key()))] = penalties
		}
		b.Play(&zapped, move)
	}
	return g
}

// What a column's count is made of.
const (
	sighting  = 16 // for each kept position that has it
	candidacy = 5  // for each move that makes it and may be kept, so that one novelty does not fill a layer
	unseen    = 4  // for being possible at all
)

// columnCounts counts the columns of the latest layers.
type columnCounts struct {
	guide  *Guide  // or nil
	counts []int32 // by the low bits of a hash
	boards int32   // counted and faded likewise
	all    commonness

	hashes []columnHash // the columns of each of this layer's boards in turn
	ends   []int32      // where each board's columns end
	sums   []commonness // scratch
}

// nextLayer makes earlier layers count for a quarter less, and prepares for so many boards.
func (c *columnCounts) nextLayer(boards int) {
	for i, n := range c.counts {
		c.counts[i] = faded(n)
	}
	c.boards = faded(c.boards) + int32(boards)*sighting
	c.all, c.hashes, c.ends = roughLog2(c.boards), c.hashes[:0], c.ends[:0]
}

func faded(count int32) int32 { return count - (count+3)>>2 }

func (c *columnCounts) count(h columnHash) *int32 { return &c.counts[int(h)&(len(c.counts)-1)] }

func (c *columnCounts) add(b *grid.Board) {
	for _, column := range b.Columns[grid.Margin:b.End] {
		h := hashOf(column.Key())
		*c.count(h) += sighting
		c.hashes = append(c.hashes, h)
	}
	c.ends = append(c.ends, int32(len(c.hashes)))
}

// expect counts the columns that a candidate would make, by their keys.
func (c *columnCounts) expect(keys []uint64) {
	for _, key := range keys {
		*c.count(hashOf(key)) += candidacy
	}
}

// ofColumn returns 0 for a column that every board has, and less for a rarer one.
func (c *columnCounts) ofColumn(h columnHash) commonness {
	common := roughLog2(*c.count(h)+unseen) - c.all
	if c.guide != nil {
		common -= commonness(c.guide[uint16(h)]) * doubling
	}
	return common
}

// ofMove returns what a move adds to a board's commonness, given the keys of the columns that it
// changes. The board keeps some credit for the rarity of those replaced.
func (c *columnCounts) ofMove(replaced, made []uint64) commonness {
	return c.ofColumns(made) - c.ofColumns(replaced)*5/8
}

func (c *columnCounts) ofColumns(keys []uint64) (sum commonness) {
	for _, key := range keys {
		sum += c.ofColumn(hashOf(key))
	}
	return sum
}

// ofBoards returns the commonness of each of this layer's boards, in the order added. The
// mean is taken off, so that moves from different layers still compare.
func (c *columnCounts) ofBoards() []commonness {
	c.sums = c.sums[:0]
	from, total := int32(0), int64(0)
	for _, end := range c.ends {
		var sum commonness
		for _, h := range c.hashes[from:end] {
			sum += c.ofColumn(h)
		}
		c.sums, from, total = append(c.sums, sum), end, total+int64(sum)
	}
	mean := commonness(total / int64(len(c.ends)))
	for i := range c.sums {
		c.sums[i] -= mean
	}
	return c.sums
}

// roughLog2 returns the logarithm of n, plus 1, times doubling. It is straight between powers of two.
func roughLog2(n int32) commonness {
	whole := bits.Len32(uint32(n))
	return commonness(whole-1)*doubling + commonness(int64(n)*2*doubling>>whole)
}
