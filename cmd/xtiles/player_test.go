package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/tiles"
)

// other is a player who likes few groups, and so large ones.
var other = grade.Planner[position, tiles.Cell]{Looks: 8, Noise: 4, Rate: func(p position) (int, uint64) {
	groups, covered := p.Moves(), 0
	for _, c := range groups {
		covered += len(p.Group(c))
	}
	return 3*(covered-tilesLeft(p)) - len(groups), 0
}}

func BenchmarkGrades(b *testing.B) { playtest.BenchmarkGrades(b, subject, 300, other.Play, 4) }
func BenchmarkPuzzles(b *testing.B) {
	playtest.BenchmarkPuzzles(b, subject, 100, subject.Solves(other))
}
func TestPuzzles(t *testing.T) { playtest.TestPuzzles(t, subject) }
