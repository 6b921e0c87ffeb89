package ui

import (
	"image"
	"image/color"
	"unicode/utf8"

	"xparlor/bitmaps"
	"xparlor/x11/scene"
)

// labelGap is the least room between a label and its field or its note, at scale 1.
const labelGap = 8

// Row is a row of a dialog. With only Text it is a paragraph; with Term too, an
// entry of a glossary. Intent, Step or Type makes it a single line that takes the focus.
type Row struct {
	Term, Text string
	Note       string // set apart in grey: a menu entry's key, or a field's range
	Heading    bool

	Intent Intent // makes it a menu entry
	Switch Switch
	Idle   bool // it is greyed, and choosing it only says why

	Value string              // a field's value
	Step  func(by int) Intent // changes a form's own draft, or else says what to change
	Key   scene.Code          // chooses the entry, or steps the value, wherever the focus is
	Type  func(scene.Code)    // edits the draft

	breaks bool // see ColumnBreak

	Height float64                        // 0 is one line of a table
	Paint  func(*Canvas, image.Rectangle) // draws a row of that height instead of text
}

// Switch is whether a menu entry turns something on and off, and which that is now.
type Switch uint8

// The states of a switch.
const (
	NoSwitch Switch = iota
	Off
	On
)

// SwitchAt returns the state of a switch.
func SwitchAt(on bool) Switch {
	if on {
		return On
	}
	return Off
}

// Heading returns a row that starts a section.
func Heading(text string) Row { return Row{Text: text, Heading: true} }

// Rule returns a row that is a thin line.
func Rule() Row {
	return Row{Height: 7, Paint: func(c *Canvas, r image.Rectangle) {
		c.Fill(Centered(r, r.Dx(), max(int(c.Zoom), 1)), c.Theme.Rule)
	}}
}

// ColumnBreak returns the rule at which a dialog goes on in a second column, if the window has room for both.
func ColumnBreak() Row {
	rule := Rule()
	rule.breaks = true
	return rule
}

func (row Row) live() bool { return row.Intent != nil || row.Step != nil || row.Type != nil }

func (row Row) lines(c *Canvas, width int) []line {
	gap := func(height float64) []line { return []line{{height: c.Px(height), draw: func(image.Rectangle) {}}} }
	body, term := Style{Size: bodySize, Color: c.Theme.Panel.Ink}, Style{Size: bodySize, Bold: true, Color: c.Theme.Panel.Ink}
	column := c.Theme.Grid.nearest(min(c.Px(150), width*2/5))
	switch {
	case row.Paint != nil:
		height := c.Px(row.Height)
		if row.Height == 0 {
			height = c.Theme.Grid.or(1, c.Px(19))
		}
		return []line{{height: height, draw: func(r image.Rectangle) { row.Paint(c, r) }}}
	case row.Heading:
		heading := paragraph(c, row.Text, 0, width, Style{Size: 14, Bold: true, Color: c.Theme.Accent})
		heading = append(heading, gap(2)...)
		for i := range heading {
			heading[i].leads = true
		}
		return append(gap(10), heading...)
	case row.Term == "":
		return append(paragraph(c, row.Text, 0, width, body), gap(5)...)
	case c.Font(term).Width(row.Term) > column-c.Px(6): // no room side by side
		return append(paragraph(c, row.Term, 0, width, term), paragraph(c, row.Text, c.Px(12), width, body)...)
	}
	lines := paragraph(c, row.Text, column, width, body)
	text := lines[0].draw
	lines[0].draw = func(r image.Rectangle) {
		c.Text(r, row.Term, term)
		text(r)
	}
	return lines
}

func paragraph(c *Canvas, text string, indent, width int, s Style) (lines []line) {
	font := c.Font(s)
	for _, words := range Wrap(font, text, width-indent) {
		lines = append(lines, line{height: font.LineHeight(), draw: func(r image.Rectangle) {
			c.Text(Box(r.Min.X+indent, r.Min.Y, r.Dx()-indent, r.Dy()), words, s)
		}})
	}
	return lines
}

