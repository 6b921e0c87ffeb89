package main

import (
	"math/rand/v2"

	"xparlor/solver/tiles/internal/rating"
)

type (
	// weights is a network in floating point, or a number for each of its weights.
	weights   = rating.Weights[float32]
	vector    = [rating.Width]float32
	head      = [rating.HeadSize]float32
	tileTable = [rating.TilePatterns]vector
)

// tileWeights is how many of the weights, the first, are those of the tiles.
const tileWeights = rating.TilePatterns * rating.Width

// publish writes w as the solver's network.
func publish(w *weights, n *rating.Network) {
	kernels.round(n.Numbers()[:tileWeights], w.Numbers()[:tileWeights], rating.TileScale)
	kernels.round(n.Numbers()[tileWeights:], w.Numbers()[tileWeights:], rating.WeightScale)
	n.Prepare()
}

// weightsOf undoes publish.
func weightsOf(n *rating.Network) *weights {
	w := new(weights)
	toFloats(w.Numbers()[:tileWeights], n.Numbers()[:tileWeights], rating.TileScale)
	toFloats(w.Numbers()[tileWeights:], n.Numbers()[tileWeights:], rating.WeightScale)
	return w
}

func toFloats(to []float32, from []int16, scale float32) {
	unit := 1 / scale
	for i, n := range from {
		to[i] = float32(n) * unit
	}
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
	var ofBit [patternBits]vector
	for pattern := range w.Tile {
		for bit := range ofBit {
			if pattern%blockSize == 0 {
				scatter(ofBit[bit][:], 0.06)
			}
			for i, x := range ofBit[bit] {
				w.Tile[pattern][i] += x * float32(pattern>>bit&1)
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
