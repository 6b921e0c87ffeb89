package ui

import (
	"image"
	"image/color"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

const (
	// smallestText is the least size, in pixels, that can still be read.
	smallestText = 8
	bodySize     = 13
)

// Style is how text looks.
type Style struct {
	Size  float64
	Bold  bool
	Color color.NRGBA
	Align Align
}

// Letters returns a line whose baseline starts at the pen, for what is only art: a shadow, or a card's index.
func Letters(font Font, pen image.Point, m words.Message, with color.NRGBA) []scene.Item {
	return letters(font, pen, m.String(), with)
}

func letters(font Font, pen image.Point, text string, with color.NRGBA) (items []scene.Item) {
	for _, letter := range text {
		mask, advance := font.Glyph(letter)
		if mask != nil {
			item := scene.Stamp(mask, pen, with)
			item.Advance = int32(advance)
			items = append(items, item)
		}
		pen.X += advance
	}
	return items
}

func cutToFit(font Font, text string, width int) string {
	for letters := []rune(text); font.Width(text) > width; text = string(letters) + "…" {
		if len(letters) < 2 {
			return ""
		}
		letters = letters[:len(letters)-1]
	}
	return text
}

// Wrap breaks a message into lines no wider than width.
func Wrap(font Font, m words.Message, width int) (lines []words.Message) {
	line := ""
	for space, word := range words.Unbreakable(m.String()) {
		if line == "" {
			line = word
		} else if longer := line + space + word; font.Width(longer) <= width {
			line = longer
		} else {
			lines, line = append(lines, words.Data("%s", line)), word
		}
	}
	return append(lines, words.Data("%s", line))
}

// Fitting returns the first of some wordings that fits a width, or else the last.
func Fitting(font Font, width int, wordings ...words.Message) (text words.Message) {
	for _, text = range wordings {
		if font.Width(text.String()) <= width {
			break
		}
	}
	return text
}
