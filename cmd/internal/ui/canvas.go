// Package ui is buttons, dialogs, text and animation, drawn afresh for each frame.
//
// A [Canvas] collects a [Frame]: its items, its outline, the spots that can be clicked,
// and the time at which the next frame is due. No widget outlives a frame: a spot
// carries an [Intent], which is data. Only a [Dialog] lasts, and a form in one calls
// functions to show and change its draft. Colours come from a [Theme].
// Lengths given as floats are in pixels at scale 1, and grow with [Canvas.Zoom].
package ui

import (
	"cmp"
	"image"
	"image/color"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

const frameTime = time.Second / 60

// Frame is a finished picture.
type Frame struct {
	Scene   scene.Scene
	Spots   []Spot
	Outline []Node
	Written []string  // all text that is drawn, line by line
	Cut     []string  // the lines that had no room, in full
	Busy    bool      // the pointer is a watch
	Due     time.Time // when the next frame is wanted; zero if not before the next event
}

// Canvas is a frame in the making.
type Canvas struct {
	Size  image.Point
	Zoom  float64
	Now   time.Time
	Theme *Theme
	Avoid []Obstacle

	frame           Frame
	lifted, grouped bool

	fonts   Memo[fontKey, Font]
	corners Memo[int, [4]*image.Alpha]
	signs   Memo[signKey, *image.Alpha]
}

type fontKey struct {
	theme  *Theme
	pixels int
	bold   bool
}

type signKey struct {
	sign bitmaps.Sign
	size int
}

// Begin starts a frame, in the memory of the last.
func (c *Canvas) Begin(size image.Point, zoom float64, now time.Time, theme *Theme) {
	c.Size, c.Zoom, c.Now, c.Theme, c.Avoid, c.lifted = size, zoom, now, theme, nil, false
	c.frame = Frame{Scene: scene.Scene{Still: c.frame.Scene.Still[:0], Moving: c.frame.Scene.Moving[:0], Soon: c.frame.Scene.Soon[:0]}, Spots: c.frame.Spots[:0], Written: c.frame.Written[:0]}
}

// Finish tints the spot under the pointer, and returns the frame.
func (c *Canvas) Finish(p Pointer) Frame {
	if s, ok := p.Over(c.frame.Spots); s.Quiet {
		return c.frame
	} else if ok && !p.held {
		c.Moving(func() { c.Round(s.Area, c.Radius(4), c.Theme.Hover) })
	} else if ok && s.Area == p.pressed {
		c.Moving(func() { c.Round(s.Area, c.Radius(4), c.Theme.Pressed) })
	}
	return c.frame
}

// Tooltip draws the tip of the spot under the pointer, from a time on.
func (c *Canvas) Tooltip(p Pointer, from time.Time) {
	s, _ := p.Over(c.frame.Spots)
	if s.Tip.IsZero() {
		return
	} else if c.Now.Before(from) {
		c.WakeAt(from)
		return
	}
	style := Style{Size: 12, Color: c.Theme.Panel.Ink, Align: Center}
	box := Centered(s.Area, min(c.Width(s.Tip, style)+c.Px(16), c.Size.X), c.Px(23))
	box = box.Add(image.Pt(max(-box.Min.X, 0)+min(c.Size.X-box.Max.X, 0), s.Area.Min.Y-c.Px(4)-box.Max.Y))
	c.Moving(func() {
		c.Plate(box, c.Radius(5), c.Theme.Panel)
		c.Text(box, s.Tip, style)
	})
}

// Bounds returns the whole window.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.Size} }

// Px returns a length at the canvas's zoom.
func (c *Canvas) Px(length float64) int { return c.Theme.Grid.nearest(Scaled(length, c.Zoom)) }

// Radius returns a corner's radius at the canvas's zoom, as round as the theme has it.
func (c *Canvas) Radius(usual float64) int { return int(float64(c.Px(usual)) * c.Theme.Roundness) }

// Font returns the lettering of a style.
func (c *Canvas) Font(s Style) Font { return c.font(c.pixels(s), s.Bold) }

func (c *Canvas) pixels(s Style) int { return max(c.Px(s.Size), smallestText) }

func (c *Canvas) font(pixels int, bold bool) Font {
	return c.fonts.Get(fontKey{c.Theme, pixels, bold}, func(k fontKey) Font { return k.theme.Font(k.pixels, k.bold) })
}

// Moving draws what changes often, above all that does not.
func (c *Canvas) Moving(draw func()) {
	was := c.lifted
	c.lifted = true
	draw()
	c.lifted = was
}

// OnTop draws above everything so far, moving or not.
func (c *Canvas) OnTop(draw func()) {
	if len(c.frame.Scene.Moving) > 0 {
		c.Moving(draw)
	} else {
		draw()
	}
}

// Prepare has the art of some items made ready for a later frame.
func (c *Canvas) Prepare(items ...scene.Item) {
	c.frame.Scene.Soon = append(c.frame.Scene.Soon, items...)
}

// Add adds items to the frame.
func (c *Canvas) Add(items ...scene.Item) {
	if s := &c.frame.Scene; c.lifted {
		s.Moving = append(s.Moving, items...)
	} else {
		s.Still = append(s.Still, items...)
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r image.Rectangle, with color.NRGBA) {
	if !r.Empty() && with.A > 0 {
		c.Add(scene.Fill(r, with))
	}
}

// Frame paints a band just inside a rectangle.
func (c *Canvas) Frame(r image.Rectangle, width int, with color.NRGBA) {
	c.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), width), with)
	c.Fill(Box(r.Min.X, r.Max.Y-width, r.Dx(), width), with)
	c.Fill(Box(r.Min.X, r.Min.Y+width, width, r.Dy()-2*width), with)
	c.Fill(Box(r.Max.X-width, r.Min.Y+width, width, r.Dy()-2*width), with)
}

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r image.Rectangle, radius int, with color.NRGBA) {
	radius = max(min(radius, r.Dx()/2, r.Dy()/2), 0)
	c.Fill(Box(r.Min.X+radius, r.Min.Y, r.Dx()-2*radius, r.Dy()), with)
	if radius == 0 || with.A == 0 {
		return
	}
	left, right, top, bottom := r.Min.X, r.Max.X-radius, r.Min.Y, r.Max.Y-radius
	c.Fill(Box(left, top+radius, radius, r.Dy()-2*radius), with)
	c.Fill(Box(right, top+radius, radius, r.Dy()-2*radius), with)
	corners := c.corners.Get(radius, bitmaps.Corners)
	for i, at := range [4]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
		c.Add(scene.Stamp(corners[i], at, with))
	}
}

