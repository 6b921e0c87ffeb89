package main

import (
	"context"
	"math/rand/v2"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

// grades come from the fair player in a hurry.
var grades = grade.Scale[position]{Player: hurried, PlayOuts: 12, Medium: mediumWins, Easy: easyWins}

// hurried looks only a little way ahead, and before one plan in eight makes any move at all.
func hurried(ctx context.Context, p position, chance *rand.Rand) bool {
	const slipsOneIn = 8
	for !p.Won() {
		if moves := p.Moves(); chance.IntN(slipsOneIn) == 0 && len(moves) > 0 {
			if m := moves[chance.IntN(len(moves))]; m.From != card.Pack {
				p, _ = p.Apply(m)
			}
		}
		line, _ := search.FairLine(ctx, search.See(p), solver.Options{Effort: solver.MinEffort + 1, Jobs: 1})
		if len(line) == 0 {
			break
		}
		for _, m := range line {
			p, _ = p.Apply(m)
		}
	}
	return p.Won()
}
