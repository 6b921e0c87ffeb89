package bitmaps

import (
	"image"
	"math"
)

// tiled repeats one cell of whole pixels over a field, so that every repeat
// looks the same, with a corner of the cell at the field's centre.
func tiled(cell *image.Alpha, field image.Rectangle) *image.Alpha {
	m, period := image.NewAlpha(field), cell.Rect.Size()
	shift := image.Pt(period.X-field.Dx()/2%period.X, period.Y-field.Dy()/2%period.Y)
	for y := range field.Dy() {
		from := cell.Pix[(y+shift.Y)%period.Y*cell.Stride:][:period.X]
		row := m.Pix[y*m.Stride:][:m.Stride]
		for x := copy(row, from[shift.X:]); x < len(row); {
			x += copy(row[x:], from)
		}
	}
	return m
}

// wallpaper repeats a motif every 100 units, which are period pixels.
func wallpaper(field image.Rectangle, period int, m motif) *image.Alpha {
	g := percent(square(period))
	// An odd side has its centre in the middle of a pixel.
	g.origin = pointOf(image.Pt(field.Dx()%2, field.Dy()%2)).times(0.5)
	return tiled(new(filler).fill(g.stamps("M0 0 L100 0 0 100 100 100", m), square(period)), field)
}

func (d *Deck) net(field image.Rectangle) *image.Alpha {
	return wallpaper(field, 2*max(3, d.part(0.062)), func(g grid) path {
		petals := g.rosette(4, figured("M0 -50 C3 -25 25 -3 50 0 C47 -25 25 -47 0 -50Z"))
		return union(petals, lozenge(11, 11)(g))
	})
}

func (d *Deck) stars(field image.Rectangle) *image.Alpha {
	return wallpaper(field, 2*max(4, d.part(0.08)), func(g grid) path {
		return union(
			star(g.at(50, 50), 8, 31*g.unit(), 13*g.unit()),
			star(g.at(0, 0), 4, 24*g.unit(), 7*g.unit()),
			g.stamps("M50 0 L0 50", bead(3.5)),
		)
	})
}

// waves are rows of ringed discs, each row half hiding the one behind it.
func (d *Deck) waves(field image.Rectangle) *image.Alpha {
	const samples = 4 // each way in a pixel
	rise := max(2, d.part(0.045))
	radius, rings := float64(2*rise), float64(min(rise/2+1, 4))
	onCrest := func(p point) bool {
		for row := 3; ; row-- { // from the front
			across := math.Remainder(p.x+float64(row&1)*radius, 2*radius)
			if r := (point{across, p.y - float64(row*rise)}).length() / radius; r < 1 {
				return math.Mod(r*rings, 1) > 0.62
			}
		}
	}
	cell := image.NewAlpha(image.Rect(0, 0, 4*rise, 2*rise))
	for i := range cell.Pix {
		corner, hits := point{float64(i%cell.Stride) - float64(field.Dx()%2)/2, float64(i / cell.Stride)}, 0
		for s := range samples * samples {
			if onCrest(corner.add(point{float64(s%samples) + 0.5, float64(s/samples) + 0.5}.times(1.0 / samples))) {
				hits++
			}
		}
		cell.Pix[i] = uint8(hits * 0xff / (samples * samples))
	}
	return tiled(cell, field)
}

// web is spokes from the middle, and threads that sag between them.
func (d *Deck) web(field image.Rectangle) *image.Alpha {
	const spokes = 14
	centre, reach := pointOf(d.size).times(0.5), pointOf(field.Size()).length()/2
	at := func(spoke, radius float64) point {
		return centre.add(heading(2 * math.Pi * spoke / spokes).times(radius))
	}
	var threads path
	for i := range spokes {
		threads = append(threads, contour{points: []point{centre, at(float64(i), reach)}})
	}
	gap := max(4, float64(d.part(0.052)))
	for radius := gap; radius < reach+gap; radius += gap {
		ring := contour{points: []point{at(0, radius)}}
		for i := range spokes {
			ring.quadTo(at(float64(i)+0.5, 0.88*radius), at(float64((i+1)%spokes), radius))
		}
		ring.close()
		threads = append(threads, ring)
	}
	width := 0.3 + float64(d.size.X)/240
	if d.style == Reduced {
		width = max(width, 1) // or it would be lost where nothing blends
	}
	return threads.stroked(width).mask(field)
}
