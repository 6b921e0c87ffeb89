package bitmaps

import (
	"image"
	"math/bits"
)

// ink is a role that a colour plays in a figure. Each card has its own colours
// for the inks.
type ink uint8

// The inks, in printing order.
const (
	paper ink = iota // white, over the tint of the panel
	gold
	skin
	hair
	rouge
	lining
	robe
	outline
	inks
)

// blend is how much of a pixel each ink covers, a byte for each, lowest first.
// The sum is at most 255.
type blend uint64

// thinned scales every ink by so many 256ths, four at a time.
func (b blend) thinned(by blend) blend {
	const even = 0x00ff00ff00ff00ff
	return (b&even)*by>>8&even | (b>>8&even)*by&^even
}

// press takes shapes painted back to front in any order of inks, and separates
// the result into masks, each of one ink.
type press struct {
	box    image.Rectangle
	pixels []blend
	filler filler
	sheets [inks]*image.Alpha // where plates separates the inks
}

func newPress(box image.Rectangle) *press {
	return &press{box: box, pixels: make([]blend, box.Dx()*box.Dy())}
}

func (p *press) offset(x, y int) int { return (y-p.box.Min.Y)*p.box.Dx() + x - p.box.Min.X }

// paint lays ink over what is there, with an opacity from 0 to 1.
func (p *press) paint(k ink, opacity float64, shape path) { p.cover(1<<(8*k), opacity, shape) }

// erase takes all ink away.
func (p *press) erase(shape path) { p.cover(0, 1, shape) }

// cover paints with a blend that is one 255th of full strength.
func (p *press) cover(trace blend, opacity float64, shape path) {
	m, strength := p.filler.fill(shape, p.box), blend(opacity*256)
	for y := range m.Rect.Dy() {
		row := p.pixels[p.offset(m.Rect.Min.X, m.Rect.Min.Y+y):][:m.Stride]
		for x, coverage := range m.Pix[y*m.Stride:][:len(row)] {
			if coverage <= faint {
				continue
			}
			if a := blend(coverage) * strength >> 8; a >= 0xff-faint {
				row[x] = 0xff * trace
			} else {
				row[x] = row[x].thinned(256-a) + a*trace
			}
		}
	}
}

// plate is a mask and the ink that it prints.
type plate struct {
	ink  ink
	mask *image.Alpha
}

// plates separates the inks, and leaves the press clean. An ink's mask is
// stronger than its share of a pixel by just what later inks will hide, so
// nothing shows through at the seams.
func (p *press) plates() (plates []plate) {
	var spans [inks][]span
	for y := range p.box.Dy() {
		for x, b := range p.pixels[y*p.box.Dx():][:p.box.Dx()] {
			for free := uint32(0xff); b != 0 && free > 0; {
				k := (bits.Len64(uint64(b)) - 1) / 8
				share := min(uint32(b>>(8*k)), free)
				b &^= 0xff << (8 * k)
				if share <= faint {
					continue
				}
				if spans[k] == nil {
					spans[k] = make([]span, p.box.Dy())
					if p.sheets[k] == nil {
						p.sheets[k] = image.NewAlpha(p.box)
					}
					clear(p.sheets[k].Pix)
				}
				p.sheets[k].Pix[y*p.box.Dx()+x] = uint8(share * 0xff / free)
				spans[k][y] = spans[k][y].union(span{x, x + 1})
				free -= share
			}
		}
	}
	clear(p.pixels)
	for k, rows := range spans {
		for _, box := range cheapestBands(rows, 40+len(p.pixels)/100) {
			plates = append(plates, plate{ink(k), excerpt(p.sheets[k], box.Add(p.box.Min))})
		}
	}
	return plates
}
