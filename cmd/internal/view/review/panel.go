package review

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// The panel's measures, at scale 1.
const (
	// Height is what the panel takes from the bottom of the window.
	Height       = 128
	margin       = 8 // a whole cell, where a look snaps its buttons to a grid of characters
	headRow      = 24
	timelineRow  = 46
	numbersRow   = 11
	commentLines = 2
	buttonsWidth = 250
	smallestCell = 3 // pixels; moves that would have less share a cell, and the worst shows
)

type layout struct{ summary, buttons, timeline, comment image.Rectangle }

func lay(area image.Rectangle, zoom float64) (l layout) {
	px := func(length float64) int { return ui.Scaled(length, zoom) }
	inner := ui.Box(area.Min.X+px(margin), area.Min.Y+px(margin), area.Dx()-2*px(margin), area.Dy()-px(margin+3))
	buttons := min(px(buttonsWidth), inner.Dx()*2/5)
	l.summary, l.buttons = ui.Box(inner.Min.X, inner.Min.Y, inner.Dx()-buttons-px(4), px(headRow)), ui.Box(inner.Max.X-buttons, inner.Min.Y, buttons, px(headRow))
	l.timeline = ui.Box(inner.Min.X, l.summary.Max.Y+px(4), inner.Dx(), px(timelineRow))
	l.comment = ui.Box(inner.Min.X, l.timeline.Max.Y+px(5), inner.Dx(), inner.Max.Y-l.timeline.Max.Y-px(5))
	return l
}

func colorOf(theme *ui.Theme, w coach.Word) color.NRGBA {
	switch w {
	case coach.Good:
		return theme.Good
	case coach.Costs:
		return theme.Unsure
	case coach.Blunder:
		return theme.Bad
	}
	return theme.Muted
}

// Draw draws a review's panel in an area.
func Draw[P game.Position[P, M], M game.Move](c *ui.Canvas, area image.Rectangle, r *Review[P, M], t Teller[P, M]) {
	c.Group(ui.Node{Role: ui.PanelRole, Name: words.Text("Review"), Bounds: area}, func() { drawPanel(c, area, r, t) })
}

