package michaels

// A card can move only when its next higher card is uncovered, and that takes
// the move of the one card that lay on it at the start. So each move has at most
// one move that it waits for, and at most one that waits for it. A chain starts
// with a card whose place is uncovered already, or with a king, and ends when it
// uncovers an ace or empties a pile. Cards on no chain wait for each other in a
// ring, and never move.

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/michaels"
)

// maxChains counts a chain for each pile and each king.
const maxChains = michaels.Piles + 4

// chainSet has a bit for each chain.
type chainSet uint16

func (s chainSet) first() int { return bits.TrailingZeros16(uint16(s)) }

// chains is the order that the start imposes on the moves.
type chains struct {
	count int
	cards [maxChains]cardSet
	next  [maxChains]card.Card // each chain's first unmoved card, or None
	after [64]card.Card        // the card that follows each card in its chain, or None
}

// trace finds the chains, and reports whether every unmoved card is on one.
func (ch *chains) trace(b *board) bool {
	starts := b.unmoved & kings
	for _, top := range b.top {
		if top.Rank() > card.Ace {
			starts |= only(top.Lower())
		}
	}
	var reached cardSet
	for ch.count = 0; starts != 0; starts &= starts - 1 {
		var cards cardSet
		for c := starts.first(); c != card.None; c = ch.after[c] {
			cards |= only(c)
			ch.after[c] = b.under[c].Lower()
		}
		ch.cards[ch.count], ch.next[ch.count] = cards, starts.first()
		ch.count++
		reached |= cards
	}
	return reached == b.unmoved
}

// holding returns the chains that hold any of the cards.
func (ch *chains) holding(cards cardSet) (set chainSet) {
	for i, chain := range ch.cards[:ch.count] {
		var bit chainSet
		if chain&cards != 0 {
			bit = 1
		}
		set |= bit << (i & 15)
	}
	return set
}
