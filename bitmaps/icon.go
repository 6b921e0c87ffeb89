package bitmaps

import (
	"fmt"
	"image"

	"xparlor/game/card"
)

// Icon names a game's icon.
type Icon uint8

// The icons.
const (
	SeahavenIcon Icon = iota
	TilesIcon
	SpiderIcon
	MichaelsIcon
)

// Art returns the icon within (0,0)-(size,size).
func (i Icon) Art(size int) (art Art) {
	var f filler
	for _, c := range i.coloredShapes(size) {
		art = art.over(cropped(f.fill(c.shape, square(size))), c.color())
	}
	return art
}

// SVG returns the icon as an SVG file: the shapes that Art fills at that size.
func (i Icon) SVG(size int) []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="0 0 %[1]d %[1]d">`+"\n", size)
	for _, c := range i.coloredShapes(size) {
		svg = fmt.Appendf(svg, `<path fill="#%06x" d="`, c.rgb)
		for _, outline := range c.shape {
			svg = append(svg, 'M')
			for _, p := range outline.points {
				svg = fmt.Appendf(svg, " %.2f,%.2f", p.x, p.y)
			}
			svg = append(svg, 'Z')
		}
		svg = append(svg, "\"/>\n"...)
	}
	return append(svg, "</svg>\n"...)
}

// coloredShape is a shape in one colour.
type coloredShape struct {
	rgb
	shape path
}

// coloredShapes returns the icon from back to front.
func (i Icon) coloredShapes(size int) []coloredShape {
	b := badge{grid: percent(square(size)), box: square(size)}
	switch i {
	case SeahavenIcon:
		b.lighthouse()
	case TilesIcon:
		b.tiles()
	case SpiderIcon:
		b.spider()
	case MichaelsIcon:
		b.fan()
	}
	return b.coloredShapes
}

// badge is an icon being painted, 100 units square.
type badge struct {
	grid
	box           image.Rectangle
	coloredShapes []coloredShape
}

func (b *badge) paint(c rgb, shapes ...path) {
	b.coloredShapes = append(b.coloredShapes, coloredShape{c, union(shapes...)})
}

func (b *badge) ground(c rgb) { b.paint(c, roundedBox(b.at(0, 0), b.at(100, 100), 18*b.unit())) }

// lighthouse is a tower in the sea, with a heart for its lamp.
func (b *badge) lighthouse() {
	g := b.moved(50, 0)
	b.ground(0x17336f)
	b.paint(0xf7d874, g.pair("M10 25 L50 14 50 42 10 31Z"))
	b.paint(white, g.symmetric("M0 17 L12 17 12 40 13 44 20 88 0 88"))
	b.paint(0xd8202f,
		g.symmetric("M0 4 L17 19 0 19"),
		pipShape(g.moved(0, 29.5).scaled(0.16), card.Hearts),
		g.symmetric("M0 39 L18 39 18 43 14 47 0 47"),
		g.symmetric("M0 57 L15.1 57 16.9 68 0 68"))
	const swell = "M0 76 Q12.5 84 25 75 Q37.5 84 50 75 Q62.5 84 75 75 Q87.5 84 100 76"
	b.paint(0x2f9bdb, b.path(swell+" L100 82 C100 92 92 100 82 100 L18 100 C8 100 0 92 0 82Z"))
	b.paint(0xbfe6fb, b.line(3, "M14 89 Q26 94 37.5 88 Q50 95 62.5 88 Q74 94 86 89"))
}

// tiles is a board in mid-game.
func (b *badge) tiles() {
	const side = 4
	board := [side]string{"r...", "rry.", "gbyy", "gbbr"}
	b.ground(0x2b2e38)
	margin := round(9 * b.unit())
	pitch := (b.box.Dx() - 2*margin) / side
	gap := max(1, pitch/10)
	first := (b.box.Dx() - side*pitch + gap) / 2
	for _, hue := range [...]struct {
		letter      rune
		face, bevel rgb
	}{{'r', 0xf0403c, 0xb01e22}, {'g', 0x3fce55, 0x1e9136}, {'b', 0x4487f7, 0x2355bb}, {'y', 0xffd530, 0xc99a0c}} {
		var slabs, faces path
		for y, row := range board {
			for x, letter := range row {
				if letter != hue.letter {
					continue
				}
				lo := pointOf(image.Pt(first+x*pitch, first+y*pitch))
				hi, radius := lo.add(pointOf(image.Pt(pitch-gap, pitch-gap))), 3*b.unit()
				slabs = append(slabs, roundedBox(lo, hi, radius)...)
				faces = append(faces, roundedBox(lo, hi.sub(point{0, float64(gap)}), radius)...)
			}
		}
		b.paint(hue.bevel, slabs)
		b.paint(hue.face, faces)
	}
}

// spider hangs before a card, and its body is a spade.
func (b *badge) spider() {
	g := b.moved(50, 0)
	b.ground(0x1f8a4c)
	b.paint(white, roundedBox(b.at(19, 9), b.at(81, 91), 6*b.unit()))
	legs := g.pair("M6 59 L29 50 32 22 M6 62 L35 58 44 40 M6 64 L32 66 42 80 M5 67 L22 75 24 87")
	b.paint(0x16161d, legs.stroked(4.6*b.unit()), g.line(2, "M0 10 L0 20"),
		pipShape(g.moved(0, 40).scaled(0.44), card.Spades), g.disc(0, 56, 9), g.disc(0, 68, 11))
	b.paint(0xff4a4a, g.disc(-4.3, 69, 2.8), g.disc(4.3, 69, 2.8))
}

// fan is three cards held in a hand.
func (b *badge) fan() {
	b.ground(0x8c1d3a)
	shape := func(g grid) path {
		return roundedPolygon([]point{g.at(-23, -82), g.at(23, -82), g.at(23, -19), g.at(-23, -19)}, 6*b.unit())
	}
	pivot := b.moved(49, 105)
	for i, suit := range [...]card.Suit{card.Clubs, card.Diamonds, card.Hearts} {
		g := pivot.rotated(float64(17*(i-1))).moved(0, float64(-4*i))
		b.paint(0x5c1226, shape(g).stroked(3*b.unit()))
		b.paint(white, shape(g))
		place := g.moved(-14, -71).scaled(0.13)
		if suit == card.Hearts {
			place = g.moved(0, -49).scaled(0.32)
		}
		b.paint([...]rgb{0x16161d, 0xcf1526, 0xcf1526}[i], pipShape(place, suit))
	}
}
