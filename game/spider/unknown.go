package spider

import (
	"cmp"
	"iter"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/rule"
)

// A position may have cards that nobody knows, face down or in the pack. When such a
// card comes into sight, play stops until a move from [card.Unseen] has named it.

// cards yields every card that is still in play.
func (p Position) cards() iter.Seq[card.Card] {
	return slices.Values(slices.Concat(p.pack, slices.Concat(p.piles...)))
}

// HasUnknown reports whether any card is unknown.
func (p Position) HasUnknown() bool {
	return p.suits != 0 && slices.Contains(slices.Collect(p.cards()), card.Unknown)
}

// Unnamed returns the first pile that ends in a card which is yet to be named.
func (p Position) Unnamed() (pile int, found bool) {
	if p.suits == 0 {
		return 0, false
	}
	pile = slices.IndexFunc(p.piles, func(cards card.Pile) bool { return cards.Top() == card.Unknown })
	return pile, pile >= 0
}

// tally is how often each card is known to be in a game, whether in play or removed.
type tally [card.Unknown + 1]int

func (p Position) tally() (t tally) {
	for c := range p.cards() {
		t[c]++
	}
	for _, suit := range p.removed {
		for r := card.Ace; r <= card.King; r++ {
			t[card.New(r, suit)]++
		}
	}
	return t
}

func (t *tally) total() (n int) {
	for _, copies := range t {
		n += copies
	}
	return n
}

// usualSuits are in the order in which games of one, two and four suits take them.
var usualSuits = []card.Suit{card.Spades, card.Hearts, card.Diamonds, card.Clubs}

func (t *tally) suits() []card.Suit {
	return slices.DeleteFunc(slices.Clone(usualSuits), func(s card.Suit) bool {
		return !slices.ContainsFunc(card.Deck(), func(c card.Card) bool { return c.Suit() == s && t[c] > 0 })
	})
}

// leastSuits returns the fewest suits that a game with these cards can have.
func (t *tally) leastSuits() int { return [...]int{1, 1, 2, 4, 4}[len(t.suits())] }

// Suits returns the suits of the game. For those that no known card has yet shown, it takes the usual ones.
func (p Position) Suits() []card.Suit {
	t := p.tally()
	suits := t.suits()
	for _, s := range usualSuits {
		if len(suits) < cmp.Or(p.suits, t.leastSuits()) && !slices.Contains(suits, s) {
			suits = append(suits, s)
		}
	}
	return suits
}

// noRoomFor reports why a game with some known cards cannot have one more, or nil if it can.
func (p Position) noRoomFor(c card.Card, t *tally, total int) error {
	if shown := t.suits(); len(shown) >= p.suits && !slices.Contains(shown, c.Suit()) {
		return game.Errorf("the game has no suit for %v", c)
	}
	if t[c] >= total/int(card.King)/p.suits {
		return game.Errorf("the game has no other %v", c)
	}
	return nil
}

// name makes the move that says what an unknown card is. First is the first pile that waits for that.
func (p Position) name(m card.Move, first int) (Position, error) {
	if m.From != card.Unseen {
		return p, game.Errorf("the card at the end of pile %d must be named first", first+1)
	}
	if err := rule.Exists(p.piles, m.To); err != nil {
		return p, err
	}
	pile, t := p.piles[m.To], p.tally()
	if pile.Top() != card.Unknown {
		return p, game.Errorf("pile %v does not end in an unknown card", m.To)
	}
	if err := p.noRoomFor(m.Card, &t, t.total()); err != nil {
		return p, err
	}
	p.piles = slices.Clone(p.piles)
	p.piles[m.To] = append(slices.Clip(pile[:len(pile)-1]), m.Card)
	return p, nil
}

// namings lists what the card at the end of a pile could be.
func (p Position) namings(pile int) (moves []card.Move) {
	t := p.tally()
	for _, c := range card.Deck() {
		if p.noRoomFor(c, &t, t.total()) == nil {
			moves = append(moves, card.Move{Card: c, From: card.Unseen, To: card.Place(pile)})
		}
	}
	return moves
}

// Masked returns the position as the player sees it.
func (p Position) Masked() Position {
	p.suits = len(p.Suits())
	p.pack, p.piles = slices.Repeat(card.Pile{card.Unknown}, len(p.pack)), slices.Clone(p.piles)
	for i, pile := range p.piles {
		p.piles[i] = append(slices.Repeat(card.Pile{card.Unknown}, p.FaceDown(i)), pile[p.FaceDown(i):]...)
	}
	return p
}

// FilledFrom returns the position with the hidden cards of the start that it was played
// from. They never move, so this needs no moves. It reports false if they do not fit.
func (p Position) FilledFrom(start Position) (Position, bool) {
	if len(p.piles) != len(start.piles) || len(p.pack) > len(start.pack) {
		return p, false
	}
	filled := p
	filled.suits, filled.pack, filled.piles = 0, start.pack[len(start.pack)-len(p.pack):], slices.Clone(p.piles)
	for i, pile := range p.piles {
		if p.FaceDown(i) > start.FaceDown(i) {
			return p, false
		}
		filled.piles[i] = slices.Concat(start.piles[i][:p.FaceDown(i)], pile[p.FaceDown(i):])
	}
	if filled.tally() != start.tally() || filled.HasUnknown() || start.HasUnknown() {
		return p, false
	}
	return filled, true
}

// Blank returns a start in which no card is known. Its longer piles are spread
// over the table as in [Variant.Deal], or else come first.
func (v Variant) Blank(longerFirst bool) Position {
	p, sizes := Position{suits: v.Suits, pack: slices.Repeat(card.Pile{card.Unknown}, v.DealsGiven()*v.Piles)}, v.pileSizes()
	if longerFirst {
		slices.SortFunc(sizes, func(a, b int) int { return b - a })
	}
	for i, size := range sizes {
		p.piles, p.faceDown[i] = append(p.piles, slices.Repeat(card.Pile{card.Unknown}, size)), uint8(size-1)
	}
	return p
}
