package main

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
)

const stripHeight = 40

// grid is where the cells of a board lie in the window.
type grid struct {
	columns, rows int
	tile          int
	board, strip  image.Rectangle
}

// newGrid centres the largest board that fits above the strip.
func newGrid(columns, rows int, size image.Point, zoom float64) grid {
	const slack = 2 // the strip gives up this much sooner than lose a pixel of every tile
	strip := ui.Scaled(stripHeight, zoom)
	tile := max(min(size.X/columns, (size.Y-strip+slack)/rows), 1)
	strip = max(min(strip, size.Y-rows*tile), strip-slack)
	return grid{columns, rows, tile,
		ui.Centered(ui.Box(0, 0, size.X, size.Y-strip), columns*tile, rows*tile), ui.Box(0, size.Y-strip, size.X, strip)}
}

func (g grid) bounds(c tiles.Cell) image.Rectangle {
	return ui.Box(g.board.Min.X+c.Column*g.tile, g.board.Max.Y-(c.Row+1)*g.tile, g.tile, g.tile)
}

func (g grid) cellAt(p image.Point) (tiles.Cell, bool) {
	return tiles.Cell{Column: (p.X - g.board.Min.X) / g.tile, Row: (g.board.Max.Y - 1 - p.Y) / g.tile}, p.In(g.board)
}

func (g grid) bevel() int { return max((g.tile*2+17)/35, 1) }

// strips is rectangles, of which each new one joins the last if it can.
type strips []image.Rectangle

func (s *strips) add(r image.Rectangle) {
	if n := len(*s); n > 0 {
		last := &(*s)[n-1]
		above := last.Min.X == r.Min.X && last.Max.X == r.Max.X && r.Max.Y == last.Min.Y
		beside := last.Min.Y == r.Min.Y && last.Max.Y == r.Max.Y && r.Min.X == last.Max.X
		if above || beside {
			*last = last.Union(r)
			return
		}
	}
	*s = append(*s, r)
}

// slab is all tiles of one colour, with each group's edges. Edges reach round
// inner corners, so that they join.
type slab struct{ faces, top, left, bottom, right strips }

// slabs returns a slab for each colour of a board, with edges of a width.
func (g grid) slabs(at func(tiles.Cell) tiles.Color, bounds func(tiles.Cell) image.Rectangle, edge int) (all [tiles.MaxColors + 1]slab) {
	// visit calls do for each tile with a test of its neighbours, by columns or by rows.
	visit := func(byRows bool, do func(s *slab, r image.Rectangle, same func(dx, dy int) bool)) {
		for i := range g.columns * g.rows {
			c := tiles.Cell{Column: i / g.rows, Row: i % g.rows}
			if byRows {
				c = tiles.Cell{Column: i % g.columns, Row: i / g.columns}
			}
			if color := at(c); color != 0 {
				do(&all[color], bounds(c), func(dx, dy int) bool { return at(tiles.Cell{Column: c.Column + dx, Row: c.Row + dy}) == color })
			}
		}
	}
	reach := func(inner bool) int {
		if inner {
			return edge
		}
		return 0
	}
	visit(false, func(s *slab, r image.Rectangle, same func(dx, dy int) bool) {
		s.faces.add(r)
		if !same(-1, 0) {
			s.left.add(ui.Box(r.Min.X, r.Min.Y, edge, r.Dy()))
		}
		if !same(1, 0) {
			s.right.add(ui.Box(r.Max.X-edge, r.Min.Y, edge, r.Dy()))
		}
	})
	visit(true, func(s *slab, r image.Rectangle, same func(dx, dy int) bool) {
		level := func(into *strips, dy, y int) {
			if !same(0, dy) {
				before, after := reach(same(-1, 0) && same(-1, dy)), reach(same(1, 0) && same(1, dy))
				into.add(ui.Box(r.Min.X-before, y, r.Dx()+before+after, edge))
			}
		}
		level(&s.top, 1, r.Min.Y)
		level(&s.bottom, -1, r.Max.Y-edge)
	})
	return all
}

// slabOf returns one group as a slab.
func (g grid) slabOf(group []tiles.Cell, edge int) slab {
	// A border of empty cells spares the test for the board's edge.
	member := make([]tiles.Color, (g.columns+2)*(g.rows+2))
	index := func(c tiles.Cell) int { return (c.Column+1)*(g.rows+2) + c.Row + 1 }
	for _, c := range group {
		member[index(c)] = 1
	}
	return g.slabs(func(c tiles.Cell) tiles.Color { return member[index(c)] }, g.bounds, edge)[1]
}
