package main

import (
	"image"
	"image/color"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// From these widths, at scale 1, the strip has all in one line, and its buttons in one row.
const oneLineWidth, oneRowWidth = 640, 320

type smiley struct {
	size int
	mood bitmaps.Mood
}

type tintedSmiley struct {
	smiley
	face color.NRGBA
}

// drawStrip draws the score and the seed, then the buttons and the light, and in the
// corner the menu button and the smiley. The narrower the window, the more are stacked.
func (k *modernLook) drawStrip(c *ui.Canvas, strip image.Rectangle, s snapshot, aimed int) (menu image.Rectangle) {
	modern.DrawStrip(c, strip)
	gap, inner := c.Px(5), image.Rect(c.Px(8), strip.Min.Y+c.Px(2), strip.Max.X-c.Px(5), strip.Max.Y-c.Px(2))
	upper := ui.Box(inner.Min.X, inner.Min.Y, inner.Dx(), c.Px(20))
	lower := image.Rect(inner.Min.X, upper.Max.Y, inner.Max.X, inner.Max.Y)
	oneLine, oneRow := strip.Dx() >= c.Px(oneLineWidth), strip.Dx() >= c.Px(oneRowWidth)

	if s.Reviewing { // the review has the buttons
		c.Text(inner, s.Status(), ui.Style{Size: 12.5, Color: modernTheme.faint, Align: ui.Right})
		k.drawScore(c, inner, s, 0)
		return menu
	}
	corner, face, button := inner, c.Px(32), c.Px(27)
	if !oneRow {
		corner, face, button = upper, c.Px(19), c.Px(17)
	}
	fromRight := func(side int) image.Rectangle {
		corner.Max.X -= side + gap
		return ui.Box(corner.Max.X+gap, corner.Min.Y+(corner.Dy()-side+1)/2, side, side)
	}
	k.drawSmiley(c, fromRight(face), s)
	menu = fromRight(button)
	modern.DrawMenuButton(c, menu)

	controls := lower
	if oneRow {
		controls = image.Rect(corner.Min.X+min(corner.Dx()*2/5, c.Px(260)), menu.Min.Y, corner.Max.X, menu.Max.Y)
	}
	free := drawControls(c, controls, s, oneLine)
	upper.Max.X, lower.Max.X = corner.Max.X, free
	if oneRow {
		upper.Max.X = free
	}
	if oneLine {
		upper, lower = inner, inner
		upper.Max.X = inner.Min.X + c.Px(130)
		if s.Position.Over() {
			upper.Max.X += c.Px(72)
		}
		lower.Min.X, lower.Max.X = upper.Max.X+3*gap, free-gap
	}
	switch {
	case oneLine || oneRow && lower.Dx() > c.Px(230):
		lower.Max.X = modern.DrawClock(c, image.Rect(lower.Min.X, inner.Min.Y, lower.Max.X-gap, inner.Max.Y), s.Record, s.Surroundings, ui.White).Max.X
		upper.Max.X = min(upper.Max.X, lower.Max.X)
	case lower.Dx() > c.Px(130):
		lower = modern.DrawClock(c, lower, s.Record, s.Surroundings, ui.White)
	}
	small, number := ui.Style{Size: 11, Color: modernTheme.faint}, s.Words.Number.With(s.Origin.Deal)
	if oneLine {
		small.Size = 12.5
	}
	c.Text(lower, ui.Fitting(c.Font(small), lower.Dx(), s.Status(), s.Name(), number, words.Message{}), small)
	k.drawScore(c, upper, s, aimed)
	return menu
}

// drawControls draws the buttons and the light at the right of an area, and returns where they begin.
func drawControls(c *ui.Canvas, area image.Rectangle, s snapshot, wide bool) (left int) {
	key := func(label words.Message, code scene.Code) modern.Button {
		return modern.NewButton(label, 0, view.Key(code)).Or(ui.KeyName(ui.Plain(code)))
	}
	hint, replay, fresh := modern.NewButton(words.Text("Hint"), 0, view.Hint), key(words.Text("Replay"), 'r'), key(words.Text("New"), 'n')
	light := func(most float64) {
		room := image.Rect(max(area.Max.X-c.Px(most), area.Min.X), area.Min.Y, area.Max.X, area.Max.Y)
		area.Max.X = modern.DrawLight(c, room, s.Record).Max.X
		if area.Max.X == room.Min.X { // the lamp has used up the gap
			area.Max.X -= c.Px(5)
		}
	}
	buttons := func(all ...modern.Button) { area.Max.X = modern.DrawButtons(c, area, nil, all).Max.X }
	switch {
	case s.Position.Over():
		buttons(replay, fresh, key(words.Text("Quit"), 'q'))
	case wide:
		replay.Intent = ui.If(s.Moves > 0, replay.Intent)
		buttons(hint, replay, fresh)
		area.Max.X -= c.Px(3)
		light(210)
	case s.Light == nil && !s.Unsaved:
		light(30)
		buttons(hint)
	default:
		light(float64(area.Dx())/c.Zoom - 48)
		buttons(hint)
	}
	return area.Max.X
}

func (k *modernLook) drawScore(c *ui.Canvas, area image.Rectangle, s snapshot, aimed int) {
	p, style := s.Position, ui.Style{Size: 16, Bold: true, Color: ui.White}
	score := words.Number(p.Score())
	if p.Over() {
		best, known := k.hand.bestHere(s)
		wordings := []words.Message{words.Text("Final %d", p.Score()), score}
		if known {
			wordings = []words.Message{words.Text("Final %d, your best %d", p.Score(), best), words.Text("%d, your best %d", p.Score(), best),
				words.Text("%d, best %d", p.Score(), best), words.Data("%d/%d", p.Score(), best)}
		}
		score = ui.Fitting(c.Font(style), area.Dx()*6/5, wordings...)
	}
	c.Text(area, score, style)
	if aimed > 1 {
		area.Min.X, style.Color = area.Min.X+c.Font(style).Width(score.String()+" "), modernTheme.gain
		c.Moving(func() { c.Text(area, words.Data("(+%d)", tiles.Worth(aimed)), style) })
	}
}

// drawSmiley draws the button that undoes, which is pale while there is nothing to undo.
func (k *modernLook) drawSmiley(c *ui.Canvas, box image.Rectangle, s snapshot) {
	wanted := tintedSmiley{smiley{box.Dx(), moodOf(s.Position)}, modernTheme.smiley}
	if s.Moves == 0 {
		wanted.face = modernTheme.idleSmiley
	}
	c.Add(scene.Place(k.smileys.Get(wanted, func(s tintedSmiley) *scene.Sprite {
		return ui.Sprite(bitmaps.Smiley(s.size, s.mood, s.face), image.Pt(s.size, s.size))
	}), box.Min))
	c.Spot(box, undoButton)
}
