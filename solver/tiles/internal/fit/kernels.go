// The learner's inner loops in plain Go. The assembly code computes the same, but for rounding.

package main

import (
	"math"

	"xparlor/solver/tiles/internal/rating"
)

type kernelSet struct {
	backOneLayer func(gradient, transpose *matrix, in, toOut, toIn *vector)
	backToTiles  func(gradient *tileTable, t *rating.Trace, toPool *vector)
	addVectors   func(to, from []vector)
	adam         func(weights, gradient, mean, square []float32, u *update)
	round        func(to []int16, from []float32, scale float32)
}

var (
	plainKernels = kernelSet{backOneLayerPlain, backToTilesPlain, addVectorsPlain, adamPlain, roundPlain}
	// kernels is replaced by assembly code where that can run.
	kernels = plainKernels
)

// backOneLayerPlain adds to the gradient of a layer's matrix, and sets the slope of
// its inputs, given that of its outputs.
func backOneLayerPlain(gradient, transpose *matrix, in, toOut, toIn *vector) {
	*toIn = vector{}
	for i := range rating.Width {
		for j := range rating.Width {
			gradient[i][j] += in[i] * toOut[j]
			toIn[j] += toOut[i] * transpose[i][j]
		}
	}
}

// backToTilesPlain adds the slope of the pool to each pattern of each tile, where its unit is active.
func backToTilesPlain(gradient *tileTable, t *rating.Trace, toPool *vector) {
	for y, units := range t.Tiles[:t.Pattern.Height] {
		for pair := range rating.Pairs {
			for _, pattern := range t.Pattern.Tiles[pair][y] {
				for i, unit := range units {
					gradient[pattern][i] += toPool[i] * float32(min(unit, 1))
				}
			}
		}
	}
}

// gate clears the slope of each unit that is not active. A branch would be mispredicted half the time.
func gate(slope, units *vector) {
	for i, unit := range units {
		active := uint32(-int32(math.Float32bits(unit)<<1>>1) >> 31)
		slope[i] = math.Float32frombits(math.Float32bits(slope[i]) & active)
	}
}

func addVectorsPlain(to, from []vector) {
	for j := range to {
		for i, x := range &from[j] {
			to[j][i] += x
		}
	}
}

func roundPlain(to []int16, from []float32, scale float32) {
	for i, x := range from {
		to[i] = int16(min(max(math.RoundToEven(float64(x*scale)), math.MinInt16), math.MaxInt16))
	}
}

// adamPlain updates the weights and the running means, and clears the gradient.
func adamPlain(weights, gradient, mean, square []float32, u *update) {
	for i := range weights {
		g := gradient[i] + u.trickle
		mean[i] += u.meanShare * (g - mean[i])
		square[i] += u.squareShare * (g*g + u.floor - square[i])
		weights[i] = u.retained*weights[i] - u.rate*mean[i]/float32(math.Sqrt(float64(square[i])))
		gradient[i] = 0
	}
}
