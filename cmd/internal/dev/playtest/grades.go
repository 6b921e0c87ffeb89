package playtest

import (
	"context"
	"slices"
	"testing"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
)

// BenchmarkGrades grades the first deals that can be won, and lets another player
// play each so many times.
func BenchmarkGrades[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M], deals int, other grade.Player[P], playOuts int) {
	var graded, won [grade.Hard + 1]float64
	var times []time.Duration
	for _, p := range s.New().WinnableStarts(1, deals) {
		start := time.Now()
		g := s.New().Grades.Of(context.Background(), p)
		times = append(times, time.Since(start))
		graded[g]++
		won[g] += float64(other.Wins(b.Context(), p, playOuts)) / float64(playOuts)
	}
	figures := map[string]float64{"ms-to-grade": Percentile(times, 0.5)}
	for g := grade.Easy; g <= grade.Hard; g++ {
		figures["%-"+g.String()], figures["%-other-wins-"+g.String()] = 100*graded[g]/float64(deals), 100*won[g]/graded[g]
	}
	Report(b, figures)
}

// benchmarkGradedDeals times Ctrl-N in the default variant, at each grade in turn.
func benchmarkGradedDeals[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	var times []time.Duration
	for _, name := range grade.Names[grade.Easy:] {
		AtHome(b)
		a := s.Open(b, "-difficulty", name)
		for a.Settle(); len(times) < 10*slices.Index(grade.Names, name); {
			start := time.Now()
			a.Keys("ctrl+n")
			a.Settle()
			times = append(times, time.Since(start))
		}
		a.Close()
	}
	Report(b, map[string]float64{"ms-median": Percentile(times, 0.5), "ms-worst": Percentile(times, 1)})
}
