// Package michaels is the rules of Michael's Puzzles.
//
// All 52 cards lie face up in seven piles. Any card, with all that lies on it,
// may move onto the next higher card of its suit when that card ends another
// pile, and a king may move to an empty pile. No pile may pass [MaxPile] cards.
// The game is won when four piles run from king to ace.
package michaels

import (
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/rule"
)

// The size of the table.
const (
	Piles   = 7
	MaxPile = 35
)

const pointsPerCard, pointsForWin = 10, 1000

// Position is the table at one moment.
type Position struct {
	piles [Piles]card.Pile
}

// Deal returns the numbered deal.
func Deal(n game.Deal) Position {
	piles, _ := card.Shuffle(card.Deck(), uint32(n)).DealRows([]int{8, 8, 8, 7, 7, 7, 7})
	return Position{[Piles]card.Pile(piles)}
}

// Pile returns a pile, counted from 0. The caller must not change it.
func (p Position) Pile(i int) card.Pile { return p.piles[i] }

// Apply makes a move.
func (p Position) Apply(m card.Move) (Position, error) {
	left, lifted, err := rule.Lift(p.piles[:], m)
	if err != nil {
		return p, err
	}
	if err := rule.Exists(p.piles[:], m.To); err != nil {
		return p, err
	}
	if err := rule.InSuit(m.Card, p.piles[m.To]); err != nil {
		return p, err
	}
	if n := len(p.piles[m.To]) + len(lifted); n > MaxPile {
		return p, game.Errorf("a pile holds at most %d cards, and that would make %d", MaxPile, n)
	}
	p.piles[m.From], p.piles[m.To] = left, slices.Concat(p.piles[m.To], lifted)
	return p, nil
}

// Moves lists the legal moves. Kings go to the first empty pile only, and never
// from the base of a pile.
func (p Position) Moves() []card.Move {
	var moves []card.Move
	for from, pile := range p.piles {
		for i, c := range pile {
			to := slices.IndexFunc(p.piles[:], func(q card.Pile) bool { return q.Top() == c.Higher() })
			if to >= 0 && (i > 0 || c.Rank() != card.King) {
				moves = append(moves, card.Move{Card: c, From: card.Place(from), To: card.Place(to)})
			}
		}
	}
	return rule.Legal(p, moves)
}

// InSequence counts the cards that lie on the next higher card of their suit,
// and the kings at the base of a pile.
func (p Position) InSequence() int {
	n := 0
	for _, pile := range p.piles {
		n += pile.InSequence()
	}
	return n
}

// Won reports whether four piles run from king to ace.
func (p Position) Won() bool { return p.InSequence() == 52 }

// Score returns 10 for each card in sequence, or 1000 for a win.
func (p Position) Score() int {
	if p.Won() {
		return pointsForWin
	}
	return pointsPerCard * p.InSequence()
}

// DeadEnd says so if no move is left but a king's hop between empty piles.
func (p Position) DeadEnd() error {
	if !p.Won() && len(p.Moves()) == 0 {
		return game.ErrDeadEnd
	}
	return nil
}
