package main

import (
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/michaels"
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

// idea names the card that a move shuts in, and what needed it.
func idea(p position, played card.Move, better []card.Move) coach.Idea[position, card.Move] {
	say := func(text words.Message, lit ...card.Card) coach.Idea[position, card.Move] {
		return coach.Idea[position, card.Move]{Text: text, Lit: cards.Lit[position](lit...)}
	}
	_, lifted := p.Pile(int(played.From)).Cut(played.Card)
	under := p.Pile(int(played.To))
	if end := lifted.Top(); slices.Contains(under, end.Lower()) {
		return say(words.Text("It puts %v above %v, which needs it.", words.Card(end), words.Card(end.Lower())), end, end.Lower())
	}
	for i, m := range better {
		switch {
		case m.Card == played.Card && i == 0: // to another empty pile
			return say(words.Message{})
		case m.Card == played.Card:
			return say(words.Text("It comes too soon: the better line moves %v later.", words.Card(m.Card)), m.Card)
		case len(under) == 0 && m.Card.Rank() == card.King:
			return say(words.Text("It takes an empty pile, and %v needs one first.", words.Card(m.Card)), m.Card)
		case slices.Contains(under, m.Card):
			return say(words.Text("It piles more onto %v, which the better line moves earlier.", words.Card(m.Card)), m.Card)
		}
	}
	return say(words.Message{})
}

// obstacle names a card that lies under the one onto which it must go.
func obstacle(p position) words.Message {
	for i := range michaels.Piles {
		for j, c := range p.Pile(i) {
			if k := slices.IndexFunc(p.Pile(i)[j:], c.Precedes); k > 0 {
				return words.Text("%v is still under %v, which it needs.", words.Card(c), words.Card(p.Pile(i)[j+k]))
			}
		}
	}
	return words.Message{}
}
