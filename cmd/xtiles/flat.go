package main

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// painter draws tiles as the original does: flat slabs with a bevel.
type painter struct {
	patterns ui.Memo[sized, *image.RGBA]
	marks    ui.Memo[sized, *image.Alpha]
}

type sized struct{ kind, size int }

func fills(items []scene.Item, with color.NRGBA, all ...strips) []scene.Item {
	for _, s := range all {
		for _, r := range s {
			items = append(items, scene.Fill(r, with))
		}
	}
	return items
}

func makePattern(k sized) *image.RGBA {
	mask := bitmaps.Pattern(k.kind, k.size)
	picture := image.NewRGBA(mask.Rect)
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.DrawMask(picture, picture.Rect, image.White, image.Point{}, mask, mask.Rect.Min, draw.Over)
	return picture
}

func (p *painter) pattern(r image.Rectangle, b board, kind tiles.Color) scene.Item {
	return scene.Paper(r, p.patterns.Get(sized{b.coloring.hue[kind], max(b.grid.bevel/2, 1)}, makePattern))
}

// slabs returns the tiles, a colour at a time so that few requests paint them.
func (p *painter) slabs(b board) (items []scene.Item) {
	if b.picture != nil || b.coloring.bw {
		items = outline(b)
	}
	for kind, s := range b.grid.slabs(b.position.At, b.place, b.grid.bevel) {
		if b.coloring.bw {
			for _, r := range s.faces {
				items = append(items, p.pattern(r, b, tiles.Color(kind)))
			}
		} else {
			items = fills(items, b.coloring.face[kind], s.faces)
		}
		items = s.bevelled(items, b.coloring.light[kind], b.coloring.dark[kind])
	}
	return append(items, p.symbols(b)...)
}

func (s slab) bevelled(items []scene.Item, above, below color.NRGBA) []scene.Item {
	return fills(fills(items, above, s.top, s.left), below, s.bottom, s.right)
}

// outline rings the tiles in black and white, which shows on any ground.
func outline(b board) (items []scene.Item) {
	mass := b.grid.slabs(func(c tiles.Cell) tiles.Color { return min(b.position.At(c), 1) }, b.place, 1)[1]
	for i, with := range []color.NRGBA{ui.White, ui.Black} {
		for _, r := range mass.faces {
			items = append(items, scene.Fill(r.Inset((i-2)*(b.grid.bevel+1)/2), with))
		}
	}
	return items
}

// symbols returns the tiles' marks, a kind at a time.
func (p *painter) symbols(b board) []scene.Item {
	var plates []scene.Item
	var marks [tiles.MaxColors + 1][]scene.Item
	for cell, kind := range tilesOf(b.position) {
		plates, marks[kind] = p.symbol(plates, marks[kind], b.place(cell), b, kind)
	}
	return append(plates, slices.Concat(marks[:]...)...)
}

// symbol adds a mark for any tile with -symbols, and otherwise a small one in the
// corner of a flat tile: in the modern look always, and in the original if its hue resembles another's.
// On a pattern it needs a plate.
func (p *painter) symbol(plates, marks []scene.Item, tile image.Rectangle, b board, kind tiles.Color) (_, _ []scene.Item) {
	if engraved := b.marked && !b.flat; !b.symbols && (engraved || b.coloring.bw || !b.marked && !b.coloring.alike[kind]) {
		return plates, marks
	}
	side := min(tile.Dx(), tile.Dy())
	box, ink := ui.Centered(tile, side, side).Inset(side/4), ui.Black
	if !b.symbols {
		box = ui.Box(tile.Min.X+side/6, tile.Min.Y+side/6, side/3, side/3)
	}
	if b.coloring.bw {
		plates = append(plates, scene.Fill(box.Inset(-side/16), ui.White))
	} else if isDark(b.coloring.face[kind]) {
		ink = ui.White
	}
	mark := p.marks.Get(sized{b.coloring.hue[kind], max(box.Dx(), 1)}, func(k sized) *image.Alpha { return bitmaps.Symbol(k.kind, k.size) })
	return plates, append(marks, scene.Stamp(mark, box.Min, ink))
}

// sunken returns a group's bevel, reversed.
func sunken(b board, group []tiles.Cell) []scene.Item {
	kind := b.position.At(group[0])
	return b.grid.slabOf(group, b.grid.bevel).bevelled(nil, b.coloring.dark[kind], b.coloring.light[kind])
}

// drawCursor draws the keyboard's place on a flat board.
func drawCursor(c *ui.Canvas, g grid, cell tiles.Cell) {
	box := g.bounds(cell).Inset(g.tile() / 6)
	c.Frame(box, 2*g.bevel, ui.Black)
	c.Frame(box.Inset(g.bevel/2), g.bevel, ui.White)
}

// ring returns a band of a colour round a group, with black and white lines that
// set it off from tiles of that colour.
func ring(group []tiles.Cell, g grid, with color.NRGBA) (items []scene.Item) {
	b := g.bevel
	for _, band := range []struct {
		width int
		with  color.NRGBA
	}{{5 * b, ui.Black}, {9 * b / 2, ui.White}, {7 * b / 2, with}, {b, ui.Black}} {
		s := g.slabOf(group, min(band.width, g.tile()/2))
		items = fills(items, band.with, s.top, s.left, s.bottom, s.right)
	}
	return items
}
