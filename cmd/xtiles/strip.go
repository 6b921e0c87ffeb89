package main

import (
	"fmt"
	"image"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

type smiley struct {
	size int
	mood bitmaps.Mood
}

// drawStrip draws the score above the seed, then the light or the end's buttons,
// then the smiley and the menu. In a narrow window these make two rows.
func (k *look) drawStrip(c *ui.Canvas, strip image.Rectangle, s snapshot, highlighted int) (menuButton image.Rectangle) {
	p, gap := s.Position, c.Px(4)
	c.Fill(strip, theme.strip)
	c.Fill(ui.Box(0, strip.Min.Y, strip.Dx(), max(int(c.Zoom), 1)), ui.Ink)
	upper := ui.Box(gap, strip.Min.Y+c.Px(2), strip.Dx()-2*gap, c.Px(20))
	lower := ui.Box(gap, upper.Max.Y+c.Px(1), upper.Dx(), c.Px(15))
	status, small := s.Status(), ui.Style{Size: 11, Color: ui.Ink}

	wide := strip.Dx() >= c.Px(330)
	icons, menu, face := upper, c.Px(18), c.Px(20)
	if wide {
		icons, menu, face = upper.Union(lower), c.Px(22), c.Px(30)
	}
	fromRight := func(side int) image.Rectangle {
		icons.Max.X -= side + gap
		return ui.Box(icons.Max.X+gap, icons.Min.Y+(icons.Dy()-side+1)/2, side, side)
	}
	menuButton = view.DrawMenuButton(c, fromRight(menu))
	k.drawSmiley(c, fromRight(face), p)
	upper.Max.X = icons.Max.X

	side := lower
	side.Min.X += min(c.Font(small).Width(status)+gap, lower.Dx()*3/5)
	if wide {
		side = ui.Centered(icons, icons.Dx(), c.Px(24))
		side.Min.X = max(icons.Min.X+icons.Dx()*12/25, icons.Max.X-c.Px(220))
	}
	if p.Over() {
		drawEndButtons(c, side)
		lower.Max.X = side.Min.X - gap
	} else {
		lower.Max.X = s.DrawLamps(c, side).Max.X
	}
	if wide {
		upper.Max.X = lower.Max.X
	}
	number := fmt.Sprintf(s.Words.Number, s.Origin.Deal)
	c.Text(lower, ui.Fitting(c.Font(small), lower.Dx()*9/8, status, number+" · "+words.Moves.With(s.Moves), fmt.Sprintf("%s·%d", number, s.Moves)), small)

	score, style := fmt.Sprint(p.Score()), ui.Style{Size: 16, Bold: true, Color: ui.Ink}
	switch {
	case p.Over():
		best := k.hand.bestHere(s)
		var wordings []string
		for _, format := range []string{"Final %d, your best %d", "%d, your best %d", "%d, best %d", "%d/%d"} {
			wordings = append(wordings, fmt.Sprintf(format, p.Score(), best))
		}
		score = ui.Fitting(c.Font(style), upper.Dx()*6/5, wordings...)
	case highlighted > 1:
		score += fmt.Sprintf(" (+%d)", tiles.Worth(highlighted))
	}
	c.Moving(func() { c.Text(upper, score, style) })
	return menuButton
}

func (k *look) drawSmiley(c *ui.Canvas, box image.Rectangle, p position) {
	s := smiley{box.Dx(), bitmaps.Smiling}
	if p.Won() {
		s.mood = bitmaps.Cool
	} else if p.Over() {
		s.mood = bitmaps.Stuck
	}
	c.Add(scene.Place(k.smileys.Get(s, func(s smiley) *scene.Sprite {
		return ui.Sprite(bitmaps.Smiley(s.size, s.mood, theme.smiley), image.Pt(s.size, s.size))
	}), box.Min))
	c.Spot(box, view.Undo)
}

func drawEndButtons(c *ui.Canvas, r image.Rectangle) {
	buttons := []ui.Choice{{Label: "Replay", Intent: view.Key('r')}, {Label: "New", Intent: view.Key('n')}, {Label: "Quit", Intent: view.Key('q')}}
	if r.Dx() < c.Px(125) {
		for i, b := range buttons {
			buttons[i].Label = string(rune(b.Intent.(view.Key)))
		}
	}
	c.Buttons(r, ui.Right, buttons...)
}
