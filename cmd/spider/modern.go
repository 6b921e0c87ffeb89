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
	"xparlor/game/card"
	"xparlor/x11/scene"
)

var (
	modernTheme = struct {
		cloth, reduced modern.Cloth
		yellow, blue   color.NRGBA // of the hand
		invitation     ui.Surface
	}{
		cloth:   modern.DarkCloth(ui.RGB(0x27464b), modern.Felt),
		reduced: modern.Cloth{Face: ui.Black, Ink: ui.White, Edge: ui.White, Glow: ui.RGB(0xff0000)},
		yellow:  ui.RGB(0xf5d020), blue: ui.RGB(0x2563e0),

		invitation: ui.Surface{Face: ui.RGB(0x1c7f3a), Edge: ui.White, Ink: ui.White},
	}

	reducedModern = inFourColors(*ui.Modern)

	dealsRemaining = words.Plural("%d deal left", "%d deals left")
)

// roomyAspect is the shape of a first window: ten piles need more width than a television had.
const roomyAspect = 1.65

// tableArea returns the part of the modern window above the bar.
func tableArea(s view.Surroundings) image.Rectangle {
	return ui.Box(0, 0, s.Size.X, modern.BarArea(s).Min.Y)
}

// modernLook is cards on a cloth.
type modernLook struct {
	modern.CardLook
	hand     *input
	settings modern.Settings
	palette  *ui.Palette
	hands    ui.Memo[handArt, *scene.Sprite]
}

type handArt struct {
	size  int
	color color.NRGBA
}

func (k *modernLook) Theme() *ui.Theme {
	if k.hand.setup.reduced() {
		return reducedModern
	}
	return ui.Modern
}

func (k *modernLook) Shape(s snapshot, monitor image.Point) shell.Shape {
	shape := k.hand.setup.shape(s.Scale)
	shape.Design = design
	if roomy := modern.Shape(design, s.Surroundings, monitor).Size; roomy.Y > shape.Size.Y && !k.hand.setup.sizesWindow() {
		shape.Size = image.Pt(max(roomy.X, min(ui.Scaled(float64(roomy.Y), roomyAspect), monitor.X*9/10)), roomy.Y)
	}
	shape.Size = image.Pt(min(shape.Size.X, monitor.X), min(shape.Size.Y, monitor.Y))
	return shape
}

func (k *modernLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	stage := shell.Stage{Notices: tableArea(s.Surroundings)}
	dress := k.settings.Dress()
	if k.hand.setup.reduced() {
		dress.Style, dress.Cloth, stage.Palette = bitmaps.Reduced, modernTheme.reduced, k.palette
	}
	k.DrawCloth(c, dress)
	stage.MenuButton = barOf(s).Draw(c, modern.BarArea(s.Surroundings), s.Record, s.Surroundings)
	if s.Won && !s.Celebrating && !k.hand.table.RestsAt().After(s.Now) {
		var won table.Table
		won.Put(layWon(s.Position, stage.Notices))
		table.Draw(c, &won, &k.Skin, nil)
		stage.Avoid = cards.Avoid(won.Layout(), nil)
		return stage
	}
	stage.Avoid = append(k.drawTable(c, s), k.hand.namer.draw(c, stage.Notices, s)...)
	if s.Celebrating {
		stage.Finale = k.Skin.Finale(finaleLayout(k.hand.table.Layout()))
		k.Skin.Prepare(c, layWon(s.Position, stage.Notices))
	}
	return stage
}

// finaleLayout has the removed cards at their full size, and mixes their suits.
func finaleLayout(l table.Layout) table.Layout {
	removed, pile := l.Piles[outOf(l)].Cards, table.Pile{}
	suits := len(removed) / suitLength
	for i := range removed {
		pile.Cards = append(pile.Cards, removed[i%suits*suitLength+i%suitLength])
	}
	return table.Layout{CardSize: l.CardSize, Piles: []table.Pile{pile}}
}

var (
	barKeys    = map[ui.Intent]scene.Code{view.Undo: scene.F2, view.Redo: scene.F3, view.NewGame: scene.F4}
	dealButton = ui.Choice{Label: words.Text("Deal cards"), Tip: words.Text("Deal from the pack"), Key: ui.Plain('d'), Intent: cards.Move(dealing)}
)

