package bitmaps

import "math"

// brush paints outlined shapes on a press, in the units of a grid.
type brush struct {
	grid
	press *press
	flat  bool // no half tones, for a display with few colours
}

func (b brush) on(g grid) brush {
	b.grid = g
	return b
}

// fine reports whether there are pixels enough for small ornament.
func (b brush) fine() bool { return b.unit() >= 0.66 }

// finest reports whether there are pixels enough for every last detail.
func (b brush) finest() bool { return b.unit() >= 0.9 }

// pen is the width of outlines, in pixels.
func (b brush) pen() float64 { return 0.3 + 0.52*b.unit() }

func (b brush) fill(k ink, shape path) { b.press.paint(k, 1, shape) }

func (b brush) tint(k ink, opacity float64, shape path) {
	if !b.flat {
		b.press.paint(k, opacity, shape)
	}
}

// orWhenFlat chooses another ink where there are few colours, so that a card of a
// black suit is not mostly red, nor one of a red suit black.
func (b brush) orWhenFlat(full, flat ink) ink {
	if b.flat {
		return flat
	}
	return full
}

// shade darkens what is already there.
func (b brush) shade(data string) { b.tint(outline, 0.2, b.path(data)) }

// draw outlines a path.
func (b brush) draw(p path) { b.fill(outline, p.stroked(b.pen())) }

// hatch draws hairlines, if there is room for them.
func (b brush) hatch(data string) {
	if b.fine() {
		b.tint(outline, 0.6, b.path(data).stroked(0.65*b.pen()))
	}
}

// shape fills and outlines.
func (b brush) shape(k ink, shape path) {
	b.fill(k, shape)
	b.draw(shape)
}

// band is an outlined ribbon, so many units wide, along a path.
func (b brush) band(k ink, width float64, along path) {
	b.fill(outline, along.stroked(width*b.unit()+b.pen()))
	b.fill(k, along.stroked(width*b.unit()-b.pen()))
}

// beads have one outline round them all, like curls or fur.
func (b brush) beads(k ink, shapes path) {
	b.fill(outline, shapes.stroked(min(1.8, 0.8+b.unit())*b.pen()))
	b.fill(k, shapes)
}

// jewels are outlined only when the outline would not swallow them.
func (b brush) jewels(k ink, shapes path) {
	if b.finest() {
		b.fill(outline, shapes.stroked(1.3*b.pen()))
	}
	b.fill(k, shapes)
}

// pixel is the whole pixel under a point: at small sizes, a crisp eye.
func (g grid) pixel(x, y float64) path {
	p := g.at(x, y)
	p = point{math.Floor(p.x), math.Floor(p.y)}
	return rectangle(p, p.add(point{1, 1.4}))
}
