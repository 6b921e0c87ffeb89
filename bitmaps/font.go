package bitmaps

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a Go font at one size.
type Font struct {
	pixels int
	face   font.Face
	glyphs map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

// NewFont returns the font whose em is so many pixels.
func NewFont(pixels int, bold bool) *Font {
	ttf := goregular.TTF
	if bold {
		ttf = gobold.TTF
	}
	parsed, _ := opentype.Parse(ttf)
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	return &Font{pixels, face, map[rune]glyph{}}
}

// Glyph returns a rune's mask and advance.
func (f *Font) Glyph(r rune) (mask *image.Alpha, advance int) {
	g, ok := f.glyphs[r]
	if !ok {
		box, m, _, adv, _ := f.face.Glyph(fixed.Point26_6{}, r)
		g.advance = adv.Round()
		if a, ok := m.(*image.Alpha); ok && !box.Empty() {
			g.mask = cropped(&image.Alpha{Pix: a.Pix, Stride: a.Stride, Rect: box})
		}
		f.glyphs[r] = g
	}
	return g.mask, g.advance
}

// Width returns the sum of the advances of s.
func (f *Font) Width(s string) int {
	width := 0
	for _, r := range s {
		_, advance := f.Glyph(r)
		width += advance
	}
	return width
}

// CapHeight returns the height of a capital letter.
func (f *Font) CapHeight() int { return round(0.73 * float64(f.pixels)) }

// LineHeight returns the distance between baselines.
func (f *Font) LineHeight() int { return round(1.3 * float64(f.pixels)) }
