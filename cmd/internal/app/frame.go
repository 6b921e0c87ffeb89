package app

import (
	"fmt"
	"image"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// HalfBeat is the pause between a winning move's coming to rest and the congratulation.
const HalfBeat = 300 * time.Millisecond

// party is a win's celebration, which waits for the cards to come to rest.
type party struct {
	pending bool
	ui.Span
}

// Frame returns the window's picture at a time. It holds until the next call of
// Frame or Handle.
func (s *Session[P, M]) Frame(now time.Time) scene.Scene {
	s.now, s.stale = now, false
	s.stepOn()
	c := &s.canvas
	c.Begin(s.Size(), s.Zoom(), now)
	stage := s.view.Draw(c)
	_, s.moving = c.Due()
	if s.playingOn && !s.moving {
		c.WakeAt(later(s.nextStep, now))
	}
	if s.party.pending && !s.moving {
		s.party = party{Span: ui.Span{Start: now.Add(HalfBeat), Length: 2500 * time.Millisecond}}
	}

	c.Zoom = s.frame.OverlayZoom()
	if s.Dialog() != nil {
		s.dialog.Draw(c)
	}
	if now.Before(s.party.Start) {
		c.WakeAt(s.party.Start)
	} else {
		c.Confetti(s.party.Span)
	}
	if shown := later(s.noticeAt, s.party.Start); now.Before(shown) {
		c.WakeAt(shown)
	} else if s.Dialog() == nil && !s.party.pending {
		s.notice.Draw(c, stage.Notices, stage.NoticesAtTop, stage.Avoid)
	}
	if stage.Palette != nil {
		return stage.Palette.Reduce(c.Finish())
	}
	return c.Finish()
}

// Due returns when the last frame wants the next, if it does.
func (s *Session[P, M]) Due() (time.Time, bool) { return s.canvas.Due() }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// label names a start, as in "deal 7".
func (g *Game[P, M]) label(origin store.Origin) string {
	if !origin.Numbered() {
		return "unnumbered " + g.dealWord()
	}
	return fmt.Sprint(g.dealWord(), " ", origin.Deal)
}

// Status returns the deal's name and the number of moves made.
func (s *Session[P, M]) Status() (deal, moves string) {
	deal = s.game.label(s.play.origin)
	switch {
	case s.play.practice && !s.play.origin.Numbered():
		deal = "practice"
	case s.play.practice:
		deal = "practice, " + deal
	}
	return capitalized(deal), Count(s.play.Cursor(), "move")
}

// DrawMenuButton draws the button that opens the menu.
func (s *Session[P, M]) DrawMenuButton(c *ui.Canvas, r image.Rectangle) {
	s.menuButton = r
	c.Button(r, "", s.showMenu)
	c.Sign(bitmaps.MenuBars, r, min(r.Dx(), r.Dy())*4/7, ui.Ink)
}
