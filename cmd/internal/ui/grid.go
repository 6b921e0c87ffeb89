package ui

import (
	"image"
	"math"
)

// Grid is a screen of square cells, each of which holds one letter. In a theme
// that has one, dialogs stay on it, lengths are whole cells, and a button is one
// cell high. The zero value is no grid, and leaves everything as it is.
type Grid struct {
	Area image.Rectangle
	Cell int
}

// or returns some cells, or the usual length where there is no grid.
func (g Grid) or(cells, usual int) int {
	if g.Cell == 0 {
		return usual
	}
	return cells * g.Cell
}

// nearest returns the whole cells that are nearest to a length.
func (g Grid) nearest(length int) int {
	if g.Cell == 0 {
		return length
	}
	return g.Cell * int(math.Round(float64(length)/float64(g.Cell)))
}

// corner returns the corner of the cell that a point is in.
func (g Grid) corner(p image.Point) image.Point {
	if g.Cell == 0 {
		return p
	}
	return p.Sub(p.Sub(g.Area.Min).Mod(Box(0, 0, g.Cell, g.Cell)))
}

// snap moves a rectangle onto the cells.
func (g Grid) snap(r image.Rectangle) image.Rectangle { return r.Add(g.corner(r.Min).Sub(r.Min)) }
