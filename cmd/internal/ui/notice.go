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
	Figures []Figure // set large, above the text
}

// Figure is a number to be proud of.
type Figure struct {
	Label, Value, Note string
	Record             bool // the note is good news
}

// A figure's measures, at scale 1.
const figureWidth, figureHeight = 96, 74

// FigureRow returns a row of a dialog that shows figures as a notice does.
func FigureRow(figures []Figure) Row {
	const margin = 8
	return Row{Height: figureHeight + 2*margin, Paint: func(c *Canvas, r image.Rectangle) {
		r.Max.Y -= c.Px(margin)
		c.Round(r, c.Radius(7), c.Theme.Notice.Face)
		r.Min.Y += c.Px(margin)
		drawFigures(c, r, figures)
	}}
}

func drawFigures(c *Canvas, r image.Rectangle, figures []Figure) {
	for i, f := range figures {
		pitch := r.Dx() / len(figures)
		f.draw(c, Box(r.Min.X+i*pitch, r.Min.Y, pitch, r.Dy()))
	}
}

func (f Figure) draw(c *Canvas, r image.Rectangle) {
	line := func(top, height int, text string, s Style) {
		s.Align = Center
		c.Text(Box(r.Min.X, r.Min.Y+r.Dy()*top/100, r.Dx(), r.Dy()*height/100), text, s)
	}
	note := Style{Size: 11.5, Color: c.Theme.Notice.Edge}
	line(2, 20, f.Label, note)
	line(24, 40, f.Value, Style{Size: 26, Bold: true, Color: c.Theme.Notice.Ink})
	if f.Record {
		note.Bold, note.Color = true, c.Theme.Praise
	}
	line(66, 20, f.Note, note)
}

// Draw draws the notice at the bottom of an area, or at its top; but in another
// corner if that hides less of what it should avoid. It returns where it lies.
func (n Notice) Draw(c *Canvas, area image.Rectangle, atTop bool) image.Rectangle {
	if n.Text == "" {
		return image.Rectangle{}
	}
	style := Style{Size: bodySize, Color: c.Theme.Notice.Ink, Align: Center}
	font := c.Font(style)
	widest := 560.0
	if len(n.Figures) > 0 {
		widest = 360
	}
	pad, button := min(c.Px(8), area.Dx()/30), c.Px(24)
	area = area.Inset(pad)
	lines := Wrap(font, n.Text, min(area.Dx(), c.Px(widest))-3*pad)
	width, height := 0, len(lines)*font.LineHeight()
	for _, l := range lines {
		width = max(width, font.Width(l))
	}
	if boxes := choiceBoxes(c, area, n.Choices, Left); len(boxes) > 0 {
		width, height = max(width, boxes[len(boxes)-1].Max.X-area.Min.X), height+button+pad
	}
	head := 0
	if len(n.Figures) > 0 && area.Dy() > 3*c.Px(figureHeight) {
		head = c.Px(figureHeight)
		width, height = max(width, len(n.Figures)*c.Px(figureWidth)), height+head
	}
	panel := Centered(area, min(width+3*pad, area.Dx()), height+2*pad)
	panel = c.Theme.Grid.snap(leastInTheWay(panel.Size(), area, atTop, c.Avoid))
	c.OnTop(func() {
		c.Round(panel.Add(image.Pt(0, c.Px(2))).Inset(-c.Px(2)), c.Radius(9), c.Theme.Shadow)
		c.Plate(panel, c.Radius(7), c.Theme.Notice)
		inner := panel.Inset(pad)
		if head > 0 {
			drawFigures(c, Box(inner.Min.X, inner.Min.Y, inner.Dx(), head), n.Figures)
		}
		inner.Min.Y += head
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
