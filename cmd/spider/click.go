package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
)

// clicked returns what a click on a movable card means: to remove its suit, or to send it to its best pile.
func clicked(p position, spot table.Spot) ui.Intent {
	pile := p.Piles()[spot.Pile]
	head := table.Spot{Pile: spot.Pile, Index: len(pile) - len(p.Run(spot.Pile))}
	if out := (card.Move{Card: pile[head.Index], From: card.Place(spot.Pile), To: card.Out}); cards.Allows(p, out) {
		return cards.Move(out)
	}
	// The cards from the one clicked, unless the whole run has a better place.
	m, rank := bestMove(p, spot)
	if whole, wholeRank := bestMove(p, head); min(wholeRank, onOwnSuit) > min(rank, onOwnSuit) {
		m, rank = whole, wholeRank
	}
	if rank == nowhere {
		return cards.NoPileTakes(pile[spot.Index])
	}
	return cards.Move(m)
}

// fit is how well a pile suits some cards.
type fit uint8

const (
	nowhere fit = iota
	onEmpty
	onAnySuit
	onOwnSuit // and one more for each card of the run that it joins
)

// bestMove looks to the right first, so that clicking again tries the next pile.
func bestMove(p position, from table.Spot) (best card.Move, bestFit fit) {
	piles := p.Piles()
	for offset := range piles {
		to := (from.Pile + offset) % len(piles)
		m, f := card.Move{Card: piles[from.Pile][from.Index], From: card.Place(from.Pile), To: card.Place(to)}, onAnySuit
		switch top := piles[to].Top(); {
		case !cards.Allows(p, m), top == card.None && from.Index == 0:
			f = nowhere
		case top == card.None:
			f = onEmpty
		case m.Card.Precedes(top):
			f = onOwnSuit + fit(len(p.Run(to)))
		}
		if f > bestFit {
			best, bestFit = m, f
		}
	}
	return best, bestFit
}
