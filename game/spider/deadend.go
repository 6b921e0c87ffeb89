package spider

import (
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/rule"
)

// DeadEnd says so if no play can deal, turn a card or remove a suit.
func (p Position) DeadEnd() error {
	ahead := func(q Position) bool {
		return len(q.pack) < len(p.pack) || q.faceDown != p.faceDown || len(q.removed) > len(p.removed)
	}
	switch _, waits := p.Unnamed(); {
	case waits, p.Won():
	case p.dealRefusal() == errTooFew:
		return errTooFew
	case len(p.pack) == 0 && p.blocked(), rule.GoesInCircles(p, ahead):
		return game.ErrDeadEnd
	}
	return nil
}

// blocked reports whether a count shows that no card can be turned, no pile emptied and no suit
// completed. It finds the dead ends that have too many ways to shift cards for all to be tried.
//
// Call a card that ends a pile a place for the next lower rank. A card that leaves one such place for
// another changes nothing in their number. One that lay on any other card uses a place up for good,
// and opens a new one. So a card can move only if there are more places for its rank than the cards
// above it must use up. The count is generous: it lets each pile have all the places that can ever open.
func (p Position) blocked() bool {
	var places [card.King + 2]int // by the rank of the card that is one
	var moves, shows [card.Unknown]bool
	opened := map[[2]int]bool{}
	for _, pile := range p.piles {
		if len(pile) == 0 {
			return false
		}
		places[pile.Top().Rank()]++
		shows[pile.Top()] = true
	}
	for found := -1; found < len(opened); {
		found = len(opened)
		for i, pile := range p.piles {
			var used [card.King + 1]int
			for j := len(pile) - 1; j >= p.FaceDown(i); j-- {
				c, first := pile[j], j == p.FaceDown(i)
				if places[c.Rank()+1] <= used[c.Rank()] {
					if !first && c.Precedes(pile[j-1]) { // it may still go along with its run
						continue
					}
					break
				}
				if first {
					return false
				}
				moves[c], shows[pile[j-1]] = true, true
				if !accepts(pile[j-1], c) {
					if used[c.Rank()]++; !opened[[2]int{i, j}] {
						opened[[2]int{i, j}] = true
						places[pile[j-1].Rank()]++
					}
				}
			}
		}
	}
	var joins [card.Unknown]bool // it is on the next card of its suit, or could be
	for i, pile := range p.piles {
		for j := p.FaceDown(i); j < len(pile); j++ {
			c := pile[j]
			joins[c] = joins[c] || moves[c] && shows[c.Higher()] || j > p.FaceDown(i) && c.Precedes(pile[j-1])
		}
	}
	return !slices.ContainsFunc(usualSuits, func(s card.Suit) bool {
		c := card.New(card.Ace, s)
		for joins[c] {
			c = c.Higher()
		}
		return c.Rank() == card.King && shows[card.New(card.Ace, s)]
	})
}
