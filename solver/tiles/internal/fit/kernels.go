// The learner's inner loops in plain Go. The assembly code computes the same, but for rounding.

package main

import (
	"math"

	"xparlor/solver/tiles/internal/rating"
)

// propagateColumnPlain adds to g the gradient of one column's weights, given the
// slope of its units. It also adds those units to total.
func propagateColumnPlain(g *rating.Network, unmix *matrix, t *rating.Trace, slope, total *rating.Vector) {
	add := func(to, v *rating.Vector, factor float32) {
		for i := range to {
			to[i] += factor * v[i]
		}
	}
	gated := func(slope rating.Vector, units *rating.Vector) *rating.Vector {
		for i, unit := range units {
			if unit <= 0 {
				slope[i] = 0
			}
		}
		return &slope
	}
	add(total, &t.Column, 1)
	toColumn := gated(*slope, &t.Column)
	for _, pattern := range t.Pattern.Outline {
		add(&g.Outline[pattern], toColumn, 1)
	}
	var toPool rating.Vector
	for i := range rating.Width {
		add(&g.Mix[i], toColumn, t.Pool[i])
		add(&toPool, &unmix[i], toColumn[i])
	}
	for y := range t.Pattern.Height {
		toTile := gated(toPool, &t.Tiles[y])
		for _, pattern := range t.Pattern.Tiles[y] {
			add(&g.Tile[pattern], toTile, 1)
		}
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