func drawPanel[P game.Position[P, M], M game.Move](c *ui.Canvas, area image.Rectangle, r *Review[P, M], t Teller[P, M]) {
	l, theme := lay(area, c.Zoom), c.Theme
	c.Fill(area, theme.Panel.Face)
	c.Fill(ui.Box(area.Min.X, area.Min.Y, area.Dx(), c.Px(1)), theme.Panel.Edge)
	paragraph(c, l.summary, ui.Style{Size: 14, Bold: true, Color: theme.Panel.Ink}, t.summary(r.judged, r.finished))

	again := ui.Choice{Label: words.Text("Try again"), Key: ui.Plain(scene.Enter), Intent: ui.If(r.canTry(), TryAgain{})}
	leave := ui.Choice{Label: words.Text("Close"), Key: ui.Plain(scene.Escape), Intent: Close{}}
	if style := (ui.Style{Size: 13}); c.Width(again.Caption(), style)+c.Width(leave.Caption(), style)+c.Px(46) > l.buttons.Dx() {
		again.Label, again.Key, leave.Key = words.Text("Retry"), scene.Key{}, scene.Key{}
	}
	c.Buttons(l.buttons, ui.Right, again, leave)
	drawTimeline(c, l.timeline, r.judged, r.cursor)
	c.Describe(r.describeTimeline(l.timeline))

	wordings := []words.Message{words.Text("The last position. The arrow keys, or a click on the line, go back through the game."), words.Text("The last position.")}
	if m, j, made := r.Move(); made {
		wordings = t.comment(r.Position(), r.cursor+1, m, j)
	}
	paragraph(c, l.comment, ui.Style{Size: 13, Color: theme.Panel.Ink}, wordings...)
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

// drawTimeline draws a cell for each position. Its shape, as well as its colour, tells the verdict on the move made there.
func drawTimeline[M any](c *ui.Canvas, area image.Rectangle, judged []coach.Judgement[M], cursor int) {
	c.Plate(area, c.Radius(4), ui.Surface{Face: c.Theme.Field.Face, Edge: c.Theme.Rule})
	inner, positions := area.Inset(c.Px(1)), len(judged)+1
	left := func(i int) int { return inner.Min.X + i*inner.Dx()/positions }
	c.Round(ui.Box(left(cursor), inner.Min.Y, max(left(cursor+1)-left(cursor), smallestCell), inner.Dy()), c.Radius(2), c.Theme.Focus.Face)
	marks := inner
	if drawReach(c, ui.Box(inner.Min.X, inner.Min.Y, inner.Dx(), inner.Dy()*3/5), judged, left) {
		marks.Min.Y += inner.Dy() * 3 / 5
	} else {
		marks.Max.Y -= c.Px(numbersRow)
		drawNumbers(c, image.Rect(inner.Min.X, marks.Max.Y-c.Px(3), inner.Max.X, inner.Max.Y), len(judged), cursor, left)
	}
	var mistake image.Rectangle
	for first, end := 0, 1; first < len(judged); first, end = end, end+1 {
		word := judged[first].Word
		for ; end < len(judged) && left(end)-left(first) < smallestCell; end++ {
			word = max(word, judged[end].Word)
		}
		cell := image.Rect(left(first), marks.Min.Y, left(end), marks.Max.Y)
		if word == coach.Blunder {
			mistake = cell
		} else {
			drawMark(c, cell, word)
		}
	}
	if !mistake.Empty() { // it is drawn large, over its neighbours
		side := min(marks.Dy(), c.Px(20))
		badge := ui.Centered(mistake, side, side)
		c.Round(badge, int(float64(side/2)*c.Theme.Roundness), c.Theme.Bad)
		c.Sign(bitmaps.Cross, badge, side*3/5, c.Theme.Field.Face)
	}
	c.Frame(ui.Box(left(cursor), inner.Min.Y, max(left(cursor+1)-left(cursor), smallestCell), inner.Dy()).Inset(-c.Px(1)), c.Px(1.6), c.Theme.Accent)
}

// drawNumbers numbers every move, or every fifth, tenth and so on if that is all that there is room for.
func drawNumbers(c *ui.Canvas, area image.Rectangle, moves, cursor int, left func(int) int) {
	style := ui.Style{Size: 10, Color: c.Theme.Muted, Align: ui.Center}
	width, every := c.Font(style).Width(strconv.Itoa(100*moves)), 1
	for by := 5; every <= moves && left(every)-left(0) < width; by = 10 / by {
		every *= by
	}
	for n := every; n <= moves; n += every {
		cell := image.Rect(left(n-1), area.Min.Y, left(n), area.Max.Y)
		if box := ui.Centered(cell, width, cell.Dy()); box.Max.X-width/4 <= area.Max.X {
			style := style
			if n-1 == cursor && every == 1 {
				style.Color = c.Theme.Focus.Ink
			}
			c.Text(box, words.Number(n), style)
		}
	}
}

// drawMark draws a dot for a good move, a triangle for a costly one, a dash for a
// lost one, and an open box where the solver cannot tell.
func drawMark(c *ui.Canvas, cell image.Rectangle, word coach.Word) {
	side, with := max(min(cell.Dx()-1, cell.Dy()*2/3, c.Px(12)), 2), colorOf(c.Theme, word)
	switch box := ui.Centered(cell, side, side); word {
	case coach.Pending:
		c.Fill(ui.Centered(cell, c.Px(1.6), c.Px(1.6)), c.Theme.Rule)
	case coach.Good:
		dot := max(side*3/4, 2)
		c.Round(ui.Centered(cell, dot, dot), dot/2, with)
	case coach.Lost:
		c.Fill(ui.Centered(cell, side, c.Px(2)), with)
	case coach.Unknown:
		c.Frame(box, c.Px(1), with)
	default:
		height := max(side*4/3, cell.Dy()/2)
		for y := range height {
			width := max(side*(y+1)/height, 1)
			c.Fill(ui.Box(box.Min.X+(side-width)/2, cell.Min.Y+(cell.Dy()-height)/2+y, width, 1), with)
		}
	}
}

// drawReach plots the best score in reach, move by move, and reports whether there is any.
func drawReach[M any](c *ui.Canvas, area image.Rectangle, judged []coach.Judgement[M], left func(int) int) bool {
	least, most := math.MaxInt, math.MinInt
	for _, j := range judged {
		if j.Reach != nil {
			least, most = min(least, *j.Reach, *j.Reach-j.Cost), max(most, *j.Reach)
		}
	}
	if most < least {
		return false
	}
	line := c.Px(2)
	height := func(score int) int { return area.Min.Y + line + (most-score)*(area.Dy()-2*line)/max(most-least, 1) }
	for i, j := range judged {
		if j.Reach != nil {
			from, to := height(*j.Reach), height(*j.Reach-j.Cost)
			c.Fill(ui.Box(left(i), from, left(i+1)-left(i), line), c.Theme.Accent)
			c.Fill(ui.Box(left(i+1)-line/2, from, line, to-from+line), c.Theme.Accent)
		}
	}
	style := ui.Style{Size: 10, Color: c.Theme.Muted}
	c.Text(ui.Box(area.Min.X+line, area.Min.Y+2*line, area.Dx(), area.Dy()/2), words.Number(most), style)
	style.Align = ui.Right
	if least < most {
		c.Text(ui.Box(area.Min.X, area.Max.Y-area.Dy()/2-2*line, area.Dx()-line, area.Dy()/2), words.Number(least), style)
	}
	return true
}
