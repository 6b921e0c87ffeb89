package ui

import (
	"cmp"
	"image"
	"slices"
)

// narrowestColumn is how far a dialog's width may be squeezed, so that two columns fit.
const narrowestColumn = 0.8

// line is the part of a row that is shown whole or not at all.
type line struct {
	height int
	stop   int    // its place in the order of focus, or 0
	leads  bool   // it is part of a heading, which must not end a page
	nodes  []Node // of the row that it starts
	draw   func(image.Rectangle)
}

// panel is a dialog as it lies in a window.
type panel struct {
	dialog         *Dialog
	zoom           float64
	lines, refusal []line
	beside         []line // the second column
	stops          int
	onEntry        bool // Return would choose a row, and no button

	pad, bar, head, foot, button int
	size                         image.Point // with all lines shown
	panel, body                  image.Rectangle
	first, shown                 int // of the lines
}

// lay lays a dialog out, and changes neither it nor the canvas.
func lay(d *Dialog, c *Canvas) panel {
	zoom := c.Zoom
	defer func() { c.Zoom = zoom }()
	room, pad := c.Bounds().Inset(min(c.Px(10), c.Size.X/40, c.Size.Y/40)), min(c.Px(16), c.Size.X/24)
	if !d.Beside.Empty() {
		pad = min(pad, c.Px(6))
	}
	grid := c.Theme.Grid
	if grid.Cell > 0 {
		room, pad = grid.Area, grid.Cell
	}
	p := measure(d, c, room, pad, 0)
	// Slightly smaller letters are better than scrolling, if they spare it.
	for sixteenths := 15; p.size.Y > room.Dy() && sixteenths >= 12 && zoom >= 1 && grid.Cell == 0; sixteenths-- {
		c.Zoom = zoom * float64(sixteenths) / 16
		p = measure(d, c, room, pad, 0)
	}
	if p.size.Y > room.Dy() {
		c.Zoom = zoom
		p = measure(d, c, room, pad, c.Px(10))
	}
	width, height := p.size.X, min(p.size.Y, room.Dy())
	p.panel = Centered(room, width, height)
	if !d.Beside.Empty() {
		p.panel = Box(max(min(d.Beside.Max.X, room.Max.X)-width, room.Min.X), max(min(d.Beside.Min.Y-2, room.Max.Y)-height, room.Min.Y), width, height)
	}
	if d.Aside {
		p.panel = leastInTheWay(p.panel.Size(), room, false, c.Avoid)
	}
	p.panel = grid.snap(p.panel)
	inner := p.panel.Inset(pad)
	p.body = Box(inner.Min.X, inner.Min.Y+p.head, inner.Dx()-p.bar, inner.Dy()-p.head-p.foot)
	if p.beside != nil {
		p.body.Max.X -= (inner.Dx() + pad) / 2
	}
	if len(p.lines) > 0 {
		p.first = min(max(d.scroll, 0), p.firstWith(len(p.lines)-1))
	}
	for left := p.body.Dy(); p.first+p.shown < len(p.lines) && p.lines[p.first+p.shown].height <= left; p.shown++ {
		left -= p.lines[p.first+p.shown].height
	}
	for p.shown > 1 && p.first+p.shown < len(p.lines) && p.lines[p.first+p.shown-1].leads {
		p.shown--
	}
	return p
}

// measure sets the rows in lines, with room for a scroll bar of a width.
func measure(d *Dialog, c *Canvas, room image.Rectangle, pad, bar int) panel {
	grid := c.Theme.Grid
	p := panel{dialog: d, zoom: c.Zoom, pad: pad, bar: bar, button: grid.or(1, min(c.Px(27), room.Dy()/5))}
	p.size.X = min(c.Px(d.Width*cmp.Or(c.Theme.Wideness, 1)), room.Dx())
	if !d.Title.IsZero() {
		p.head = grid.or(2, min(c.Px(30), room.Dy()/6))
	}
	if len(d.Buttons) > 0 {
		p.foot = p.button + grid.or(1, pad*3/4)
	}
	if !d.refusal.IsZero() {
		p.refusal = paragraph(c, d.refusal, 0, p.size.X-2*pad, Style{Size: bodySize, Bold: true, Color: c.Theme.Bad})
		p.foot += grid.nearest((len(p.refusal)*2 + 1) * p.refusal[0].height / 2)
	}
	var left []line
	twoFit := bar == 0 && float64(room.Dx()) >= 2*narrowestColumn*float64(p.size.X)
	for _, row := range d.Rows() {
		if row.breaks && twoFit {
			left, p.lines = p.lines, nil
		} else if row.live() {
			p.stops++
			p.onEntry = p.onEntry || p.stops == d.Focus && row.Intent != nil
			p.lines = append(p.lines, row.liveLine(c, p.stops, p.stops == d.Focus, !d.Beside.Empty()))
		} else {
			lines := row.lines(c, p.size.X-2*pad-bar)
			lines[0].nodes = row.describe()
			if row.Paint != nil && bar > 0 { // a picture that is taller than a page would never be shown
				lines[0].height = min(lines[0].height, room.Dy()-p.head-p.foot-2*pad)
			}
			p.lines = append(p.lines, lines...)
		}
	}
	if left != nil {
		p.lines, p.beside, p.size.X = left, p.lines, min(2*p.size.X, room.Dx())
	}
	p.size.Y = p.head + p.foot + 2*pad + max(heightOf(p.lines), heightOf(p.beside))
	return p
}

