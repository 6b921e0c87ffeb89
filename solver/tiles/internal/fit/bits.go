// Most patterns are too rare to be learned one by one. So each bit of a pattern
// learns as well, from all the patterns that have it, and passes on its steps to
// all of them.

package main

import (
	"unsafe"

	"xparlor/solver/tiles/internal/rating"
)

// patternBits is the number of bits that tell the patterns of one block apart.
// Each table of patterns is a whole number of blocks.
const (
	patternBits = 7
	blockSize   = 1 << patternBits
	blocks      = rating.TilePatterns / blockSize
)

// byBit holds a vector for each bit of each block, and last one for the whole block.
type byBit [blocks][patternBits + 1]vector

func (b *byBit) numbers() []float32 {
	return unsafe.Slice(&b[0][0][0], blocks*(patternBits+1)*rating.Width)
}

type bitLearner struct {
	gradient, mean, square, change byBit
	block                          [blockSize]vector // scratch
}

// step changes w by what its bits learn from the gradient g.
func (l *bitLearner) step(w, g *tileTable, u update) {
	block := &l.block
	for i := range blocks {
		copy(block[:], g[i*blockSize:])
		for bit := patternBits - 1; bit >= 0; bit-- {
			set := block[1<<bit : 2<<bit]
			kernels.addVectors(block[:1<<bit], set)
			for half := len(set) / 2; half > 0; half /= 2 {
				kernels.addVectors(set[:half], set[half:])
			}
			l.gradient[i][bit] = set[0]
		}
		l.gradient[i][patternBits] = block[0]
	}
	u.retained = 0 // so that adam leaves just the change
	kernels.adam(l.change.numbers(), l.gradient.numbers(), l.mean.numbers(), l.square.numbers(), &u)
	for i := range blocks {
		block[0] = l.change[i][patternBits]
		for bit := range patternBits {
			set := block[1<<bit : 2<<bit]
			for j := range set {
				set[j] = l.change[i][bit]
			}
			kernels.addVectors(set, block[:1<<bit])
		}
		kernels.addVectors(w[i*blockSize:][:blockSize], block[:])
	}
}
