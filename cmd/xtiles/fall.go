package main

import (
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
)

const (
	fallTime = 260 * time.Millisecond
	dealTime = 520 * time.Millisecond
)

// fall is tiles on their way to their places. After a zap they wait for the pop and
// fall, and then columns slide. At a deal they rain down.
type fall struct {
	ui.Span
	from [][]tiles.Cell // where each tile was, by its new column and row; nil at a deal
}

func origins(before position, zapped []tiles.Cell) (from [][]tiles.Cell) {
	columns, rows := before.Size()
	gone := make([]bool, columns*rows)
	for _, c := range zapped {
		gone[c.Column*rows+c.Row] = true
	}
	from = make([][]tiles.Cell, columns)
	for c := range tilesOf(before) {
		if !gone[c.Column*rows+c.Row] {
			from[c.Column] = append(from[c.Column], c)
		}
	}
	return slices.DeleteFunc(from, func(column []tiles.Cell) bool { return len(column) == 0 })
}

// part returns how far t has come from one value to another, from 0 to 1.
func part(t, from, to float64) float64 { return min(max((t-from)/(to-from), 0), 1) }

// placing returns where each tile is when the fall has come the fraction t.
func (f fall) placing(g grid, t float64) placing {
	if f.from == nil {
		return func(c tiles.Cell) image.Rectangle {
			start := 0.25*float64(c.Column)/float64(g.columns) + 0.3*float64(c.Row)/float64(g.rows)
			down := part(t, start, start+0.45)
			return g.bounds(c).Sub(image.Pt(0, int(float64(g.board.Max.Y)*(1-down*down))))
		}
	}
	down, across := part(t, 0.25, 1), 0.0
	if last := len(f.from) - 1; last >= 0 && f.from[last][0].Column != last {
		down, across = part(t, 0.15, 0.6), part(t, 0.6, 1)
	}
	return func(c tiles.Cell) image.Rectangle {
		from, to := g.bounds(f.from[c.Column][c.Row]).Min, g.bounds(c).Min
		return ui.Box(ui.Between(from, to, ui.Ease(across)).X, ui.Between(from, to, down*down).Y, g.cell.X, g.cell.Y)
	}
}
