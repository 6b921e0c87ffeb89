package main

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

type smiley struct {
	size int
	mood bitmaps.Mood
}

// drawStrip draws the score above the seed, then the light or the end's buttons,
// then the smiley and the menu. In a narrow window these make two rows.
func (v *view) drawStrip(c *ui.Canvas, strip image.Rectangle, highlighted int) {
	p, gap := v.Position(), c.Px(4)
	c.Fill(strip, ui.RGB(0xe6e4de))
	c.Fill(ui.Box(0, strip.Min.Y, strip.Dx(), max(int(c.Zoom), 1)), ui.Ink)
	upper := ui.Box(gap, strip.Min.Y+c.Px(2), strip.Dx()-2*gap, c.Px(20))
	lower := ui.Box(gap, upper.Max.Y+c.Px(1), upper.Dx(), c.Px(15))
	seed, moves := v.Status()
	status, small := seed+" · "+moves, ui.Style{Size: 11, Color: ui.Ink}

	wide := strip.Dx() >= c.Px(330)
	icons, menu, face := upper, c.Px(18), c.Px(20)
	if wide {
		icons, menu, face = upper.Union(lower), c.Px(22), c.Px(30)
	}
	fromRight := func(side int) image.Rectangle {
		icons.Max.X -= side + gap
		return ui.Box(icons.Max.X+gap, icons.Min.Y+(icons.Dy()-side+1)/2, side, side)
	}
	v.DrawMenuButton(c, fromRight(menu))
	v.drawSmiley(c, fromRight(face))
	upper.Max.X = icons.Max.X

	side := lower
	side.Min.X += min(c.Width(status, small)+gap, lower.Dx()*3/5)
	if wide {
		side = ui.Centered(icons, icons.Dx(), c.Px(24))
		side.Min.X = max(icons.Min.X+icons.Dx()*12/25, icons.Max.X-c.Px(220))
	}
	if p.Over() {
		v.drawEndButtons(c, side)
		lower.Max.X = side.Min.X - gap
	} else {
		lower.Max.X = v.DrawLight(c, side).Max.X
	}
	if wide {
		upper.Max.X = lower.Max.X
	}
	number := "#" + seed[strings.LastIndexByte(seed, ' ')+1:]
	made, _, _ := strings.Cut(moves, " ")
	c.Text(lower, c.Fitting(lower.Dx()*9/8, small, status, number+" · "+moves, number+"·"+made), small)

	score, style := fmt.Sprint(p.Score()), ui.Style{Size: 16, Bold: true, Color: ui.Ink}
	switch {
	case p.Over():
		best := v.bestHere()
		var wordings []string
		for _, format := range []string{"Final %d, your best %d", "%d, your best %d", "%d, best %d", "%d/%d"} {
			wordings = append(wordings, fmt.Sprintf(format, p.Score(), best))
		}
		score = c.Fitting(upper.Dx()*6/5, style, wordings...)
	case highlighted > 1:
		score += fmt.Sprintf(" (+%d)", tiles.Worth(highlighted))
	}
	c.Moving(func() { c.Text(upper, score, style) })
}

func (v *view) drawSmiley(c *ui.Canvas, box image.Rectangle) {
	s := smiley{box.Dx(), bitmaps.Smiling}
	if p := v.Position(); p.Won() {
		s.mood = bitmaps.Cool
	} else if p.Over() {
		s.mood = bitmaps.Stuck
	}
	c.Add(scene.Place(v.smileys.Get(s, func(s smiley) *scene.Sprite {
		return ui.Sprite(bitmaps.Smiley(s.size, s.mood, ui.RGB(0xffdc2e)), image.Pt(s.size, s.size))
	}), box.Min))
	c.Spot(box, v.Undo)
}

func (v *view) drawEndButtons(c *ui.Canvas, r image.Rectangle) {
	buttons := []ui.Choice{{Label: "Replay", Do: v.Replay}, {Label: "New", Do: v.NewGame}, {Label: "Quit", Do: v.Quit}}
	if r.Dx() < c.Px(125) {
		for i, b := range buttons {
			buttons[i].Label = strings.ToLower(b.Label[:1])
		}
	}
	c.Buttons(r, ui.Right, buttons...)
}

// bestHere returns the player's best final score on this board, or else the score in hand.
func (v *view) bestHere() int {
	origin, stats := v.Origin(), v.Stats()
	var scores []int
	if best, played := v.best[origin]; played {
		scores = append(scores, best)
	}
	for _, r := range slices.Concat(stats.Recent, stats.HighScores[origin.Variant]) {
		if r.Origin == origin && r.Score != nil {
			scores = append(scores, *r.Score)
		}
	}
	if len(scores) == 0 {
		return v.Position().Score()
	}
	return slices.Max(scores)
}
