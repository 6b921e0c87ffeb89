package main

// A result says little of a forecast, since most of it is the luck of later cards. That luck can
// be measured: it is a quick rating of the cards that came, less that of cards drawn at random.
// However poor the rating, the mean of this is zero, as the real cards are a random draw too.
// So results less their luck have the mean of the results, and far less spread.

import (
	"context"
	"math/rand/v2"

	"xparlor/game/card"
	"xparlor/solver/internal/fair"
)

// luck returns how much a revealing move's new cards added to the chance of a win.
func luck(p *fair.Player, v fair.View, m card.Move, next []card.Card, random *rand.Rand) float32 {
	const positions, packs = 20, 24
	after := func(cards []card.Card) float32 { return quickChance(p, v.Reveal(m, cards), positions) }
	came, usual := after(next), float32(0)
	if m.From == card.Pack {
		for range packs {
			usual += after(shuffled(&v, random)) / packs
		}
		return came - usual
	}
	// One card stands for each rank, and the real one for its own.
	unseen, byRank := shuffled(&v, random), map[card.Rank]float32{next[0].Rank(): came}
	for i, c := range unseen {
		if _, known := byRank[c.Rank()]; !known {
			byRank[c.Rank()] = after(unseen[i:])
		}
		usual += byRank[c.Rank()] / float32(len(unseen))
	}
	return came - usual
}

// quickChance is the chance of a view by a small search.
func quickChance(p *fair.Player, v fair.View, positions int) float32 {
	// The player wins more often than so small a search expects.
	const modesty = 0.6
	if line, _ := p.Line(context.Background(), &v, fair.Effort{Positions: positions}); len(line) == 0 {
		return 0
	}
	return fair.Logistic(p.Rating() + modesty)
}

// shuffled returns the unseen cards of a view in a random order.
func shuffled(v *fair.View, random *rand.Rand) []card.Card {
	cards := v.Unseen()
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}
