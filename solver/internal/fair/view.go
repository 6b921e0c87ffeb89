package fair

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/spider"
)

const suitSize = int(card.King)

// View is what a player sees of a position. Of the unseen cards it has only counts.
type View struct {
	faceUp   [spider.MaxPiles]string // a card to a byte; a copy, since a slice would share its array with unseen cards
	faceDown [spider.MaxPiles]uint8
	piles    int
	deals    int // left in the pack
	removed  int
	decks    int
	suits    int
	sets     [4]uint8 // by suit, how many whole suits are not yet removed
}

// See returns the view of a position.
func See(p spider.Position) View {
	v := View{piles: len(p.Piles()), removed: len(p.Removed())}
	v.deals = len(p.Pack()) / max(v.piles, 1)
	for i, pile := range p.Piles() {
		var room [4 * suitSize]byte
		faceUp := room[:0]
		for _, c := range pile[p.FaceDown(i):] {
			faceUp = append(faceUp, byte(c))
		}
		v.faceUp[i], v.faceDown[i] = string(faceUp), uint8(p.FaceDown(i))
	}
	v.decks, v.suits, v.sets = makeUp(p)
	return v
}

// makeUp returns how many decks and suits the game has, which every player is told,
// and so how many sets of each suit are still to be removed.
func makeUp(p spider.Position) (decks, suits int, sets [4]uint8) {
	var seen uint8
	cards := 0
	add := func(pile card.Pile) {
		cards += len(pile)
		for _, c := range pile {
			seen |= 1 << c.Suit()
			sets[c.Suit()] += uint8(count(c.Rank() == card.King))
		}
	}
	add(p.Pack())
	for _, pile := range p.Piles() {
		add(pile)
	}
	for _, s := range p.Removed() {
		cards += suitSize
		seen |= 1 << s
	}
	return cards / (4 * suitSize), bits.OnesCount8(seen), sets
}
