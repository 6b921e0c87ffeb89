package spider

import (
	"math"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// The greedy player gives the fitter and the tests positions that are hard to win.

// greed rates a move as a player would who never looks ahead: above 0 for what
// gains at once, 0 for a deal, and below that for filling an empty pile.
func greed(p spider.Position, m card.Move) (rating int, considered bool) {
	const tier = int(card.King) + 1 // outweighs any rank
	if m.From == card.Pack {
		return 0, true
	}
	if m.To == card.Out {
		return 4 * tier, true
	}
	left, _ := p.Piles()[m.From].Cut(m.Card)
	rank, onto := int(m.Card.Rank()), p.Piles()[m.To].Top()
	inSequence := len(left) > p.FaceDown(int(m.From)) && left.Top().Rank() == m.Card.Rank()+1
	switch {
	case len(left) == 0 && onto == card.None: // it would go to and fro for ever
		return 0, false
	case m.Card.Precedes(onto) && m.Card == p.Run(int(m.From))[0]:
		return 3*tier + rank, true
	case !inSequence && onto != card.None:
		return 2*tier + rank, true
	case !inSequence:
		return tier + rank, true
	}
	return rank - tier, onto == card.None && len(p.Pack()) > 0
}

// greedyGame returns the moves of a player who deals only when no move gains.
func greedyGame(p spider.Position) (line []card.Move) {
	for filling := false; ; {
		best, most := card.Move{}, math.MinInt
		for _, m := range p.Moves() {
			// Once the filling of empty piles has begun, nothing undoes it.
			if rating, ok := greed(p, m); ok && rating > most && (rating <= 0 || !filling) {
				best, most = m, rating
			}
		}
		if most == math.MinInt {
			return line
		}
		p, _ = p.Apply(best)
		line, filling = append(line, best), most < 0
	}
}

// afterGreedyDeals returns the position after each deal of a greedy game.
func afterGreedyDeals(p spider.Position) (positions []spider.Position) {
	for _, m := range greedyGame(p) {
		p, _ = p.Apply(m)
		if m.From == card.Pack {
			positions = append(positions, p)
		}
	}
	return positions
}
