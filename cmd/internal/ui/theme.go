package ui

import (
	"cmp"
	"image"
	"image/color"

	"xparlor/bitmaps"
)

// RGB returns the opaque colour written as in 0x228b22.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Faded returns c with another opacity.
func Faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// Mix returns the opaque colour that lies the fraction t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	part := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff}
}

// The colours that themes have in common.
var (
	White  = RGB(0xffffff)
	Black  = RGB(0x000000)
	Paper  = RGB(0xf8f6f0)
	Ink    = RGB(0x1e2126)
	Muted  = RGB(0x565b63)
	Accent = RGB(0x1a5fd0)
	Good   = RGB(0x17762f)
	Bad    = RGB(0xc9241c)
	Gold   = RGB(0xffb400)
)

// Font is lettering at one size.
type Font interface {
	// Glyph returns a mask whose origin is the pen on the baseline, or nil for no ink.
	Glyph(rune) (mask *image.Alpha, advance int)
	Width(string) int
	CapHeight() int
	LineHeight() int
}

// Surface is the colours of something that has words on it.
type Surface struct{ Face, Edge, Ink color.NRGBA }

// Theme is the colours and metrics of everything that this package draws. A
// colour that is left out is not drawn.
type Theme struct {
	Font      func(pixels int, bold bool) Font
	Roundness float64 // times the usual radius of every corner
	Wideness  float64 // if set, times the usual width of a dialog, for wide letters
	Grid      Grid

	Panel, Button, Field, Focus, Notice Surface
	Title                               Surface // if set, a dialog's title lies on a band
	Muted, Disabled, Accent, Rule       color.NRGBA
	Good, Bad, Unsure, Hint, Praise     color.NRGBA
	Played                              color.NRGBA // a review's arrow for the move made, if not the accent
	Ringed                              color.NRGBA // likewise, round the button that has the keyboard
	Hover, Pressed, Dim, Shadow         color.NRGBA // tints
}

// Ring returns the colour round the button that has the keyboard.
func (t *Theme) Ring() color.NRGBA { return cmp.Or(t.Ringed, t.Accent) }

// Modern is the theme of the modern look.
var Modern = &Theme{
	Font:      func(pixels int, bold bool) Font { return bitmaps.NewFont(pixels, bold) },
	Roundness: 1,

	Panel:  Surface{Paper, RGB(0x4a4f55), Ink},
	Button: Surface{RGB(0xefede6), RGB(0x4a4f55), Ink},
	Field:  Surface{White, RGB(0x4a4f55), Ink},
	Focus:  Surface{RGB(0xdfeafc), Accent, Ink},
	Notice: Surface{RGB(0x20242b), RGB(0xb9bec6), White},

	Muted: Muted, Disabled: RGB(0x7c7f84), Accent: Accent, Rule: RGB(0xd5d2c9),
	Good: Good, Bad: Bad, Unsure: RGB(0x9a5b00), Hint: Gold, Praise: RGB(0x8fe3a0),
	Ringed: RGB(0x3f8cff),
	Hover:  Faded(RGB(0x6aa5ff), 0x40), Pressed: Faded(Black, 0x48), Dim: Faded(Black, 0x58), Shadow: Faded(Black, 0x38),
}
