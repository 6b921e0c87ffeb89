// Package period is the lettering, the smiley and the theme of X-Tiles' original
// look: one-bit art, drawn for one size, as a program of 1997 had it.
package period

import (
	_ "embed"
	"image"
	"image/color"
	"sync"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/ui/pixel"
)

var (
	//go:embed plain.txt
	plainSheet string
	//go:embed bold.txt
	boldSheet string
	//go:embed plain-more.txt
	plainMore string
	//go:embed bold-more.txt
	boldMore string
	//go:embed smiling.txt
	smiling string
	//go:embed stuck.txt
	stuck string
	//go:embed cool.txt
	cool string
)

// Plain returns the lettering of a terminal, in cells of 6 x 13.
var Plain = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(plainSheet, pixel.Metrics{Ascent: 10, CapHeight: 9, LineHeight: 13, Gap: 1, Space: 6}).Extended(plainMore)
})

// Bold returns the sans of the score, whose digits are 11 pixels tall.
var Bold = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(boldSheet, pixel.Metrics{Ascent: 11, CapHeight: 11, LineHeight: 15, Gap: 1, Space: 4}).Extended(boldMore)
})

// SmileySide is the width of the smiley's disc.
const SmileySide = 30

// Smiley returns the smiley in a mood, with its disc in a colour.
func Smiley(mood bitmaps.Mood, disc color.NRGBA) bitmaps.Art {
	drawn := map[bitmaps.Mood]string{bitmaps.Smiling: smiling, bitmaps.Stuck: stuck, bitmaps.Cool: cool}[mood]
	return pixel.Read(drawn).Art(image.Point{}, map[byte]color.NRGBA{'o': disc, '#': ui.Black})
}

// font keeps the bold for headings, since it is too tall for a line of the plain.
func font(pixels int, bold bool) ui.Font {
	if bold && pixels > Plain().LineHeight() {
		return Bold()
	}
	return Plain()
}

// Theme makes plain boxes, in the greys of the board.
var Theme = &ui.Theme{
	Font: font,

	Panel:  ui.Surface{Face: ui.RGB(0xd6d6d6), Edge: ui.Black, Ink: ui.Black},
	Button: ui.Surface{Face: ui.RGB(0xbcbcbc), Edge: ui.Black, Ink: ui.Black},
	Field:  ui.Surface{Face: ui.White, Edge: ui.Black, Ink: ui.Black},
	Focus:  ui.Surface{Face: ui.White, Edge: ui.Black, Ink: ui.Black},
	Notice: ui.Surface{Face: ui.RGB(0xd6d6d6), Edge: ui.Black, Ink: ui.Black},

	Muted: ui.RGB(0x444444), Disabled: ui.RGB(0x747474), Accent: ui.Black, Rule: ui.RGB(0x9d9d9d),
	Good: ui.RGB(0x007400), Bad: ui.RGB(0xd60000), Unsure: ui.RGB(0x9d7400), Hint: ui.White,
}
