package tiles

import (
	"math/bits"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
)

// greedy plays b out at once, so that there is an answer however soon the
// search is stopped. It zaps the highest group of the rightmost column that has
// one, which disturbs the fewest tiles, and spares the prime colour while it can.
func greedy(start *grid.Board) line {
	b, l := *start, line{plan: start}
	var g grid.Group
	for {
		b.Link(grid.Margin, b.End)
		move, ok := lastMove(&b, grid.Prime)
		if !ok {
			move, ok = lastMove(&b, grid.NoTile)
		}
		if !ok {
			break
		}
		b.Flood(&g, move)
		b.Zap(&g)
		l.Moves, l.Score = append(l.Moves, move), l.Score+tiles.Worth(g.Size)
	}
	l.Score -= b.Tiles()
	l.Clears = b.Tiles() == 0
	if l.Clears {
		l.Score += tiles.ClearBonus
	}
	return l
}

func lastMove(b *grid.Board, spared grid.Role) (grid.Spot, bool) {
	for x := b.End - 1; x >= grid.Margin; x-- {
		if rows := b.Movable(x) &^ b.Columns[x].Having(spared); rows != 0 {
			return grid.Spot{X: uint8(x), Y: uint8(bits.Len64(rows) - 1)}, true
		}
	}
	return grid.Spot{}, false
}
