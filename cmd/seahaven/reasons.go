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

// Reasons for a hint, by the moves until a card below it goes to its ace stack.
var (
	uncoversForHome = words.Plural{One: "It uncovers %[2]s, which goes home next.", Other: "It uncovers %[2]s, which goes home %[1]d moves later."}
	digsForHome     = words.Plural{One: "It digs for %[2]s, which the next move frees.", Other: "It digs for %[2]s, which goes home %[1]d moves later."}
)

// reason names the first thing that a line gains in the pile that its first move
// takes from. A gain elsewhere would be true, but no reason for this move.
func reason(p position, line []card.Move) string {
	from := line[0].From
	if from >= seahaven.Piles {
		return "It frees a work stack."
	}
	left, _ := p.Pile(int(from)).Cut(line[0].Card)
	uncovered := left.Top()
	for i, m := range line {
		p, _ = p.Apply(m)
		if i > 0 && m.From == from {
			left, _ = left.Cut(m.Card)
		}
		end := left.Top()
		if end == card.None {
			return cards.EmptiesAPile.With(i + 1)
		}
		switch home, name := end.Rank() <= p.Home(end.Suit()), cards.Name(end); {
		case m.To == from && end == uncovered:
			return cards.UncoversAPlace.With(i, name, cards.Name(m.Card))
		case m.To == from:
			return fmt.Sprintf("It digs for %s, which %d moves later takes %s.", name, i, cards.Name(m.Card))
		case home && i == 0:
			return fmt.Sprintf("It frees %s.", name)
		case home && end == uncovered:
			return uncoversForHome.With(i, name)
		case home:
			return digsForHome.With(i, name)
		}
	}
	return fmt.Sprintf("It uncovers %s.", cards.Name(uncovered))
}
