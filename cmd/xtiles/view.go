package main

import (
	"fmt"
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

const (
	tileSide = 35
	fallTime = 170 * time.Millisecond
)

type view struct {
	*session
	painter    painter
	transcript transcript
	wallpaper  picture.Wallpaper
	mono       *ui.Palette
	smileys    ui.Memo[smiley, *scene.Sprite]

	variant tiles.Variant
	turn    int // of the colours
	best    map[store.Origin]int
	fall    fall

	solverPlayed bool // its line is in the history, so a final score may not be the player's

	// The tiles at rest, kept from frame to frame so that hovering costs little.
	still     []scene.Item
	stillGrid grid

	pressed bool
	cursor  tiles.Cell
	keyed   bool // the cursor is in use, and not the pointer
}

func newView(s *session, a *arguments) *view {
	return &view{session: s, painter: painter{arguments: a}, transcript: transcript{out: s.Stdout()}, variant: a.variant,
		wallpaper: picture.Wallpaper{Picture: a.background}, mono: ui.NewPalette(ui.Black, ui.White), best: map[store.Origin]int{}}
}

func (v *view) Shape(scale float64, screen image.Point) (app.Shape, error) {
	columns, rows := v.variant.Columns, v.variant.Rows
	window := func(tile int, scale float64) image.Point {
		least := ui.Scaled(tiles.MinSide*tileSide, scale) // for the strip
		return image.Pt(max(columns*tile, least), rows*tile+ui.Scaled(stripHeight, scale))
	}
	shape := app.Shape{Design: window(tileSide, 1), Size: window(ui.Scaled(tileSide, scale), scale)}
	if shape.Size.X > screen.X || shape.Size.Y > screen.Y {
		tile := max(min(screen.X/columns, (screen.Y-app.FrameRoom-ui.Scaled(stripHeight, scale))/rows), 1)
		shape.Size = window(tile, scale)
		shape.Design = image.Pt(ui.Scaled(float64(shape.Size.X), 1/scale), ui.Scaled(float64(shape.Size.Y), 1/scale))
	}
	return shape, nil
}

func (v *view) Changed(change app.Change[position, tiles.Cell]) {
	p := v.Position()
	v.still, v.fall = nil, fall{}
	if change.Begins() {
		v.begin(change.Kind != app.Waiting)
	}
	if change.Kind != app.Waiting {
		v.transcript.reach(p)
	}
	if change.Kind == app.Played {
		v.fall = fall{ui.Span{Start: v.Now(), Length: v.Pace(fallTime)}, origins(change.Before, change.Move)}
	}
	v.solverPlayed = v.PlayingOn() || v.solverPlayed && !change.Begins()
	if best, played := v.best[v.Origin()]; p.Over() && !v.solverPlayed && (!played || p.Score() > best) {
		v.best[v.Origin()] = p.Score()
	}
}

func (v *view) begin(announce bool) {
	origin, a := v.Origin(), v.painter.arguments
	v.variant, _ = parseVariant(origin.Variant)
	seed := fmt.Sprint(origin.Deal)
	if !origin.Numbered() {
		v.variant.Columns, v.variant.Rows = v.Start().Size()
		v.variant.Colors, seed = max(v.Start().Colors(), tiles.MinColors), "-"
	} else if origin.Deal == a.seed && a.typedSeed != "" {
		seed = a.typedSeed
	}
	v.cursor = tiles.Cell{}
	if v.recolor(); announce {
		v.transcript.begin(v.variant, seed)
	}
}

func (v *view) recolor() { v.painter.look, v.still = v.painter.choose(v.variant.Colors, v.turn), nil }

func (v *view) otherColors() {
	for old := v.painter.look.hue; v.painter.look.hue == old; v.recolor() {
		v.turn++
	}
}

func (v *view) toggleSymbols() {
	v.Toggle(v.painter.symbols)
	v.still = nil
}

func (v *view) Menu() []ui.Row {
	return []ui.Row{
		{Text: "High scores", Do: v.ShowHighScores},
		{Text: "Other colours", Note: "c", Do: v.otherColors},
		{Text: "Symbols", Note: "s", Do: v.toggleSymbols, Checked: v.painter.symbols.On()},
	}
}

func (v *view) Close() { v.transcript.abandon() }

func (v *view) grid() grid { return newGrid(v.variant.Columns, v.variant.Rows, v.Size(), v.Zoom()) }

func (v *view) Draw(c *ui.Canvas) app.Stage {
	p, g := v.Position(), v.grid()
	field := ui.Box(0, 0, c.Size.X, g.strip.Min.Y)
	v.drawGround(c, field)
	var group []tiles.Cell
	if t := c.Progress(v.fall.Span); t < 1 {
		c.Add(v.painter.board(p, g, v.fall.bounds(g, t))...)
	} else {
		if v.still == nil || v.stillGrid != g {
			v.still, v.stillGrid = v.painter.board(p, g, g.bounds), g
		}
		c.Add(v.still...)
		c.Moving(func() { group = v.drawHighlights(c, g) })
	}
	v.drawStrip(c, g.strip, len(group))

	stage := app.Stage{Notices: field, NoticesAtTop: true}
	for column := range g.columns {
		pile := image.Rectangle{}
		for cell := (tiles.Cell{Column: column}); p.At(cell) != 0; cell.Row++ {
			pile = pile.Union(g.bounds(cell))
		}
		stage.Avoid = append(stage.Avoid, pile)
	}
	if marked, kind := v.Mark(); kind != app.NoMark {
		stage.Avoid = append(stage.Avoid, slices.Repeat([]image.Rectangle{g.bounds(marked)}, app.MarkWeight)...)
	}
	if v.painter.bw.On() {
		stage.Palette = v.mono
	}
	return stage
}

func (v *view) drawGround(c *ui.Canvas, field image.Rectangle) {
	if v.painter.bw.On() {
		c.Fill(field, ui.White)
	} else {
		c.Fill(field, v.painter.look.background)
	}
	if v.wallpaper.Picture != nil && !field.Empty() {
		if c.Add(scene.Paper(field, v.wallpaper.For(field.Size()))); v.painter.look.veiled {
			c.Fill(field, ui.Faded(ui.Black, 0x78))
		}
	}
}

// drawHighlights returns the group that a zap would take.
func (v *view) drawHighlights(c *ui.Canvas, g grid) (group []tiles.Cell) {
	p := v.Position()
	cell, aimed := g.cellAt(c.Pointer())
	if v.keyed {
		cell, aimed = v.cursor, true
	}
	if aimed && v.Dialog() == nil && !v.PlayingOn() {
		group = p.Group(cell)
	}
	if len(group) > 1 {
		c.Add(v.painter.highlight(group, p.At(cell), g)...)
	}
	if marked, kind := v.Mark(); kind != app.NoMark {
		with := kind.Color()
		if v.painter.bw.On() {
			with = ui.White
		}
		c.Add(ring(p.Group(marked), g, with)...)
	}
	if v.keyed && !p.Over() {
		box := g.bounds(v.cursor).Inset(g.tile / 6)
		c.Frame(box, 2*g.bevel(), ui.Black)
		c.Frame(box.Inset(g.bevel()/2), g.bevel(), ui.White)
	}
	return group
}
