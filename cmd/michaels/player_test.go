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
	// A random player is no judge of a puzzle. This one looks ahead, for positions with many moves.
	mobile := grade.Planner[position, card.Move]{Looks: 8, Noise: 2, Rate: func(p position) (int, uint64) { return len(p.Moves()), 0 }}
	playtest.BenchmarkPuzzles(b, subject, 100, subject.Solves(mobile))
}

func TestPuzzles(t *testing.T) { playtest.TestPuzzles(t, subject) }
