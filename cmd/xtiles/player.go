package main

import (
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/tiles"
)

// grades come from a player who is out to clear the board, and so shuns tiles that touch none of their colour.
var grades = grade.Scale[position]{Player: grade.Planner[position, tiles.Cell]{Rate: rate, Looks: 4, Noise: 7}.Play,
	PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

func rate(p position) (value int, _ uint64) {
	columns, _ := p.Size()
	for column := range columns {
		for cell := (tiles.Cell{Column: column}); p.At(cell) != 0; cell.Row++ {
			touches := func(across, up int) bool {
				return p.At(tiles.Cell{Column: column + across, Row: cell.Row + up}) == p.At(cell)
			}
			if !touches(0, 1) && !touches(0, -1) && !touches(1, 0) && !touches(-1, 0) {
				value -= 4
			}
		}
	}
	return value, 0
}
