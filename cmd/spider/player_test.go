package main

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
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
