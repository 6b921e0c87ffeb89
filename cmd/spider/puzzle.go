package main

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

// lineLengths are the most moves that the answer to a puzzle has, for each level.
var lineLengths = []int{4, 6, 8, 11, 15}

// puzzle returns a position in which no card can be turned at once, so that a deal tempts, but a
// combination is worth far more. No other move often costs so much, and with fewer suits nor does that.
func puzzle(ctx context.Context, n game.Deal) coach.Puzzle[position, card.Move] {
	// The best have the level asked for, and end by turning a card. So many games later, one that ends with the deal will do, and then the next levels.
	const choosyGames = 7
	chance, v := rand.New(rand.NewPCG(uint64(n), 1)), values{variation: normal, suitCount: 2}.variant()
	for games := 0; ctx.Err() == nil; games++ {
		for p, line := range hastyGame(ctx, v.Deal(1+game.Deal(chance.Uint32N(uint32(game.MaxDeal))))) {
			level, allowed := levelOf(line), games/choosyGames
			if line[len(line)-1] == dealing {
				allowed--
			}
			if off := level - coach.WantedLevel(n); max(off, -off) <= allowed && level <= play.Levels && line[0] != dealing && dealTempts(p) && dealCosts(ctx, p) {
				return coach.Puzzle[position, card.Move]{Variant: variantName(v), Position: p, Tempting: dealing, Level: level}
			}
		}
	}
	return coach.Puzzle[position, card.Move]{}
}

// hastyGame yields the positions of a game that the fair player plays in a hurry, up to
// the last deal, each with its moves up to the next new card.
func hastyGame(ctx context.Context, p position) iter.Seq2[position, []card.Move] {
	return func(yield func(position, []card.Move) bool) {
		for len(p.Pack()) > 0 {
			line, _ := search.FairLine(ctx, search.See(p), solver.Options{Effort: solver.MinEffort + 2, Jobs: 1})
			if len(line) == 0 {
				return
			}
			for i, m := range line {
				if !yield(p, line[i:]) {
					return
				}
				p, _ = p.Apply(m)
			}
		}
	}
}

// levelOf returns the level of a puzzle with some answer, or one too high for a line that no person could be asked for.
func levelOf(line []card.Move) int {
	level, _ := slices.BinarySearch(lineLengths, len(line))
	return level + 1
}

// dealTempts reports whether a deal is allowed, and no single move turns a card, empties a pile or removes a suit.
func dealTempts(p position) bool {
	before := assetsOf(p)
	return slices.Contains(p.Moves(), dealing) && !slices.ContainsFunc(p.Moves(), func(m card.Move) bool {
		next, _ := p.Apply(m)
		after := assetsOf(next)
		return m != dealing && (m.To == card.Out || after.turned > before.turned || after.empty > before.empty)
	})
}

// dealCosts reports whether a deal gives enough away to make a puzzle.
func dealCosts(ctx context.Context, p position) bool {
	if search.RoughCost(ctx, search.See(p), dealing) < coach.GraveCost {
		return false
	}
	judged, err := search.Review(ctx, []search.Step{{View: search.See(p), Move: dealing}}, solver.Options{})
	return err == nil && judged[0].Cost >= coach.GraveCost
}
