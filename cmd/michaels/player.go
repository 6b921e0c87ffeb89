package main

import (
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

// grades come from a player who likes cards in sequence and empty piles, and fears a pile that ends in an ace.
var grades = grade.Scale[position]{Player: grade.Planner[position, card.Move]{Rate: rate, Looks: 3, Noise: 16}.Play,
	PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

func rate(p position) (value int, _ uint64) {
	for i := range michaels.Piles {
		switch top := p.Pile(i).Top(); {
		case top == card.None:
			value += 4
		case top.Rank() == card.Ace:
			value -= 4
		}
	}
	return value + 3*p.InSequence(), 0
}
