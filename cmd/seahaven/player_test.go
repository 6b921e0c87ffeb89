package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/card"
)

// other is a player who counts only the cards at home and the free work stacks.
var other = grade.Planner[position, card.Move]{Looks: 40, Noise: 3, Rate: func(p position) (value int, key uint64) {
	for suit := range card.Suit(4) {
		value += 4 * int(p.Home(suit))
	}
	for _, c := range p.Work() {
		if c == card.None {
			value += 2
		}
	}
	_, key = rate(p)
	return value, key
}}

func BenchmarkGrades(b *testing.B) { playtest.BenchmarkGrades(b, subject, 600, other.Play, 4) }
func BenchmarkPuzzles(b *testing.B) {
	playtest.BenchmarkPuzzles(b, subject, 200, subject.Solves(other))
}
func TestPuzzles(t *testing.T) { playtest.TestPuzzles(t, subject) }
