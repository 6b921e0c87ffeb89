package main

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
)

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

// sheet is a board's colours inside a border of empty cells, so that a tile's
// neighbours are a step away and need no test for the board's edge.
type sheet struct {
	colors []tiles.Color
	across int // the step to the next column
}

func (g grid) blankSheet() sheet {
	return sheet{make([]tiles.Color, (g.columns+2)*(g.rows+2)), g.rows + 2}
}

func (s sheet) index(c tiles.Cell) int { return (c.Column+1)*s.across + c.Row + 1 }

// slabs returns a slab for each colour of a board, with edges of a width.
func (g grid) slabs(at func(tiles.Cell) tiles.Color, bounds placing, edge int) (all [tiles.MaxColors + 1]slab) {
	board, boxes := g.blankSheet(), make([]image.Rectangle, (g.columns+2)*(g.rows+2))
	for n := range g.columns * g.rows {
		c := tiles.Cell{Column: n / g.rows, Row: n % g.rows}
		if i, color := board.index(c), at(c); color != 0 {
			board.colors[i], boxes[i] = color, bounds(c)
		}
	}
	// By columns, faces and upright edges join.
	for i, color := range board.colors {
		if color == 0 {
			continue
		}
		s, r := &all[color], boxes[i]
		s.faces.add(r)
		if board.colors[i-board.across] != color {
			s.left.add(ui.Box(r.Min.X, r.Min.Y, edge, r.Dy()))
		}
		if board.colors[i+board.across] != color {
			s.right.add(ui.Box(r.Max.X-edge, r.Min.Y, edge, r.Dy()))
		}
	}
	// By rows, level edges do.
	for n := range g.columns * g.rows {
		i := board.index(tiles.Cell{Column: n % g.columns, Row: n / g.columns})
		if color, r := board.colors[i], boxes[i]; color != 0 {
			board.levelEdge(&all[color].top, i, 1, ui.Box(r.Min.X, r.Min.Y, r.Dx(), edge))
			board.levelEdge(&all[color].bottom, i, -1, ui.Box(r.Min.X, r.Max.Y-edge, r.Dx(), edge))
		}
	}
	return all
}

// levelEdge adds the edge between a tile and the one a step up or down, if they differ.
func (s sheet) levelEdge(into *strips, i, step int, edge image.Rectangle) {
	same := func(offset int) bool { return s.colors[i+offset] == s.colors[i] }
	if same(step) {
		return
	}
	if same(-s.across) && same(step-s.across) {
		edge.Min.X -= edge.Dy()
	}
	if same(s.across) && same(step+s.across) {
		edge.Max.X += edge.Dy()
	}
	into.add(edge)
}

// slabOf returns one group as a slab.
func (g grid) slabOf(group []tiles.Cell, edge int) slab {
	members := g.blankSheet()
	for _, c := range group {
		members.colors[members.index(c)] = 1
	}
	return g.slabs(func(c tiles.Cell) tiles.Color { return members.colors[members.index(c)] }, g.bounds, edge)[1]
}
