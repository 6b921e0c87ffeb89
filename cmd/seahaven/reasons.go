package main

import (
	"slices"

	"xparlor/cmd/internal/coach"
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

// idea names what a move shuts in or uses up.
func idea(p position, played card.Move, better []card.Move) coach.Idea[position, card.Move] {
	say := func(text words.Message, lit ...card.Card) coach.Idea[position, card.Move] {
		return coach.Idea[position, card.Move]{Text: text, Lit: cards.Lit[position](lit...)}
	}
	after, _ := p.Apply(played)
	other, _ := p.Apply(better[0])
	if played.To < seahaven.Piles && slices.Contains(after.Pile(int(played.To)), played.Card) {
		under := p.Pile(int(played.To))
		if i := slices.IndexFunc(under, func(c card.Card) bool { return c.Suit() == played.Card.Suit() && c.Rank() < played.Card.Rank() }); i >= 0 {
			return say(words.Text("It buries %v, which must go home before it.", words.Card(under[i])), under[i], played.Card)
		}
		if i := slices.IndexFunc(under, func(c card.Card) bool { return c.Rank() == after.Home(c.Suit())+1 }); i >= 0 {
			return say(words.Text("It buries %v, which its ace stack needs next.", words.Card(under[i])), under[i])
		}
		if emptyPiles(p) == 1 && emptyPiles(after) == 0 && emptyPiles(other) > 0 {
			return say(words.Text("It fills the last empty pile."), played.Card)
		}
		for _, m := range better[:min(len(better), planLength)] {
			if m.From == played.To && slices.Contains(under, m.Card) {
				return say(words.Text("It covers %v, which the better line soon moves.", words.Card(m.Card)), m.Card)
			}
		}
	}
	switch free := freeWork(after); {
	case free == 0 && freeWork(p) > 0 && freeWork(other) > 0:
		return say(words.Text("It fills the last free work stack."), played.Card)
	case played.To >= card.Work1 && free < freeWork(other):
		return say(words.Plural("It ties up a work stack, and leaves only %d free.", "It ties up a work stack, and leaves only %d free.").With(free), played.Card)
	case played.From < seahaven.Piles && better[0].From < seahaven.Piles && played.From != better[0].From:
		return say(words.Text("It digs in pile %d, but the better line starts in pile %d.", int(played.From)+1, int(better[0].From)+1), played.Card)
	}
	return say(words.Message{})
}

// planLength is how many moves ahead count as soon.
const planLength = 8

func freeWork(p position) (n int) {
	for _, c := range p.Work() {
		if c == card.None {
			n++
		}
	}
	return n
}

// obstacle names the least buried of the cards that could go home next.
func obstacle(p position) words.Message {
	nearest, depth := card.None, 0
	for i := range seahaven.Piles {
		for j, c := range p.Pile(i) {
			if above := len(p.Pile(i)) - 1 - j; c.Rank() == p.Home(c.Suit())+1 && (nearest == card.None || above < depth) {
				nearest, depth = c, above
			}
		}
	}
	if depth <= freeWork(p) {
		return words.Message{}
	}
	return words.Plural("The nearest card for home, %[2]v, lies under %[1]d card, and the work stacks lack the room.",
		"The nearest card for home, %[2]v, lies under %[1]d cards, and the work stacks lack the room.").With(depth, words.Card(nearest))
}
