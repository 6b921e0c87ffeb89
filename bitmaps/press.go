package bitmaps

import (
	"image"
	"slices"
)

// ink is a role that a colour plays in a figure. Each suit has its own colours
// for the inks, and so one set of masks serves all four.
type ink uint8

// The inks, in printing order.
const (
	gold ink = iota
	skin
	hair
	rouge
	lining
	robe
	outline
	paper // no ink at all
)

// blend is how much of a pixel each ink covers. The sum is at most 255.
type blend [paper]uint8

// press takes shapes painted back to front in any order of inks, and separates
// the result into one mask for each ink.
type press struct {
	box    image.Rectangle
	pixels []blend
	filler filler
}

func newPress(box image.Rectangle) *press {
	return &press{box: box, pixels: make([]blend, box.Dx()*box.Dy())}
}

func (p *press) offset(x, y int) int { return (y-p.box.Min.Y)*p.box.Dx() + x - p.box.Min.X }

// paint lays ink over what is there, with an opacity from 0 to 1.
func (p *press) paint(k ink, opacity float64, shape path) {
	var solid blend
	if k != paper {
		solid[k] = 0xff
	}
	m, strength := p.filler.fill(shape, p.box), uint32(opacity*256)
	for y := range m.Rect.Dy() {
		row := p.pixels[p.offset(m.Rect.Min.X, m.Rect.Min.Y+y):]
		for x, coverage := range m.Pix[y*m.Stride:][:m.Stride] {
			switch a := uint32(coverage) * strength >> 8; {
			case a >= 0xff-faint:
				row[x] = solid
			case a > faint:
				b := &row[x]
				for i := range b {
					b[i] = uint8(uint32(b[i]) * (256 - a) >> 8)
				}
				if k != paper {
					b[k] += uint8(min(a, 0xff-uint32(b[k])))
				}
			}
		}
	}
}

// turnInto replaces a region by what lies opposite it, across the centre.
func (p *press) turnInto(region path) {
	turned := slices.Clone(p.pixels)
	slices.Reverse(turned)
	m := p.filler.fill(region, p.box)
	for y := range m.Rect.Dy() {
		row := p.offset(m.Rect.Min.X, m.Rect.Min.Y+y)
		for x, coverage := range m.Pix[y*m.Stride:][:m.Stride] {
			if coverage >= 0x80 {
				p.pixels[row+x] = turned[row+x]
			}
		}
	}
}

// plate is a mask and the ink that it prints.
type plate struct {
	ink  ink
	mask *image.Alpha
}

// plates separates the inks. An ink's mask is stronger than its share of a
// pixel by just what later inks will hide, so no paper shows at the seams.
func (p *press) plates() []plate {
	var masks [paper]*image.Alpha
	for k := range masks {
		masks[k] = image.NewAlpha(p.box)
	}
	for i, b := range p.pixels {
		free := uint32(0xff)
		for k := len(b) - 1; k >= 0 && free > 0; k-- {
			if share := min(uint32(b[k]), free); share > 0 {
				masks[k].Pix[i] = uint8(share * 0xff / free)
				free -= share
			}
		}
	}
	var plates []plate
	for k, m := range masks {
		for _, box := range inkedHalves(m) {
			plates = append(plates, plate{ink(k), excerpt(m, box)})
		}
	}
	return plates
}

// inkedHalves boxes the ink of a double-ended picture: each end by itself, if
// that leaves out much blank space.
func inkedHalves(m *image.Alpha) []image.Rectangle {
	top, bottom := m.Rect, m.Rect
	top.Max.Y -= m.Rect.Dy() / 2
	bottom.Min.Y = top.Max.Y
	top, bottom = inkBounds(m, top), inkBounds(m, bottom)
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	if whole := top.Union(bottom); 8*(area(top)+area(bottom)) >= 7*area(whole) {
		return []image.Rectangle{whole}
	}
	return []image.Rectangle{top, bottom}
}
