package main

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	solver "xparlor/solver/seahaven"
)

// person is a player who likes cards at home, free work stacks, and low cards that are not buried.
var person = grade.Planner[position, card.Move]{Rate: rate, Looks: 30, Noise: 12}

var grades = grade.Scale[position]{Player: person.Play, PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

var setter = coach.Setter[position, card.Move]{Deal: seahaven.Deal, Solve: solver.Solve, Person: person, Dull: failsLate}

func rate(p position) (value int, key uint64) {
	const prime = 1099511628211
	for _, c := range p.Work() {
		if c != card.None {
			value -= 7
		}
	}
	for i := range seahaven.Piles {
		pile, hash := p.Pile(i), uint64(1)
		for j, c := range pile {
			hash = (hash ^ uint64(c)) * prime
			value -= 2
			if j > 0 && !c.Precedes(pile[j-1]) || j == 0 && c.Rank() != card.King {
				value -= 6
			}
			if wait := int(c.Rank() - p.Home(c.Suit())); wait <= 2 {
				value -= (3 - wait) * (len(pile) - 1 - j)
			}
		}
		key += hash ^ hash>>29 // the order of the piles does not matter
	}
	return value, key
}

// failsLate reports whether the tempting move goes well for longer than a person could foresee.
func failsLate(p position, tempting card.Move, _ []card.Move) bool {
	const foresight = 12
	after, _ := p.Apply(tempting)
	return len(person.Furthest(after)) > foresight
}
