package ui

import (
	"image"
	"slices"
)

// Notice is a message that stays out of the player's way: only its buttons take
// clicks.
type Notice struct {
	Text    string
	Choices []Choice
}

// Draw draws the notice at the bottom of an area, or at its top; but at the other
// end if it would hide something that it speaks of.
func (n Notice) Draw(c *Canvas, area image.Rectangle, atTop bool, avoid []image.Rectangle) {
	if n.Text == "" {
		return
	}
	style := Style{Size: 13, Color: White, Align: Center}
	pad, button := min(c.Px(8), area.Dx()/30), c.Px(24)
	area = area.Inset(pad)
	lines := c.Wrap(n.Text, min(area.Dx(), c.Px(560))-3*pad, style)
	width, height := 0, len(lines)*c.LineHeight(style)
	for _, l := range lines {
		width = max(width, c.Width(l, style))
	}
	if boxes := c.choiceBoxes(area, n.Choices, Left); len(boxes) > 0 {
		width, height = max(width, boxes[len(boxes)-1].Max.X-area.Min.X), height+button+pad
	}
	panel := Centered(area, min(width+3*pad, area.Dx()), height+2*pad)
	usual := Box(panel.Min.X, max(area.Max.Y-panel.Dy(), 0), panel.Dx(), panel.Dy())
	other := Box(panel.Min.X, area.Min.Y, panel.Dx(), panel.Dy())
	if atTop {
		usual, other = other, usual
	}
	if panel = usual; slices.ContainsFunc(avoid, usual.Overlaps) && !slices.ContainsFunc(avoid, other.Overlaps) {
		panel = other
	}
	c.OnTop(func() {
		c.Plate(panel, c.Px(7), RGB(0x20242b), RGB(0xb9bec6))
		inner := panel.Inset(pad)
		for i, l := range lines {
			c.Text(Box(inner.Min.X, inner.Min.Y+i*c.LineHeight(style), inner.Dx(), c.LineHeight(style)), l, style)
		}
		c.Buttons(Box(inner.Min.X, inner.Max.Y-button, inner.Dx(), button), Center, n.Choices...)
	})
}
