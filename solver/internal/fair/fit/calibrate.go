package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"

	"xparlor/game"
	"xparlor/solver/internal/fair"
)

const (
	// Calibration uses deals that neither the networks nor any benchmark have seen.
	firstOwnDeal, firstCarelessDeal game.Deal = 900_000, 950_000
	ownDeals, carelessPerTenth                = 250, 40
	// The forecasts of one game share its result, so each weighs little. The first weighs more, as
	// it is the only one of a careless position. No weight may depend on how the game went on.
	firstWeight, laterWeight = 0.5, 1.0 / 12
)

// calibrate fits the calibration of the networks that are built in, and writes it to a folder.
func calibrate(folder string) error {
	var fitted fair.Calibration
	for _, suits := range []int{1, 2, 4} {
		v := normal(suits)
		games := append(ownGames(v, firstOwnDeal, ownDeals), carelessGames(v, firstCarelessDeal, tenths(slices.Repeat([]int{carelessPerTenth}, 10)))...)
		fitted[fair.SpecialtyOf(suits)] = fitCurves(games)
	}
	data, err := json.MarshalIndent(fitted, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, fair.CalibrationFile), append(data, '\n'), 0o644)
}

// terms are the shift, slope and bend of a curve, or what each is multiplied by.
type terms [3]float32

// fitCurves is logistic regression. A few hundred games say little of one stage, so
// each stage's curve is a shared one plus a difference that is held near zero.
func fitCurves(games [][]forecast) (curves [fair.Stages]fair.Curve) {
	const rounds, rate, restraint = 5000, 0.1, 40
	shared, own := terms{0, 1, 0}, [fair.Stages]terms{}
	for range rounds {
		gradients, weight := gradientsOf(games, shared, &own)
		for stage, gradient := range gradients {
			for i, g := range gradient {
				shared[i] += rate * g / weight
				own[stage][i] += rate * (g - float32(restraint*own[stage][i])) / weight
			}
		}
	}
	for stage := range curves {
		fixed := func(i int) int { return int(math.Round(float64(shared[i]+own[stage][i]) * fair.One)) }
		curves[stage] = fair.Curve{Shift: fixed(0), Slope: fixed(1), Bend: fixed(2)}
	}
	return curves
}

// gradientsOf returns the gradient of the results' log-likelihood for each stage, and the forecasts' whole weight.
func gradientsOf(games [][]forecast, shared terms, own *[fair.Stages]terms) (gradients [fair.Stages]terms, weight float32) {
	for _, forecasts := range games {
		for i := range forecasts {
			f, w := &forecasts[i], float32(laterWeight)
			if i == 0 {
				w = firstWeight
			}
			value, stage := float32(f.value)/fair.One, f.view.Deals()
			inputs, logOdds := terms{1, value, max(value, 0)}, float32(0)
			for i, x := range inputs {
				logOdds += float32(x * (shared[i] + own[stage][i]))
			}
			miss := f.won - f.luck - fair.Logistic(logOdds)
			for i, x := range inputs {
				gradients[stage][i] += float32(w * miss * x)
			}
			weight += w
		}
	}
	return gradients, weight
}