// score is the one that most Spider programs show.
func score(p position, moves int) int { return 500 - moves + 100*len(p.Removed()) }

func barOf(s snapshot) modern.Bar {
	bar := modern.Bar{Keys: barKeys, Extras: []ui.Choice{dealButton}}
	if len(s.Position.Pack()) == 0 {
		bar.Extras[0].Intent = nil
	}
	if !s.Companion {
		bar.Lead = words.Text("Score %d", score(s.Position, s.Moves))
	}
	return bar
}

// drawTable draws a game in progress, and returns what notices should not hide.
func (k *modernLook) drawTable(c *ui.Canvas, s snapshot) []ui.Obstacle {
	in, l, marks, p := k.hand, k.hand.table.Layout(), table.Marks{}, s.Position
	selection, hand := c.Theme.Hint, modernTheme.blue
	if in.setup.reduced() || s.Mark.Kind != view.NoMark { // a hint has that colour too
		selection = modernTheme.blue
	}
	if in.selected > 0 && !in.setup.reduced() {
		hand = modernTheme.yellow
	}
	var complete []int
	for pile, cards := range p.Piles() {
		if endsInSuit(p, pile) && in.table.Resting(pile) == len(cards) {
			complete = append(complete, pile)
			k.Skin.DrawHalo(c, l.Bounds(table.Spot{Pile: pile, Index: len(cards) - suitLength}).Union(l.Bounds(l.End(pile))), k.Skin.Cloth.Glow)
		}
	}
	if in.setup[hideTopRow].On() {
		k.drawCaptions(c, l, p)
	} else {
		k.drawSuitSlots(c, l, p, tableArea(s.Surroundings))
	}
	if in.selected > 0 {
		marks.Run(l, in.selection(p), selection)
	}
	cards.AddCoachMark(marks, l, s, c.Theme)
	markUnnamed(marks, l, p, c.Theme)
	cards.AddDropMark(marks, &in.table, p)
	table.Draw(c, &in.table, k.Skin.Fanned(&in.table), marks)
	k.drawLastMove(c, l, s)
	for pile := range p.Piles() {
		k.drawHiddenCount(c, l, pile, p.FaceDown(pile))
	}
	for _, pile := range complete {
		k.drawInvitation(c, l.Bounds(l.End(pile)), pile)
	}
	if in.keyed && !s.Won && !s.Reviewing {
		on, floor := l.Bounds(in.cursor.spot(l)), tableArea(s.Surroundings).Max.Y
		if in.onPack { // whose count lies under it
			floor = on.Max.Y
		}
		k.drawHand(c, on, handArt{max(l.CardSize.X/2, 12), hand}, floor)
	}
	return cards.Avoid(l, marks)
}

// drawLastMove pins a small dot on the card that moved last, since a click may send it anywhere.
func (k *modernLook) drawLastMove(c *ui.Canvas, l table.Layout, s snapshot) {
	if m := s.Last; m != nil && m.From < card.Work1 && m.To < card.Work1 && !s.Reviewing {
		if at, found := l.Source(card.Move{Card: m.Card, From: m.To}); found && at.Index < k.hand.table.Resting(at.Pile) {
			r, side := l.Bounds(at), max(l.CardSize.X/9, 5)
			dot := ui.Box(r.Max.X-side*3/2, r.Min.Y+side/2, side, side)
			c.Round(dot.Inset(-max(side/6, 1)), side, ui.White)
			c.Round(dot, side, modernTheme.blue)
		}
	}
}

// drawHiddenCount covers face-down cards that have closed up too far to be counted with a band that counts them.
func (k *modernLook) drawHiddenCount(c *ui.Canvas, l table.Layout, pile, hidden int) {
	if hidden < 2 || k.hand.table.Resting(pile) < hidden {
		return
	}
	top, height := l.Piles[pile].At, l.Piles[pile].Cards[hidden].At.Y-l.Piles[pile].At.Y
	if float64(height) >= float64(hidden)*table.IndexStep(l.CardSize)/4 {
		return
	}
	band := ui.Box(top.X, top.Y, l.CardSize.X, height)
	c.Plate(band, l.CardSize.X/20, ui.Surface{Face: modernTheme.blue, Edge: ui.White})
	c.Text(band, words.Number(hidden), ui.Style{Size: min(0.9*float64(height), float64(l.CardSize.X)/6) / c.Zoom, Bold: true, Color: ui.White, Align: ui.Center})
}

