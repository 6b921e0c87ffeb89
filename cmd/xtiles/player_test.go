package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/tiles"
)

func BenchmarkGrades(b *testing.B) {
	// The other player likes few groups, and so large ones.
	other := grade.Planner[position, tiles.Cell]{Looks: 8, Noise: 4, Rate: func(p position) (int, uint64) {
		groups, covered := p.Moves(), 0
		for _, c := range groups {
			covered += len(p.Group(c))
		}
		return 3*(covered-tilesLeft(p)) - len(groups), 0
	}}
	playtest.BenchmarkGrades(b, subject, 300, other.Play, 4)
}
