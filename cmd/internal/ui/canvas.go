// Package ui is buttons, dialogs, text and animation, drawn afresh for each frame.
//
// A [Canvas] collects a frame's items, together with the spots that can be
// clicked and the time at which the next frame is due. There is no widget tree:
// what was drawn last is what the pointer meets. Lengths given as floats are in
// pixels at scale 1, and grow with [Canvas.Zoom].
package ui

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"time"

	"xparlor/bitmaps"
	"xparlor/x11/scene"
)

const frameTime = time.Second / 60

// RGB returns the opaque colour written as in 0x228b22.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Faded returns c with another opacity.
func Faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// The colours that every game uses.
var (
	White  = RGB(0xffffff)
	Black  = RGB(0x000000)
	Paper  = RGB(0xf8f6f0)
	Ink    = RGB(0x1e2126)
	Muted  = RGB(0x565b63)
	Accent = RGB(0x1a5fd0)
	Good   = RGB(0x17762f)
	Bad    = RGB(0xc9241c)
	Gold   = RGB(0xffb400)
)

// Canvas is a frame in the making.
type Canvas struct {
	Size image.Point
	Zoom float64
	Now  time.Time

	scene  scene.Scene
	lifted bool
	due    time.Time
	pointer

	fonts   Memo[fontKey, *bitmaps.Font]
	corners Memo[int, [4]*image.Alpha]
	signs   Memo[signKey, *image.Alpha]
}

type signKey struct {
	sign bitmaps.Sign
	size int
}

// Begin starts a frame.
func (c *Canvas) Begin(size image.Point, zoom float64, now time.Time) {
	c.Size, c.Zoom, c.Now = size, zoom, now
	c.scene = scene.Scene{Still: c.scene.Still[:0], Moving: c.scene.Moving[:0]}
	c.lifted, c.due, c.spots = false, time.Time{}, c.spots[:0]
}

// Finish returns the frame, which holds until the next Begin.
func (c *Canvas) Finish() scene.Scene {
	c.showHover()
	return c.scene
}

// Bounds returns the whole window.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.Size} }

// Px returns a length at the canvas's zoom.
func (c *Canvas) Px(length float64) int { return Scaled(length, c.Zoom) }

// Scaled returns a length times a factor, and never less than a pixel.
func Scaled(length, factor float64) int { return max(int(math.Round(length*factor)), 1) }

// ScaledSize returns a size times a factor.
func ScaledSize(size image.Point, factor float64) image.Point {
	return image.Pt(Scaled(float64(size.X), factor), Scaled(float64(size.Y), factor))
}

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+max(width, 0), y+max(height, 0))}
}

// Centered returns a rectangle of a size in the middle of r.
func Centered(r image.Rectangle, width, height int) image.Rectangle {
	return Box(r.Min.X+(r.Dx()-width)/2, r.Min.Y+(r.Dy()-height)/2, width, height)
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
	if len(c.scene.Moving) > 0 {
		c.Moving(draw)
	} else {
		draw()
	}
}

// Add adds items to the frame.
func (c *Canvas) Add(items ...scene.Item) {
	if c.lifted {
		c.scene.Moving = append(c.scene.Moving, items...)
	} else {
		c.scene.Still = append(c.scene.Still, items...)
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r image.Rectangle, with color.NRGBA) {
	if !r.Empty() {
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
	if radius == 0 {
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

// Plate paints a rounded rectangle with a thin edge.
func (c *Canvas) Plate(r image.Rectangle, radius int, face, edge color.NRGBA) {
	line := max(int(c.Zoom), 1)
	c.Round(r, radius, edge)
	c.Round(r.Inset(line), radius-line, face)
}

// Sign paints a sign of a size in the middle of r.
func (c *Canvas) Sign(sign bitmaps.Sign, r image.Rectangle, size int, with color.NRGBA) {
	mask := c.signs.Get(signKey{sign, max(size, 1)}, func(k signKey) *image.Alpha { return k.sign.Mask(k.size) })
	c.Add(scene.Stamp(mask, Centered(r, size, size).Min, with))
}

// Sprite returns art as a sprite.
func Sprite(art bitmaps.Art, size image.Point) *scene.Sprite {
	s := &scene.Sprite{Size: size}
	for _, layer := range art {
		s.Items = append(s.Items, scene.Stamp(layer.Mask, layer.At, layer.Color))
	}
	return s
}

// WakeAt asks for a frame at a time. With no such call, none comes before the
// next event.
func (c *Canvas) WakeAt(t time.Time) {
	if c.due.IsZero() || t.Before(c.due) {
		c.due = t
	}
}

// Animate asks for the next frame of an animation.
func (c *Canvas) Animate() { c.WakeAt(c.Now.Add(frameTime)) }

// Due returns when the next frame is wanted, if one is.
func (c *Canvas) Due() (time.Time, bool) { return c.due, !c.due.IsZero() }

// Memo keeps what is costly to make, so that a scene points to the same art from
// frame to frame. It forgets all when it grows large, as it does in a resize.
type Memo[K comparable, V any] struct {
	Limit int // the most that it keeps; 0 for 40
	made  map[K]V
}

// Get returns what was made for a key, making it if need be.
func (m *Memo[K, V]) Get(key K, create func(K) V) V {
	v, ok := m.made[key]
	if !ok {
		if m.made == nil || len(m.made) >= cmp.Or(m.Limit, 40) {
			m.made = map[K]V{}
		}
		v = create(key)
		m.made[key] = v
	}
	return v
}
