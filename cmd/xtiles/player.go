package main

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/game/tiles"
	solver "xparlor/solver/tiles"
)

// person is a player who is out to clear the board, and so shuns tiles that touch none of their colour.
var person = grade.Planner[position, tiles.Cell]{Rate: rate, Looks: 4, Noise: 7}

var grades = grade.Scale[position]{Player: person.Play, PlayOuts: 24, Medium: mediumWins, Easy: easyWins}

// puzzleTiles is the most that a puzzle has, so that every verdict can be proved at once.
const puzzleTiles = 36

var setter = coach.Setter[position, tiles.Cell]{Deal: classic.Deal, Solve: solver.Solve, Person: person, Variant: variantName(classic), Ripe: func(p position) bool { return tilesLeft(p) <= puzzleTiles }}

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
