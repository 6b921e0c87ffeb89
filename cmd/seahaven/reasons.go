package main

import (
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

func describe(p position, m card.Move) words.Message {
	if m.To < seahaven.Piles {
		return cards.Describe(m, p.Pile(int(m.To)).Top())
	}
	return cards.Describe(m, card.None)
}

// Reasons for a hint, by the moves until a card below it goes to its ace stack.
var (
	uncoversForHome = words.Plural("It uncovers %[2]v, which goes home next.", "It uncovers %[2]v, which goes home %[1]d moves later.")
	digsForAPlace   = words.Plural("It digs for %[2]v, which takes %[3]v next.", "It digs for %[2]v, which %[1]d moves later takes %[3]v.")
	digsForHome     = words.Plural("It digs for %[2]v, which the next move frees.", "It digs for %[2]v, which goes home %[1]d moves later.")
)

// reason names the first thing that a line gains in the pile that its first move
// takes from. A gain elsewhere would be true, but no reason for this move.
func reason(p position, line []card.Move) words.Message {
	from := line[0].From
	if from >= seahaven.Piles {
		return words.Text("It frees a work stack.")
	}
	left, _ := p.Pile(int(from)).Cut(line[0].Card)
	uncovered, empty := left.Top(), emptyPiles(p)
	for i, m := range line {
		p, _ = p.Apply(m)
		if i > 0 && m.From == from {
			left, _ = left.Cut(m.Card)
		}
		end := left.Top()
		if end == card.None && emptyPiles(p) > empty {
			return cards.EmptiesAPile.With(i + 1)
		} else if end == card.None { // a king has filled another meanwhile
			break
		}
		switch home, name := end.Rank() <= p.Home(end.Suit()), words.Card(end); {
		case m.To == from && end == uncovered:
			return cards.UncoversAPlace.With(i, name, words.Card(m.Card))
		case m.To == from:
			return digsForAPlace.With(i, name, words.Card(m.Card))
		case home && i == 0:
			return words.Text("It frees %v.", name)
		case home && end == uncovered:
			return uncoversForHome.With(i, name)
		case home:
			return digsForHome.With(i, name)
		}
	}
	if uncovered == card.None {
		return words.Text("It only changes piles.")
	}
	return words.Text("It uncovers %v.", words.Card(uncovered))
}

func emptyPiles(p position) (n int) {
	for i := range seahaven.Piles {
		if len(p.Pile(i)) == 0 {
			n++
		}
	}
	return n
}
