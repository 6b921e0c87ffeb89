package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/card"
)

func BenchmarkGrades(b *testing.B) {
	// The other player makes any move, at random.
	other := grade.Planner[position, card.Move]{Looks: 1, Noise: 100, Rate: func(position) (int, uint64) { return 0, 0 }}
	playtest.BenchmarkGrades(b, subject, 1000, other.Play, 8)
}
