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

// halfTurned is p upside down, turned about centre.
func (p path) halfTurned(centre point) path {
	return p.mapped(centre.times(2).sub)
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

func polygon(points ...point) path {
	c := contour{points, true}
	if !c.clockwise() {
		slices.Reverse(points)
	}
	return path{c}
}

func rectangle(lo, hi point) path {
	return polygon(lo, point{hi.x, lo.y}, hi, point{lo.x, hi.y})
}

// quarterSteps is how many chords a quarter circle needs.
func quarterSteps(radius float64) int {
	return int(math.Sqrt(max(radius, 0)/tolerance)*0.7) + 1
}

func ellipse(centre, radii point) path {
	points := make([]point, 4*quarterSteps(max(radii.x, radii.y)))
	spoke, step := point{1, 0}, heading(2*math.Pi/float64(len(points)))
	for i := range points {
		points[i] = centre.add(point{spoke.x * radii.x, spoke.y * radii.y})
		spoke = spoke.turned(step)
	}
	return path{{points, true}}
}

func circle(centre point, radius float64) path { return ellipse(centre, point{radius, radius}) }

// roundedBox is empty when hi is not beyond lo.
func roundedBox(lo, hi point, radius float64) path {
	if hi.x <= lo.x || hi.y <= lo.y {
		return nil
	}
	radius = max(0, min(radius, (hi.x-lo.x)/2, (hi.y-lo.y)/2))
	lo, hi = lo.add(point{radius, radius}), hi.sub(point{radius, radius})
	steps := quarterSteps(radius)
	var c contour
	for quarter, centre := range [...]point{hi, {lo.x, hi.y}, lo, {hi.x, lo.y}} {
		for i := range steps + 1 {
			c.lineTo(centre.add(heading((float64(quarter) + float64(i)/float64(steps)) * math.Pi / 2).times(radius)))
		}
	}
	c.close()
	return path{c}
}

// star has its first ray pointing up.
func star(centre point, rays int, outer, inner float64) path {
	points := make([]point, 2*rays)
	for i := range points {
		radius := [...]float64{outer, inner}[i%2]
		points[i] = centre.add(heading(math.Pi * (float64(i)/float64(rays) - 0.5)).times(radius))
	}
	return polygon(points...)
}

// roundedPolygon rounds each corner off, starting so far before it.
func roundedPolygon(corners []point, reach float64) path {
	var c contour
	toward := func(from, to point) point {
		d := to.sub(from)
		return from.add(d.times(min(0.5, reach/max(d.length(), 1))))
	}
	for i, p := range corners {
		c.lineTo(toward(p, corners[(i+len(corners)-1)%len(corners)]))
		c.quadTo(p, toward(p, corners[(i+1)%len(corners)]))
	}
	c.close()
	return polygon(c.points...)
}
