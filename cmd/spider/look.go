package main

import (
	"image"
	"image/color"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/modern"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/sound"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

var (
	red    = ui.RGB(0xcc0000)
	green  = ui.RGB(0x1d8f33)
	yellow = ui.RGB(0xf5d020)
	blue   = ui.RGB(0x2f6df0)

	theme = struct {
		cloth, foot, tab color.NRGBA
	}{
		cloth: ui.RGB(0x1b2a24), foot: ui.RGB(0x101a16), tab: ui.RGB(0x27508f),
	}

	dealsLeft    = words.Plural{One: "%d deal left", Other: "%d deals left"}
	suitsRemoved = words.Plural{One: "%d suit removed", Other: "%d suits removed"}
)

type look struct {
	hand     *input
	settings modern.Settings
	skin     modern.Skin
	backdrop modern.Backdrop
	palette  *ui.Palette
	hands    ui.Memo[handArt, *scene.Sprite]
}

type handArt struct {
	size  int
	color color.NRGBA
}

func newLook(in *input, settings modern.Settings) *look {
	return &look{hand: in, settings: settings, palette: ui.NewPalette(ui.Black, ui.White, red, blue)}
}

func (*look) Voice() sound.Voice { return sound.Snap }

func (*look) Theme() *ui.Theme { return ui.Modern }

func (k *look) Shape(s snapshot, monitor image.Point) shell.Shape {
	osd, _, _ := k.hand.setup.values().osd()
	times := func(n int) int { return int(float64(n)*s.Scale + 0.5) }
	size := image.Pt(min(times(osd.Dx()), monitor.X), min(times(osd.Dy()), monitor.Y))
	return shell.Shape{Design: design, Size: size, At: new(image.Pt(times(osd.Min.X), times(osd.Min.Y))), Chosen: k.hand.setup.placesWindow()}
}

func (k *look) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	k.skin.Dress = k.settings.Dress()
	in := k.hand
	_, reduced, _ := in.setup.values().osd()
	g, l, marks, selection := in.geometry(s), in.table.Layout(), table.Marks{}, c.Theme.Hint
	c.Progress(in.row.slide)
	stage := shell.Stage{Notices: g.table()}
	if reduced {
		k.skin.Style, selection, stage.Palette = bitmaps.Reduced, blue, k.palette
	}
	k.backdrop.Draw(c, c.Bounds(), k.skin.Cloth)
	stage.MenuButton = drawFoot(c, ui.Box(g.inside().Min.X, g.table().Max.Y, g.inside().Dx(), c.Px(footHeight)), s, reduced)
	k.drawTab(c, s.Position, g)
	if in.selected > 0 {
		marks.Run(l, in.selection(s.Position), selection)
	}
	cards.AddCoachMark(marks, l, s.Mark, c.Theme)
	cards.AddDropMark(marks, &in.table, s.Position)
	table.Draw(c, &in.table, &k.skin, marks)
	c.Frame(c.Bounds(), g.inside().Min.X, red)
	k.drawHand(c, g, reduced)
	stage.Avoid = cards.Avoid(l, marks)
	return stage
}

func (k *look) drawTab(c *ui.Canvas, p position, g geometry) {
	l, left := k.hand.table.Layout(), dealsLeft.With(len(p.Pack())/len(p.Piles()))
	style := ui.Style{Size: 11, Bold: true, Color: ui.White, Align: ui.Center}
	tab, pack := tabBox(l, g), packBox(l)
	if !k.hand.row.in {
		c.Round(ui.Box(tab.Min.X, tab.Min.Y-c.Px(6), tab.Dx(), tab.Dy()+c.Px(6)), c.Px(6), theme.tab)
		c.Text(tab.Inset(1), left, style)
	} else if out := l.Piles[packOf(l)+1]; len(out.Cards) == 0 || out.Cards[0].At.X > pack.Max.X+c.Px(96) {
		c.Text(ui.Box(pack.Max.X, pack.Min.Y, min(c.Px(96), out.At.X-pack.Max.X), pack.Dy()), left, style)
	}
}

func (k *look) drawHand(c *ui.Canvas, g geometry, reduced bool) {
	in, l := k.hand, k.hand.table.Layout()
	if in.table.Dragging() {
		return
	}
	on := l.Bounds(l.End(in.pile))
	if in.onPack {
		on = l.Bounds(l.End(packOf(l)))
	}
	h := handArt{max(l.CardSize.X*3/5, 12), blue}
	if in.selected > 0 && !reduced {
		h.color = yellow
	}
	sprite := k.hands.Get(h, func(h handArt) *scene.Sprite {
		return ui.Sprite(bitmaps.Hand(h.size, h.color), image.Pt(h.size, h.size))
	})
	c.Moving(func() {
		c.Add(scene.Place(sprite, image.Pt(on.Min.X+(on.Dx()-h.size)/2, min(on.Max.Y-h.size*2/5, g.table().Max.Y-h.size))))
	})
}

func drawFoot(c *ui.Canvas, foot image.Rectangle, s snapshot, reduced bool) (menu image.Rectangle) {
	c.Fill(foot, theme.foot)
	gap := c.Px(5)
	upper := s.DrawLamps(c, ui.Box(foot.Min.X+gap, foot.Min.Y+c.Px(2), foot.Dx()-2*gap, c.Px(20)))
	style := ui.Style{Size: 12, Color: ui.White}
	c.Text(upper, ui.Fitting(c.Font(style), upper.Dx(), s.Status()+" · "+suitsRemoved.With(len(s.Position.Removed())), s.Status()), style)

	row := ui.Box(foot.Min.X+gap, foot.Min.Y+c.Px(24), foot.Dx()-2*gap, c.Px(24))
	menu = view.DrawMenuButton(c, ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()))
	pitch := (row.Dx() - row.Dy()) / 4
	for i, b := range []struct {
		labels    []string
		face, ink color.NRGBA
		code      scene.Code
	}{
		{[]string{"Setup (F1)", "Setup", "F1"}, red, ui.White, scene.Red},
		{[]string{"Undo (F2)", "Undo", "F2"}, green, ui.White, scene.Green},
		{[]string{"Redo (F3)", "Redo", "F3"}, yellow, ui.Black, scene.Yellow},
		{[]string{"New game (F4)", "New game", "F4"}, blue, ui.White, scene.Blue},
	} {
		box, style := ui.Box(row.Min.X+i*pitch, row.Min.Y, pitch-gap, row.Dy()), ui.Style{Size: 12, Bold: true, Color: b.ink, Align: ui.Center}
		if reduced && b.face != red && b.face != blue {
			b.face, style.Color = ui.White, ui.Black
		}
		c.Round(box, c.Px(4), b.face)
		c.Text(box, ui.Fitting(c.Font(style), box.Dx(), b.labels...), style)
		c.Spot(box, view.Key(b.code))
	}
	return menu
}
