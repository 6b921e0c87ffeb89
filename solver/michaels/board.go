package michaels

// A set of cards is one word. Each card lies either where it lay at the start
// or in sequence, so the set of cards still to move is the whole position, up to
// the order of the piles. The rest of a board only makes moves quick to test.

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/michaels"
)

// cardSet has a bit for each card.
type cardSet uint64

const kings cardSet = 0xf << (4 * card.King)

func only(c card.Card) cardSet { return 1 << (c & 63) }

func (s cardSet) has(c card.Card) bool { return s&only(c) != 0 }
func (s cardSet) len() int             { return bits.OnesCount64(uint64(s)) }
func (s cardSet) first() card.Card     { return card.Card(bits.TrailingZeros64(uint64(s))) }

// board is a position that is changed in place.
type board struct {
	piles   [michaels.Piles]cardSet
	top     [michaels.Piles]card.Card
	under   [64]card.Card // what each card lies on, or None
	unmoved cardSet       // the cards out of sequence
	moved   cardSet       // the cards put in sequence since the start
	bases   cardSet       // the cards, other than kings, that began at the base of a pile
}

func (b *board) load(p michaels.Position) {
	*b = board{}
	for i := range b.piles {
		for _, c := range p.Pile(i) {
			b.under[c] = b.top[i]
			if b.top[i] != c.Higher() {
				b.unmoved |= only(c)
				if b.top[i] == card.None {
					b.bases |= only(c)
				}
			}
			b.piles[i] |= only(c)
			b.top[i] = c
		}
	}
}

// destination returns the pile that ends in the card that takes c, which for a
// king is the first empty pile. It reports whether there is one.
func (b *board) destination(c card.Card) (card.Place, bool) {
	want := c.Higher()
	for i, top := range &b.top {
		if top == want {
			return card.Place(i), true
		}
	}
	return 0, false
}

// lift returns the pile that holds c, and c with all that lies on it.
func (b *board) lift(c card.Card) (from card.Place, lifted cardSet) {
	for !b.piles[from].has(c) {
		from++
	}
	for d := b.top[from]; d != c; d = b.under[d&63] {
		lifted |= only(d)
	}
	return from, lifted | only(c)
}

// shift makes a move that carries the lifted cards. The same call with the
// piles exchanged takes it back.
func (b *board) shift(c card.Card, lifted cardSet, from, to card.Place) {
	b.piles[from] ^= lifted
	b.piles[to] ^= lifted
	b.top[from], b.top[to], b.under[c] = b.under[c], b.top[from], b.top[to]
	b.unmoved ^= only(c)
	b.moved ^= only(c)
}
