// Package period is the bitmaps of Seahaven's original look: a 12-point sans,
// and a deck that is one bit deep. They are drawn as text in the files beside it.
package period

import (
	_ "embed"
	"image"
	"image/draw"
	"sync"
	"unicode/utf8"

	"xparlor/cmd/internal/pixel"
	"xparlor/cmd/internal/ui"
)

//go:embed sans.txt
var sansSheet string

var sans = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(sansSheet, pixel.Metrics{Ascent: 9, CapHeight: 9, LineHeight: 14, Gap: 1, Space: 4})
})

// Font returns the lettering, which has one size.
func Font(bold bool) ui.Font {
	if bold {
		return &overstruck{sans(), map[rune]*image.Alpha{}}
	}
	return sans()
}

// overstruck is a font made bold as xterm does it: each glyph again, a pixel to the right.
type overstruck struct {
	*pixel.Font
	masks map[rune]*image.Alpha
}

func (f *overstruck) Glyph(r rune) (*image.Alpha, int) {
	thin, advance := f.Font.Glyph(r)
	if thin != nil && f.masks[r] == nil {
		right := image.Pt(1, 0)
		thick := image.NewAlpha(thin.Rect.Union(thin.Rect.Add(right)))
		draw.Draw(thick, thin.Rect, thin, thin.Rect.Min, draw.Over)
		draw.Draw(thick, thin.Rect.Add(right), thin, thin.Rect.Min, draw.Over)
		f.masks[r] = thick
	}
	return f.masks[r], advance + 1
}

func (f *overstruck) Width(text string) int { return f.Font.Width(text) + utf8.RuneCountInString(text) }
