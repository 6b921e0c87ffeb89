package main

import (
	"fmt"

	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

func describe(p position, m card.Move) string {
	if m.To < seahaven.Piles {
		return cards.Describe(m, p.Pile(int(m.To)).Top())
	}
	return cards.Describe(m, card.None)
}

// reason names the first thing that a line gains: a card at home, or an empty pile.
func reason(p position, line []card.Move) string {
	for i, m := range line {
		next, _ := p.Apply(m)
		for suit := range card.Suit(4) {
			// The first step after the move itself takes the card that it has freed.
			if steps := p.Steps(m); len(steps) > 1 && steps[1].Home(suit) > p.Home(suit) {
				freed := cards.Name(card.New(steps[1].Home(suit), suit))
				return words.Plural{One: "It frees %[2]s.", Other: "It frees %[2]s in %[1]d moves."}.With(i+1, freed)
			}
		}
		if m.From < seahaven.Piles && len(next.Pile(int(m.From))) == 0 {
			return cards.EmptiesAPile.With(i + 1)
		}
		p = next
	}
	return fmt.Sprintf("It leaves %d of the work stacks free.", freeAfter(p))
}

func freeAfter(p position) (free int) {
	for _, c := range p.Work() {
		if c == card.None {
			free++
		}
	}
	return free
}
