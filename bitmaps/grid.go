package bitmaps

import (
	"image"
	"math"
)

// grid maps the units that a drawing is written in to pixels.
type grid struct {
	origin point // where (0, 0) lands
	x, y   point // where one unit along each axis leads
}

// newGrid stretches a drawing of the given size in units over a box of pixels.
func newGrid(units point, box image.Rectangle) grid {
	size := pointOf(box.Size())
	return grid{pointOf(box.Min), point{size.x / units.x, 0}, point{0, size.y / units.y}}
}

// percent is the grid of a drawing 100 units square.
func percent(box image.Rectangle) grid { return newGrid(point{100, 100}, box) }

func square(size int) image.Rectangle { return image.Rect(0, 0, max(size, 0), max(size, 0)) }

func (g grid) at(x, y float64) point { return g.origin.add(g.x.times(x)).add(g.y.times(y)) }

// unit is the length of a unit in pixels.
func (g grid) unit() float64 { return math.Sqrt(math.Abs(g.x.cross(g.y))) }

// moved has its origin at (x, y).
func (g grid) moved(x, y float64) grid { return grid{g.at(x, y), g.x, g.y} }

func (g grid) scaled(k float64) grid { return grid{g.origin, g.x.times(k), g.y.times(k)} }

// mirrored swaps left and right about the origin.
func (g grid) mirrored() grid { return grid{g.origin, g.x.times(-1), g.y} }

// rotated turns the drawing clockwise about the origin.
func (g grid) rotated(degrees float64) grid {
	h := heading(degrees * math.Pi / 180)
	return grid{g.origin, g.x.times(h.x).add(g.y.times(h.y)), g.y.times(h.x).sub(g.x.times(h.y))}
}

func (g grid) disc(x, y, radius float64) path { return circle(g.at(x, y), radius*g.unit()) }

// line strokes path data with a round pen that is width units wide.
func (g grid) line(width float64, data string) path { return g.path(data).stroked(width * g.unit()) }

// pair is path data together with its mirror image.
func (g grid) pair(data string) path { return union(g.path(data), g.mirrored().path(data)) }

// symmetric completes a shape from its right half, which starts and ends on
// the upright through the origin.
func (g grid) symmetric(half string) path {
	c := g.path(half)[0]
	for _, p := range g.mirrored().path(half)[0].reversed().points {
		c.lineTo(p)
	}
	c.close()
	return polygon(c.points...)
}

// path reads SVG path data: the absolute commands M, L, Q, C and Z, with
// spaces between numbers. Closed contours are made clockwise, so they all add ink.
func (g grid) path(data string) path {
	var (
		p       path
		c       *contour
		command byte
	)
	in := scanner(data)
	next := func() point { return g.at(in.number(), in.number()) }
	for in.skipSpace(); in != ""; in.skipSpace() {
		if in[0] >= 'A' {
			command, in = in[0], in[1:]
		}
		switch command {
		case 'M':
			p = append(p, contour{points: append(make([]point, 0, 16), next())})
			c, command = &p[len(p)-1], 'L'
		case 'L':
			c.lineTo(next())
		case 'Q':
			c.quadTo(next(), next())
		case 'C':
			c.cubeTo(next(), next(), next())
		case 'Z':
			c.close()
			*c, command = polygon(c.points...)[0], 0
		default:
			panic("bitmaps: bad path data: " + data)
		}
	}
	return p
}

// scanner is the path data that is still to be read.
type scanner string

func (s *scanner) skipSpace() {
	for *s != "" && (*s)[0] <= ' ' {
		*s = (*s)[1:]
	}
}

// number reads a plain decimal, several times faster than strconv would.
func (s *scanner) number() float64 {
	s.skipSpace()
	digits, divisor, fraction, n := 0.0, 1.0, false, 0
	for ; n < len(*s) && '-' <= (*s)[n] && (*s)[n] <= '9'; n++ {
		switch b := (*s)[n]; b {
		case '-':
			divisor = -1
		case '.':
			fraction = true
		default:
			digits = digits*10 + float64(b-'0')
			if fraction {
				divisor *= 10
			}
		}
	}
	if n == 0 {
		panic("bitmaps: number expected in path data: " + string(*s))
	}
	*s = (*s)[n:]
	return digits / divisor
}
