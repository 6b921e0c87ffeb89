package tiles

import (
	"math/bits"

	"xparlor/game/tiles"
)

// greedy plays b out at once, so that there is an answer however soon the
// search is stopped. It zaps the highest group of the rightmost column that has
// one, which disturbs the fewest tiles, and spares the prime colour while it can.
func greedy(b board) ending {
	var e ending
	var g group
	for {
		b.link(margin, b.end)
		move, ok := b.lastMove(solid(prime))
		if !ok {
			move, ok = b.lastMove(solid(noTile))
		}
		if !ok {
			break
		}
		b.flood(&g, move)
		b.zap(&g)
		e.moves, e.score = append(e.moves, move), e.score+tiles.Worth(g.size)
	}
	e.score -= b.tiles()
	if e.clears = b.tiles() == 0; e.clears {
		e.score += clearBonus
	}
	return e
}

func (b *board) lastMove(spared column) (spot, bool) {
	for x := b.end - 1; x >= margin; x-- {
		if rows := b.movable(x) & b.columns[x].differs(spared); rows != 0 {
			return spot{uint8(x), uint8(bits.Len64(rows) - 1)}, true
		}
	}
	return spot{}, false
}
