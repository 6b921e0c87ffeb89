package main

import (
	"image"
	"iter"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game/tiles"
)

// The original's measures.
const (
	tileSide    = 35
	stripHeight = 40
	// narrowest is the width of the smallest board, which the strip needs even under smaller tiles.
	narrowest = tiles.MinSide * tileSide
)

// grid is where the cells of a board lie in the window.
type grid struct {
	columns, rows int
	cell          image.Point
	bevel         int
	board, strip  image.Rectangle
}

// placing says where each tile is.
type placing func(tiles.Cell) image.Rectangle

// tile returns a cell's shorter side.
func (g grid) tile() int { return min(g.cell.X, g.cell.Y) }

// field returns all that is above the strip.
func (g grid) field() image.Rectangle { return ui.Box(0, 0, g.strip.Dx(), g.strip.Min.Y) }

func (g grid) bounds(c tiles.Cell) image.Rectangle {
	return ui.Box(g.board.Min.X+c.Column*g.cell.X, g.board.Max.Y-(c.Row+1)*g.cell.Y, g.cell.X, g.cell.Y)
}

func (g grid) cellAt(p image.Point) (tiles.Cell, bool) {
	return tiles.Cell{Column: (p.X - g.board.Min.X) / g.cell.X, Row: (g.board.Max.Y - 1 - p.Y) / g.cell.Y}, p.In(g.board)
}

// tilesOf yields the tiles of a board, column by column from the bottom.
func tilesOf(p position) iter.Seq2[tiles.Cell, tiles.Color] {
	return func(yield func(tiles.Cell, tiles.Color) bool) {
		columns, rows := p.Size()
		for i := range columns * rows {
			if c := (tiles.Cell{Column: i / rows, Row: i % rows}); p.At(c) != 0 && !yield(c, p.At(c)) {
				return
			}
		}
	}
}

// inTheWay returns what notices should leave in sight: the tiles, and above all a marked one.
func (g grid) inTheWay(s snapshot) (avoid []ui.Obstacle) {
	piles := make([]image.Rectangle, g.columns)
	for c := range tilesOf(s.Position) {
		piles[c.Column] = piles[c.Column].Union(g.bounds(c))
	}
	for _, pile := range piles {
		avoid = append(avoid, ui.InPlay.Over(pile))
	}
	if s.Mark.Kind != view.NoMark {
		avoid = append(avoid, ui.SpokenOf.Over(g.bounds(s.Mark.Move)))
	}
	return avoid
}

// snugWindow returns the size that just holds a board and the strip, at a scale.
// Its tiles are the original's, or smaller if those would not fit the monitor.
func snugWindow(v tiles.Variant, scale float64, monitor image.Point) image.Point {
	tile, strip := ui.Scaled(tileSide, scale), ui.Scaled(stripHeight, scale)
	if v.Columns*tile > monitor.X || v.Rows*tile+strip > monitor.Y {
		tile = max(min(monitor.X/v.Columns, (monitor.Y-shell.FrameRoom-strip)/v.Rows), 1)
	}
	return image.Pt(max(v.Columns*tile, ui.Scaled(narrowest, scale)), v.Rows*tile+strip)
}
