package fair

// What may lie beyond an exit. The unseen cards are counted, never looked at: they
// are the suits still in play, less the cards in sight.

import (
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
)

// Unseen lists the face-down cards and the pack together, in order of rank.
func (v *View) Unseen() (cards []card.Card) {
	var inSight [cardCodes]int
	for _, faceUp := range v.faceUp[:v.piles] {
		for _, c := range []byte(faceUp) {
			inSight[c]++
		}
	}
	for c := card.New(card.Ace, 0); c.Rank() <= card.King; c++ {
		for range int(v.sets[c.Suit()]) - inSight[c] {
			cards = append(cards, c)
		}
	}
	return cards
}

// draw is the next cards that may be seen, and how many equally likely draws it stands for.
type draw struct {
	cards  []card.Card
	weight int
}

// draws has one card for each unseen rank. After the last deal, when few cards are
// unseen and their suits decide games, it has every different card.
func (v *View) draws() (draws []draw) {
	chance := rand.New(rand.NewPCG(1, 1))
	for rest := v.Unseen(); len(rest) > 0; {
		n := 1
		for n < len(rest) && (rest[n] == rest[0] || v.deals > 0 && rest[n].Rank() == rest[0].Rank()) {
			n++
		}
		draws, rest = append(draws, draw{rest[chance.IntN(n):][:1], n}), rest[n:]
	}
	return draws
}

// packs has so many deals of the unseen cards. The first few are the same for any number.
func (v *View) packs(n int) (draws []draw) {
	chance, cards := rand.New(rand.NewPCG(1, 1)), v.Unseen()
	for range n {
		chance.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		draws = append(draws, draw{slices.Clone(cards[:v.piles]), 1})
	}
	return draws
}

// after returns the view beyond an exit, given its layout and the next cards to be seen.
func (v View) after(l layout, e exit, next []card.Card) View {
	switch e.question {
	case afterDeal:
		v.deals--
	case afterRemoval:
		v.removed++
		v.sets[e.move.Card.Suit()]--
	}
	for i, p := range l {
		var room [4 * suitSize]byte
		faceUp := p.appendCards(room[:0])
		if p.isTurning() || e.question == afterDeal {
			faceUp, next = append(faceUp, byte(next[0])), next[1:]
		}
		v.faceUp[i], v.faceDown[i] = string(faceUp), p.faceDown-uint8(count(p.isTurning()))
	}
	return v
}
