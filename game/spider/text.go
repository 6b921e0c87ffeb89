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
// face-down cards in angle brackets. It gives the number of suits only if the known cards do not.
func (p Position) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Pack:%v\nRemoved:", p.pack)
	for _, s := range p.removed {
		b.WriteString(" " + s.String())
	}
	if p.HasUnknown() {
		if t := p.tally(); t.leastSuits() != p.suits {
			fmt.Fprintf(&b, "\n%s: %d", cardtext.Suits, p.suits)
		}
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

// Parse reads a position. Its cards tell how many decks and suits it has.
func Parse(text game.Text) (Position, error) { return ParseWithSuits(text, 0) }

// ParseWithSuits is [Parse] for a game that is said to have so many suits, should any card be unknown.
func ParseWithSuits(text game.Text, suits int) (p Position, err error) {
	labels := []cardtext.Label{cardtext.Pack, cardtext.Removed, cardtext.Suits}
	lines, err := cardtext.Lines(text, labels...)
	if err == nil {
		err = spellOut(lines)
	}
	if err != nil {
		return p, err
	}
	form, err := cardtext.Read(lines, labels...)
	if err != nil {
		return p, err
	}
	packLine, removedLine := form.Labelled[cardtext.Pack], form.Labelled[cardtext.Removed]
	w := written{Form: form}
	for word := range strings.FieldsSeq(packLine.Text) {
		c, err := w.card(packLine, word)
		if err != nil {
			return p, err
		}
		w.pack = append(w.pack, c)
	}
	if p.removed, err = readRemoved(form, removedLine); err != nil {
		return p, err
	}
	for _, l := range form.Piles {
		if err := w.readPile(l); err != nil {
			return p, err
		}
	}
	if err := w.checkMeaning(); err != nil {
		return p, err
	}
	if len(w.piles) > MaxPiles {
		return p, form.Piles[MaxPiles].Errorf("more than %d piles", MaxPiles)
	}
	p.piles, p.pack = w.piles, w.pack
	if !w.unknown {
		deck, gone := nearestDeck(&form.Tally, len(p.removed) == 0)
		p.removed, err = append(p.removed, gone...), form.Check(deck)
	}
	if err == nil && len(p.pack)%len(w.piles) != 0 {
		err = packLine.Errorf("a pack of %d does not make whole deals for %d piles (an empty pile is a lone colon)", len(p.pack), len(w.piles))
	}
	if err == nil && w.unknown {
		p, err = w.settle(p, suits)
	}
	if err != nil {
		return p, err
	}
	for i, hidden := range w.hidden {
		p.faceDown[i] = uint8(hidden)
		p.turnUp(i)
	}
	return p, nil
}

func readRemoved(form *cardtext.Form, l game.Line) (removed []card.Suit, err error) {
	for word := range strings.FieldsSeq(l.Text) {
		suit, err := card.ParseSuit(word)
		if err != nil {
			return nil, l.Errorf("%w", err)
		}
		removed = append(removed, suit)
		form.CountSuit(l, card.New(card.King, suit))
	}
	return removed, nil
}

// nearestDeck returns the cards that the writer must have meant, so that a fault names
// the right card. A game of one or two suits may be in any of them. If whole suits may
// be gone, they are those of the smallest game that explains the rest.
func nearestDeck(counted *cardtext.Tally, mayBeGone bool) (nearest card.Pile, gone []card.Suit) {
	const c, d, h, s = card.Clubs, card.Diamonds, card.Hearts, card.Spades
	// wrong is how many cards must be added or taken away to make n whole suits.
	wrong := func(suit card.Suit, n int) (cards int) {
		for r := card.Ace; r <= card.King; r++ {
			count := counted.Count(card.New(r, suit))
			cards += max(count-n, n-count)
		}
		return cards
	}
	var left, dealt [4]int // of each suit
	least := math.MaxInt
	for decks := 1; decks <= MaxDecks && least > 0; decks++ {
		for _, suits := range [][]card.Suit{{s}, {h}, {d}, {c}, {s, h}, {s, d}, {s, c}, {h, d}, {h, c}, {d, c}, {c, d, h, s}} {
			var all [4]int
			for _, suit := range suits {
				all[suit] = 4 * decks / len(suits)
			}
			rest, distance := all, 0
			for suit := c; suit <= s; suit++ {
				for mayBeGone && rest[suit] > 0 && wrong(suit, rest[suit]-1) < wrong(suit, rest[suit]) {
					rest[suit]--
				}
				distance += wrong(suit, rest[suit])
			}
			if distance < least {
				left, dealt, least = rest, all, distance
			}
		}
	}
	if left == [4]int{} { // a few stray cards are part of a suit
		return nearestDeck(counted, false)
	}
	for suit := c; suit <= s; suit++ {
		gone = append(gone, slices.Repeat([]card.Suit{suit}, dealt[suit]-left[suit])...)
	}
	for _, one := range card.Deck() {
		nearest = append(nearest, slices.Repeat(card.Pile{one}, left[one.Suit()])...)
	}
	return nearest, gone
}
