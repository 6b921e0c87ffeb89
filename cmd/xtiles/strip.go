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

// drawStrip draws two lines of text, then the light or the end's buttons, then
// the smiley and the menu. Where the window is narrow, the light or the buttons
// take the place of the second line.
func (v *view) drawStrip(c *ui.Canvas, strip image.Rectangle, highlighted int) {
	p, gap := v.Position(), c.Px(4)
	c.Fill(strip, ui.RGB(0xe6e4de))
	c.Fill(ui.Box(0, strip.Min.Y, strip.Dx(), max(int(c.Zoom), 1)), ui.Ink)
	fromRight := func(side int) image.Rectangle {
		strip.Max.X -= side + gap
		return ui.Box(strip.Max.X, strip.Min.Y+(strip.Dy()-side+1)/2, side, side)
	}
	v.DrawMenuButton(c, fromRight(c.Px(22)))
	v.drawSmiley(c, fromRight(c.Px(30)))
	strip.Min.X, strip.Max.X = gap, strip.Max.X-gap

	upper := ui.Box(strip.Min.X, strip.Min.Y+c.Px(3), strip.Dx(), c.Px(19))
	lower := ui.Box(strip.Min.X, upper.Max.Y, strip.Dx(), c.Px(16))
	side, wide := lower, strip.Dx() >= c.Px(260)
	if wide {
		side = ui.Centered(strip, strip.Dx(), c.Px(24))
		side.Min.X = max(strip.Min.X+strip.Dx()*9/20, strip.Max.X-c.Px(220))
	}
	taken := side
	if p.Over() {
		v.drawEndButtons(c, side)
	} else {
		taken.Min.X = v.DrawLight(c, side).Max.X
	}
	if wide {
		upper.Max.X, lower.Max.X = taken.Min.X-gap, taken.Min.X-gap
	}
	if wide || taken.Empty() {
		seed, moves := v.Status()
		style := ui.Style{Size: 11, Color: ui.Ink}
		short := strings.NewReplacer("Seed ", "#", " moves", "", " move", "", " · ", "·")
		c.Text(lower, c.Fitting(lower.Dx()*5/4, style, seed+" · "+moves, short.Replace(seed+" · "+moves)), style)
	}

	score, style := fmt.Sprint(p.Score()), ui.Style{Size: 16, Bold: true, Color: ui.Ink}
	switch {
	case p.Over():
		best := v.bestHere()
		score = c.Fitting(upper.Dx()*5/4, style, fmt.Sprintf("Final %s, best %d", score, best), fmt.Sprintf("%s, best %d", score, best))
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
	gap := c.Px(3)
	pitch := (r.Dx() + gap) / 3
	for i, b := range []ui.Choice{{Label: "Replay", Do: v.Replay}, {Label: "New", Do: v.NewGame}, {Label: "Quit", Do: v.Quit}} {
		if pitch < c.Px(42) {
			b.Label = strings.ToLower(b.Label[:1])
		}
		c.Button(ui.Box(r.Min.X+i*pitch, r.Min.Y, pitch-gap, r.Dy()), b.Label, b.Do)
	}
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