// Plate paints a surface: a rounded rectangle with a thin edge.
func (c *Canvas) Plate(r image.Rectangle, radius int, s Surface) {
	line := max(int(c.Zoom), 1)
	if s.Edge.A == 0 {
		line = 0
	}
	c.Round(r, radius, s.Edge)
	c.Round(r.Inset(line), radius-line, s.Face)
}

// Sign paints a sign of a size in the middle of r.
func (c *Canvas) Sign(sign bitmaps.Sign, r image.Rectangle, size int, with color.NRGBA) {
	mask := c.signs.Get(signKey{sign, max(size, 1)}, func(k signKey) *image.Alpha { return k.sign.Mask(k.size) })
	c.Add(scene.Stamp(mask, Centered(r, size, size).Min, with))
}

// Width returns how wide a line is in a style.
func (c *Canvas) Width(m words.Message, s Style) int { return c.Font(s).Width(m.String()) }

// Text draws a line in r. One that is too long is set smaller, and then cut.
func (c *Canvas) Text(r image.Rectangle, m words.Message, s Style) {
	pixels, text := c.pixels(s), m.String()
	font := c.font(pixels, s.Bold)
	for least := max(pixels*2/3, smallestText); pixels > least && font.Width(text) > r.Dx(); {
		pixels = max(min(pixels-1, pixels*r.Dx()/font.Width(text)+1), least)
		font = c.font(pixels, s.Bold)
	}
	shown := cutToFit(font, text, r.Dx())
	if shown != text {
		c.frame.Cut = append(c.frame.Cut, text)
	}
	pen, rise := image.Pt(s.Align.start(r, font.Width(shown)), r.Min.Y+(r.Dy()+font.CapHeight())/2), image.Pt(0, font.CapHeight())
	c.write(font, c.Theme.Grid.corner(pen.Sub(rise)).Add(rise), m, shown, s.Color)
}

// Write draws a line in a font, with its baseline starting at the pen.
func (c *Canvas) Write(font Font, pen image.Point, m words.Message, with color.NRGBA) {
	c.write(font, pen, m, m.String(), with)
}

func (c *Canvas) write(font Font, pen image.Point, m words.Message, shown string, with color.NRGBA) {
	if m.IsZero() {
		return
	}
	c.Add(letters(font, pen, shown, with)...)
	c.frame.Written = append(c.frame.Written, shown)
	if !c.grouped {
		c.Describe(Node{Name: m, Bounds: Box(pen.X, pen.Y-font.CapHeight(), font.Width(shown), font.CapHeight())})
	}
}

// Button draws a button. One with no intent is greyed out.
func (c *Canvas) Button(r image.Rectangle, button Choice) {
	c.drawButton(r, button)
	c.Spot(r, button)
}

func (c *Canvas) drawButton(r image.Rectangle, button Choice) {
	style := Style{Size: bodySize, Color: cmp.Or(button.Ink, c.Theme.Button.Ink), Align: Center}
	if button.Intent == nil {
		style.Color = c.Theme.Disabled
	}
	face := c.Theme.Button
	if button.Focused && c.Theme.Grid.Cell > 0 { // there is no room for a ring
		face.Face = c.Theme.Ring()
	} else if button.Focused {
		c.Round(r.Inset(-c.Px(2)), c.Radius(6), c.Theme.Ring())
	}
	c.Plate(r, c.Radius(4), face)
	c.Text(r.Inset(c.Px(2)), button.Caption(), style)
}

// Buttons draws a row of buttons, and returns the part of r that they take.
func (c *Canvas) Buttons(r image.Rectangle, align Align, choices ...Choice) (taken image.Rectangle) {
	for i, box := range choiceBoxes(c, r, choices, align) {
		c.Button(box, choices[i])
		taken = taken.Union(box)
	}
	return taken
}

// WakeAt asks for a frame at a time.
func (c *Canvas) WakeAt(t time.Time) {
	if c.frame.Due.IsZero() || t.Before(c.frame.Due) {
		c.frame.Due = t
	}
}

// Animate asks for the next frame of an animation.
func (c *Canvas) Animate() { c.WakeAt(c.Now.Add(frameTime)) }

// Progress returns how far along a span is, and asks for more frames until it is over.
func (c *Canvas) Progress(s Span) float64 {
	if c.Now.Before(s.End()) {
		c.Animate()
	}
	return s.At(c.Now)
}
