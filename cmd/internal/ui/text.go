package ui

import (
	"image"
	"image/color"
	"strings"

	"xparlor/bitmaps"
	"xparlor/x11/scene"
)

// smallestText is the least size, in pixels, that can still be read.
const smallestText = 8

// Align is where something lies in a wider space.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

func (a Align) start(r image.Rectangle, width int) int { return r.Min.X + (r.Dx()-width)*int(a)/2 }

// Style is how text looks.
type Style struct {
	Size  float64
	Bold  bool
	Color color.NRGBA
	Align Align
}

type fontKey struct {
	pixels int
	bold   bool
}

func (c *Canvas) pixels(s Style) int { return max(c.Px(s.Size), smallestText) }

func (c *Canvas) font(pixels int, bold bool) *bitmaps.Font {
	return c.fonts.Get(fontKey{pixels, bold}, func(k fontKey) *bitmaps.Font { return bitmaps.NewFont(k.pixels, k.bold) })
}

// Width returns the width of text.
func (c *Canvas) Width(text string, s Style) int { return c.font(c.pixels(s), s.Bold).Width(text) }

// LineHeight returns the distance between lines of text.
func (c *Canvas) LineHeight(s Style) int { return c.font(c.pixels(s), s.Bold).LineHeight() }

// Text draws a line in r. One that is too long is set smaller, and then cut.
func (c *Canvas) Text(r image.Rectangle, text string, s Style) {
	pixels := c.pixels(s)
	font := c.font(pixels, s.Bold)
	for least := max(pixels*2/3, smallestText); pixels > least && font.Width(text) > r.Dx(); {
		pixels = max(min(pixels-1, pixels*r.Dx()/font.Width(text)+1), least)
		font = c.font(pixels, s.Bold)
	}
	for letters := []rune(text); font.Width(text) > r.Dx(); text = string(letters) + "…" {
		if len(letters) < 2 {
			return
		}
		letters = letters[:len(letters)-1]
	}
	pen := image.Pt(s.Align.start(r, font.Width(text)), r.Min.Y+(r.Dy()+font.CapHeight())/2)
	for _, letter := range text {
		mask, advance := font.Glyph(letter)
		if mask != nil {
			item := scene.Stamp(mask, pen, s.Color)
			item.Advance = int32(advance)
			c.Add(item)
		}
		pen.X += advance
	}
}

// Wrap breaks text into lines no wider than width.
func (c *Canvas) Wrap(text string, width int, s Style) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line == "" {
			line = word
		} else if longer := line + " " + word; c.Width(longer, s) <= width {
			line = longer
		} else {
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

// Fitting returns the first of some wordings that fits a width, or else the last.
func (c *Canvas) Fitting(width int, s Style, wordings ...string) (text string) {
	for _, text = range wordings {
		if c.Width(text, s) <= width {
			break
		}
	}
	return text
}
