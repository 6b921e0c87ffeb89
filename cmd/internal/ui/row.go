package ui

import (
	"image"
	"image/color"
	"unicode/utf8"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// labelGap is the least room between a label and its field or its note, at scale 1.
const labelGap = 8

// Row is a row of a dialog. With only Text it is a paragraph; with Term too, an
// entry of a glossary. Intent, Step or Type makes it a single line that takes the focus.
type Row struct {
	Term, Text words.Message
	Note       words.Message // set apart in grey, such as a field's range
	Shortcut   scene.Key     // a menu entry's key, which is named in the note's place
	Heading    bool

	Intent Intent // makes it a menu entry
	Switch Switch
	Idle   bool // it is greyed, and choosing it only says why

	Value words.Message       // a field's value
	Step  func(by int) Intent // changes a form's own draft, or else says what to change
	Key   scene.Code          // chooses the entry, or steps the value, wherever the focus is
	Type  func(scene.Code)    // edits the draft

	breaks bool // see ColumnBreak

	Figures []Figure // side by side, each with its label at the left and its value at the right

	Height float64
	Paint  func(*Canvas, image.Rectangle) // draws a row of that height, which the text and figures only describe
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
func Heading(text words.Message) Row { return Row{Text: text, Heading: true} }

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

// describe returns the outline of a row that takes no focus.
func (row Row) describe() []Node {
	switch {
	case row.Figures != nil:
		return describeFigures(row.Figures, image.Rectangle{})
	case row.Text.IsZero():
		return nil
	case row.Paint != nil:
		return []Node{{Role: PictureRole, Name: row.Text}}
	case row.Heading:
		return []Node{{Role: HeadingRole, Name: row.Text}}
	case row.Term.IsZero():
		return []Node{{Name: row.Text}}
	}
	return []Node{{Name: row.Term, Value: row.Text}}
}

// describeStop returns the outline of a row that does.
func (row Row) describeStop(stop int, focused bool) Node {
	n := Node{Role: ItemRole, Name: row.Text, Value: row.Note, Key: row.Shortcut, Intent: pickStop(stop),
		State: Focused.If(focused) | Disabled.If(row.Idle) | Checked.If(row.Switch == On)}
	if row.Switch != NoSwitch {
		n.Role = SwitchRole
	} else if row.Intent == nil {
		n.Role, n.Value = FieldRole, row.Value
	}
	if row.Step != nil {
		n.Actions = []Choice{{Label: words.Text("Previous"), Intent: stepStop{stop, -1}}, {Label: words.Text("Next"), Intent: stepStop{stop, 1}}}
	}
	return n
}

// drawPairs draws the row's figures, each in a column.
func (row Row) drawPairs(c *Canvas, r image.Rectangle) {
	gap, ink := r.Dx()/20, c.Theme.Panel.Ink
	width := (r.Dx()+gap)/len(row.Figures) - gap
	for i, f := range row.Figures {
		cell, style := Box(r.Min.X+i*(width+gap), r.Min.Y, width, r.Dy()), Style{Size: bodySize, Bold: true, Color: ink, Align: Right}
		c.Text(cell, f.Value, style)
		cell.Max.X -= c.Width(f.Value, style) + c.Px(4)
		c.Text(cell, f.Label, Style{Size: bodySize, Color: ink})
	}
}

func (row Row) lines(c *Canvas, width int) []line {
	gap := func(height float64) []line { return []line{{height: c.Px(height), draw: func(image.Rectangle) {}}} }
	body, term := Style{Size: bodySize, Color: c.Theme.Panel.Ink}, Style{Size: bodySize, Bold: true, Color: c.Theme.Panel.Ink}
	column := c.Theme.Grid.nearest(min(c.Px(150), width*2/5))
	switch {
	case row.Paint != nil:
		return []line{{height: c.Px(row.Height), draw: func(r image.Rectangle) { row.Paint(c, r) }}}
	case row.Figures != nil:
		return []line{{height: c.Theme.Grid.or(1, c.Px(19)), draw: func(r image.Rectangle) { row.drawPairs(c, r) }}}
	case row.Heading:
		heading := paragraph(c, row.Text, 0, width, Style{Size: 14, Bold: true, Color: c.Theme.Accent})
		heading = append(heading, gap(2)...)
		for i := range heading {
			heading[i].leads = true
		}
		return append(gap(10), heading...)
	case row.Term.IsZero():
		return append(paragraph(c, row.Text, 0, width, body), gap(5)...)
	case c.Width(row.Term, term) > column-c.Px(6): // no room side by side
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

func paragraph(c *Canvas, text words.Message, indent, width int, s Style) (lines []line) {
	font := c.Font(s)
	for _, part := range Wrap(font, text, width-indent) {
		lines = append(lines, line{height: font.LineHeight(), draw: func(r image.Rectangle) {
			c.Text(Box(r.Min.X+indent, r.Min.Y, r.Dx()-indent, r.Dy()), part, s)
		}})
	}
	return lines
}

func (row Row) liveLine(c *Canvas, stop int, focused, inMenu bool) line {
	height := c.Font(Style{Size: bodySize}).LineHeight() * 13 / 10
	if row.Intent == nil {
		height += c.Px(5)
	}
	return line{height: c.Theme.Grid.or(1, height), stop: stop, nodes: []Node{row.describeStop(stop, focused)}, draw: func(r image.Rectangle) {
		surface := c.Theme.Panel
		if focused {
			surface = c.Theme.Focus
			c.Plate(r, c.Radius(4), surface)
		}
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
		drawSign(c, bitmaps.Check, '✓', r, min(c.Px(12), r.Dx()), c.Theme.Good)
	case s == Off && c.Theme.Grid.Cell > 0:
		c.Fill(r, c.Theme.Field.Face)
		c.Text(r, words.Data("-"), Style{Color: c.Theme.Muted})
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
	if aside := words.List(row.Note, KeyName(row.Shortcut)); c.Width(row.Text, body)+c.Width(aside, note)+c.Px(labelGap) <= r.Dx() {
		c.Text(r, aside, note)
	}
}

// drawField draws the value at the right. It gives up what it can spare to a label that needs the room.
func (row Row) drawField(c *Canvas, r image.Rectangle, labelAt, stop int) (field image.Rectangle) {
	font, width := c.Font(Style{Size: bodySize}), c.Theme.Grid.nearest(min(c.Px(190), r.Dx()*11/20))
	if cell := c.Theme.Grid.Cell; cell > 0 && row.Step != nil {
		width = font.Width(row.Value.String()) + 4*cell
	} else if row.Step != nil {
		besideLabel := r.Max.X - labelAt - font.Width(row.Text.String()) - c.Px(labelGap)
		width = min(width, max(besideLabel, font.Width(row.Value.String())*5/3))
	}
	field = Box(r.Max.X-width, r.Min.Y, width, r.Dy())
	c.Plate(field, c.Radius(3), c.Theme.Field)
	arrow := 0
	if row.Step != nil {
		arrow = min(field.Dy(), width/5)
		for i, sign := range []bitmaps.Sign{bitmaps.ArrowLeft, bitmaps.ArrowRight} {
			box := Box(field.Min.X+i*(width-arrow), field.Min.Y, arrow, field.Dy())
			drawSign(c, sign, rune("<>"[i]), box, arrow/2, c.Theme.Accent)
			c.frame.Spots = append(c.frame.Spots, Spot{Area: box, Intent: stepStop{stop, 2*i - 1}})
		}
	}
	c.Text(Box(field.Min.X+arrow, field.Min.Y, width-2*arrow, field.Dy()), row.Value, Style{Size: bodySize, Color: c.Theme.Field.Ink, Align: Center})
	return field
}

// drawSign draws a sign, or on a grid the letter that stands for it.
func drawSign(c *Canvas, sign bitmaps.Sign, letter rune, r image.Rectangle, size int, with color.NRGBA) {
	if c.Theme.Grid.Cell > 0 {
		c.Fill(r, c.Theme.Field.Face)
		c.Text(r, words.Data("%c", letter), Style{Color: with})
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
