package main

import (
	"image"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
)

// fall is the animation after a zap: tiles fall, and then columns slide.
type fall struct {
	ui.Span
	from [][]tiles.Cell // where each tile was, by its new column and row
}

func origins(before position, zapped tiles.Cell) (from [][]tiles.Cell) {
	columns, rows := before.Size()
	gone := make([]bool, columns*rows)
	for _, c := range before.Group(zapped) {
		gone[c.Column*rows+c.Row] = true
	}
	from = make([][]tiles.Cell, columns)
	for i := range gone {
		if c := (tiles.Cell{Column: i / rows, Row: i % rows}); before.At(c) != 0 && !gone[i] {
			from[c.Column] = append(from[c.Column], c)
		}
	}
	return slices.DeleteFunc(from, func(column []tiles.Cell) bool { return len(column) == 0 })
}

// bounds returns where each tile is when the fall has come the fraction t.
func (f fall) bounds(g grid, t float64) func(tiles.Cell) image.Rectangle {
	down, across := t, 0.0
	if last := len(f.from) - 1; last >= 0 && f.from[last][0].Column != last {
		down, across = min(t/0.55, 1), max(t-0.55, 0)/0.45
	}
	return func(c tiles.Cell) image.Rectangle {
		from, to := g.bounds(f.from[c.Column][c.Row]).Min, g.bounds(c).Min
		return ui.Box(ui.Between(from, to, ui.Ease(across)).X, ui.Between(from, to, down*down).Y, g.tile, g.tile)
	}
}
