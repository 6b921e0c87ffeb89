package ui

import (
	"image"
	"image/color"
	"unicode"
	"unicode/utf8"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Choice is a button in a row of them.
type Choice struct {
	Label   words.Message
	Key     scene.Key // is named after the label
	Intent  Intent
	Focused bool // it has the keyboard
	Tip     words.Message
	Ink     color.NRGBA  // if not the theme's
	Keys    []scene.Code // in a dialog, other keys that choose it
}

// Caption returns the label with its key.
func (b Choice) Caption() words.Message { return words.WithKey(b.Label, KeyName(b.Key)) }

// StartsWithKey reports whether the label's first letter is its key, which a look may then pick out.
func (b Choice) StartsWithKey() bool {
	first, _ := utf8.DecodeRuneInString(b.Label.String())
	return scene.Code(unicode.ToLower(first)) == b.Key.Code
}

// ButtonRows breaks buttons into as many rows as keep their labels whole in a width.
func (c *Canvas) ButtonRows(width int, choices []Choice) (rows [][]Choice) {
	used := width
	for _, b := range choices {
		need := c.Width(b.Caption(), Style{Size: bodySize}) + c.Theme.Grid.or(1, c.Px(14))
		if used += need; used > width {
			rows, used = append(rows, nil), need
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], b)
	}
	return rows
}

// choiceBoxes lays out buttons as wide as their labels, or narrower if r is too
// short for that.
func choiceBoxes(c *Canvas, r image.Rectangle, choices []Choice, align Align) []image.Rectangle {
	gap, widths, total, letters := c.Px(6), make([]int, len(choices)), 0, 0
	grid := c.Theme.Grid
	roomy := func(letters int) int { return max(letters+grid.or(2, c.Px(20)), grid.or(0, c.Px(56))) }
	for i, choice := range choices {
		widths[i] = c.Width(choice.Caption(), Style{Size: bodySize})
		letters += widths[i]
		total += roomy(widths[i]) + gap
	}
	tight := total-gap > r.Dx()
	if tight && grid.Cell == 0 { // the margins go first, and alike, so that the letters stay one size
		gap, total = gap/2, r.Dx()+gap/2
	}
	spare := total - letters - gap*len(choices)
	boxes, x := make([]image.Rectangle, len(choices)), align.start(r, total-gap)
	for i, width := range widths {
		switch {
		case !tight:
			width = roomy(width)
		case grid.Cell > 0:
			x = max(x, r.Min.X)
		case spare >= c.Px(4)*len(choices):
			width += spare / len(choices)
		default:
			width = (width + c.Px(4)) * (letters + spare) / (letters + c.Px(4)*len(choices))
		}
		boxes[i] = grid.snap(Box(x, r.Min.Y, width, r.Dy()))
		x = boxes[i].Max.X + gap
	}
	return boxes
}