func (row Row) liveLine(c *Canvas, stop int, focused, inMenu bool) line {
	height := c.Font(Style{Size: bodySize}).LineHeight() * 13 / 10
	if row.Intent == nil {
		height += c.Px(5)
	}
	return line{height: c.Theme.Grid.or(1, height), stop: stop, draw: func(r image.Rectangle) {
		surface := c.Theme.Panel
		if focused {
			surface = c.Theme.Focus
			c.Plate(r, c.Radius(4), surface)
		}
		c.Spot(r, pickStop(stop))
		margin := c.Px(5)
		if inMenu {
			margin = c.Theme.Grid.or(2, min(c.Px(22), r.Dx()/9))
		}
		row.Switch.draw(c, Box(r.Min.X, r.Min.Y, margin, r.Dy()))
		label := Box(r.Min.X+margin, r.Min.Y, r.Dx()-margin-c.Px(5), r.Dy())
		if row.Intent == nil {
			label.Max.X = row.drawField(c, r.Inset(c.Px(3)), label.Min.X, stop).Min.X - c.Px(labelGap)
		}
		row.drawLabel(c, label, surface)
	}}
}

// draw draws a tick for a switch that is on, and an empty box for one that is off.
func (s Switch) draw(c *Canvas, r image.Rectangle) {
	switch side := min(c.Px(10), r.Dx()*2/3); {
	case s == On:
		drawSign(c, bitmaps.Check, "✓", r, min(c.Px(12), r.Dx()), c.Theme.Good)
	case s == Off && c.Theme.Grid.Cell > 0:
		c.Fill(r, c.Theme.Field.Face)
		c.Text(r, "-", Style{Color: c.Theme.Muted})
	case s == Off:
		c.Plate(Centered(r, side, side), c.Radius(2), Surface{Face: c.Theme.Field.Face, Edge: c.Theme.Muted})
	}
}

// drawLabel draws the text, and the note if there is room for both.
func (row Row) drawLabel(c *Canvas, r image.Rectangle, on Surface) {
	body, note := Style{Size: bodySize, Color: on.Ink}, Style{Size: 12, Color: c.Theme.Muted, Align: Right}
	if c.Theme.Grid.Cell > 0 && on == c.Theme.Focus { // a cell has one ink
		note.Color = on.Ink
	}
	if row.Idle && on != c.Theme.Focus {
		body.Color, note.Color = c.Theme.Disabled, c.Theme.Disabled
	}
	c.Text(r, row.Text, body)
	if c.Font(body).Width(row.Text)+c.Font(note).Width(row.Note)+c.Px(labelGap) <= r.Dx() {
		c.Text(r, row.Note, note)
	}
}

// drawField draws the value at the right. It gives up what it can spare to a label that needs the room.
func (row Row) drawField(c *Canvas, r image.Rectangle, labelAt, stop int) (field image.Rectangle) {
	font, width := c.Font(Style{Size: bodySize}), c.Theme.Grid.nearest(min(c.Px(190), r.Dx()*11/20))
	if cell := c.Theme.Grid.Cell; cell > 0 && row.Step != nil {
		width = font.Width(row.Value) + 4*cell
	} else if row.Step != nil {
		besideLabel := r.Max.X - labelAt - font.Width(row.Text) - c.Px(labelGap)
		width = min(width, max(besideLabel, font.Width(row.Value)*5/3))
	}
	field = Box(r.Max.X-width, r.Min.Y, width, r.Dy())
	c.Plate(field, c.Radius(3), c.Theme.Field)
	arrow := 0
	if row.Step != nil {
		arrow = min(field.Dy(), width/5)
		for i, sign := range []bitmaps.Sign{bitmaps.ArrowLeft, bitmaps.ArrowRight} {
			box := Box(field.Min.X+i*(width-arrow), field.Min.Y, arrow, field.Dy())
			drawSign(c, sign, "<>"[i:i+1], box, arrow/2, c.Theme.Accent)
			c.Spot(box, stepStop{stop, 2*i - 1})
		}
	}
	c.Text(Box(field.Min.X+arrow, field.Min.Y, width-2*arrow, field.Dy()), row.Value, Style{Size: bodySize, Color: c.Theme.Field.Ink, Align: Center})
	return field
}

// drawSign draws a sign, or on a grid the letter that stands for it.
func drawSign(c *Canvas, sign bitmaps.Sign, letter string, r image.Rectangle, size int, with color.NRGBA) {
	if c.Theme.Grid.Cell > 0 {
		c.Fill(r, c.Theme.Field.Face)
		c.Text(r, letter, Style{Color: with})
	} else {
		c.Sign(sign, r, size, with)
	}
}

// Edit returns typed text after one more key. Only BackSpace and printable keys change it.
func Edit(text string, key scene.Code) string {
	switch {
	case key == scene.BackSpace:
		_, size := utf8.DecodeLastRuneInString(text)
		return text[:len(text)-size]
	case key > ' ':
		return text + string(rune(key))
	}
	return text
}
