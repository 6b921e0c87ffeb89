package main

import (
	"image"
	"image/color"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

var (
	red    = ui.RGB(0xcc0000)
	green  = ui.RGB(0x1d8f33)
	yellow = ui.RGB(0xf5d020)
	blue   = ui.RGB(0x2f6df0)
)

type view struct {
	*app.Cards[position]
	cursor
	settings settings
	scale    float64
	palette  *ui.Palette
	hands    ui.Memo[hand, *scene.Sprite]

	// The top row slides from where it was towards in or out.
	rowIn   bool
	rowFrom float64
	rowNow  float64
	slide   ui.Span
	pointed bool // the pointer has brought the row in
}

type hand struct {
	size  int
	color color.NRGBA
}

func newView(s *session, fourColor *app.Setting, setup settings) *view {
	v := &view{settings: setup, palette: ui.NewPalette(ui.Black, ui.White, red, blue), rowIn: !setup[hideTopRow].On()}
	if v.rowIn {
		v.rowNow = 1
	}
	v.Cards = app.NewCards(s, fourColor, func(p position) table.Layout { return lay(p, v.geometry()) }, v.lift)
	return v
}

func (v *view) geometry() geometry { return geometry{v.Size(), v.scale, v.Zoom(), v.rowNow} }

func (v *view) Shape(scale float64, screen image.Point) (app.Shape, error) {
	osd, reduced, err := v.settings.values().osd()
	v.scale, v.Reduced = scale, reduced
	times := func(n int) int { return int(float64(n)*scale + 0.5) }
	size := image.Pt(min(times(osd.Dx()), screen.X), min(times(osd.Dy()), screen.Y))
	at := image.Pt(times(osd.Min.X), times(osd.Min.Y))
	return app.Shape{Design: design, Size: size, At: &at, Chosen: v.settings.placesWindow()}, err
}

func (v *view) Changed(change app.Change[position, card.Move]) {
	v.Animate(change)
	if v.selected = 0; change.Begins() {
		v.cursor = cursor{}
	}
}

func (v *view) Menu() []ui.Row {
	return append(v.Cards.Menu(), ui.Row{Text: "Setup…", Note: "F1", Do: v.showSetup})
}

func (v *view) Draw(c *ui.Canvas) app.Stage {
	v.slideTopRow(c)
	g := v.geometry()
	l, marks := lay(v.Position(), g), table.Marks{}
	c.Fill(c.Bounds(), cloth)
	v.drawFoot(c, ui.Box(g.inside().Min.X, g.table().Max.Y, g.inside().Dx(), c.Px(footHeight)))
	v.drawTab(c, l, g)
	if v.selected > 0 {
		marks.Run(l, v.selection(), v.markColor())
	}
	avoid := v.DrawCards(c, l, marks)
	c.Frame(c.Bounds(), g.inside().Min.X, red)
	v.drawHand(c, l, g)
	stage := app.Stage{Avoid: avoid, Notices: g.table()}
	if v.Reduced {
		stage.Palette = v.palette
	}
	return stage
}

func (v *view) markColor() color.NRGBA {
	if v.Reduced {
		return blue
	}
	return ui.Gold
}

func (v *view) slideTopRow(c *ui.Canvas) {
	l, g, at := v.Table.Layout(), v.geometry(), c.Pointer()
	switch {
	case v.Table.Dragging(): // the piles must not move under a drag
	case v.Dialog() != nil:
		v.pointed = false
	case v.pointed:
		v.pointed = at.In(ui.Box(0, 0, c.Size.X, max(packBox(l).Max.Y, tabBox(l, g).Max.Y)))
	default:
		v.pointed = at.In(tabBox(l, g))
	}
	marked, kind := v.Mark()
	hinted := kind != app.NoMark && marked.From == card.Pack
	if in := !v.settings[hideTopRow].On() || v.onPack || v.pointed || hinted; in != v.rowIn {
		v.rowIn, v.rowFrom, v.slide = in, v.rowNow, ui.Span{Start: c.Now, Length: v.Pace(150 * time.Millisecond)}
	}
	goal := 0.0
	if v.rowIn {
		goal = 1
	}
	v.rowNow = goal + (v.rowFrom-goal)*(1-ui.Ease(c.Progress(v.slide)))
}

func (v *view) drawTab(c *ui.Canvas, l table.Layout, g geometry) {
	p := v.Position()
	left := app.Count(len(p.Pack())/len(p.Piles()), "deal") + " left"
	style := ui.Style{Size: 11, Bold: true, Color: ui.White, Align: ui.Center}
	tab, pack := tabBox(l, g), packBox(l)
	if !v.rowIn {
		c.Round(ui.Box(tab.Min.X, tab.Min.Y-c.Px(6), tab.Dx(), tab.Dy()+c.Px(6)), c.Px(6), ui.RGB(0x27508f))
		c.Text(tab.Inset(1), left, style)
	} else if out := l.Piles[packOf(l)+1]; len(out.Cards) == 0 || out.Cards[0].At.X > pack.Max.X+c.Px(96) {
		c.Text(ui.Box(pack.Max.X, pack.Min.Y, min(c.Px(96), out.At.X-pack.Max.X), pack.Dy()), left, style)
	}
}

func (v *view) drawHand(c *ui.Canvas, l table.Layout, g geometry) {
	if v.Table.Dragging() {
		return
	}
	on := l.Bounds(l.End(v.pile))
	if v.onPack {
		on = l.Bounds(l.End(packOf(l)))
	}
	h := hand{max(l.CardSize.X*3/5, 12), blue}
	if v.selected > 0 && !v.Reduced {
		h.color = yellow
	}
	sprite := v.hands.Get(h, func(h hand) *scene.Sprite { return ui.Sprite(bitmaps.Hand(h.size, h.color), image.Pt(h.size, h.size)) })
	at := image.Pt(on.Min.X+(on.Dx()-h.size)/2, min(on.Max.Y-h.size*2/5, g.table().Max.Y-h.size))
	c.Moving(func() { c.Add(scene.Place(sprite, at)) })
}

func (v *view) drawFoot(c *ui.Canvas, foot image.Rectangle) {
	c.Fill(foot, ui.RGB(0x101a16))
	gap := c.Px(5)
	upper := v.DrawLight(c, ui.Box(foot.Min.X+gap, foot.Min.Y+c.Px(2), foot.Dx()-2*gap, c.Px(20)))
	deal, moves := v.Status()
	status, style := deal+" · "+moves, ui.Style{Size: 12, Color: ui.White}
	if longer := status + " · " + app.Count(len(v.Position().Removed()), "suit") + " removed"; c.Width(longer, style) <= upper.Dx() {
		status = longer
	}
	c.Text(upper, status, style)

	row := ui.Box(foot.Min.X+gap, foot.Min.Y+c.Px(24), foot.Dx()-2*gap, c.Px(24))
	v.DrawMenuButton(c, ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()))
	pitch := (row.Dx() - row.Dy()) / 4
	for i, b := range []struct {
		label, key string
		face, ink  color.NRGBA
		code       scene.Code
	}{
		{"Setup", "F1", red, ui.White, scene.Red}, {"Undo", "F2", green, ui.White, scene.Green},
		{"Redo", "F3", yellow, ui.Black, scene.Yellow}, {"New game", "F4", blue, ui.White, scene.Blue},
	} {
		box, style := ui.Box(row.Min.X+i*pitch, row.Min.Y, pitch-gap, row.Dy()), ui.Style{Size: 12, Bold: true, Color: b.ink, Align: ui.Center}
		if v.Reduced && b.face != red && b.face != blue {
			b.face, style.Color = ui.White, ui.Black
		}
		c.Round(box, c.Px(4), b.face)
		c.Text(box, c.Fitting(box.Dx(), style, b.label+" ("+b.key+")", b.label, b.key), style)
		c.Spot(box, func() { v.press(scene.Key{Code: b.code}) })
	}
}
