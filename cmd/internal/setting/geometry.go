package setting

import (
	"image"
	"regexp"
	"strconv"

	"xparlor/game"
)

const maxWindowSide = 16384

// Geometry is X's WxH+X+Y. A minus counts from the right or the bottom.
type Geometry struct {
	Size                  image.Point // zero if not given
	Offset                image.Point
	Placed                bool
	FromRight, FromBottom bool
}

// Parse reads a geometry.
func (g *Geometry) Parse(text string) error {
	m := regexp.MustCompile(`^=?(?:(\d{1,5})[xX](\d{1,5}))?(?:([+-])(-?\d{1,5})([+-])(-?\d{1,5}))?$`).FindStringSubmatch(text)
	if m == nil || m[1]+m[3] == "" {
		return game.Errorf("must be like 700x550, 700x550+10+10 or +10+10, not %.40q", text)
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(m[i])
		return n
	}
	size, offset := image.Pt(number(1), number(2)), image.Pt(number(4), number(6))
	if m[1] != "" && min(size.X, size.Y) < 1 || max(size.X, size.Y, offset.X, offset.Y, -offset.X, -offset.Y) > maxWindowSide {
		return game.Errorf("must have sides from 1 to %d and offsets within that, not %q", maxWindowSide, text)
	}
	*g = Geometry{size, offset, m[3] != "", m[3] == "-", m[5] == "-"}
	return nil
}

// Place returns the top left corner of a window on a screen.
func (g Geometry) Place(size, screen image.Point) *image.Point {
	at := g.Offset
	if g.FromRight {
		at.X = screen.X - size.X - at.X
	}
	if g.FromBottom {
		at.Y = screen.Y - size.Y - at.Y
	}
	return &at
}
