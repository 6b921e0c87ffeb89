package bitmaps

import "image"

// patterns are eight rows of eight pixels each; a set bit is white.
var patterns = [...][8]uint8{
	{0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff}, // black dots
	{0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55}, // fine chequerboard
	{0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00}, // white dots
	{0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10}, // upright lines
	{0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80}, // rising lines
	{0x00, 0x00, 0x00, 0xff, 0x00, 0x00, 0x00, 0x00}, // level lines
	{0x10, 0x10, 0x10, 0xff, 0x10, 0x10, 0x10, 0x10}, // squares
	{0x80, 0x41, 0x22, 0x14, 0x08, 0x14, 0x22, 0x41}, // diamonds
	{0xf0, 0xf0, 0xf0, 0xf0, 0x0f, 0x0f, 0x0f, 0x0f}, // coarse chequerboard
	{0xc0, 0xc0, 0x06, 0x06, 0x00, 0x30, 0x30, 0x00}, // specks
	{0x80, 0x80, 0x41, 0x3e, 0x08, 0x08, 0x14, 0xe3}, // fish scales
	{0x00, 0x18, 0x24, 0xc3, 0x00, 0x18, 0x24, 0xc3}, // waves
}

// Pattern returns one repeating cell, 8*zoom pixels square, of one of X-Tiles'
// twelve black and white patterns. It is opaque where the pattern is white.
// Unlike other masks it is not cropped, since its size is its period.
func Pattern(kind, zoom int) *image.Alpha {
	cell := image.NewAlpha(square(8 * zoom))
	for i := range cell.Pix {
		x, y := i%cell.Stride/zoom, i/cell.Stride/zoom
		if patterns[kind][y]&(0x80>>x) != 0 {
			cell.Pix[i] = 0xff
		}
	}
	return cell
}

// Symbol returns one of twelve distinct marks, within (0,0)-(size,size).
func Symbol(kind, size int) *image.Alpha {
	box := square(size)
	g := percent(box)
	var shape path
	switch kind {
	case 0: // disc
		shape = g.disc(50, 50, 42)
	case 1: // triangle
		shape = g.path("M50 4 L98 90 2 90Z")
	case 2: // hollow square
		shape = g.path("M10 10 L90 10 90 90 10 90Z").minus(g.path("M30 30 L70 30 70 70 30 70Z"))
	case 3: // plus
		shape = g.path("M40 0 L60 0 60 40 100 40 100 60 60 60 60 100 40 100 40 60 0 60 0 40 40 40Z")
	case 4: // diamond
		shape = g.path("M50 0 L90 50 50 100 10 50Z")
	case 5: // star
		shape = star(g.at(50, 54), 5, 52*g.unit(), 21*g.unit())
	case 6: // level bars
		shape = g.path("M0 20 L100 20 100 40 0 40Z M0 60 L100 60 100 80 0 80Z")
	case 7: // crescent
		shape = g.path("M78 6 C40 -10 10 18 10 50 C10 82 40 110 78 94 C28 84 28 16 78 6Z")
	case 8: // saltire
		shape = g.line(19, "M15 15 L85 85 M85 15 L15 85")
	case 9: // heart
		shape = g.moved(50, 50).symmetric("M0 -22 C8 -52 48 -48 48 -17 C48 6 18 24 0 46")
	case 10: // four dots
		shape = union(g.disc(22, 22, 18), g.disc(78, 22, 18), g.disc(22, 78, 18), g.disc(78, 78, 18))
	case 11: // lightning
		shape = g.path("M70 0 L12 60 44 60 30 100 88 40 56 40Z")
	}
	return shape.mask(box)
}
