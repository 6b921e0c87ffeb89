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
)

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

// drawTimeline draws a cell for each position. Its shape, as well as its colour, tells the verdict on the move made there.
func drawTimeline[M any](c *ui.Canvas, area image.Rectangle, judged []coach.Judgement[M], cursor int) {
	c.Plate(area, c.Radius(4), ui.Surface{Face: c.Theme.Field.Face, Edge: c.Theme.Rule})
	inner, positions := area.Inset(c.Px(1)), len(judged)+1
	left := func(i int) int { return inner.Min.X + i*inner.Dx()/positions }
	c.Round(ui.Box(left(cursor), inner.Min.Y, max(left(cursor+1)-left(cursor), smallestCell), inner.Dy()), c.Radius(2), c.Theme.Focus.Face)
	marks := inner
	plot := ui.Box(inner.Min.X, inner.Min.Y, inner.Dx(), inner.Dy()-min(c.Px(16), inner.Dy()*2/5))
	if drawChance(c, plot, judged, left) || drawReach(c, plot, judged, left) {
		marks.Min.Y = plot.Max.Y
	} else {
		marks.Max.Y -= c.Px(numbersRow)
		drawNumbers(c, image.Rect(inner.Min.X, marks.Max.Y-c.Px(3), inner.Max.X, inner.Max.Y), judged, cursor, left)
	}
	var mistake image.Rectangle
	var undone []image.Rectangle
	for first, end := 0, 1; first < len(judged); first, end = end, end+1 {
		word := judged[first].Word
		if judged[first].Undone {
			undone = append(undone, image.Rect(left(first), marks.Min.Y, left(end), marks.Max.Y))
			continue
		}
		for ; end < len(judged) && !judged[end].Undone && left(end)-left(first) < smallestCell; end++ {
			word = max(word, judged[end].Word)
		}
		cell := image.Rect(left(first), marks.Min.Y, left(end), marks.Max.Y)
		if word == coach.Blunder {
			mistake = cell
		} else {
			drawMark(c, cell, word)
		}
	}
	for _, cell := range undone {
		c.Sign(bitmaps.Undo, cell, min(marks.Dy(), c.Px(13)), c.Theme.Bad)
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
func drawNumbers[M any](c *ui.Canvas, area image.Rectangle, judged []coach.Judgement[M], cursor int, left func(int) int) {
	var cells []int // of the moves that stand
	for i, j := range judged {
		if !j.Undone {
			cells = append(cells, i)
		}
	}
	moves := len(cells)
	style := ui.Style{Size: 10, Color: c.Theme.Muted, Align: ui.Center}
	width, every := c.Font(style).Width(strconv.Itoa(100*moves)), 1
	for by := 5; every <= moves && left(every)-left(0) < width; by = 10 / by {
		every *= by
	}
	for n := every; n <= moves; n += every {
		cell := image.Rect(left(cells[n-1]), area.Min.Y, left(cells[n-1]+1), area.Max.Y)
		if box := ui.Centered(cell, width, cell.Dy()); box.Max.X-width/4 <= area.Max.X {
			style := style
			if cells[n-1] == cursor && every == 1 {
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

// drawChance plots the chance of winning, and reports whether there is any. What a move gave
// away is a thick fall, and what the cards did is a thin step.
func drawChance[M any](c *ui.Canvas, area image.Rectangle, judged []coach.Judgement[M], left func(int) int) bool {
	if len(judged) == 0 || judged[0].Odds == nil {
		return false
	}
	line := c.Px(1.6)
	height := func(percent int) int { return area.Max.Y - line - percent*(area.Dy()-2*line)/100 }
	step := func(i, width, from, to int, with color.NRGBA) {
		c.Fill(ui.Box(left(i+1)-(width+1)/2, height(max(from, to)), width, height(min(from, to))-height(max(from, to))+line), with)
	}
	c.Fill(ui.Box(area.Min.X, height(50), area.Dx(), 1), c.Theme.Rule)
	for i, j := range judged {
		if o := j.Odds; o != nil && !j.Undone {
			level := ui.Box(left(i), height(o.Before), left(i+1)-left(i), line)
			c.Fill(image.Rect(level.Min.X, level.Max.Y, level.Max.X, area.Max.Y), ui.Faded(c.Theme.Accent, 0x28))
			c.Fill(level, c.Theme.Accent)
			step(i, 1, o.Before, o.After+o.Luck, c.Theme.Accent)
		}
	}
	for _, i := range coach.ByCost(judged) {
		if judged[i].Undone {
			continue
		}
		step(i, 2*line, judged[i].Odds.Before, judged[i].Odds.After, c.Theme.Bad)
	}
	c.Text(ui.Box(area.Min.X, height(50)-c.Px(12), area.Dx()-c.Px(3), c.Px(12)), words.Text("%d%%", 50), ui.Style{Size: 10, Color: c.Theme.Muted, Align: ui.Right})
	return true
}
