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

func (d *Dialog) drawPanel(c *Canvas, pad int) {
	room := c.Bounds().Inset(min(c.Px(10), c.Size.X/40, c.Size.Y/40))
	width, head, foot, button := min(c.Px(d.Width), room.Dx()), 0, 0, min(c.Px(27), room.Dy()/5)
	if d.Title != "" {
		head = min(c.Px(30), room.Dy()/6)
	}
	if len(d.Buttons) > 0 {
		foot = button + pad*3/4
	}
	lines, stops, height := d.lines(c, width-2*pad)
	scrolls, bar := height+head+foot+2*pad > room.Dy(), 0
	if scrolls {
		bar = c.Px(10)
		lines, stops, height = d.lines(c, width-2*pad-bar)
	}
	d.place(room, width, min(height+head+foot+2*pad, room.Dy()))

	c.Round(d.panel.Add(image.Pt(0, c.Px(2))).Inset(-c.Px(2)), c.Px(10), Faded(Black, 0x38))
	c.Plate(d.panel, c.Px(8), Paper, buttonEdge)
	inner := d.panel.Inset(pad)
	c.Text(Box(inner.Min.X, inner.Min.Y, inner.Dx(), head*3/4), d.Title, Style{Size: 17, Bold: true, Color: Ink})
	body := Box(inner.Min.X, inner.Min.Y+head, inner.Dx()-bar, inner.Dy()-head-foot)
	d.drawLines(c, body, lines)
	if scrolls {
		d.drawScrollBar(c, Box(body.Max.X, body.Min.Y, bar+pad/2, body.Dy()), len(lines))
	}
	for i, box := range c.choiceBoxes(Box(inner.Min.X, inner.Max.Y-button, inner.Dx(), button), d.Buttons, Right) {
		if i == max(d.focus-1-stops, 0) {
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

func (d *Dialog) lines(c *Canvas, width int) (lines []line, stops, height int) {
	for _, row := range d.Rows() {
		if row.live() {
			stops++
			lines = append(lines, d.liveLine(c, row, stops))
		} else {
			lines = append(lines, row.lines(c, width)...)
		}
	}
	for _, l := range lines {
		height += l.height
	}
	return lines, stops, height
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
