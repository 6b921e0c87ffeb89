package main

import (
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/card"
)

func BenchmarkGrades(b *testing.B) {
	// The other player counts only the cards at home and the free work stacks.
	other := grade.Planner[position, card.Move]{Looks: 40, Noise: 3, Rate: func(p position) (value int, key uint64) {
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
	playtest.BenchmarkGrades(b, subject, 600, other.Play, 4)
}
