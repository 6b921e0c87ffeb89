package review

import (
	"cmp"
	"image"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// The panel's measures, at scale 1.
const (
	// Height is what the panel takes from the bottom of the window.
	Height       = 160
	margin       = 8 // a whole cell, where a look snaps its buttons to a grid of characters
	summaryRow   = 28
	commentRow   = 34
	buttonRow    = 24
	numbersRow   = 11
	commentLines = 2
	buttonsWidth = 470
	wideLayout   = 1000 // from this width the buttons lie beside the comment, and the timeline is taller
	smallestCell = 3    // pixels; moves that would have less share a cell, and the worst shows
)

type layout struct{ summary, buttons, timeline, comment image.Rectangle }

func lay(area image.Rectangle, zoom float64) (l layout) {
	px := func(length float64) int { return ui.Scaled(length, zoom) }
	inner := image.Rect(area.Min.X+px(margin), area.Min.Y+px(4), area.Max.X-px(margin), area.Max.Y-px(margin))
	l.summary = ui.Box(inner.Min.X, inner.Min.Y, inner.Dx(), px(summaryRow))
	l.buttons = image.Rect(inner.Min.X, inner.Max.Y-px(buttonRow), inner.Max.X, inner.Max.Y)
	l.comment = ui.Box(inner.Min.X, l.buttons.Min.Y-px(commentRow+2), inner.Dx(), px(commentRow))
	if inner.Dx() >= px(wideLayout) {
		l.buttons.Min.X = inner.Max.X - px(buttonsWidth)
		l.comment = image.Rect(inner.Min.X, inner.Max.Y-px(commentRow-4), l.buttons.Min.X-px(margin), inner.Max.Y+px(4))
	}
	l.timeline = ui.Box(inner.Min.X, l.summary.Max.Y+px(2), inner.Dx(), l.comment.Min.Y-l.summary.Max.Y-px(5))
	return l
}

// Draw draws a review's panel in an area.
func Draw[P game.Position[P, M], M game.Move](c *ui.Canvas, area image.Rectangle, r *Review[P, M]) {
	c.Group(ui.Node{Role: ui.PanelRole, Name: words.Text("Review"), Bounds: area}, func() { drawPanel(c, area, r) })
}

func drawPanel[P game.Position[P, M], M game.Move](c *ui.Canvas, area image.Rectangle, r *Review[P, M]) {
	l, theme := lay(area, c.Zoom), c.Theme
	c.Fill(area, theme.Panel.Face)
	c.Fill(ui.Box(area.Min.X, area.Min.Y, area.Dx(), c.Px(1)), theme.Panel.Edge)
	paragraph(c, l.summary, ui.Style{Size: 14, Bold: true, Color: theme.Panel.Ink}, r.headline()...)
	buttons := r.buttons()
	if len(c.ButtonRows(l.buttons.Dx()*9/10, buttons)) > 1 { // their keys go first
		for i := range buttons {
			buttons[i].Key = scene.Key{}
		}
	}
	rows := c.ButtonRows(l.buttons.Dx(), buttons)
	for i, row := range rows {
		height := cmp.Or(theme.Grid.Cell, l.buttons.Dy()/len(rows))
		pitch := max(height, l.buttons.Dy()*2/3)
		c.Buttons(ui.Box(l.buttons.Min.X, l.buttons.Max.Y-height-(len(rows)-1-i)*pitch, l.buttons.Dx(), height), ui.Right, row...)
	}
	if b := r.branch; b != nil {
		drawTimeline(c, l.timeline, make([]coach.Judgement[M], len(b.Moves())), b.Cursor())
	} else {
		drawTimeline(c, l.timeline, r.judged(), r.cursor)
	}
	c.Describe(r.describeTimeline(l.timeline))
	paragraph(c, l.comment, ui.Style{Size: 13, Color: theme.Panel.Ink}, r.comment()...)
}

// paragraph draws the first of some wordings that fits an area, in as many lines as it has room for.
func paragraph(c *ui.Canvas, area image.Rectangle, style ui.Style, wordings ...words.Message) {
	if c.Width(wordings[0], style) > area.Dx() && area.Dy() < commentLines*c.Font(style).LineHeight() {
		style.Size, style.Bold = 10.5, false
	}
	font := c.Font(style)
	room := max((area.Dy()+c.Px(4))/font.LineHeight(), 1)
	var lines []words.Message
	for _, text := range wordings {
		lines = ui.Wrap(font, text, area.Dx())
		if len(lines) <= room {
			break
		}
	}
	if len(lines) > room {
		lines[room-1] = words.Paragraph(lines[room-1], lines[room]) // too long, and so cut with an ellipsis
		lines = lines[:room]
	}
	c.Describe(ui.Node{Name: wordings[0], Bounds: area})
	top := area.Min.Y + (area.Dy()-len(lines)*font.LineHeight())/2
	for i, line := range lines {
		c.Text(ui.Box(area.Min.X, top+i*font.LineHeight(), area.Dx(), font.LineHeight()), line, style)
	}
}
