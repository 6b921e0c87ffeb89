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

// painter draws tiles.
type painter struct {
	*arguments
	coloring coloring
	items    []scene.Item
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

func (p *painter) bevels(kind tiles.Color) (light, dark color.NRGBA) {
	if p.bw.On() || p.reduced.On() {
		return ui.White, ui.Black
	}
	face := p.coloring.face[kind]
	return mix(face, ui.White, 0.62), mix(face, ui.Black, 0.45)
}

func makePattern(k sized) *image.RGBA {
	mask := bitmaps.Pattern(k.kind, k.size)
	picture := image.NewRGBA(mask.Rect)
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.DrawMask(picture, picture.Rect, image.White, image.Point{}, mask, mask.Rect.Min, draw.Over)
	return picture
}

// board returns the tiles, each where bounds puts it, a colour at a time so
// that few requests paint them. They hold until the next call.
func (p *painter) board(board position, g grid, bounds func(tiles.Cell) image.Rectangle) []scene.Item {
	items := p.items[:0]
	if p.background != nil || p.bw.On() {
		items = append(items, outline(board, g, bounds)...)
	}
	for i, s := range g.slabs(board.At, bounds, g.bevel()) {
		kind := tiles.Color(i)
		if p.bw.On() {
			pattern := sized{p.coloring.hue[kind], max((g.tile+17)/35, 1)}
			for _, r := range s.faces {
				items = append(items, scene.Paper(r, p.patterns.Get(pattern, makePattern)))
			}
		} else {
			items = fills(items, p.coloring.face[kind], s.faces)
		}
		light, dark := p.bevels(kind)
		items = fills(fills(items, light, s.top, s.left), dark, s.bottom, s.right)
	}
	p.items = append(items, p.symbolsOn(board, g, bounds)...)
	return p.items
}

// outline rings the tiles in black and white, which shows on any ground.
func outline(board position, g grid, bounds func(tiles.Cell) image.Rectangle) (items []scene.Item) {
	mass := g.slabs(func(c tiles.Cell) tiles.Color { return min(board.At(c), 1) }, bounds, 1)[1]
	for i, with := range []color.NRGBA{ui.White, ui.Black} {
		for _, r := range mass.faces {
			items = append(items, scene.Fill(r.Inset((i-2)*(g.bevel()+1)/2), with))
		}
	}
	return items
}

// symbolsOn returns a mark for every tile with -symbols, and otherwise a small
// one in the corner of those whose hue resembles another's.
func (p *painter) symbolsOn(board position, g grid, bounds func(tiles.Cell) image.Rectangle) []scene.Item {
	var plates []scene.Item
	var byKind [tiles.MaxColors + 1][]scene.Item
	for i := range g.columns * g.rows {
		cell := tiles.Cell{Column: i / g.rows, Row: i % g.rows}
		kind := board.At(cell)
		if kind == 0 || !p.symbols.On() && (!p.coloring.alike[kind] || p.bw.On()) {
			continue
		}
		box, ink := bounds(cell).Inset(g.tile*2/9), ui.Black
		if !p.symbols.On() {
			box = bounds(cell).Inset(g.tile / 8)
			box.Max = box.Min.Add(image.Pt(g.tile/3, g.tile/3))
		}
		if p.bw.On() {
			plates = append(plates, scene.Fill(box.Inset(-g.tile/16), ui.White))
		} else if face := p.coloring.face[kind]; 3*int(face.R)+6*int(face.G)+int(face.B) < 900 {
			ink = ui.White
		}
		mark := p.marks.Get(sized{p.coloring.hue[kind], max(box.Dx(), 1)}, func(k sized) *image.Alpha { return bitmaps.Symbol(k.kind, k.size) })
		byKind[kind] = append(byKind[kind], scene.Stamp(mark, box.Min, ink))
	}
	return append(plates, slices.Concat(byKind[:]...)...)
}

// highlight returns a group brightened, with its bevel reversed. With no colour
// to brighten, it gets a thick ring.
func (p *painter) highlight(group []tiles.Cell, kind tiles.Color, g grid) []scene.Item {
	if p.bw.On() {
		return ring(group, g, ui.White)
	}
	s := g.slabOf(group, g.bevel())
	light, dark := p.bevels(kind)
	return fills(fills(fills(nil, ui.Faded(ui.White, 0x70), s.faces), dark, s.top, s.left), light, s.bottom, s.right)
}

// ring returns a band of a colour round a group, with black and white lines that
// set it off from tiles of that colour.
func ring(group []tiles.Cell, g grid, with color.NRGBA) (items []scene.Item) {
	b := g.bevel()
	for _, band := range []struct {
		width int
		with  color.NRGBA
	}{{5 * b, ui.Black}, {9 * b / 2, ui.White}, {7 * b / 2, with}, {b, ui.Black}} {
		s := g.slabOf(group, min(band.width, g.tile/2))
		items = fills(items, band.with, s.top, s.left, s.bottom, s.right)
	}
	return items
}
