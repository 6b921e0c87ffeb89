package spider

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
)

// String returns the pack, the removed suits and a line for each pile, with
// face-down cards in angle brackets.
func (p Position) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Pack:%v\nRemoved:", p.pack)
	for _, s := range p.removed {
		b.WriteString(" " + s.String())
	}
	for i, pile := range p.piles {
		b.WriteString("\n:")
		for _, c := range pile[:p.faceDown[i]] {
			b.WriteString(" <" + c.String() + ">")
		}
		b.WriteString(pile[p.faceDown[i]:].String())
	}
	return b.String() + "\n"
}

const packLabel, removedLabel = "Pack", "Removed"

// Parse reads a position. Its cards tell how many decks and suits it has.
func Parse(lines []game.Line) (p Position, err error) {
	form, err := cardtext.Read(lines, map[string]string{"pack": packLabel, "removed": removedLabel})
	if err != nil {
		return p, err
	}
	if len(form.Piles) > MaxPiles {
		return p, form.Piles[MaxPiles].Errorf("more than %d piles", MaxPiles)
	}
	packLine, removedLine := form.Labelled[packLabel], form.Labelled[removedLabel]
	if p.pack, err = form.Cards(packLine); err != nil {
		return p, err
	}
	for word := range strings.FieldsSeq(removedLine.Text) {
		suit, err := card.ParseSuit(word)
		if err != nil {
			return p, removedLine.Errorf("%w", err)
		}
		p.removed = append(p.removed, suit)
		form.CountSuit(removedLine, card.New(card.King, suit))
	}
	for _, l := range form.Piles {
		if err := p.readPile(form, l); err != nil {
			return p, err
		}
	}
	if err := form.Check(nearestDeck(form)); err != nil {
		return p, err
	}
	if len(p.pack)%len(p.piles) != 0 {
		return p, packLine.Errorf("a pack of %d does not make whole deals for %d piles (an empty pile is a lone colon)",
			len(p.pack), len(p.piles))
	}
	return p, nil
}

func (p *Position) readPile(form *cardtext.Form, l game.Line) error {
	var pile card.Pile
	hidden := 0
	for word := range strings.FieldsSeq(l.Text) {
		if inner, ok := strings.CutPrefix(word, "<"); ok && strings.HasSuffix(inner, ">") {
			hidden++
			if hidden <= len(pile) {
				return l.Errorf("%.20q is face down on a face-up card", word)
			}
			word = strings.TrimSuffix(inner, ">")
		}
		c, err := form.Card(l, word)
		if err != nil {
			return err
		}
		pile = append(pile, c)
	}
	p.faceDown[len(p.piles)] = uint8(hidden)
	p.piles = append(p.piles, pile)
	p.turnUp(len(p.piles) - 1)
	return nil
}

// nearestDeck guesses what the writer meant, so that a fault names the right card.
// A game of one or two suits may be in any of them.
func nearestDeck(form *cardtext.Form) (nearest card.Pile) {
	const c, d, h, s = card.Clubs, card.Diamonds, card.Hearts, card.Spades
	least := math.MaxInt
	for decks := 1; decks <= MaxDecks && least > 0; decks++ {
		for _, suits := range [][]card.Suit{{c, d, h, s}, {s, h}, {s}, {h}, {d}, {c}, {s, d}, {s, c}, {h, d}, {h, c}, {d, c}} {
			deck := slices.Repeat(card.Deck(), decks)
			for i, old := range deck {
				deck[i] = card.New(old.Rank(), suits[int(old.Suit())%len(suits)])
			}
			if distance := form.Distance(deck); distance < least {
				nearest, least = deck, distance
			}
		}
	}
	return nearest
}
