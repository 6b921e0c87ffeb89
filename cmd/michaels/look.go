package main

import (
	"fmt"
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
	"xparlor/x11/scene"
)

var theme = struct {
	cloth, slate, arrow, advice, veil color.NRGBA
}{
	cloth: ui.RGB(0x21587f), slate: ui.RGB(0x13344c), arrow: ui.RGB(0xffe14a), advice: ui.RGB(0xcfe0ee), veil: ui.Faded(ui.Black, 0x50),
}

type look struct {
	hand     *input
	settings modern.Settings
	skin     modern.Skin
	backdrop modern.Backdrop
}

func (*look) Voice() sound.Voice { return sound.Snap }

func (*look) Theme() *ui.Theme { return ui.Modern }

func (*look) Shape(s snapshot, _ image.Point) shell.Shape {
	return shell.Shape{Design: design, Size: ui.ScaledSize(design, s.Scale)}
}

func (k *look) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	k.skin.Dress = k.settings.Dress()
	in, area := k.hand, stage(c.Size, c.Zoom)
	if !in.scoreAt.IsZero() && s.Dialog == nil {
		c.WakeAt(in.scoreAt)
	}
	l, marks := in.table.Layout(), table.Marks{}
	k.backdrop.Draw(c, c.Bounds(), k.skin.Cloth)
	menu := k.drawFoot(c, ui.Box(0, c.Size.Y-c.Px(footHeight), c.Size.X, c.Px(footHeight)), s)
	k.drawLabels(c, l)
	if in.step != atFrom {
		marks[in.picked] = table.Mark{Kind: table.Tint, Color: c.Theme.Hint}
	}
	cards.AddCoachMark(marks, l, s.Mark, c.Theme)
	cards.AddDropMark(marks, &in.table, s.Position)
	table.Draw(c, &in.table, &k.skin, marks)
	if pile, ok := in.spreadPile(s.Position); ok {
		c.OnTop(func() { k.drawSpread(c, area, s.Position, pile) })
	} else if in.step != atFrom && !in.table.Dragging() {
		r, size := l.Bounds(in.picked), l.CardSize.X*3/8
		c.Sign(bitmaps.Pointer, ui.Box(r.Min.X-size, r.Min.Y, size, size), size, theme.arrow)
	}
	return shell.Stage{Avoid: cards.Avoid(l, marks), Notices: area, MenuButton: menu}
}

// drawLabels draws the number above each pile, and the count below a piled-up one.
func (k *look) drawLabels(c *ui.Canvas, l table.Layout) {
	for i, pile := range l.Piles {
		box := numberBox(l, i, c.Zoom)
		c.Round(box, c.Px(5), theme.slate)
		c.Text(box, pile.Place.String(), ui.Style{Size: 15, Bold: true, Color: ui.White, Align: ui.Center})
		c.Spot(box, view.Key('1'+i))
		if n := k.hand.table.Resting(i); n > fanned {
			end := l.Bounds(l.End(i))
			edge := max(end.Dy()/40, 1)
			for depth := 2; depth > 0; depth-- {
				c.Plate(end.Add(image.Pt(0, depth*edge)), end.Dx()/14, c.Theme.Panel)
			}
			below := ui.Box(end.Min.X, end.Max.Y+2*edge, end.Dx(), end.Dy()/4)
			c.Text(below, fmt.Sprintf("%d piled", n-fanned+1), ui.Style{Size: 12, Bold: true, Color: theme.arrow, Align: ui.Center})
		}
	}
}

func (k *look) drawSpread(c *ui.Canvas, area image.Rectangle, p position, pile int) {
	spread, panel := spreadOut(p.Pile(pile), k.hand.table.Layout().CardSize, area)
	c.Fill(area, theme.veil)
	c.Plate(panel, c.Px(8), ui.Surface{Face: theme.slate, Edge: theme.arrow})
	for i, slot := range spread.Piles[0].Cards {
		slot.Size = spread.CardSize
		if k.skin.DrawCard(c, table.Shown{Slot: slot}); k.hand.step != atFrom && k.hand.picked == (table.Spot{Pile: pile, Index: i}) {
			size := spread.CardSize.X * 3 / 8
			k.skin.DrawCard(c, table.Shown{Slot: slot, Mark: table.Mark{Kind: table.Tint, Color: c.Theme.Hint}})
			c.Sign(bitmaps.Pointer, ui.Box(slot.At.X, slot.At.Y-size, size, size), size, theme.arrow)
		}
	}
}

func (k *look) drawFoot(c *ui.Canvas, foot image.Rectangle, s snapshot) (menu image.Rectangle) {
	c.Fill(foot, theme.slate)
	margin := c.Px(10)
	upper := s.DrawLamps(c, ui.Box(margin, foot.Min.Y+c.Px(5), foot.Dx()-2*margin, c.Px(26)))
	status, style := fmt.Sprintf("%s · Score %d", s.Status(), s.Position.Score()), ui.Style{Size: 12, Color: ui.White, Align: ui.Right}
	width := min(c.Font(style).Width(status), upper.Dx()*3/5)
	c.Text(ui.Box(upper.Max.X-width, upper.Min.Y, width, upper.Dy()), status, style)
	upper.Max.X -= width + c.Px(8)

	word, advice := k.hand.words(s.Position)
	style = ui.Style{Size: 16, Bold: true, Color: theme.arrow}
	c.Text(upper, word, style)
	upper.Min.X += c.Font(style).Width(word) + c.Px(10)
	c.Text(upper, advice, ui.Style{Size: 12, Color: theme.advice})

	row := ui.Box(margin, foot.Min.Y+c.Px(36), foot.Dx()-2*margin, c.Px(27))
	menu = view.DrawMenuButton(c, ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()))
	row.Max.X -= row.Dy() + c.Px(6)
	sound := "Sound (F3)"
	if s.Options.Sound.On() {
		sound = "Mute (F3)"
	}
	c.Buttons(row, ui.Left,
		ui.Choice{Label: "Oops (O)", Intent: ui.If(s.Moves > 0, view.Undo)}, ui.Choice{Label: "Redo (R)", Intent: ui.If(s.CanRedo, view.Redo)},
		ui.Choice{Label: "Spread (S)", Intent: view.Key('s')}, ui.Choice{Label: "Help (H)", Intent: view.ShowHelp},
		ui.Choice{Label: "End (F1)", Intent: view.Key(scene.F1)}, ui.Choice{Label: sound, Intent: view.Toggle(s.Options.Sound)})
	return menu
}
