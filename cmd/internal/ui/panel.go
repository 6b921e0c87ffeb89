package ui

import (
	"image"
	"slices"
)

// line is the part of a row that is shown whole or not at all.
type line struct {
	height int
	stop   int // its place in the order of focus, or 0
	draw   func(image.Rectangle)
}

// Draw draws the dialog over everything else.
func (d *Dialog) Draw(c *Canvas) {
	c.Shield()
	defer func(zoom float64) { c.Zoom = zoom }(c.Zoom)
	c.OnTop(func() {
		pad := min(c.Px(16), c.Size.X/24)
		if d.Beside.Empty() {
			c.Fill(c.Bounds(), Faded(Black, 0x58))
		} else {
			pad = min(pad, c.Px(6))
		}
		d.drawPanel(c, pad)
	})
}

// plan is the measures of a dialog.
type plan struct {
	refusal                           []line
	onEntry                           bool // Return would choose a row, and no button
	lines                             []line
	stops                             int
	width, height, head, foot, button int
}

// plan lays the dialog out with room for a scroll bar of a width.
func (d *Dialog) plan(c *Canvas, room image.Rectangle, pad, bar int) plan {
	p := plan{width: min(c.Px(d.Width), room.Dx()), button: min(c.Px(27), room.Dy()/5)}
	if d.Title != "" {
		p.head = min(c.Px(30), room.Dy()/6)
	}
	if len(d.Buttons) > 0 {
		p.foot = p.button + pad*3/4
	}
	if d.refusal != "" {
		p.refusal = paragraph(c, d.refusal, 0, p.width-2*pad, Style{Size: 13, Bold: true, Color: Bad})
		p.foot += (len(p.refusal)*2 + 1) * p.refusal[0].height / 2
	}
	for _, row := range d.Rows() {
		if row.live() {
			p.stops++
			p.onEntry = p.onEntry || p.stops == d.focus && row.Do != nil
			p.lines = append(p.lines, d.liveLine(c, row, p.stops))
		} else {
			p.lines = append(p.lines, row.lines(c, p.width-2*pad-bar)...)
		}
	}
	p.height = p.head + p.foot + 2*pad
	for _, l := range p.lines {
		p.height += l.height
	}
	return p
}

func (d *Dialog) drawPanel(c *Canvas, pad int) {
	room, zoom, bar := c.Bounds().Inset(min(c.Px(10), c.Size.X/40, c.Size.Y/40)), c.Zoom, 0
	p := d.plan(c, room, pad, 0)
	// Slightly smaller letters are better than scrolling, if they spare it.
	for step := 15; p.height > room.Dy() && step >= 13 && zoom >= 1; step-- {
		c.Zoom = zoom * float64(step) / 16
		p = d.plan(c, room, pad, 0)
	}
	if p.height > room.Dy() {
		c.Zoom, bar = zoom, Scaled(10, zoom)
		p = d.plan(c, room, pad, bar)
	}
	d.place(room, p.width, min(p.height, room.Dy()))

	c.Round(d.panel.Add(image.Pt(0, c.Px(2))).Inset(-c.Px(2)), c.Px(10), Faded(Black, 0x38))
	c.Plate(d.panel, c.Px(8), Paper, buttonEdge)
	inner := d.panel.Inset(pad)
	c.Text(Box(inner.Min.X, inner.Min.Y, inner.Dx(), p.head*3/4), d.Title, Style{Size: 17, Bold: true, Color: Ink})
	body := Box(inner.Min.X, inner.Min.Y+p.head, inner.Dx()-bar, inner.Dy()-p.head-p.foot)
	d.drawLines(c, body, p.lines)
	for i, l := range p.refusal {
		l.draw(Box(inner.Min.X, body.Max.Y+(2*i+1)*l.height/2, inner.Dx(), l.height))
	}
	if bar > 0 {
		d.drawScrollBar(c, Box(body.Max.X, body.Min.Y, bar+pad/2, body.Dy()), len(p.lines))
	}
	for i, box := range c.choiceBoxes(Box(inner.Min.X, inner.Max.Y-p.button, inner.Dx(), p.button), d.Buttons, Right) {
		if !p.onEntry && i == max(d.focus-1-p.stops, 0) {
			c.Round(box.Inset(-c.Px(2)), c.Px(6), Accent)
		}
		c.Button(box, d.Buttons[i].Label, d.closing(d.Buttons[i].Do))
	}
}

func (d *Dialog) place(room image.Rectangle, width, height int) {
	d.panel = Centered(room, width, height)
	if !d.Beside.Empty() {
		x := max(min(d.Beside.Max.X, room.Max.X)-width, room.Min.X)
		y := max(min(d.Beside.Min.Y-2, room.Max.Y)-height, room.Min.Y)
		d.panel = Box(x, y, width, height)
	}
}

// firstShowing returns the earliest first line with which line i is still in view.
func firstShowing(lines []line, i, height int) int {
	for height -= lines[i].height; i > 0 && height >= lines[i-1].height; i-- {
		height -= lines[i-1].height
	}
	return i
}

func (d *Dialog) drawLines(c *Canvas, body image.Rectangle, lines []line) {
	if len(lines) == 0 {
		return
	}
	if i := slices.IndexFunc(lines, func(l line) bool { return l.stop == d.focus }); d.follow && i >= 0 {
		d.scroll = min(max(d.scroll, firstShowing(lines, i, body.Dy())), i)
	}
	d.follow, d.fit = false, 0
	d.scroll = min(max(d.scroll, 0), firstShowing(lines, len(lines)-1, body.Dy()))
	y := body.Min.Y
	for _, l := range lines[d.scroll:] {
		if y+l.height > body.Max.Y {
			break
		}
		l.draw(Box(body.Min.X, y, body.Dx(), l.height))
		y += l.height
		d.fit++
	}
}

func (d *Dialog) drawScrollBar(c *Canvas, r image.Rectangle, lines int) {
	top, bottom := r.Dy()*d.scroll/max(lines, 1), r.Dy()*(d.scroll+d.fit)/max(lines, 1)
	track := Centered(r, c.Px(5), r.Dy())
	c.Round(track, c.Px(2), RGB(0xdcd9d0))
	c.Round(Box(track.Min.X, r.Min.Y+top, track.Dx(), bottom-top), c.Px(2), Muted)
	page := max(d.fit-1, 1)
	c.Spot(Box(r.Min.X, r.Min.Y, r.Dx(), top), func() { d.scroll -= page })
	c.Spot(Box(r.Min.X, r.Min.Y+bottom, r.Dx(), r.Dy()-bottom), func() { d.scroll += page })
}
