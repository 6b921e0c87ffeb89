package ui

import (
	"image"

	"xparlor/bitmaps"
	"xparlor/x11/scene"
)

// Row is a row of a dialog. With only Text it is a paragraph; with Term too, an
// entry of a glossary. Do, Step or Type makes it a single line that takes the focus.
type Row struct {
	Term, Text string
	Note       string // set apart in grey: a menu entry's key, or a field's range
	Heading    bool

	Do      func() // makes it a menu entry
	Checked bool

	Value string           // a field's value
	Step  func(by int)     // changes the value
	Type  func(scene.Code) // takes a digit or BackSpace

	Height float64
	Paint  func(*Canvas, image.Rectangle) // draws a row of that height instead of text
}

// Heading returns a row that starts a section.
func Heading(text string) Row { return Row{Text: text, Heading: true} }

// Rule returns a row that is a thin line.
func Rule() Row {
	return Row{Height: 7, Paint: func(c *Canvas, r image.Rectangle) {
		c.Fill(Centered(r, r.Dx(), max(int(c.Zoom), 1)), RGB(0xd5d2c9))
	}}
}

var (
	bodyStyle = Style{Size: 13, Color: Ink}
	termStyle = Style{Size: 13, Color: Ink, Bold: true}
	noteStyle = Style{Size: 12, Color: Muted, Align: Right}
)

func (row Row) live() bool { return row.Do != nil || row.Step != nil || row.Type != nil }

func (row Row) lines(c *Canvas, width int) []line {
	gap := func(height float64) []line { return []line{{height: c.Px(height), draw: func(image.Rectangle) {}}} }
	column := min(c.Px(150), width*2/5)
	switch {
	case row.Paint != nil:
		return []line{{height: c.Px(row.Height), draw: func(r image.Rectangle) { row.Paint(c, r) }}}
	case row.Heading:
		heading := paragraph(c, row.Text, 0, width, Style{Size: 14, Bold: true, Color: Accent})
		return append(append(gap(6), heading...), gap(2)...)
	case row.Term == "":
		return append(paragraph(c, row.Text, 0, width, bodyStyle), gap(5)...)
	case c.Width(row.Term, termStyle) > column-c.Px(6): // no room side by side
		return append(paragraph(c, row.Term, 0, width, termStyle), paragraph(c, row.Text, c.Px(12), width, bodyStyle)...)
	}
	lines := paragraph(c, row.Text, column, width, bodyStyle)
	text := lines[0].draw
	lines[0].draw = func(r image.Rectangle) {
		c.Text(r, row.Term, termStyle)
		text(r)
	}
	return lines
}

func paragraph(c *Canvas, text string, indent, width int, s Style) (lines []line) {
	for _, words := range c.Wrap(text, width-indent, s) {
		lines = append(lines, line{height: c.LineHeight(s), draw: func(r image.Rectangle) {
			c.Text(Box(r.Min.X+indent, r.Min.Y, r.Dx()-indent, r.Dy()), words, s)
		}})
	}
	return lines
}

func (d *Dialog) liveLine(c *Canvas, row Row, stop int) line {
	height := c.Px(21)
	if row.Do == nil {
		height = c.Px(26)
	}
	return line{height: max(height, c.LineHeight(bodyStyle)), stop: stop, draw: func(r image.Rectangle) {
		if d.focus == stop {
			c.Plate(r, c.Px(4), RGB(0xdfeafc), Accent)
		}
		if row.Do != nil {
			c.Spot(r, d.closing(row.Do))
			row.drawEntry(c, r, !d.Beside.Empty())
		} else {
			row.drawField(c, r, func() { d.focus = stop })
		}
	}}
}

func (row Row) drawEntry(c *Canvas, r image.Rectangle, inMenu bool) {
	margin := c.Px(5)
	if inMenu {
		margin = min(c.Px(22), r.Dx()/9)
	}
	if row.Checked {
		c.Sign(bitmaps.Check, Box(r.Min.X, r.Min.Y, margin, r.Dy()), min(c.Px(12), margin), Good)
	}
	row.drawLabel(c, Box(r.Min.X+margin, r.Min.Y, r.Dx()-margin-c.Px(5), r.Dy()))
}

// drawLabel draws the text, and the note if there is room for both.
func (row Row) drawLabel(c *Canvas, r image.Rectangle) {
	c.Text(r, row.Text, bodyStyle)
	if c.Width(row.Text, bodyStyle)+c.Width(row.Note, noteStyle)+c.Px(8) <= r.Dx() {
		c.Text(r, row.Note, noteStyle)
	}
}

func (row Row) drawField(c *Canvas, r image.Rectangle, focus func()) {
	c.Spot(r, focus)
	inner := r.Inset(c.Px(3))
	width := min(c.Px(190), inner.Dx()*11/20)
	field := Box(inner.Max.X-width, inner.Min.Y, width, inner.Dy())
	row.drawLabel(c, Box(inner.Min.X+c.Px(2), r.Min.Y, inner.Dx()-width-c.Px(10), r.Dy()))
	c.Plate(field, c.Px(3), White, buttonEdge)
	arrow := 0
	if row.Step != nil {
		arrow = min(field.Dy(), width/5)
		for i, sign := range []bitmaps.Sign{bitmaps.ArrowLeft, bitmaps.ArrowRight} {
			box := Box(field.Min.X+i*(width-arrow), field.Min.Y, arrow, field.Dy())
			c.Sign(sign, box, arrow/2, Accent)
			c.Spot(box, func() {
				focus()
				row.Step(2*i - 1)
			})
		}
	}
	c.Text(Box(field.Min.X+arrow, field.Min.Y, width-2*arrow, field.Dy()), row.Value, Style{Size: 13, Color: Ink, Align: Center})
}

// EditDigits returns typed digits after one more key, with at most limit of them.
func EditDigits(digits string, key scene.Code, limit int) string {
	switch {
	case key == scene.BackSpace:
		return digits[:max(len(digits)-1, 0)]
	case key >= '0' && key <= '9' && len(digits) < limit:
		return digits + string(rune(key))
	}
	return digits
}

// YesNo returns a switch's value, for a field.
func YesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}
