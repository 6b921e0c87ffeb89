// Package period is the bitmaps of Seahaven's original look: a 12-point sans,
// and a deck that is one bit deep. They are drawn as text in the files beside it.
package period

import (
	_ "embed"
	"image"
	"image/draw"
	"sync"
	"unicode/utf8"

	"xparlor/cmd/internal/ui/pixel"
)

//go:embed sans.txt
var sansSheet string

//go:embed sans-more.txt
var sansMore string

var sans = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(sansSheet, pixel.Metrics{Ascent: 9, CapHeight: 9, LineHeight: 14, Gap: 1, Space: 4}).Extended(sansMore)
})

// Sans returns the lettering, which has one size.
func Sans() *pixel.Font { return sans() }

// NewBold returns the lettering in bold.
func NewBold() Bold { return Bold{sans(), map[rune]*image.Alpha{}} }

// Bold is a font made bold as xterm does it: each glyph again, a pixel to the right.
type Bold struct {
	*pixel.Font
	masks map[rune]*image.Alpha
}

// Glyph is as for [pixel.Font].
func (f Bold) Glyph(r rune) (*image.Alpha, int) {
	thin, advance := f.Font.Glyph(r)
	if !f.Has(r) { // a borrowed letter has no room between its strokes
		return thin, advance + 1
	}
	if thin != nil && f.masks[r] == nil {
		right := image.Pt(1, 0)
		thick := image.NewAlpha(thin.Rect.Union(thin.Rect.Add(right)))
		draw.Draw(thick, thin.Rect, thin, thin.Rect.Min, draw.Over)
		draw.Draw(thick, thin.Rect.Add(right), thin, thin.Rect.Min, draw.Over)
		f.masks[r] = thick
	}
	return f.masks[r], advance + 1
}

// Width is as for [pixel.Font].
func (f Bold) Width(text string) int { return f.Font.Width(text) + utf8.RuneCountInString(text) }
