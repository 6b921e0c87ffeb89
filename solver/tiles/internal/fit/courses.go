package main

import (
	"math/rand/v2"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/rating"
)

// A player with no search almost never gathers a colour and clears the board as
// well, so its results are mostly noise. With a fee it always does both, and the
// fees paid measure how much luck a wide beam would need.
//
// Without a fee, a game ends with a bonus or a penalty. The bonuses are far below
// the game's, since a wide beam nearly always clears in the end. A steep penalty tells
// a near miss from a far one.
var courses = map[string]*course{
	rating.FiveColors.String(): {
		model: rating.FiveColors, variant: growing,
		turns: 160e6, batch: 1024, rate: 0.0007, caution: 0.5, fee: 100,
	},
	rating.FourColors.String(): {
		model: rating.FourColors, variant: anySize(4),
		turns: 10e6, batch: 1024, rate: 0.0005, caution: 0.5, fee: 100,
	},
	rating.FewColors.String(): {
		model: rating.FewColors, variant: anySize(2, 3, 3, 3),
		turns: 8e6, batch: 1024, rate: 0.001, caution: 0.5, fee: 400,
	},
	rating.ManyColors.String(): {
		model: rating.ManyColors, variant: anySize(6, 7, 7, 8, 8, 9, 10, 11, 12),
		turns: 24e6, batch: 1024, rate: 0.001, caution: 0.15, bonus: 50, penalty: 3,
	},
	rating.Clearing.String(): {
		model: rating.Clearing, variant: anySize(3, 4, 4, 5, 5, 5, 6, 6, 7, 8),
		turns: 10e6, batch: 1024, rate: 0.0005, caution: 0.3, bonus: 100, penalty: 8,
	},
}

// growing gives boards of five colours. They are small at first, since short
// games teach sooner, and then mostly of the usual 15 x 15.
func growing(random *rand.Rand, played int) tiles.Variant {
	const first, usual, turnsPerSize = 7, 15, 80_000
	side := min(usual, first+played/turnsPerSize)
	if side == usual && random.IntN(8) == 0 {
		return anySize(5)(random, played)
	}
	return tiles.Variant{Colors: 5, Columns: side, Rows: side}
}

// anySize gives boards of every shape, with one of the given numbers of colours.
// The largest are left out as too slow.
func anySize(colors ...int) func(*rand.Rand, int) tiles.Variant {
	const mostTiles = 400
	return func(random *rand.Rand, _ int) tiles.Variant {
		side := func() int { return tiles.MinSide + random.IntN(tiles.MaxSide-tiles.MinSide+1) }
		for {
			v := tiles.Variant{Colors: colors[random.IntN(len(colors))], Columns: min(side(), side()), Rows: min(side(), side())}
			if v.Columns*v.Rows <= mostTiles {
				return v
			}
		}
	}
}
