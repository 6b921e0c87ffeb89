package main

import (
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/card"
	"xparlor/game/michaels"
	solver "xparlor/solver/michaels"
)

// person is a player who likes cards in sequence and empty piles, and fears a pile that ends in an ace.
var person = grade.Planner[position, card.Move]{Rate: rate, Looks: 3, Noise: 16}

var grades = grade.Scale[position]{Player: person.Play, PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

var setter = coach.Setter[position, card.Move]{Deal: michaels.Deal, Solve: solver.Solve, Person: person, Dull: hasPlainAnswer}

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

// hasPlainAnswer reports whether some right move can be seen to be safe without looking ahead.
func hasPlainAnswer(p position, _ card.Move, right []card.Move) bool {
	empty, kings := 0, 4
	for i := range michaels.Piles {
		if pile := p.Pile(i); len(pile) == 0 {
			empty++
		} else if pile[0].Rank() == card.King {
			kings--
		}
	}
	return slices.ContainsFunc(right, func(m card.Move) bool {
		_, lifted := p.Pile(int(m.From)).Cut(m.Card)
		onto := p.Pile(int(m.To))
		if len(onto) == 0 {
			return empty >= kings
		}
		return len(onto.Run()) == len(onto) && onto[0].Rank() == card.King || len(lifted.Run()) == len(lifted) && lifted.Top().Rank() == card.Ace
	})
}
