package ui

import (
	"image"
	"slices"

	"xparlor/x11/scene"
)

var (
	buttonFace = RGB(0xefede6)
	buttonEdge = RGB(0x4a4f55)
	greyedOut  = RGB(0x7c7f84)
)

// spot is a rectangle that acts when it is clicked.
type spot struct {
	area image.Rectangle
	do   func()
}

// pointer is the mouse, as the spots of the last frame see it.
type pointer struct {
	spots   []spot
	at      image.Point
	known   bool
	held    bool
	pressed image.Rectangle // the spot on which the held button went down
}

// Pointer returns where the mouse is, which may be outside the window.
func (p *pointer) Pointer() image.Point {
	if !p.known {
		return image.Pt(-1, -1)
	}
	return p.at
}

// Spot makes a rectangle clickable, unless do is nil.
func (p *pointer) Spot(r image.Rectangle, do func()) {
	if do != nil {
		p.spots = append(p.spots, spot{r, do})
	}
}

// Shield puts the spots drawn so far out of reach.
func (p *pointer) Shield() { p.spots = p.spots[:0] }

func (p *pointer) spotUnder() (spot, bool) {
	for _, s := range slices.Backward(p.spots) {
		if p.Pointer().In(s.area) {
			return s, true
		}
	}
	return spot{}, false
}

// Track follows the mouse, and reports whether a spot used the event. If that
// was the end of a click, it returns what the spot does.
func (p *pointer) Track(e scene.Event) (do func(), used bool) {
	switch e := e.(type) {
	case scene.Motion:
		p.at, p.known = e.At, true
	case scene.Cancel:
		p.held, p.pressed = false, image.Rectangle{}
	case scene.Press:
		p.at, p.known = e.At, true
		if s, ok := p.spotUnder(); ok && !p.held {
			p.pressed = s.area
		}
		p.held = true
		return nil, !p.pressed.Empty()
	case scene.Release:
		pressed := p.pressed
		p.at, p.known, p.held, p.pressed = e.At, true, false, image.Rectangle{}
		if s, ok := p.spotUnder(); ok && s.area == pressed {
			do = s.do
		}
		return do, !pressed.Empty()
	}
	return nil, false
}

func (c *Canvas) showHover() {
	s, ok := c.spotUnder()
	if !ok || c.held && s.area != c.pressed {
		return
	}
	tint := Faded(RGB(0x6aa5ff), 0x40)
	if c.held {
		tint = Faded(Black, 0x48)
	}
	c.Moving(func() { c.Round(s.area, c.Px(4), tint) })
}

// Button draws a button. One with nothing to do is greyed out.
func (c *Canvas) Button(r image.Rectangle, label string, do func()) {
	style := Style{Size: 13, Color: Ink, Align: Center}
	if do == nil {
		style.Color = greyedOut
	}
	c.Plate(r, c.Px(4), buttonFace, buttonEdge)
	c.Text(r.Inset(c.Px(2)), label, style)
	c.Spot(r, do)
}

// Choice is a button in a row of them.
type Choice struct {
	Label string
	Do    func()
	Keys  []scene.Code // in a dialog, the keys that also choose it
}

// choiceBoxes lays out buttons as wide as their labels, or narrower if r is too
// short for that.
func (c *Canvas) choiceBoxes(r image.Rectangle, choices []Choice, align Align) []image.Rectangle {
	gap, widths, total, letters := c.Px(6), make([]int, len(choices)), 0, 0
	for i, choice := range choices {
		widths[i] = c.Width(choice.Label, Style{Size: 13})
		letters += widths[i]
		total += max(widths[i]+c.Px(20), c.Px(56)) + gap
	}
	tight := total-gap > r.Dx()
	if tight { // the margins go first, and alike, so that the letters stay one size
		gap, total = gap/2, r.Dx()+gap/2
	}
	spare := total - letters - gap*len(choices)
	boxes, x := make([]image.Rectangle, len(choices)), align.start(r, total-gap)
	for i, width := range widths {
		switch {
		case !tight:
			width = max(width+c.Px(20), c.Px(56))
		case spare >= c.Px(4)*len(choices):
			width += spare / len(choices)
		default:
			width = (width + c.Px(4)) * (letters + spare) / (letters + c.Px(4)*len(choices))
		}
		boxes[i] = Box(x, r.Min.Y, width, r.Dy())
		x = boxes[i].Max.X + gap
	}
	return boxes
}

// Buttons draws a row of buttons, and returns the part of r that they take.
func (c *Canvas) Buttons(r image.Rectangle, align Align, choices ...Choice) (taken image.Rectangle) {
	for i, box := range c.choiceBoxes(r, choices, align) {
		c.Button(box, choices[i].Label, choices[i].Do)
		taken = taken.Union(box)
	}
	return taken
}

// If returns do if it is possible, and otherwise nil, which greys a button out.
func If(possible bool, do func()) func() {
	if !possible {
		return nil
	}
	return do
}
