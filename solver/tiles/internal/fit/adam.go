package main

import "math"

// An optimiser changes weights by Adam.
type optimiser struct {
	mean, square weights // running means of the gradients and of their squares
	bits         bitLearner
	steps        int
}

// An update holds the constants of one step.
type update struct {
	rate                   float32
	retained               float32 // the share of each weight that decay leaves
	meanShare, squareShare float32 // of the newest gradient in each running mean
	trickle                float32 // keeps an idle weight's mean from becoming denormal, which is slow
	floor                  float32 // keeps a rare pattern from leaping at each sample
}

// step changes w at the given rate, and clears the gradient.
func (o *optimiser) step(w, gradient *weights, rate float32) {
	const squareShare, decay = 0.002, 0.02
	o.steps++
	rate *= float32(math.Sqrt(1 - math.Pow(1-squareShare, float64(o.steps))))
	u := update{rate: rate, retained: 1 - rate*decay, meanShare: 0.1, squareShare: squareShare, trickle: 1e-15, floor: 1e-5}
	o.bits.step(&w.Tile, &gradient.Tile, u)
	kernels.adam(w.Numbers(), gradient.Numbers(), o.mean.Numbers(), o.square.Numbers(), &u)
}