func heightOf(lines []line) (height int) {
	for _, l := range lines {
		height += l.height
	}
	return height
}

// across returns the stop that is level with another, in the other column.
func (p panel) across(stop int) int {
	from, to := p.lines, p.beside
	holds := func(l line) bool { return l.stop == stop }
	if slices.ContainsFunc(to, holds) {
		from, to = to, from
	}
	level := heightOf(from[:max(slices.IndexFunc(from, holds), 0)])
	for i, l := range to {
		if l.stop > 0 && heightOf(to[:i]) <= level+l.height/2 {
			stop = l.stop
		}
	}
	return stop
}

// firstWith returns the earliest first line with which line i is still in view.
func (p panel) firstWith(i int) int {
	for left := p.body.Dy() - p.lines[i].height; i > 0 && left >= p.lines[i-1].height; i-- {
		left -= p.lines[i-1].height
	}
	return i
}

// showing returns the first line that brings a stop into view with the least scrolling.
func (p panel) showing(stop int) int {
	if i := slices.IndexFunc(p.lines, func(l line) bool { return l.stop == stop }); i >= 0 {
		return min(max(p.first, p.firstWith(i)), i)
	}
	return p.first
}

func (p panel) page() int { return max(p.shown-1, 1) }

func (p panel) draw(c *Canvas) {
	defer func(zoom float64) { c.Zoom = zoom }(c.Zoom)
	c.Zoom = p.zoom
	d, theme, inner := p.dialog, c.Theme, p.panel.Inset(p.pad)
	if d.Curtain {
		c.Fill(c.Bounds(), theme.Notice.Face)
	} else if d.Beside.Empty() && !d.Aside {
		c.Fill(c.Bounds(), theme.Dim)
	}
	c.Round(p.panel.Add(image.Pt(0, c.Px(2))).Inset(-c.Px(2)), c.Radius(10), theme.Shadow)
	c.Plate(p.panel, c.Radius(8), theme.Panel)
	c.Frame(p.panel, theme.Grid.Cell/2, theme.Panel.Edge)
	title := Box(inner.Min.X, inner.Min.Y, inner.Dx(), p.head*3/4)
	c.Fill(Box(title.Min.X-p.pad/2, title.Min.Y, title.Dx()+p.pad, title.Dy()), theme.Title.Face)
	c.Text(title, d.Title, Style{Size: 17, Bold: true, Color: cmp.Or(theme.Title.Ink, theme.Panel.Ink)})
	drawLines(c, p.lines, p.first, p.shown, p.body)
	if p.beside != nil {
		drawLines(c, p.beside, 0, len(p.beside), p.body.Add(image.Pt(inner.Dx()-p.body.Dx(), 0)))
		c.Fill(Centered(inner, max(int(c.Zoom), 1), inner.Dy()), theme.Rule)
	}
	for i, l := range p.refusal {
		l.draw(Box(inner.Min.X, p.body.Max.Y+(2*i+1)*l.height/2, inner.Dx(), l.height))
	}
	if p.bar > 0 {
		p.drawScrollBar(c, Box(p.body.Max.X, p.body.Min.Y, p.bar+theme.Grid.or(0, p.pad/2), p.body.Dy()))
	}
	for i, box := range choiceBoxes(c, Box(inner.Min.X, inner.Max.Y-p.button, inner.Dx(), p.button), d.Buttons, Right) {
		focused := !p.onEntry && i == max(d.Focus-1-p.stops, 0)
		button := d.Buttons[i]
		button.Intent, button.Focused = pickStop(1+p.stops+i), focused
		c.drawButton(box, button)
		c.Describe(Node{Role: ButtonRole, Name: button.Label, Key: button.Key, Bounds: box, Intent: button.Intent, State: Focused.If(focused && !p.onRow())})
	}
}

// onRow reports whether one of the rows has the focus.
func (p panel) onRow() bool { return p.dialog.Focus > 0 && p.dialog.Focus <= p.stops }

// drawLines draws those that are in view, and describes all.
func drawLines(c *Canvas, lines []line, first, shown int, r image.Rectangle) {
	for i, l := range lines {
		var bounds image.Rectangle
		if i >= first && i < first+shown {
			bounds = Box(r.Min.X, r.Min.Y, r.Dx(), l.height)
			r.Min.Y += l.height
		}
		for _, node := range l.nodes {
			node.Bounds = bounds
			c.Describe(node)
		}
		if i >= first && i < first+shown {
			l.draw(bounds)
		}
	}
}

func (p panel) drawScrollBar(c *Canvas, r image.Rectangle) {
	lines := max(len(p.lines), 1)
	top, bottom := c.Theme.Grid.nearest(r.Dy()*p.first/lines), c.Theme.Grid.nearest(r.Dy()*(p.first+p.shown)/lines)
	track := Centered(r, c.Px(5), r.Dy())
	c.Round(track, c.Radius(2), c.Theme.Rule)
	c.Round(Box(track.Min.X, r.Min.Y+top, track.Dx(), bottom-top), c.Radius(2), c.Theme.Muted)
	c.frame.Spots = append(c.frame.Spots, Spot{Area: Box(r.Min.X, r.Min.Y, r.Dx(), top), Intent: scrollBy(-p.page())},
		Spot{Area: Box(r.Min.X, r.Min.Y+bottom, r.Dx(), r.Dy()-bottom), Intent: scrollBy(p.page())}) // the outline has every line, so it needs no scrolling
}
