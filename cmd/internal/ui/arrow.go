package ui

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"xparlor/x11/scene"
)

// Arrows draws curved arrows. A shaft is one small disc, stamped along the way,
// so a long arrow costs the wire no more than a line of text. All that it keeps is art.
type Arrows struct {
	shapes Memo[arrowShape, *image.Alpha]
}

// arrowShape is a disc, or a head that points at an angle in degrees. A hard one has no half tones.
type arrowShape struct {
	radius, rim int
	head, hard  bool
	angle       int
}

// Draw draws an arrow with a black rim, which sets it off from any card. A dotted one can be told from another without its colour.
func (a *Arrows) Draw(c *Canvas, from, to image.Point, with color.NRGBA, dotted bool) {
	width, hard := c.Px(7), c.Theme.Roundness == 0
	if cell := c.Theme.Grid.Cell; cell > 0 {
		width = cell / 2
	}
	const bow = 0.16 // of its length. It sags, and so passes below the cards' indexes.
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	room := c.Bounds().Inset(width)
	bendX := bendWithin(dx/2-bow*dy*math.Copysign(1, dx), from.X, to.X, room.Min.X, room.Max.X)
	bendY := bendWithin(dy/2+bow*math.Abs(dx), from.Y, to.Y, room.Min.Y, room.Max.Y)
	at := func(t float64) image.Point {
		return from.Add(image.Pt(int(math.Round(2*t*(1-t)*bendX+t*t*dx)), int(math.Round(2*t*(1-t)*bendY+t*t*dy))))
	}
	radius, length := max(width/2, 2), max(math.Hypot(dx, dy), 1)
	neck := max(1-float64(4*radius)/length, 0)
	heading := to.Sub(at(neck))
	angle := int(math.Round(math.Atan2(float64(heading.Y), float64(heading.X)) * 180 / math.Pi))
	stride := max(float64(radius)/2, 1)
	if dotted {
		stride = 3.4 * float64(radius)
	}
	for _, pass := range []struct {
		rim  int
		with color.NRGBA
	}{{max(radius/3, 1), Black}, {0, with}} {
		disc := a.shapes.Get(arrowShape{radius: radius, rim: pass.rim, hard: hard}, arrowShape.mask)
		for t := 0.0; t < neck; t += stride / length {
			c.Add(scene.Stamp(disc, at(t), pass.with))
		}
		c.Add(scene.Stamp(a.shapes.Get(arrowShape{radius, pass.rim, true, hard, angle}, arrowShape.mask), to, pass.with))
	}
}

// bendWithin limits a curve's control point, which is counted from its start, so that it stays between two edges.
// The curve just touches an edge when that point lies beyond it by the geometric mean of the ends' distances.
func bendWithin(bend float64, from, to, low, high int) float64 {
	beyond := func(a, b int) float64 { return math.Sqrt(float64(max(a, 0) * max(b, 0))) }
	return min(max(bend, float64(low-from)-beyond(from-low, to-low)), float64(high-from)+beyond(high-from, high-to))
}

// mask has its origin at a disc's centre, or a head's tip.
func (s arrowShape) mask() *image.Alpha {
	r, rim := float64(s.radius), float64(s.rim)
	var corners [][2]float64
	reach := s.radius + s.rim + 1
	if s.head {
		reach = 7*s.radius + 3*s.rim
		corners = [][2]float64{{2 * rim, 0}, {-5*r - rim, 3*r + 1.8*rim}, {-5*r - rim, -3*r - 1.8*rim}}
	}
	for i := 0.0; !s.head && i < 24; i++ {
		corners = append(corners, [2]float64{(r + rim) * math.Cos(i*math.Pi/12), (r + rim) * math.Sin(i*math.Pi/12)})
	}
	pen, mask := vector.NewRasterizer(2*reach, 2*reach), image.NewAlpha(image.Rect(0, 0, 2*reach, 2*reach))
	sin, cos := math.Sincos(float64(s.angle) * math.Pi / 180)
	for i, p := range corners {
		if x, y := float32(p[0]*cos-p[1]*sin)+float32(reach), float32(p[0]*sin+p[1]*cos)+float32(reach); i == 0 {
			pen.MoveTo(x, y)
		} else {
			pen.LineTo(x, y)
		}
	}
	pen.ClosePath()
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for i := 0; s.hard && i < len(mask.Pix); i++ {
		mask.Pix[i] = mask.Pix[i] / 128 * 255
	}
	mask.Rect = mask.Rect.Sub(image.Pt(reach, reach))
	return mask
}
