package ui

import (
	"image"

	"xparlor/x11/scene"
)

// Choice is a button in a row of them.
type Choice struct {
	Label  string
	Intent Intent
	Keys   []scene.Code // in a dialog, the keys that also choose it
}

// choiceBoxes lays out buttons as wide as their labels, or narrower if r is too
// short for that.
func choiceBoxes(c *Canvas, r image.Rectangle, choices []Choice, align Align) []image.Rectangle {
	gap, widths, total, letters := c.Px(6), make([]int, len(choices)), 0, 0
	for i, choice := range choices {
		widths[i] = c.Font(Style{Size: bodySize}).Width(choice.Label)
		letters += widths[i]
		total += max(widths[i]+c.Px(20), c.Px(56)) + gap
	}
	tight := total-gap > r.Dx()
	if tight { // the margins go first, and alike, so that the letters stay one size
		gap, total = gap/2, r.Dx()+gap/2
	}
	spare := total - letters - gap*len(choices)
	boxes, x := make([]image.Rectangle, len(choices)), align.start(r, total-gap)
	for i, width := range widths {
		switch {
		case !tight:
			width = max(width+c.Px(20), c.Px(56))
		case spare >= c.Px(4)*len(choices):
			width += spare / len(choices)
		default:
			width = (width + c.Px(4)) * (letters + spare) / (letters + c.Px(4)*len(choices))
		}
		boxes[i] = Box(x, r.Min.Y, width, r.Dy())
		x = boxes[i].Max.X + gap
	}
	return boxes
}
