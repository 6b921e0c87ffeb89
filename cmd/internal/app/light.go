package app

import (
	"fmt"
	"image"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

// light is what the winnable light shows. The zero value is "thinking".
type light struct {
	known   bool
	verdict solver.Verdict
	score   int // the best final score found, in a game played for score
}

func (s *Session[P, M]) toggleLight() {
	s.Toggle(s.opts.light)
	if s.opts.light.On() && !s.play.ended {
		s.Say("The light is on. Wins with it count as assisted.")
	}
}

// updateLight reports whether the light is waiting for an answer.
func (s *Session[P, M]) updateLight() bool {
	if !s.opts.light.On() || s.light.known || s.standIn {
		return false
	}
	s.assist()
	goal := solver.AnyWin
	if s.game.PlaysForScore {
		goal = solver.BestLine
	}
	f, known := s.need(s.Position(), goal)
	if s.light = (light{known: known, verdict: f.Verdict}); known && s.game.PlaysForScore {
		s.light.score = s.game.Score(f.End)
	}
	return !known
}

// Light returns the light's words, or "" if it is off.
func (s *Session[P, M]) Light() string {
	l := s.light
	switch {
	case !s.opts.light.On():
		return ""
	case !l.known:
		return "thinking"
	case s.game.PlaysForScore:
		return fmt.Sprint("best ", l.score, [...]string{", no clear found", ", clears", ", cannot clear"}[l.verdict])
	}
	return [...]string{"unknown", "can be won", "cannot be won"}[l.verdict]
}

// DrawLight draws the light at the right of r if it is on, and returns what is left of r.
func (s *Session[P, M]) DrawLight(c *ui.Canvas, r image.Rectangle) image.Rectangle {
	words := s.Light()
	if words == "" {
		return r
	}
	sign, color := bitmaps.Ellipsis, ui.Muted
	switch {
	case !s.light.known:
	case s.light.verdict == solver.Solved:
		sign, color = bitmaps.Check, ui.Good
	case s.light.verdict == solver.Impossible:
		sign, color = bitmaps.Cross, ui.Bad
	default:
		sign, color = bitmaps.Question, ui.RGB(0x9a5b00)
	}
	style, height := ui.Style{Size: 12, Color: ui.Ink}, min(c.Px(20), r.Dy())
	if s.game.PlaysForScore && s.light.known {
		words = c.Fitting((r.Dx()-height-c.Px(7))*5/4, style, words, fmt.Sprint("best ", s.light.score), fmt.Sprint(s.light.score))
	}
	width := min(height+c.Width(words, style)+c.Px(10), r.Dx())
	pill := ui.Box(r.Max.X-width, r.Min.Y+(r.Dy()-height)/2, width, height)
	c.Plate(pill, height/2, ui.Paper, color)
	lamp := ui.Box(pill.Min.X, pill.Min.Y, height, height)
	c.Round(lamp, height/2, color)
	c.Sign(sign, lamp, height*3/5, ui.White)
	c.Text(ui.Box(lamp.Max.X+c.Px(3), pill.Min.Y, width-height-c.Px(7), height), words, style)
	r.Max.X = max(pill.Min.X-c.Px(6), r.Min.X)
	return r
}
