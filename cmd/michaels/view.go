package main

import (
	"fmt"
	"image"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

var (
	cloth  = ui.RGB(0x21587f)
	slate  = ui.RGB(0x13344c)
	yellow = ui.RGB(0xffe14a)
)

type view struct {
	*app.Cards[position]
	prompt
	sound   *app.Setting
	speaker *speaker
	spread  table.Layout // the spread pile, as last drawn
	scoreAt time.Time    // when a win's score screen opens
}

func newView(s *session, fourColor, sound *app.Setting) *view {
	v := &view{sound: sound, speaker: &speaker{}}
	v.Cards = app.NewCards(s, fourColor, func(p position) table.Layout { return lay(p, s.Size(), s.Zoom()) }, v.lift)
	return v
}

func (v *view) Shape(scale float64, _ image.Point) (app.Shape, error) {
	return app.FixedShape(design, scale), nil
}

func (v *view) Changed(change app.Change[position, card.Move]) {
	v.Animate(change)
	v.prompt, v.scoreAt = prompt{}, time.Time{}
	if change.Kind == app.Played && v.Position().Won() && !v.PlayingOn() {
		v.scoreAt = v.Now().Add(v.Table.Pace + app.HalfBeat)
	}
	switch {
	case !v.sound.On() || change.Kind == app.Waiting:
	case !change.Begins():
		if !v.speaker.play(1, 0) {
			v.Bell()
		}
	case v.CanUndo(): // a resumed game: nothing is dealt, but the first move should find a server
		v.speaker.play(0, 0)
	default:
		v.speaker.play(len(card.Deck()), table.DealLength(v.Table.Pace))
	}
}

func (v *view) toggleSound() {
	if v.Toggle(v.sound); v.sound.On() {
		v.speaker.play(0, 0)
	}
}

func (v *view) Menu() []ui.Row {
	return append(v.Cards.Menu(), ui.Row{Text: "Sound", Note: "F3", Checked: v.sound.On(), Do: v.toggleSound})
}

func (v *view) Close() { v.speaker.close() }

func (v *view) Draw(c *ui.Canvas) app.Stage {
	if !v.scoreAt.IsZero() && v.Dialog() == nil {
		if c.Now.Before(v.scoreAt) {
			c.WakeAt(v.scoreAt)
		} else {
			v.showScore()
		}
	}
	foot := ui.Box(0, c.Size.Y-c.Px(footHeight), c.Size.X, c.Px(footHeight))
	stage := ui.Box(0, c.Px(headHeight), c.Size.X, foot.Min.Y-c.Px(headHeight))
	l, marks := lay(v.Position(), c.Size, c.Zoom), table.Marks{}
	c.Fill(c.Bounds(), cloth)
	v.drawFoot(c, foot)
	v.drawLabels(c, l)
	if v.step != atFrom {
		marks[v.picked] = table.Mark{Color: ui.Gold, Hollow: v.step == choosing}
	}
	avoid := v.DrawCards(c, l, marks)
	if pile, ok := v.spreadPile(); ok {
		c.OnTop(func() { v.drawSpread(c, stage, l, pile) })
	} else if v.step != atFrom && !v.Table.Dragging() {
		r, size := l.Bounds(v.picked), l.CardSize.X*3/8
		c.Sign(bitmaps.Pointer, ui.Box(r.Min.X-size, r.Min.Y, size, size), size, yellow)
	}
	return app.Stage{Avoid: avoid, Notices: stage}
}

// drawLabels draws the number above each pile, and the count below a piled-up one.
func (v *view) drawLabels(c *ui.Canvas, l table.Layout) {
	for i, pile := range l.Piles {
		box := numberBox(l, i, c.Zoom)
		c.Round(box, c.Px(5), slate)
		c.Text(box, pile.Place.String(), ui.Style{Size: 15, Bold: true, Color: ui.White, Align: ui.Center})
		c.Spot(box, func() { v.choosePile(i) })
		if n := v.Table.Resting(i, c.Now); n > fanned {
			end := l.Bounds(l.End(i))
			edge := max(end.Dy()/40, 1)
			for depth := 2; depth > 0; depth-- {
				c.Plate(end.Add(image.Pt(0, depth*edge)), end.Dx()/14, ui.Paper, ui.Muted)
			}
			below := ui.Box(end.Min.X, end.Max.Y+2*edge, end.Dx(), end.Dy()/4)
			c.Text(below, fmt.Sprint(n-fanned+1, " piled"), ui.Style{Size: 12, Bold: true, Color: yellow, Align: ui.Center})
		}
	}
}

func (v *view) drawSpread(c *ui.Canvas, area image.Rectangle, l table.Layout, pile int) {
	var panel image.Rectangle
	v.spread, panel = spreadOut(v.Position().Pile(pile), l.CardSize, area)
	c.Fill(area, ui.Faded(ui.Black, 0x50))
	c.Plate(panel, c.Px(8), slate, yellow)
	for i, slot := range v.spread.Piles[0].Cards {
		if v.Table.DrawCard(c, slot); v.step != atFrom && v.picked == (table.Spot{Pile: pile, Index: i}) {
			size := l.CardSize.X * 3 / 8
			v.Table.DrawMark(c, slot.At, table.Mark{Color: ui.Gold})
			c.Sign(bitmaps.Pointer, ui.Box(slot.At.X, slot.At.Y-size, size, size), size, yellow)
		}
	}
}

func (v *view) drawFoot(c *ui.Canvas, foot image.Rectangle) {
	c.Fill(foot, slate)
	margin := c.Px(10)
	upper := v.DrawLight(c, ui.Box(margin, foot.Min.Y+c.Px(5), foot.Dx()-2*margin, c.Px(26)))
	deal, moves := v.Status()
	status, style := fmt.Sprintf("%s · %s · Score %d", deal, moves, v.Position().Score()), ui.Style{Size: 12, Color: ui.White, Align: ui.Right}
	width := min(c.Width(status, style), upper.Dx()*3/5)
	c.Text(ui.Box(upper.Max.X-width, upper.Min.Y, width, upper.Dy()), status, style)
	upper.Max.X -= width + c.Px(8)

	word, advice := v.words()
	style = ui.Style{Size: 16, Bold: true, Color: yellow}
	c.Text(upper, word, style)
	upper.Min.X += c.Width(word, style) + c.Px(10)
	c.Text(upper, advice, ui.Style{Size: 12, Color: ui.RGB(0xcfe0ee)})

	row := ui.Box(margin, foot.Min.Y+c.Px(36), foot.Dx()-2*margin, c.Px(27))
	v.DrawMenuButton(c, ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()))
	row.Max.X -= row.Dy() + c.Px(6)
	sound := "Sound (F3)"
	if v.sound.On() {
		sound = "Mute (F3)"
	}
	c.Buttons(row, ui.Left,
		ui.Choice{Label: "Oops (O)", Do: ui.If(v.CanUndo(), v.Undo)}, ui.Choice{Label: "Redo (R)", Do: ui.If(v.CanRedo(), v.Redo)},
		ui.Choice{Label: "Spread (S)", Do: v.toggleSpread}, ui.Choice{Label: "Help (H)", Do: v.ShowHelp},
		ui.Choice{Label: "End (F1)", Do: v.showScore}, ui.Choice{Label: sound, Do: v.toggleSound})
}

// words returns the prompt, and a few words on how to answer it.
func (v *view) words() (prompt, advice string) {
	switch {
	case v.spreading == asking:
		return "SPREAD", "which pile?"
	case v.spreading == showing:
		return fmt.Sprint("PILE ", v.shown+1), "any key or click returns"
	case v.step == choosing:
		return fmt.Sprint("FROM ", v.picked.Pile+1), "arrows, then Return"
	case v.step == atTo:
		return "TO", app.WithSuitSymbols(fmt.Sprintf("which pile takes %v?", v.Table.Layout().Slot(v.picked).Card))
	}
	return "FROM", fmt.Sprintf("a card, or a pile from 1 to %d", michaels.Piles)
}
