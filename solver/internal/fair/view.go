package fair

import (
	"slices"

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
	inGame := p.Suits()
	decks, suits = ((len(p.Pack())+len(slices.Concat(p.Piles()...)))/suitSize+len(p.Removed()))/4, len(inGame)
	for _, s := range inGame {
		sets[s] = uint8(4 * decks / suits)
	}
	for _, s := range p.Removed() {
		sets[s]--
	}
	return decks, suits, sets
}

// Suits returns the number of suits in the game.
func (v *View) Suits() int { return v.suits }

// Deals returns the number of deals left in the pack.
func (v *View) Deals() int { return v.deals }

// Won reports whether every card is removed.
func (v *View) Won() bool { return v.removed == 4*v.decks }

// IsUsual reports whether the game is of the size that chances are calibrated on.
func (v *View) IsUsual() bool {
	return v.decks == 2 && v.piles == 10 && v.deals <= 5 && slices.Max(v.faceDown[:]) <= 5
}
