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
	blocks      = len(rating.Network{}.Tile) / blockSize
)

// byBit holds a vector for each bit of each block, and last one for the whole block.
type byBit [blocks][patternBits + 1]rating.Vector

func (b *byBit) numbers() []float32 {
	return unsafe.Slice(&b[0][0][0], blocks*(patternBits+1)*rating.Width)
}

type bitLearner struct{ gradient, mean, square, change byBit }

// step changes w by what its bits learn from the gradient g.
func (l *bitLearner) step(w, g *rating.Network, u update) {
	var block [blockSize]rating.Vector
	for i := range blocks {
		copy(block[:], g.Tile[i*blockSize:])
		for bit := patternBits - 1; bit >= 0; bit-- {
			set := block[1<<bit : 2<<bit]
			for j := range set {
				addVectors(l.gradient[i][bit:bit+1], set[j:j+1])
			}
			addVectors(block[:1<<bit], set)
		}
		l.gradient[i][patternBits] = block[0]
	}
	u.retained = 0 // so that adam leaves just the change
	adam(l.change.numbers(), l.gradient.numbers(), l.mean.numbers(), l.square.numbers(), &u)
	for i := range blocks {
		block[0] = l.change[i][patternBits]
		for bit := range patternBits {
			set := block[1<<bit : 2<<bit]
			for j := range set {
				set[j] = l.change[i][bit]
			}
			addVectors(set, block[:1<<bit])
		}
		addVectors(w.Tile[i*blockSize:][:blockSize], block[:])
	}
}

func addVectors(to, from []rating.Vector) {
	for j := range to {
		a, b := &to[j], &from[j]
		for i := 0; i < rating.Width; i += 4 {
			a[i], a[i+1], a[i+2], a[i+3] = a[i]+b[i], a[i+1]+b[i+1], a[i+2]+b[i+2], a[i+3]+b[i+3]
		}
	}
}
