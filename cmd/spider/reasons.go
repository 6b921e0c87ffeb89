package main

import (
	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

func describe(p position, m card.Move) string {
	if m.From == card.Pack || m.To == card.Out {
		return cards.Describe(m, card.None)
	}
	return cards.Describe(m, p.Piles()[m.To].Top())
}

// reason names the first thing that a line gains. It looks no further than the
// first card turned or dealt, so it gives nothing hidden away.
func reason(p position, line []card.Move) string {
	switch {
	case line[0].From == card.Pack:
		return "No other move is needed first."
	case line[0].To == card.Out:
		return "It makes room."
	}
	joined := ""
	for i, m := range line {
		next, _ := p.Apply(m)
		switch {
		case m.To == card.Out:
			return words.Plural{One: "It completes a suit.", Other: "It completes a suit in %d moves."}.With(i)
		case m.From == card.Pack && joined == "":
			return words.Plural{One: "It gets the piles ready to deal on next.", Other: "It gets the piles ready to deal on in %d moves."}.With(i)
		case m.From == card.Pack:
			return joined
		case next.FaceDown(int(m.From)) < p.FaceDown(int(m.From)):
			return words.Plural{One: "It turns a card.", Other: "It turns a card in %d moves."}.With(i + 1)
		case emptyPiles(next) > emptyPiles(p) && joined == "":
			return cards.EmptiesAPile.With(i + 1)
		case m.Card.Precedes(p.Piles()[m.To].Top()) && joined == "":
			joined = words.Plural{One: "It makes a run of %[2]d in one suit.", Other: "It makes a run of %[2]d in one suit in %[1]d moves."}.With(i+1, len(next.Run(int(m.To))))
		}
		p = next
	}
	if joined == "" {
		return "It keeps the game going."
	}
	return joined
}

func emptyPiles(p position) (n int) {
	for _, pile := range p.Piles() {
		if len(pile) == 0 {
			n++
		}
	}
	return n
}
