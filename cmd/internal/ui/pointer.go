package ui

import (
	"image"
	"slices"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Intent is something that the player asks for, as data. This package only carries it.
type Intent interface{ Intent() }

// If returns an intent if it is possible, and otherwise nil, which greys a button out.
func If(possible bool, intent Intent) Intent {
	if !possible {
		return nil
	}
	return intent
}

// Spot is a rectangle that means something when it is clicked.
type Spot struct {
	Area   image.Rectangle
	Intent Intent
	Tip    words.Message // shown when the pointer rests on it
	Quiet  bool          // it is not tinted under the pointer
}

// Pointer is the mouse, as spots see it. The zero value is outside the window.
type Pointer struct {
	at      image.Point
	known   bool
	held    bool
	pressed image.Rectangle // the spot on which the held button went down
}

// At returns where the mouse is, which may be outside the window.
func (p Pointer) At() image.Point {
	if !p.known {
		return image.Pt(-1, -1)
	}
	return p.at
}

// Over returns the topmost spot under the mouse.
func (p Pointer) Over(spots []Spot) (Spot, bool) {
	for _, s := range slices.Backward(spots) {
		if p.At().In(s.Area) {
			return s, true
		}
	}
	return Spot{}, false
}

// Track follows the mouse, and reports whether one of the spots used the event.
// If that was the end of a click, it returns what the spot means.
func (p *Pointer) Track(e scene.Event, spots []Spot) (clicked Intent, used bool) {
	switch e := e.(type) {
	case scene.Motion:
		p.at, p.known = e.At, true
	case scene.Cancel:
		p.held, p.pressed = false, image.Rectangle{}
	case scene.Press:
		p.at, p.known = e.At, true
		if s, ok := p.Over(spots); ok && !p.held {
			p.pressed = s.Area
		}
		p.held = true
		return nil, !p.pressed.Empty()
	case scene.Release:
		pressed := p.pressed
		*p = Pointer{at: e.At, known: true}
		if s, ok := p.Over(spots); ok && s.Area == pressed {
			clicked = s.Intent
		}
		return clicked, !pressed.Empty()
	}
	return nil, false
}
