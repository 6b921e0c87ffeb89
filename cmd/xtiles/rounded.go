package main

import (
	"image"
	"image/color"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/xtiles/internal/soft"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

func inksOf(l coloring, kind tiles.Color) soft.Inks {
	face := l.face[kind]
	return soft.Inks{Face: face, Light: ui.Faded(ui.White, 0xb0), Shade: ui.Faded(ui.Mix(face, modernTheme.seam, 0.6), 0xd0), Seam: modernTheme.seam,
		Symbol: l.hue[kind], Engraving: engraving(face)}
}

// engraving returns a quiet ink that still shows on a face to someone who sees no hue.
func engraving(face color.NRGBA) color.NRGBA {
	if isDark(face) {
		return ui.Mix(face, ui.White, 0.4)
	}
	return ui.Mix(face, modernTheme.seam, 0.45)
}

func isDark(c color.NRGBA) bool { return 3*int(c.R)+6*int(c.G)+int(c.B) < 900 }

// roundedBoard is a board of soft tiles.
type roundedBoard struct {
	board
	set *soft.Set
}

// abuts reports whether the tile a step right and down of a cell is there, and
// touches it. In a fall, only those do that move together.
func (b roundedBoard) abuts(c tiles.Cell, at image.Point, right, down int) (tiles.Color, bool) {
	next := tiles.Cell{Column: c.Column + right, Row: c.Row - down}
	kind := b.position.At(next)
	return kind, kind != 0 && b.place(next).Min == at.Add(image.Pt(right, down).Mul(b.grid.tile()))
}

func (b roundedBoard) tile(c tiles.Cell, inks soft.Inks) scene.Item {
	var joins soft.Joins
	at, own := b.place(c).Min, b.position.At(c)
	for n := range 9 {
		if kind, touches := b.abuts(c, at, n%3-1, n/3-1); touches && kind == own {
			joins |= soft.Towards(n%3-1, n/3-1)
		}
	}
	return scene.Place(b.set.Tile(joins, inks), at)
}

// tiles returns the tiles, on grout that keeps a picture from showing between their corners.
func (b roundedBoard) tiles() []scene.Item {
	var inks [tiles.MaxColors + 1]soft.Inks
	for kind := range inks {
		inks[kind] = inksOf(b.coloring, tiles.Color(kind))
	}
	var upright strips
	var items []scene.Item
	level, half := make([]strips, b.grid.rows), b.grid.tile()/2
	for c, kind := range tilesOf(b.position) {
		box := b.place(c)
		if _, touches := b.abuts(c, box.Min, 0, -1); touches {
			upright.add(box.Sub(image.Pt(0, half)))
		}
		if _, touches := b.abuts(c, box.Min, 1, 0); touches {
			level[c.Row].add(box.Add(image.Pt(half, 0)))
		}
		items = append(items, b.tile(c, inks[kind]))
		if field := b.grid.field(); (box.Min.X == 0 || box.Max.X == field.Max.X) && (box.Min.Y == 0 || box.Max.Y == field.Max.Y) {
			level[c.Row].add(box) // in a corner of the window
		}
	}
	return append(fills(nil, modernTheme.seam, append(level, upright)...), items...)
}

// drawBanded draws a group again, inside a band of a colour.
func (b roundedBoard) drawBanded(c *ui.Canvas, group []tiles.Cell, with color.NRGBA) {
	band := 2 * b.set.Seam()
	for _, cell := range group {
		for _, next := range []tiles.Cell{{Column: cell.Column + 1, Row: cell.Row}, {Column: cell.Column, Row: cell.Row + 1}} {
			if b.position.At(next) == b.position.At(cell) { // in pairs, so that the band has no notches
				c.Round(b.place(cell).Union(b.place(next)).Inset(-band), b.set.Radius()+b.set.Seam()+band, with)
			}
		}
	}
	for _, cell := range group {
		c.Add(b.tile(cell, inksOf(b.coloring, b.position.At(cell))))
	}
}

// drawCursor brackets a cell, in white on black so that it shows on any tile and on none.
func (b roundedBoard) drawCursor(c *ui.Canvas, cell tiles.Cell) {
	box, width := b.place(cell), max(b.grid.tile()/14, 2)
	arm := b.grid.tile() * 3 / 10
	for i, with := range []color.NRGBA{modernTheme.seam, ui.White} {
		for n := range 4 {
			for _, size := range []image.Point{{arm, width}, {width, arm}} {
				bar := ui.Box(box.Min.X+n%2*(box.Dx()-size.X), box.Min.Y+n/2*(box.Dy()-size.Y), size.X, size.Y)
				c.Round(bar.Inset((i-1)*(width+1)/2), width, with)
			}
		}
	}
}
