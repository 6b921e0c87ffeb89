package main

import (
	"math/rand/v2"
	"unsafe"

	"xparlor/solver/tiles/internal/rating"
)

type tileTable = [rating.TilePatterns]rating.Vector

// weights is a network all in floating point, or a number for each of its weights.
type weights struct {
	tile tileTable
	rating.Upper
}

func (w *weights) numbers() []float32 {
	return unsafe.Slice(&w.tile[0][0], unsafe.Sizeof(*w)/unsafe.Sizeof(w.tile[0][0]))
}

// publish writes w as the solver's network.
func (w *weights) publish(n *rating.Network) {
	n.Upper = w.Upper
	kernels.round(&n.Tile, &w.tile)
}

// weightsOf undoes publish.
func weightsOf(n *rating.Network) *weights {
	w := &weights{Upper: n.Upper}
	for pattern := range n.Tile {
		for i, x := range n.Tile[pattern] {
			w.tile[pattern][i] = float32(x) / rating.TileScale
		}
	}
	return w
}

// randomWeights returns weights to start from. Those of a tile's pattern are a
// sum over its bits, so that a rare pattern begins like its common neighbours.
func randomWeights(random *rand.Rand) *weights {
	w := new(weights)
	scatter := func(numbers []float32, deviation float64) {
		for i := range numbers {
			numbers[i] = float32(deviation * random.NormFloat64())
		}
	}
	var ofBit [patternBits]rating.Vector
	for pattern := range w.tile {
		for bit := range ofBit {
			if pattern%blockSize == 0 {
				scatter(ofBit[bit][:], 0.06)
			}
			for i, x := range ofBit[bit] {
				w.tile[pattern][i] += x * float32(pattern>>bit&1)
			}
		}
	}
	for i := range rating.Width {
		scatter(w.Mix[i][:], 0.08)
		scatter(w.Project[i][:rating.BoardUnits], 0.03)
	}
	for i := range rating.BoardUnits {
		w.Bias[i], w.Out[0][i] = 0.5, 0.2*float32(i%2*2-1)
	}
	return w
}
