package ui

import (
	"image"
	"math"
	"slices"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Notice is a message that stays out of the player's way.
type Notice struct {
	Text    words.Message
	Choices []Choice
	Figures []Figure // set large, above the text
	Result  bool     // it tells how a game ended, so no stray click takes it away
}

// Dismiss is the intent of a click on a notice, beside its buttons.
type Dismiss struct{}

// Intent makes it an [Intent].
func (Dismiss) Intent() {}

// Figure is a number to be proud of.
type Figure struct {
	Label, Value, Note words.Message
	Record             bool // the note is good news
}

// A figure's measures, at scale 1.
const figureWidth, figureHeight, noteHeight = 96, 56, 16

// heightOfFigures leaves room for notes only if there is one.
func heightOfFigures(figures []Figure) float64 {
	if slices.ContainsFunc(figures, func(f Figure) bool { return !f.Note.IsZero() }) {
		return figureHeight + noteHeight
	}
	return figureHeight
}

// FigureRow returns a row of a dialog that shows figures as a notice does.
func FigureRow(figures []Figure) Row {
	const margin = 8
	return Row{Figures: figures, Height: heightOfFigures(figures) + 2*margin, Paint: func(c *Canvas, r image.Rectangle) {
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
	line := func(top, height float64, text words.Message, s Style) {
		s.Align = Center
		c.Text(Box(r.Min.X, r.Min.Y+c.Px(top), r.Dx(), c.Px(height)), text, s)
	}
	note := Style{Size: 11.5, Color: c.Theme.Notice.Edge}
	line(1, 15, f.Label, note)
	line(18, 30, f.Value, Style{Size: 26, Bold: true, Color: c.Theme.Notice.Ink})
	if f.Record {
		note.Bold, note.Color = true, c.Theme.Praise
	}
	line(49, noteHeight, f.Note, note)
}

// The widths at which a notice's text is wrapped, at scale 1: as a rule, beside figures, and to get out of the way.
const wideNotice, figuresNotice, narrowNotice = 560, 360, 270

// setNotice is a notice as it lies in a window.
type setNotice struct {
	lines             []words.Message
	buttons           [][]Choice
	panel             image.Rectangle
	pad, head, button int
}

func (n Notice) set(c *Canvas, area image.Rectangle, atTop bool, widest float64) setNotice {
	font := c.Font(Style{Size: bodySize})
	s := setNotice{pad: min(c.Px(8), area.Dx()/30), button: c.Px(24)}
	area = area.Inset(s.pad)
	s.lines = Wrap(font, n.Text, min(area.Dx(), c.Px(widest))-3*s.pad)
	width, height := 0, len(s.lines)*font.LineHeight()
	for _, l := range s.lines {
		width = max(width, font.Width(l.String()))
	}
	s.buttons = c.ButtonRows(area.Dx()-2*s.pad, n.Choices)
	for _, row := range s.buttons {
		boxes := choiceBoxes(c, area, row, Left)
		width, height = max(width, boxes[len(boxes)-1].Max.X-area.Min.X), height+s.button+s.pad
	}
	if len(n.Figures) > 0 && area.Dy() > 3*c.Px(figureHeight+noteHeight) {
		s.head = c.Px(heightOfFigures(n.Figures))
		width, height = max(width, len(n.Figures)*c.Px(figureWidth)), height+s.head
	}
	s.panel = c.Theme.Grid.snap(leastInTheWay(image.Pt(min(width+3*s.pad, area.Dx()), height+2*s.pad), area, atTop, c.Avoid))
	return s
}

// Draw draws the notice at the bottom of an area, or at its top; but in another
// corner, or narrower, if that hides less of what it should avoid. It returns where it lies.
func (n Notice) Draw(c *Canvas, area image.Rectangle, atTop bool) image.Rectangle {
	if n.Text.IsZero() {
		return image.Rectangle{}
	}
	widest := float64(wideNotice)
	if len(n.Figures) > 0 {
		widest = figuresNotice
	}
	s := n.set(c, area, atTop, widest)
	if narrow := n.set(c, area, atTop, narrowNotice); narrow.panel.In(area) && hiddenBy(narrow.panel, c.Avoid) < hiddenBy(s.panel, c.Avoid)/2 {
		s = narrow
	}
	n.Frame(c, s.panel, func() {
		c.Round(s.panel.Add(image.Pt(0, c.Px(2))).Inset(-c.Px(2)), c.Radius(9), c.Theme.Shadow)
		c.Plate(s.panel, c.Radius(7), c.Theme.Notice)
		inner, style := s.panel.Inset(s.pad), Style{Size: bodySize, Color: c.Theme.Notice.Ink, Align: Center}
		if s.head > 0 {
			drawFigures(c, inner, n.Figures)
		}
		pitch := c.Font(style).LineHeight()
		for i, l := range s.lines {
			c.Text(Box(inner.Min.X, inner.Min.Y+s.head+i*pitch, inner.Dx(), pitch), l, style)
		}
		for i, row := range s.buttons {
			c.Buttons(Box(inner.Min.X, inner.Max.Y+s.pad-(len(s.buttons)-i)*(s.button+s.pad), inner.Dx(), s.button), Center, row...)
		}
	})
	return s.panel
}

// Hides returns how much of what it should avoid the notice would hide in an area.
func (n Notice) Hides(c *Canvas, area image.Rectangle) int {
	return min(hiddenBy(n.set(c, area, true, wideNotice).panel, c.Avoid), hiddenBy(n.set(c, area, true, narrowNotice).panel, c.Avoid))
}

// DrawAlong draws the notice in small letters over a strip at the bottom of the window, and only as far above that as it must.
// One button goes beside the text, with no word of its key.
func (n Notice) DrawAlong(c *Canvas, strip image.Rectangle) {
	style, pad, button := Style{Size: 11.5, Color: c.Theme.Notice.Ink}, c.Px(4), c.Px(22)
	inner, rows, beside := strip.Inset(pad), c.ButtonRows(strip.Dx()-2*pad, n.Choices), 0
	if len(n.Choices) == 1 {
		if lone := c.Width(n.Choices[0].Label, Style{Size: bodySize}) + c.Px(12); 4*lone < inner.Dx() {
			rows, beside = nil, lone
		}
	}
	lines, pitch := Wrap(c.Font(style), n.Text, inner.Dx()-beside-pad), c.Font(style).LineHeight()
	strip.Min.Y = min(strip.Min.Y, strip.Max.Y-2*pad-len(lines)*pitch-len(rows)*(button+pad/2))
	n.Frame(c, strip, func() {
		c.Plate(strip, 0, c.Theme.Notice)
		text := image.Rect(inner.Min.X, strip.Min.Y, inner.Max.X-beside, strip.Max.Y-len(rows)*(button+pad/2))
		for i, l := range lines {
			c.Text(Box(text.Min.X, text.Min.Y+(text.Dy()-len(lines)*pitch)/2+i*pitch, text.Dx(), pitch), l, style)
		}
		if beside > 0 {
			lone := n.Choices[0]
			lone.Key = scene.Key{}
			c.Button(Centered(Box(text.Max.X, strip.Min.Y, beside, strip.Dy()), beside, button), lone)
		}
		for i, row := range rows {
			c.Buttons(Box(inner.Min.X, text.Max.Y-pad/2+i*(button+pad/2), inner.Dx(), button), Center, row...)
		}
	})
}

// Frame has a function draw the notice over all else, in a look's own manner, and describes it.
func (n Notice) Frame(c *Canvas, bounds image.Rectangle, draw func()) {
	c.frame.Spots = append(c.frame.Spots, Spot{Area: bounds, Intent: Dismiss{}, Quiet: true})
	c.Group(Node{Role: NoticeRole, Name: n.Text, Bounds: bounds, Children: describeFigures(n.Figures, bounds)}, func() { c.OnTop(draw) })
}

func describeFigures(figures []Figure, bounds image.Rectangle) (nodes []Node) {
	for _, f := range figures {
		if !f.Label.IsZero() {
			nodes = append(nodes, Node{Name: f.Label, Value: words.Series(f.Value, f.Note), Bounds: bounds})
		}
	}
	return nodes
}

// Obstacle is something that a notice should not hide.
type Obstacle struct {
	area   image.Rectangle
	weight Weight
}

// Weight is how much it matters that a pixel is hidden.
type Weight int

// The weights.
const (
	InPlay    Weight = 1
	SpokenOf  Weight = 50 // what the notice is about
	Unhidable        = SpokenOf * SpokenOf
)

// Over returns an obstacle of that weight.
func (w Weight) Over(area image.Rectangle) Obstacle { return Obstacle{area, w} }

func leastInTheWay(size image.Point, area image.Rectangle, atTop bool, avoid []Obstacle) (best image.Rectangle) {
	tops, least := []int{max(area.Max.Y-size.Y, 0), area.Min.Y}, math.MaxInt
	if atTop {
		slices.Reverse(tops)
	}
	for _, top := range tops {
		for _, align := range []Align{Center, Right, Left} {
			r := Box(align.start(area, size.X), top, size.X, size.Y)
			if hidden := hiddenBy(r, avoid); hidden < least {
				best, least = r, hidden
			}
		}
	}
	// Failing those, any place along the first edge will do, if it hides nothing.
	const places = 32
	for i := 1; i < places && least > 0; i++ {
		if r := Box(area.Min.X+(area.Dx()-size.X)*i/places, tops[0], size.X, size.Y); hiddenBy(r, avoid) == 0 {
			return r
		}
	}
	return best
}

func hiddenBy(r image.Rectangle, avoid []Obstacle) (pixels int) {
	for _, other := range avoid {
		hidden := r.Intersect(other.area)
		pixels += int(other.weight) * hidden.Dx() * hidden.Dy()
	}
	return pixels
}
