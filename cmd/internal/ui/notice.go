package ui

import (
	"image"
	"math"
	"slices"
)

// Notice is a message that stays out of the player's way: only its buttons take
// clicks.
type Notice struct {
	Text    string
	Choices []Choice
}

// Draw draws the notice at the bottom of an area, or at its top; but in another
// corner if that hides less of what it should avoid. It returns where it lies.
func (n Notice) Draw(c *Canvas, area image.Rectangle, atTop bool, avoid []image.Rectangle) image.Rectangle {
	if n.Text == "" {
		return image.Rectangle{}
	}
	style := Style{Size: bodySize, Color: c.Theme.Notice.Ink, Align: Center}
	font := c.Font(style)
	pad, button := min(c.Px(8), area.Dx()/30), c.Px(24)
	area = area.Inset(pad)
	lines := Wrap(font, n.Text, min(area.Dx(), c.Px(560))-3*pad)
	width, height := 0, len(lines)*font.LineHeight()
	for _, l := range lines {
		width = max(width, font.Width(l))
	}
	if boxes := choiceBoxes(c, area, n.Choices, Left); len(boxes) > 0 {
		width, height = max(width, boxes[len(boxes)-1].Max.X-area.Min.X), height+button+pad
	}
	panel := Centered(area, min(width+3*pad, area.Dx()), height+2*pad)
	panel = leastInTheWay(panel.Size(), area, atTop, avoid)
	c.OnTop(func() {
		c.Plate(panel, c.Radius(7), c.Theme.Notice)
		inner := panel.Inset(pad)
		for i, l := range lines {
			c.Text(Box(inner.Min.X, inner.Min.Y+i*font.LineHeight(), inner.Dx(), font.LineHeight()), l, style)
		}
		c.Buttons(Box(inner.Min.X, inner.Max.Y-button, inner.Dx(), button), Center, n.Choices...)
	})
	return panel
}

func leastInTheWay(size image.Point, area image.Rectangle, atTop bool, avoid []image.Rectangle) (best image.Rectangle) {
	tops, least := []int{max(area.Max.Y-size.Y, 0), area.Min.Y}, math.MaxInt
	if atTop {
		slices.Reverse(tops)
	}
	for _, top := range tops {
		for _, align := range []Align{Center, Right, Left} {
			r, hidden := Box(align.start(area, size.X), top, size.X, size.Y), 0
			for _, other := range avoid {
				hidden += r.Intersect(other).Dx() * r.Intersect(other).Dy()
			}
			if hidden < least {
				best, least = r, hidden
			}
		}
	}
	return best
}
