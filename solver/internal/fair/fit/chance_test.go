package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/solver/internal/fair"
)

var (
	firstChecked = flag.Int("first", 1, "the first deal of BenchmarkChance")
	ownChecked   = flag.Int("deals", 400, "how many of its own games the player plays")
	tenthChecked = flag.Int("tenth", 100, "how many play-outs it aims at for a tenth of the scale")
)

// band is the forecasts of one tenth of the scale. All but the counts are sums, in points.
type band struct {
	games, forecasts int
	views            map[fair.View]bool
	said, won, luck  float64
	squares          float64 // of each game's whole miss, since its forecasts share their result
}

func bandsOf(games [][]forecast, c *fair.Calibration) (bands [10]band) {
	for i := range bands {
		bands[i].views = map[fair.View]bool{}
	}
	for _, forecasts := range games {
		misses := map[*band]float64{}
		for _, f := range forecasts {
			b, said := &bands[f.tenth(c)], float64(f.percent(c))
			b.forecasts, b.views[f.view] = b.forecasts+1, true
			b.said, b.won, b.luck = b.said+said, b.won+100*float64(f.won), b.luck+100*float64(f.luck)
			misses[b] += 100*float64(f.won-f.luck) - said
		}
		for b, miss := range misses {
			b.games, b.squares = b.games+1, b.squares+miss*miss
		}
	}
	return bands
}

// report prints each tenth's mean chance, its share of wins, and that share less luck, with its standard error.
func report(games [][]forecast) (widest float64) {
	const mostError, fewestViews = 5, 10
	fmt.Println("\ntenth\tgames\tviews\tsaid\twon\tless luck\terror")
	for i, t := range bandsOf(games, fair.FittedCalibration()) {
		n, note := float64(max(t.forecasts, 1)), ""
		spread := math.Sqrt(t.squares) / n
		if spread > mostError || len(t.views) < fewestViews {
			note = "\ttoo few"
		}
		fmt.Printf("%d\t%d\t%d\t%.1f\t%.1f\t%.1f\t%.1f%s\n", 10*i, t.games, len(t.views), t.said/n, t.won/n, (t.won-t.luck)/n, spread, note)
		widest = max(widest, math.Abs(t.won-t.luck-t.said)/n)
	}
	return widest
}

// BenchmarkChance sets the chance beside the wins that follow it, on deals that nothing was fitted on.
// Careless play gets two tables: of the careless positions, and of those that the player goes on to reach.
func BenchmarkChance(b *testing.B) {
	first, c := game.Deal(*firstChecked), fair.FittedCalibration()
	for _, suits := range []int{4, 2, 1} {
		b.Run(fmt.Sprintf("own/suits=%d", suits), func(b *testing.B) {
			for b.Loop() {
				games := ownGames(normal(suits), first, *ownChecked)
				won := 0.0
				for _, forecasts := range games {
					won += float64(forecasts[0].won)
				}
				b.ReportMetric(won, "won")
				// With few suits the player is seldom in trouble, so those positions are played again.
				var wanted tenths
				for i, t := range bandsOf(games, c) {
					wanted[i] = (*tenthChecked - t.games) / 2
				}
				b.ReportMetric(report(append(games, playOuts(slices.Concat(games...), wanted, c)...)), "widest-gap")
			}
		})
		b.Run(fmt.Sprintf("careless/suits=%d", suits), func(b *testing.B) {
			for b.Loop() {
				var starts, sequels [][]forecast
				// In rounds, a longer run adds to the games of a shorter one.
				// The middle of the scale has the most luck, and so needs the most games.
				const perRound = 8
				wanted := tenths{3, 4, 6, perRound, perRound, perRound, 7, 5, 3, 2}
				for done := 0; done < *tenthChecked; done += perRound {
					for _, forecasts := range carelessGames(normal(suits), first+game.Deal(gamesPerPlace*done), wanted) {
						starts, sequels = append(starts, forecasts[:1]), append(sequels, forecasts[1:])
					}
				}
				b.ReportMetric(report(starts), "widest-gap")
				b.ReportMetric(report(sequels), "widest-later-gap")
			}
		})
	}
}

// The mean must be zero whatever the rating, or else results less their luck would be biased.
func TestLuckEvensOut(t *testing.T) {
	p, random := fair.NewPlayer(fittedFor(four), 1), rand.New(rand.NewPCG(1, 1))
	v := fair.See(four.Deal(1))
	line, _ := p.Line(t.Context(), &v, fair.Effort{Positions: 1})
	for _, m := range []card.Move{{From: card.Pack}, line[0]} {
		const draws = 100
		var sum, squares float64
		for range draws {
			gift := float64(luck(p, v, m, shuffled(&v, random), random))
			sum, squares = sum+gift, squares+gift*gift
		}
		if v.EffectOf(m) != fair.Revealing || squares == 0 || math.Abs(sum) > 3*math.Sqrt(squares) {
			t.Errorf("the luck of %d draws after %v adds up to %v, and its squares to %v", draws, m, sum, squares)
		}
	}
}

func TestFitCurvesFindsAKnownCurve(t *testing.T) {
	random, view := rand.New(rand.NewPCG(1, 1)), fair.See(normal(4).Deal(1))
	want := fair.Curve{Shift: fair.One / 2, Slope: 3 * fair.One / 2, Bend: -fair.One / 2}
	var games [][]forecast
	for range 4000 {
		value := fair.Value(random.IntN(6*fair.One) - 3*fair.One)
		f := forecast{view: view, value: value}
		if random.IntN(100) < want.Percent(value) {
			f.won = 1
		}
		games = append(games, []forecast{f})
	}
	got := fitCurves(games)[view.Deals()]
	for value := fair.Value(-3 * fair.One); value <= 3*fair.One; value += fair.One {
		if gap := got.Percent(value) - want.Percent(value); gap < -4 || gap > 4 {
			t.Errorf("%d gives %d, want %d", value, got.Percent(value), want.Percent(value))
		}
	}
}

func TestCarelessGamesAreWorseThanTheWeakestEffort(t *testing.T) {
	v := normal(2)
	results := onAllCores(fittedFor(v), 100, func(p *fair.Player, n int) [2]bool {
		start := v.Deal(game.Deal(n + 1))
		positions := carelessGame(p, start, rand.New(rand.NewPCG(uint64(n), 1)))
		end, _ := p.Play(t.Context(), start, fair.Efforts[0], nil)
		return [2]bool{positions[len(positions)-1].Won(), end.Won()}
	})
	wins := func(player int) int {
		return len(slices.DeleteFunc(slices.Clone(results), func(won [2]bool) bool { return !won[player] }))
	}
	if wins(0) == 0 || wins(0) >= wins(1) {
		t.Errorf("careless play wins %d, and the weakest effort %d", wins(0), wins(1))
	}
}
