package card

import (
	"slices"
	"strings"
)

// Pile is cards from the buried end to the free end.
type Pile []Card

// Deck returns the 52 cards by rank from the ace, each rank in suit order.
func Deck() Pile {
	deck := make(Pile, 0, 52)
	for c := New(Ace, Clubs); c <= New(King, Spades); c++ {
		deck = append(deck, c)
	}
	return deck
}

// Shuffle returns the cards in the order in which the numbered deal draws them.
func Shuffle(cards Pile, deal uint32) Pile {
	left, drawn, state := slices.Clone(cards), make(Pile, 0, len(cards)), deal
	for n := len(left); n > 0; n-- {
		state = (214013*state + 2531011) % (1 << 31)
		i := int(state>>16) % n
		drawn = append(drawn, left[i])
		left[i] = left[n-1]
	}
	return drawn
}

// DealRows deals p row by row into piles of the given sizes, passing over full
// ones, and returns the piles and the cards that remain.
func (p Pile) DealRows(sizes []int) (piles []Pile, rest Pile) {
	piles = make([]Pile, len(sizes))
	for i, size := range sizes {
		piles[i] = make(Pile, size)
	}
	for row := range slices.Max(sizes) {
		for _, pile := range piles {
			if row < len(pile) {
				pile[row], p = p[0], p[1:]
			}
		}
	}
	return piles, p
}

// Top returns the card at the free end, or None.
func (p Pile) Top() Card {
	if len(p) == 0 {
		return None
	}
	return p[len(p)-1]
}

// Run returns the cards at the free end that descend by one in a single suit.
func (p Pile) Run() Pile {
	i := max(len(p)-1, 0)
	for i > 0 && p[i].Precedes(p[i-1]) {
		i--
	}
	return p[i:]
}

// Cut splits the pile under the uppermost c. If c is absent, lifted is empty.
func (p Pile) Cut(c Card) (left, lifted Pile) {
	for i, d := range slices.Backward(p) {
		if d == c {
			return p[:i:i], p[i:]
		}
	}
	return p, nil
}

// InSequence counts the cards that lie on the next higher card of their suit,
// and a king at the base.
func (p Pile) InSequence() int {
	n := 0
	for i, c := range p {
		if i == 0 && c.Rank() == King || i > 0 && c.Precedes(p[i-1]) {
			n++
		}
	}
	return n
}

// String returns the cards with a space before each, ready to follow a label.
func (p Pile) String() string {
	var b strings.Builder
	for _, c := range p {
		b.WriteByte(' ')
		b.WriteString(c.String())
	}
	return b.String()
}
