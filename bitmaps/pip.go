package bitmaps

import (
	"image"

	"xparlor/game/card"
)

// pipShape draws a suit's pip 100 units high, centred on g's origin.
func pipShape(g grid, s card.Suit) path {
	switch s {
	case card.Clubs:
		return g.symmetric("M0 -50 C22 -50 31 -24 11 -8 C30 -21 50 -10 50 9 C50 34 16 39 4.5 14 C5 33 9 43 19 50 L0 50")
	case card.Diamonds:
		return g.symmetric("M0 -52 Q19 -22 45 0 Q19 22 0 52")
	case card.Hearts:
		return g.symmetric("M0 -26 C4 -41 13 -49 26 -49 C41 -49 50 -37 50 -22 C50 4 17 22 0 51")
	default:
		return g.symmetric("M0 -52 C13 -28 48 -14 48 11 C48 36 16 41 4.5 20 C5 34 10 44 19 50 L0 50")
	}
}

// pipSize is the box of a pip of some height. Its width has the parity of
// across, so that it can be centred on that many pixels.
func pipSize(height, across int) image.Point {
	odd := across & 1
	return image.Pt(2*round((0.92*float64(height)-float64(odd))/2)+odd, height)
}

// pipIn draws a suit's pip to fill a box.
func pipIn(box image.Rectangle, s card.Suit) path {
	return pipShape(percent(box).moved(50, 50), s)
}

// spot is a pip's place on a card: columns and rows both run from -1 to 1.
type spot struct {
	column int
	row    float64
}

// spots returns the traditional layout for a rank from two to ten.
func spots(r card.Rank) []spot {
	var all []spot
	sides := func(rows ...float64) {
		for _, row := range rows {
			all = append(all, spot{-1, row}, spot{1, row})
		}
	}
	middle := func(rows ...float64) {
		for _, row := range rows {
			all = append(all, spot{0, row})
		}
	}
	switch r {
	case 4, 5:
		sides(-1, 1)
	case 6, 7, 8:
		sides(-1, 0, 1)
	case 9, 10:
		sides(-1, -1.0/3, 1.0/3, 1)
	}
	switch r {
	case 2:
		middle(-1, 1)
	case 3:
		middle(-1, 0, 1)
	case 5, 9:
		middle(0)
	case 7:
		middle(-0.5)
	case 8:
		middle(-0.5, 0.5)
	case 10:
		middle(-2.0/3, 2.0/3)
	}
	return all
}
