package main

import (
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

func describe(p position, m card.Move) words.Message {
	return cards.Describe(m, p.Pile(int(m.To)).Top())
}

// reason says what the line makes of the card that its first move uncovers.
func reason(p position, line []card.Move) words.Message {
	left, _ := p.Pile(int(line[0].From)).Cut(line[0].Card)
	uncovered := left.Top()
	if uncovered == card.None {
		return cards.EmptiesAPile.With(1)
	}
	for i, m := range line[1:] {
		if m.Card == uncovered.Lower() {
			return cards.UncoversAPlace.With(i+1, words.Card(uncovered), words.Card(m.Card))
		}
	}
	if line[0].Card.Rank() == card.King {
		return words.Text("It puts a king at the base of a pile.")
	}
	next, _ := p.Apply(line[0])
	return words.Text("It makes a run of %d.", runThrough(next.Pile(int(line[0].To)), line[0].Card))
}

// runThrough returns the length of the run in one suit that a card of a pile is part of.
func runThrough(pile card.Pile, c card.Card) int {
	under, from := pile.Cut(c)
	length := len(append(under[:len(under):len(under)], c).Run())
	for i := 1; i < len(from) && from[i].Precedes(from[i-1]); i++ {
		length++
	}
	return length
}
