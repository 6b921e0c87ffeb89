// Left to itself a beam fills with near copies of one board, which all share
// that board's luck. So a position pays a toll for the columns that it has in
// common with others of its layer, and its moves are rated that much lower. This
// only changes which positions an overflowing layer drops.

package tiles

import (
	"math"
	"math/bits"
)

// A crowd counts the columns of one layer's boards.
type crowd struct {
	counts  []int32  // by hash of a column; the odd collision does no harm
	hashes  []uint32 // the columns of each board in turn
	ends    []int32  // where each board's columns end
	numbers []float32
}

// reset empties the crowd, and sizes it for so many boards.
func (c *crowd) reset(boards int) {
	size := 1 << bits.Len(uint(boards+512))
	if cap(c.counts) < size {
		c.counts = make([]int32, size)
	}
	c.counts, c.hashes, c.ends = c.counts[:size], c.hashes[:0], c.ends[:0]
	clear(c.counts)
}

func (c *crowd) add(b *board) {
	for _, column := range b.columns[margin:b.end] {
		h := uint32(column.key()>>32) & uint32(len(c.counts)-1)
		c.counts[h]++
		c.hashes = append(c.hashes, h)
	}
	c.ends = append(c.ends, int32(len(c.hashes)))
}

// commonness returns for each board, in the order added, the sum of the
// logarithms of its columns' frequencies. The mean is taken off, so that moves
// from different layers still compare.
func (c *crowd) commonness() []float32 {
	c.numbers = c.numbers[:0]
	all, from, total := roughLog2(int32(len(c.ends))), int32(0), 0.0
	for _, end := range c.ends {
		var sum float32
		for _, h := range c.hashes[from:end] {
			sum += roughLog2(c.counts[h]) - all
		}
		c.numbers, from, total = append(c.numbers, sum), end, total+float64(sum)
	}
	mean := float32(total / float64(len(c.ends)))
	for i := range c.numbers {
		c.numbers[i] -= mean
	}
	return c.numbers
}

// roughLog2 reads a logarithm off the bits of a float.
func roughLog2(n int32) float32 { return float32(math.Float32bits(float32(n)))/(1<<23) - 127 }
