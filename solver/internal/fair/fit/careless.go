package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// carelessGame returns the positions of a game that is played as a careless person might.
// Each game has its own share of good lines and its own patience, and the other moves are obvious ones.
func carelessGame(p *fair.Player, at spider.Position, random *rand.Rand) []spider.Position {
	const longest = 400
	positions, care, patience := []spider.Position{at}, random.IntN(10), 2<<random.IntN(6)
	for !at.Won() && len(positions) < longest {
		var line []card.Move
		if random.IntN(10) < care {
			v := fair.See(at)
			line, _ = p.Line(context.Background(), &v, fair.Efforts[0])
		} else {
			line = obviousMoves(at, patience, random)
		}
		if len(line) == 0 {
			break
		}
		for _, m := range line {
			at = mustApply(at, m)
			positions = append(positions, at)
		}
	}
	return positions
}

// obviousMoves returns one of the moves that gain at once. If there is none, and one time
// in patience when there is, it fills any empty piles at random and deals.
func obviousMoves(at spider.Position, patience int, random *rand.Rand) []card.Move {
	v := fair.See(at)
	gains := slices.DeleteFunc(at.Moves(), func(m card.Move) bool {
		if m.From == card.Pack || v.EffectOf(m) != fair.Reversible {
			return m.From == card.Pack
		}
		top := at.Piles()[m.To].Top()
		wholePile := len(at.Run(int(m.From))) == len(at.Piles()[m.From])
		return m.Card != at.Run(int(m.From))[0] || top == card.None || !wholePile && !m.Card.Precedes(top)
	})
	if len(gains) > 0 && (v.Deals() == 0 || random.IntN(patience) > 0) {
		return []card.Move{gains[random.IntN(len(gains))]}
	}
	var line []card.Move
	for v.Deals() > 0 {
		if deal := (card.Move{From: card.Pack}); slices.Contains(at.Moves(), deal) {
			return append(line, deal)
		}
		fillings := slices.DeleteFunc(at.Moves(), func(m card.Move) bool {
			return m.To == card.Out || len(at.Piles()[m.To]) > 0 || len(mustApply(at, m).Piles()[m.From]) == 0
		})
		if len(fillings) == 0 {
			break
		}
		m := fillings[random.IntN(len(fillings))]
		at, line = mustApply(at, m), append(line, m)
	}
	return nil
}

func mustApply(at spider.Position, moves ...card.Move) spider.Position {
	for _, m := range moves {
		var err error
		if at, err = at.Apply(m); err != nil {
			panic(err)
		}
	}
	return at
}
