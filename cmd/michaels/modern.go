package main

import (
	"image"
	"image/color"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

var modernTheme = struct{ cloth, slate, veil, arrowOnCard color.NRGBA }{
	cloth: ui.RGB(0x24628e), slate: ui.RGB(0x13283a), veil: ui.Faded(ui.Black, 0x70), arrowOnCard: ui.Ink,
}

// pickedMark is not in the hint's colour, since both may be on the table at once.
var pickedMark = table.Mark{Kind: table.Tint, Color: ui.Accent}

// modernLook is cards on a cloth, all of them in sight if the window has room.
type modernLook struct {
	modern.CardLook
	hand     *input
	settings modern.Settings
}

func (*modernLook) Shape(s snapshot, monitor image.Point) shell.Shape {
	return modern.Shape(design, s.Surroundings, monitor)
}

func (k *modernLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	in, l, marks := k.hand, k.hand.table.Layout(), k.marks(s)
	in.wake(c)
	k.DrawCloth(c, k.settings.Dress())
	stage := shell.Stage{Avoid: append(cards.Avoid(l, marks), ui.InPlay.Over(modern.BarArea(s.Surroundings))), Notices: in.plan.area,
		MenuButton: k.bar(s).Draw(c, modern.BarArea(s.Surroundings), s.Record, s.Surroundings)}
	for pile := range l.Piles {
		k.drawNumber(c, pile)
		k.drawPiledEnd(c, pile)
	}
	table.Draw(c, &in.table, &k.Skin, marks)
	for pile := range l.Piles {
		k.drawCarryOn(c, pile)
	}
	if pile, ok := in.spreadPile(s.Position); ok {
		c.OnTop(func() { k.drawSpread(c, s.Position, pile) })
	} else if in.step != atFrom && !in.table.Dragging() {
		k.drawArrow(c)
	}
	if s.Celebrating {
		stage.Finale = k.Skin.Finale(l)
	}
	return stage
}

// marks tints the card that is picked, at TO with all that goes along, and lights each
// place that would take it or those in hand.
func (k *modernLook) marks(s snapshot) table.Marks {
	in, l, marks := k.hand, k.hand.table.Layout(), table.Marks{}
	lightPlaces := func(from table.Spot) {
		for i, pile := range l.Piles {
			if cards.Allows(s.Position, l.MoveTo(from, pile.Place)) {
				marks[l.End(i)] = table.Mark{Kind: table.Glow}
			}
		}
	}
	cards.AddCoachMark(marks, l, s, k.Theme())
	if held, ok := in.table.Held(); ok {
		lightPlaces(held)
	} else if in.step != atFrom {
		marks[in.picked] = pickedMark
		if in.step == atTo {
			marks.Run(l, in.picked, pickedMark.Color)
		}
		lightPlaces(in.picked)
	}
	return marks
}

// numberBox is where the number above a pile is. It spans both lanes of a pile that has two.
func numberBox(l table.Layout, pile int, zoom float64) image.Rectangle {
	return image.Rect(l.Piles[pile].At.X, ui.Scaled(6, zoom), l.Bounds(l.End(pile)).Max.X, ui.Scaled(headHeight-6, zoom))
}

func (k *modernLook) drawNumber(c *ui.Canvas, pile int) {
	l, cloth := k.hand.table.Layout(), k.Skin.Cloth
	box := numberBox(l, pile, c.Zoom)
	c.Round(box, c.Radius(6), cloth.Well)
	c.Text(box, words.Number(pile+1), ui.Style{Size: 14, Bold: true, Color: cloth.Ink, Align: ui.Center})
	c.Spot(box, pileButton(pile))
}

// drawPiledEnd draws the edges and the count of the cards that have no room.
func (k *modernLook) drawPiledEnd(c *ui.Canvas, pile int) {
	l, hidden := k.hand.table.Layout(), k.hand.table.Resting(pile)-k.hand.plan.fanned()
	if hidden <= 0 {
		return
	}
	end := l.Bounds(l.End(pile))
	edge := max(end.Dy()/40, 1)
	for depth := 2; depth > 0; depth-- {
		c.Plate(end.Add(image.Pt(0, depth*edge)), end.Dx()/14, c.Theme.Panel)
	}
	below := ui.Box(end.Min.X, end.Max.Y+2*edge, end.Dx(), end.Dy()/3)
	c.Text(below, words.Data("+%d", hidden), ui.Style{Size: 13, Bold: true, Color: k.Skin.Cloth.Ink, Align: ui.Center})
}

// drawCarryOn tags the last card of a first lane, which would otherwise pass for the pile's end.
func (k *modernLook) drawCarryOn(c *ui.Canvas, pile int) {
	p := k.hand.plan
	more := k.hand.table.Resting(pile) - p.perLane
	if p.lanes == 1 || more <= 0 {
		return
	}
	last, margin := k.hand.table.Layout().Bounds(table.Spot{Pile: pile, Index: p.perLane - 1}), p.card.X/25
	tag := ui.Box(last.Min.X+margin, last.Max.Y-margin-p.card.X/4, int(laneShift*float64(p.card.X))-2*margin, p.card.X/4)
	c.Round(tag, tag.Dy()/3, modernTheme.slate)
	c.Sign(bitmaps.ArrowRight, ui.Box(tag.Max.X-tag.Dy()*3/4, tag.Min.Y, tag.Dy()*3/4, tag.Dy()), tag.Dy()/2, ui.White)
	tag.Max.X -= tag.Dy() / 2
	c.Text(tag, words.Data("+%d", more), ui.Style{Size: 0.55 * float64(tag.Dy()) / c.Zoom, Bold: true, Color: ui.White, Align: ui.Center})
}

// drawArrow points at the picked card: from the left, unless it would hide the first lane there.
func (k *modernLook) drawArrow(c *ui.Canvas) {
	l, picked := k.hand.table.Layout(), k.hand.picked
	r, size := l.Bounds(picked), l.CardSize.X*3/10
	if r.Min.X == l.Piles[picked.Pile].At.X {
		c.Sign(bitmaps.Pointer, ui.Box(r.Min.X-size-size/10, r.Min.Y, size, size), size, k.Skin.Cloth.Glow)
	} else {
		c.Sign(bitmaps.ArrowLeft, ui.Box(r.Max.X-size, r.Min.Y, size, size), size*3/5, modernTheme.arrowOnCard)
	}
}

func (k *modernLook) drawSpread(c *ui.Canvas, p position, pile int) {
	spread, panel := k.hand.plan.spread(p.Pile(pile))
	c.Fill(ui.Box(0, 0, c.Size.X, k.hand.plan.area.Max.Y+c.Px(footMargin)), modernTheme.veil)
	c.Plate(panel, c.Radius(10), ui.Surface{Face: modernTheme.slate, Edge: c.Theme.Notice.Edge})
	for i := range p.Pile(pile) {
		shown := table.Shown{Slot: spread.Slot(table.Spot{Index: i})}
		if size := spread.CardSize.X * 3 / 8; k.hand.step != atFrom && k.hand.picked == (table.Spot{Pile: pile, Index: i}) {
			shown.Mark = pickedMark
			c.Sign(bitmaps.Pointer, ui.Box(shown.At.X, shown.At.Y-size, size, size), size, ui.White)
		}
		k.Skin.DrawCard(c, shown)
	}
}

var (
	barKeys = map[ui.Intent]scene.Code{view.Undo: 'o', view.Redo: 'r'}
	extras  = []ui.Choice{
		{Label: words.Text("Spread"), Tip: words.Text("Spread a pile"), Key: ui.Plain('s'), Intent: view.Key('s')},
		{Label: words.Text("End"), Tip: words.Text("End and score"), Key: ui.Plain(scene.F1), Intent: view.Key(scene.F1)},
	}
)

func (k *modernLook) bar(s snapshot) modern.Bar {
	word, advice := k.hand.words(s.Position)
	return modern.Bar{Keys: barKeys, Extras: extras, Lead: word, Advice: advice, Status: words.Text("Score %d", s.Position.Score())}
}
