package main

import (
	"image"
	"image/color"
	"slices"

	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

const tileSide = 35

var theme = struct{ strip, smiley, veil color.NRGBA }{ui.RGB(0xe6e4de), ui.RGB(0xffdc2e), ui.Faded(ui.Black, 0x78)}

type look struct {
	hand      *input
	painter   painter
	wallpaper picture.Wallpaper
	mono      *ui.Palette
	smileys   ui.Memo[smiley, *scene.Sprite]
	still     ui.Memo[stillBoard, []scene.Item] // so that hovering costs little
}

// stillBoard is all that the tiles at rest depend on.
type stillBoard struct {
	changes  int
	grid     grid
	coloring coloring
	symbols  bool
}

func newLook(in *input) *look {
	k := &look{hand: in, painter: painter{arguments: in.arguments}, wallpaper: picture.Wallpaper{Picture: in.background}, mono: ui.NewPalette(ui.Black, ui.White)}
	k.still.Limit = 1
	return k
}

func (*look) Voice() sound.Voice { return sound.Pop }

func (*look) Theme() *ui.Theme { return ui.Modern }

func (*look) Shape(s snapshot, screen image.Point) shell.Shape {
	v, scale := variantOf(s), s.Scale
	columns, rows := v.Columns, v.Rows
	window := func(tile int, scale float64) image.Point {
		least := ui.Scaled(tiles.MinSide*tileSide, scale) // for the strip
		return image.Pt(max(columns*tile, least), rows*tile+ui.Scaled(stripHeight, scale))
	}
	shape := shell.Shape{Design: window(tileSide, 1), Size: window(ui.Scaled(tileSide, scale), scale)}
	if shape.Size.X > screen.X || shape.Size.Y > screen.Y {
		tile := max(min(screen.X/columns, (screen.Y-shell.FrameRoom-ui.Scaled(stripHeight, scale))/rows), 1)
		shape.Size = window(tile, scale)
		shape.Design = image.Pt(ui.Scaled(float64(shape.Size.X), 1/scale), ui.Scaled(float64(shape.Size.Y), 1/scale))
	}
	return shape
}

func (k *look) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	in := k.hand
	k.painter.coloring = in.coloring
	p, g := s.Position, in.grid(s)
	field := ui.Box(0, 0, c.Size.X, g.strip.Min.Y)
	k.drawGround(c, field)
	var group []tiles.Cell
	if t := c.Progress(in.fall.Span); t < 1 {
		c.Add(k.painter.board(p, g, in.fall.bounds(g, t))...)
	} else {
		c.Add(k.still.Get(stillBoard{in.changes, g, in.coloring, in.symbols.On()}, func(stillBoard) []scene.Item {
			return slices.Clone(k.painter.board(p, g, g.bounds))
		})...)
		c.Moving(func() { group = k.drawHighlights(c, g, s) })
	}
	stage := shell.Stage{MenuButton: k.drawStrip(c, g.strip, s, len(group)), Notices: field, NoticesAtTop: true}
	for column := range g.columns {
		pile := image.Rectangle{}
		for cell := (tiles.Cell{Column: column}); p.At(cell) != 0; cell.Row++ {
			pile = pile.Union(g.bounds(cell))
		}
		stage.Avoid = append(stage.Avoid, pile)
	}
	if marked, kind := s.Mark.Move, s.Mark.Kind; kind != view.NoMark {
		stage.Avoid = append(stage.Avoid, slices.Repeat([]image.Rectangle{g.bounds(marked)}, shell.MarkWeight)...)
	}
	if k.painter.bw.On() {
		stage.Palette = k.mono
	}
	return stage
}

func (k *look) drawGround(c *ui.Canvas, field image.Rectangle) {
	if k.painter.bw.On() {
		c.Fill(field, ui.White)
	} else {
		c.Fill(field, k.painter.coloring.background)
	}
	if k.wallpaper.Picture != nil && !field.Empty() {
		if c.Add(scene.Paper(field, k.wallpaper.For(field.Size()))); k.painter.coloring.veiled {
			c.Fill(field, theme.veil)
		}
	}
}

// drawHighlights returns the group that a zap would take.
func (k *look) drawHighlights(c *ui.Canvas, g grid, s snapshot) (group []tiles.Cell) {
	p := s.Position
	cell, aimed := g.cellAt(s.Pointer)
	if k.hand.keyed {
		cell, aimed = k.hand.cursor, true
	}
	if aimed && s.Dialog == nil && !s.PlayingOn {
		group = p.Group(cell)
	}
	if len(group) > 1 {
		c.Add(k.painter.highlight(group, p.At(cell), g)...)
	}
	if marked, kind := s.Mark.Move, s.Mark.Kind; kind != view.NoMark {
		with := kind.Color(c.Theme)
		if k.painter.bw.On() {
			with = ui.White
		}
		c.Add(ring(p.Group(marked), g, with)...)
	}
	if k.hand.keyed && !p.Over() {
		box := g.bounds(k.hand.cursor).Inset(g.tile / 6)
		c.Frame(box, 2*g.bevel(), ui.Black)
		c.Frame(box.Inset(g.bevel()/2), g.bevel(), ui.White)
	}
	return group
}
