package main

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/card"
	"xparlor/game/michaels"
	solver "xparlor/solver/michaels"
)

// person is a player who likes cards in sequence and empty piles, and fears a pile that ends in an ace.
var person = grade.Planner[position, card.Move]{Rate: rate, Looks: 3, Noise: 16}

var grades = grade.Scale[position]{Player: person.Play, PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

var setter = coach.Setter[position, card.Move]{Deal: michaels.Deal, Solve: solver.Solve, Person: person}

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
