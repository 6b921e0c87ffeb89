package spider

import (
	"slices"

	"xparlor/game"
	"xparlor/game/card"
)

// The largest settings of a variant. The smallest are all 1.
const (
	MaxDecks = 4
	MaxPiles = 20
	MaxDeals = 10
)

// Variant is a size of game. Suits is 1, 2 or 4.
type Variant struct {
	Decks, Piles, Deals, Suits int
}

// DealsGiven returns the number of deals that the pack really holds: fewer than
// asked for, where more would leave a pile with no card at the start.
func (v Variant) DealsGiven() int { return min(v.Deals, 52*v.Decks/v.Piles-1) }

// pileSizes spreads the spare cards evenly, and alike from both ends.
func (v Variant) pileSizes() []int {
	cards, last := 52*v.Decks, v.Piles-1
	sizes := slices.Repeat([]int{cards/v.Piles - v.DealsGiven()}, v.Piles)
	spares := cards % v.Piles
	for k := range spares {
		switch {
		case k == 0:
			sizes[0]++
		case 2*k < spares-1:
			sizes[k*last/(spares-1)]++
		default:
			sizes[last-(spares-1-k)*last/(spares-1)]++
		}
	}
	return sizes
}

func (v Variant) deck() card.Pile {
	deck := slices.Repeat(card.Deck(), v.Decks)
	for i, c := range deck {
		switch s := c.Suit(); {
		case v.Suits == 1, v.Suits == 2 && s == card.Clubs:
			deck[i] = card.New(c.Rank(), card.Spades)
		case v.Suits == 2 && s == card.Diamonds:
			deck[i] = card.New(c.Rank(), card.Hearts)
		}
	}
	return deck
}

// Deal returns the variant's numbered deal.
func (v Variant) Deal(n game.Deal) Position {
	piles, pack := card.Shuffle(v.deck(), uint32(n)).DealRows(v.pileSizes())
	p := Position{piles: piles, pack: pack}
	for i, pile := range piles {
		p.faceDown[i] = uint8(len(pile) - 1)
	}
	return p
}
