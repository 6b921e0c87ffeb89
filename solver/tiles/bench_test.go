package tiles

import (
	"context"
	"fmt"
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
)

// BenchmarkPar gives the mean score of seeds 1 to 50 of the default board at each effort up
// to par's, and to compare, with no effort and 2 s.
func BenchmarkPar(b *testing.B) {
	const seeds = 50
	run := func(b *testing.B, effort solver.Effort, budget time.Duration) {
		var total int
		var slowest time.Duration
		for b.Loop() {
			total = 0
			for seed := range game.Deal(seeds) {
				began := time.Now()
				ctx, cancel := context.WithTimeout(b.Context(), budget)
				_, end := solve(ctx, b, deal(4, 10, 10, seed+1), solver.Options{Goal: solver.BestLine, Effort: effort})
				cancel()
				total, slowest = total+end.Score(), max(slowest, time.Since(began))
			}
		}
		b.ReportMetric(float64(total)/seeds, "points/board")
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*seeds), "s/board")
		b.ReportMetric(slowest.Seconds(), "s/slowest")
	}
	for effort := solver.MinEffort; effort <= solver.DefaultEffort; effort++ {
		b.Run(fmt.Sprint("effort=", effort), func(b *testing.B) { run(b, effort, time.Hour) })
	}
	b.Run("time=2s", func(b *testing.B) { run(b, 0, 2*time.Second) })
}

// BenchmarkEveryPosition asks both goals of each position of a default game, as a review
// does. The player always takes the middle move.
func BenchmarkEveryPosition(b *testing.B) {
	const games = 5
	for effort := solver.Effort(3); effort <= solver.DefaultEffort; effort++ {
		b.Run(fmt.Sprint("effort=", effort), func(b *testing.B) {
			positions := 0
			for b.Loop() {
				for seed := range game.Deal(games) {
					for _, p := range middleGame(deal(4, 10, 10, seed+1)) {
						positions++
						for _, goal := range []solver.Goal{solver.BestLine, solver.AnyWin} {
							Solve(b.Context(), p, solver.Options{Goal: goal, Effort: effort})
						}
					}
				}
			}
			b.ReportMetric(float64(positions)/float64(b.N*games), "positions/game")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*games), "s/game")
		})
	}
}

// middleGame returns the positions of a game that always takes the middle move.
func middleGame(p tiles.Position) (positions []tiles.Position) {
	for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
		positions = append(positions, p)
		p, _ = p.Apply(moves[len(moves)/2])
	}
	return positions
}

func BenchmarkBeam(b *testing.B) {
	for _, size := range []struct{ colors, side, width int }{{4, 10, 1000}, {5, 15, 1000}, {4, 40, 10}} {
		b.Run(fmt.Sprintf("%dx%[1]d/colors=%d/width=%d", size.side, size.colors, size.width), func(b *testing.B) {
			p := deal(size.colors, size.side, size.side, 1)
			var line beam.Line
			for b.Loop() {
				line = fixedBeam(p, size.width)
			}
			b.ReportMetric(float64(line.Score), "points")
		})
	}
}
