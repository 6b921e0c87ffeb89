package michaels

import (
	"fmt"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
	"xparlor/game/internal/movetext"
)

// String returns a line for each pile.
func (p Position) String() string {
	var b strings.Builder
	for _, pile := range p.piles {
		fmt.Fprintf(&b, ":%v\n", pile)
	}
	return b.String()
}

// Parse reads a position.
func Parse(text game.Text) (p Position, err error) {
	lines, err := cardtext.Lines(text)
	if err != nil {
		return p, err
	}
	form, err := cardtext.Read(lines)
	if err != nil {
		return p, err
	}
	// A deck needs more rows than there are piles.
	piles, err := form.ReadPiles(Piles, func(rows []card.Pile) bool { return len(rows) > Piles })
	if err != nil {
		return p, err
	}
	for i, pile := range piles {
		if len(pile) > MaxPile {
			return p, form.Piles[i].Errorf("a pile holds at most %d cards, not %d", MaxPile, len(pile))
		}
	}
	return Position{[Piles]card.Pile(piles)}, form.Check(card.Deck())
}

// ParseMoves reads a file of moves, which must be legal from start.
func ParseMoves(start Position, text game.Text) ([]card.Move, error) {
	return movetext.Cards[Position]().Read(start, text.Content())
}
