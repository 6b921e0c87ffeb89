package main

import (
	"context"
	"math/rand/v2"
	"testing"

	search "xparlor/solver/spider"
)

func TestFitGrades(t *testing.T) { subject.FitGrades(t, 200) }

func BenchmarkGrades(b *testing.B) {
	// The other player looks five times as far, and never slips.
	subject.BenchmarkGrades(b, 150, func(ctx context.Context, p position, _ *rand.Rand) bool {
		_, won, _ := search.PlayFair(ctx, p, search.MinEffort+2)
		return won
	}, 1)
}
