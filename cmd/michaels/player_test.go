package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/card"
)

// other is a player who makes any move, at random.
var other = grade.Planner[position, card.Move]{Looks: 1, Noise: 100, Rate: func(position) (int, uint64) { return 0, 0 }}

func BenchmarkGrades(b *testing.B) { playtest.BenchmarkGrades(b, subject, 1000, other.Play, 8) }
func BenchmarkPuzzles(b *testing.B) {
	playtest.BenchmarkPuzzles(b, subject, 200, subject.Solves(other))
}
func TestPuzzles(t *testing.T) { playtest.TestPuzzles(t, subject) }
