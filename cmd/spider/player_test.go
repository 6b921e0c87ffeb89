package main

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

func BenchmarkGrades(b *testing.B) {
	// A simple player wins next to no deal of four suits. So the other is the solver that sees all cards, with too little time.
	playtest.BenchmarkGrades(b, subject, 150, func(ctx context.Context, p position, _ *rand.Rand) bool {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Millisecond)
		defer cancel()
		return search.Solve(ctx, p, solver.Options{Goal: solver.VerdictOnly, Jobs: 1}).Verdict == solver.Solved
	}, 5)
}

func costOf(p position, line ...card.Move) (cost int) {
	var steps []search.Step
	for _, m := range line {
		steps = append(steps, search.Step{View: search.See(p), Move: m})
		p, _ = p.Apply(m)
	}
	judged, _ := search.Review(context.Background(), steps, solver.Options{})
	for _, j := range judged {
		cost += int(j.Cost)
	}
	return cost
}

func TestAPuzzlesTemptingMoveCostsTenAndItsAnswerNothing(t *testing.T) {
	t.Parallel()
	for n := range game.Deal(play.Levels) {
		p := puzzle(t.Context(), n+1)
		answer := assess(t.Context(), p.Position, solver.Options{}).Line
		expect(t, costOf(p.Position, p.Tempting) >= 10 && costOf(p.Position, answer...) == 0, "puzzle %d: %v against %v in\n%v", n+1, p.Tempting, answer, p.Position)
	}
}

func BenchmarkPuzzles(b *testing.B) {
	// The other player is the fair one at its lowest effort.
	playtest.BenchmarkPuzzles(b, subject, 50, func(p position, _ *rand.Rand) float64 {
		line, _ := search.FairLine(b.Context(), search.See(p), solver.Options{Effort: solver.MinEffort})
		if len(line) > 0 && costOf(p, line...) == 0 {
			return 1
		}
		return 0
	})
}
