package bitmaps

import (
	"image"
	"math"
	"slices"
)

// point is a position or a direction. Y grows downwards.
type point struct{ x, y float64 }

func pointOf(p image.Point) point     { return point{float64(p.X), float64(p.Y)} }
func (p point) add(q point) point     { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }

// turned rotates p by the angle of the unit vector by.
func (p point) turned(by point) point {
	return point{p.x*by.x - p.y*by.y, p.x*by.y + p.y*by.x}
}

// heading is the unit vector at an angle clockwise from the right, in radians.
func heading(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{cos, sin}
}

func round(v float64) int { return int(math.Floor(v + 0.5)) }

// tolerance is how far, in pixels, a polygon may stray from its curve.
const tolerance = 0.06

// contour is a line through points, in pixels.
type contour struct {
	points []point
	closed bool
}

func (c *contour) last() point { return c.points[len(c.points)-1] }

// lineTo skips repeated points, which have no direction for the stroker.
func (c *contour) lineTo(p point) {
	if len(c.points) == 0 || p != c.last() {
		c.points = append(c.points, p)
	}
}

func (c *contour) quadTo(control, end point) {
	c.cubeTo(c.last().add(control.times(2)).times(1.0/3), end.add(control.times(2)).times(1.0/3), end)
}

func (c *contour) cubeTo(p1, p2, end point) {
	start := c.last()
	bend := max(start.sub(p1.times(2)).add(p2).length(), p1.sub(p2.times(2)).add(end).length())
	steps := int(math.Sqrt(0.75*bend/tolerance)) + 1
	for i := 1; i < steps; i++ {
		t := float64(i) / float64(steps)
		s := 1 - t
		c.lineTo(start.times(s * s * s).add(p1.times(3 * s * s * t)).add(p2.times(3 * s * t * t)).add(end.times(t * t * t)))
	}
	c.lineTo(end)
}

func (c *contour) close() {
	c.closed = true
	if len(c.points) > 1 && c.last() == c.points[0] {
		c.points = c.points[:len(c.points)-1]
	}
}

func (c contour) clockwise() bool {
	area, from := 0.0, c.last()
	for _, to := range c.points {
		area += from.cross(to)
		from = to
	}
	return area >= 0
}

func (c contour) reversed() contour {
	c.points = slices.Clone(c.points)
	slices.Reverse(c.points)
	return c
}

// path is a shape. Clockwise contours add ink and the others take it away.
type path []contour

func union(paths ...path) path { return slices.Concat(paths...) }

// minus cuts holes, which must lie inside p.
func (p path) minus(holes ...path) path {
	p = slices.Clone(p)
	for _, c := range union(holes...) {
		p = append(p, c.reversed())
	}
	return p
}

// mapped moves every point by f, which must not mirror.
func (p path) mapped(f func(point) point) path {
	out := make(path, len(p))
	for i, c := range p {
		out[i] = contour{make([]point, len(c.points)), c.closed}
		for j, q := range c.points {
			out[i].points[j] = f(q)
		}
	}
	return out
}

// extent returns the corners of the smallest box round p.
func (p path) extent() (lo, hi point) {
	if len(p) == 0 {
		return
	}
	lo, hi = p[0].points[0], p[0].points[0]
	for _, c := range p {
		for _, q := range c.points {
			if q.x < lo.x {
				lo.x = q.x
			} else if q.x > hi.x {
				hi.x = q.x
			}
			if q.y < lo.y {
				lo.y = q.y
			} else if q.y > hi.y {
				hi.y = q.y
			}
		}
	}
	return lo, hi
}

// bounds returns the pixels that p touches.
func (p path) bounds() image.Rectangle {
	lo, hi := p.extent()
	return image.Rect(int(math.Floor(lo.x)), int(math.Floor(lo.y)), int(math.Ceil(hi.x)), int(math.Ceil(hi.y)))
}
