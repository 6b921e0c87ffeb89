package bitmaps

import "image"

// disc returns a disc that fills (0,0)-(diameter,diameter).
func disc(diameter int) *image.Alpha {
	box := square(diameter)
	return percent(box).disc(50, 50, 50).mask(box)
}

// Corners returns the quarters of a disc, each in (0,0)-(radius,radius): top
// left, top right, bottom left and bottom right.
func Corners(radius int) [4]*image.Alpha {
	box := square(radius)
	g := percent(box)
	return [4]*image.Alpha{
		g.disc(100, 100, 100).mask(box), g.disc(0, 100, 100).mask(box),
		g.disc(100, 0, 100).mask(box), g.disc(0, 0, 100).mask(box),
	}
}

// Sign is a small mark for a button or a status line.
type Sign uint8

// The signs.
const (
	Check Sign = iota
	Cross
	Question
	Ellipsis
	MenuBars
	ArrowLeft  // a solid triangle
	ArrowRight // a solid triangle
	Pointer    // a bold arrow with a shaft, pointing right
	Undo       // an arrow that turns back to the left
	Redo
	Restart // an arrow that goes round
	Plus
	Sparkle
)

// Mask returns the sign within (0,0)-(size,size).
func (s Sign) Mask(size int) *image.Alpha {
	box := square(size)
	g := percent(box)
	var shape path
	switch s {
	case Check:
		shape = g.line(18, "M11 55 L38 81 89 20")
	case Cross:
		shape = g.line(18, "M18 18 L82 82 M82 18 L18 82")
	case Question:
		shape = union(g.line(16, "M27 29 C27 2 73 2 73 28 C73 46 50 44 50 62"), g.disc(50, 89, 10.5))
	case Ellipsis:
		shape = threeOf(size, 0.22, 0.38, func(from, thickness float64) path {
			top := float64(round((float64(size) - thickness) / 2))
			return circle(point{from + thickness/2, top + thickness/2}, thickness/2)
		})
	case MenuBars:
		shape = threeOf(size, 0.14, 0.31, func(from, thickness float64) path {
			margin := float64(size / 14)
			return roundedBox(point{margin, from}, point{float64(size) - margin, from + thickness}, thickness/3)
		})
	case ArrowLeft:
		shape = g.path("M80 8 L80 92 14 50Z")
	case ArrowRight:
		shape = g.path("M20 8 L20 92 86 50Z")
	case Pointer:
		shape = pointerShape(size)
	case Undo:
		shape = union(g.line(13, "M28 36 L60 36 C96 36 96 86 60 86 L38 86"), g.path("M2 36 L36 8 36 64Z"))
	case Redo:
		shape = union(g.line(13, "M72 36 L40 36 C4 36 4 86 40 86 L62 86"), g.path("M98 36 L64 64 64 8Z"))
	case Restart:
		shape = union(g.line(13, "M26 27 C48 2 90 17 90 52 C90 92 36 104 17 69"), g.path("M6 8 L46 46 6 48Z"))
	case Plus:
		shape = g.line(15, "M50 12 L50 88 M12 50 L88 50")
	case Sparkle:
		shape = g.path("M50 0 C55 34 66 45 100 50 C66 55 55 66 50 100 C45 66 34 55 0 50 C34 45 45 34 50 0Z")
	}
	return shape.mask(box)
}

// threeOf centres three like shapes along a side, on whole pixels so that they
// look alike. Thickness and pitch are fractions of the side.
func threeOf(side int, thickness, pitch float64, shape func(from, thickness float64) path) path {
	thick := max(1, round(thickness*float64(side)))
	step := max(thick+1, round(pitch*float64(side)))
	var all path
	for i := range 3 {
		all = append(all, shape(float64((side-thick-2*step)/2+i*step), float64(thick))...)
	}
	return all
}

func pointerShape(size int) path {
	s := float64(size)
	neck, side := float64(round(0.46*s)), float64(round(0.33*s))
	return polygon(point{0, side}, point{neck, side}, point{neck, 0.04 * s}, point{s, s / 2},
		point{neck, 0.96 * s}, point{neck, s - side}, point{0, s - side})
}