// drawCaptions counts the deals and the suits under their small cards.
func (k *modernLook) drawCaptions(c *ui.Canvas, l table.Layout, p position) {
	height := captionHeight(l.Piles[packOf(l)].Size)
	style := ui.Style{Size: float64(height) / 2 / c.Zoom, Bold: true, Color: k.Skin.Cloth.Ink, Align: ui.Center}
	style.Size = max(style.Size, 10)
	caption := func(pile int, wordings ...words.Message) {
		under := l.Extent(pile)
		box := ui.Box(under.Min.X, under.Max.Y, under.Dx(), height).Add(image.Pt(0, height/8))
		c.Text(box, ui.Fitting(c.Font(style), box.Dx(), wordings...), style)
	}
	deals, removed, suits := dealsLeft(p), len(p.Removed()), suitsInPlay(p)
	caption(packOf(l), dealsRemaining.With(deals), dealsCounted.With(deals), words.Number(deals))
	caption(outOf(l), words.Plural("%[2]d of %[1]d suit", "%[2]d of %[1]d suits").With(suits, removed), words.Text("%d of %d", removed, suits), words.Data("%d/%d", removed, suits))
}

// drawSuitSlots shows a place for each suit that is yet to be removed, if they lie clear of each other.
func (k *modernLook) drawSuitSlots(c *ui.Canvas, l table.Layout, p position, area image.Rectangle) {
	slots := modernSuitSlots(p, l, area)
	for i := 1; i < len(slots) && slots[1].X-slots[0].X >= l.CardSize.X; i++ {
		k.Skin.DrawPlace(c, image.Rectangle{Max: l.CardSize}.Add(slots[i]), table.Pile{}, true, table.Mark{})
	}
}

// drawInvitation labels the ace of a complete suit with the way to remove it.
func (k *modernLook) drawInvitation(c *ui.Canvas, ace image.Rectangle, pile int) {
	wordings := []words.Message{words.Text("Click to remove"), words.Text("Remove")}
	if in := k.hand; in.selected == suitLength && in.pile == pile {
		wordings = []words.Message{words.Text("Up removes it"), words.Text("Up")}
	} else if in.keyed {
		wordings = []words.Message{words.Text("Ok, then Up"), words.Text("Ok, Up")}
	}
	height := max(ace.Dx()/5, 14)
	label := ui.Centered(ace, ace.Dx()*15/16, height)
	style := ui.Style{Size: max(float64(height)/2, 9) / c.Zoom, Bold: true, Color: modernTheme.invitation.Ink, Align: ui.Center}
	// On a card too small for words, the halo must do.
	if text := ui.Fitting(c.Font(style), label.Dx()-height/3, append(wordings, words.Message{})...); !text.IsZero() {
		c.Plate(label, height/2, modernTheme.invitation)
		c.Text(label.Inset(2), text, style)
	}
}

// drawHand points at the foot of a card, and stays above a floor.
func (k *modernLook) drawHand(c *ui.Canvas, on image.Rectangle, h handArt, floor int) {
	rim := max(h.size/28, 1)
	sprite := k.hands.Get(h, func(h handArt) *scene.Sprite {
		return rimmed(bitmaps.Hand(h.size, h.color), image.Pt(h.size, h.size), rim, ui.White)
	})
	c.Moving(func() {
		c.Add(scene.Place(sprite, image.Pt(on.Min.X+(on.Dx()-h.size)/2-rim, min(on.Max.Y-h.size*2/5, floor-h.size-rim)-rim)))
	})
}

// rimmed puts a rim round some art, without which a hand is lost on a card of its own colour.
func rimmed(art bitmaps.Art, size image.Point, rim int, with color.NRGBA) *scene.Sprite {
	sprite, middle := &scene.Sprite{Size: size.Add(image.Pt(2*rim, 2*rim))}, image.Pt(rim, rim)
	for n := range 9 {
		for _, layer := range art {
			sprite.Items = append(sprite.Items, scene.Stamp(layer.Mask, layer.At.Add(image.Pt(n%3, n/3).Mul(rim)), with))
		}
	}
	for _, layer := range art {
		sprite.Items = append(sprite.Items, scene.Stamp(layer.Mask, layer.At.Add(middle), layer.Color))
	}
	return sprite
}
