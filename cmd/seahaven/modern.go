package main

import (
	"image"
	"math"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

var (
	modernDesign = image.Pt(800, 550)

	modernMarks = markStyle{
		next:   table.Mark{Kind: table.Ring, Color: ui.RGB(0xc42bf0)},
		cursor: table.Mark{Kind: table.Ring, Color: ui.Accent},
		held:   ui.Accent, takers: true,
	}
	pointerFace, pointerEdge = ui.RGB(0xffd21f), ui.Ink
)

// The modern table's proportions, in widths of a card.
const (
	cardHeight            = 66.0 / 48
	leastPitch, mostPitch = 1.11, 1.26
	sideMargin, rowGap    = 0.10, 0.11
	// leastHeight is the two rows with their gaps, and a pile of twelve cards at the least step.
	leastHeight = 6.25
	usualStep   = 0.46
	legibleStep = 0.285 // the rank and the suit beside it are whole
	overhang    = 0.85  // leaves the index and the first pips of a last card in sight
)

// modernGrid makes the cards as large as the window allows.
func modernGrid(s view.Surroundings) grid {
	across, foot := float64(s.Size.X), modern.BarArea(s).Min.Y
	width := max(math.Floor(min(across/(9*leastPitch+1+2*sideMargin), float64(foot)/leastHeight)), 1)
	g := grid{card: image.Pt(int(width), ui.Scaled(cardHeight, width)), upper: ui.Scaled(rowGap, width),
		pitch: min((across-width*(1+2*sideMargin))/9, mostPitch*width),
		step:  usualStep * width, leastStep: legibleStep * width, overhang: int(overhang * width)}
	g.left, g.lower, g.foot = (across-9*g.pitch-width)/2, 2*g.upper+g.card.Y, foot-g.upper/2
	if whole := table.IndexStep(g.card); whole > usualStep*width { // small cards have a larger index
		g.step, g.leastStep = whole, whole
	}
	return g
}

type modernLook struct {
	modern.CardLook
	hand     *input
	settings settings
}

func (*modernLook) Shape(s snapshot, monitor image.Point) shell.Shape {
	return modern.Shape(modernDesign, s.Surroundings, monitor)
}

func (k *modernLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	k.DrawCloth(c, k.settings.Dress())
	bar := modern.Bar{Keys: barKeys, Extras: []ui.Choice{{Label: words.Text("Autoplay"), Tip: words.Text("Give up, and watch the shortest win"), Intent: view.GiveUp{FromStart: true}}}}
	if !drawTallies(c, modernGrid(s.Surroundings), s.Stats, k.Skin.Cloth) {
		bar.Status = words.List(words.Text("Wins %d", s.Stats.Wins), words.Text("Losses %d", s.Stats.Losses))
	}
	l, marks := k.hand.table.Layout(), modernMarks.marks(k.hand, s, k.settings, c.Theme)
	table.Draw(c, &k.hand.table, &k.Skin, marks)
	if cursor := k.hand.cursor; cursor.visible(s) {
		drawPointer(c, l.Bounds(cursor.at))
	}
	stage := shell.Stage{Avoid: cards.Avoid(l, marks), Notices: ui.Box(0, 0, c.Size.X, modern.BarArea(s.Surroundings).Min.Y),
		MenuButton: bar.Draw(c, modern.BarArea(s.Surroundings), s.Record, s.Surroundings), Busy: s.GivingUp}
	if s.Celebrating {
		stage.Finale = k.Skin.Finale(l)
	}
	return stage
}

var barKeys = map[ui.Intent]scene.Code{view.Undo: 'u', view.Redo: 'r'}

// drawPointer points at a card's index from its right, where it hides no other card's.
func drawPointer(c *ui.Canvas, at image.Rectangle) {
	size := max(at.Dx()*3/10, 8)
	r := ui.Box(at.Max.X-size*3/4, at.Min.Y, size, size)
	c.Round(r, size/2, pointerEdge)
	c.Round(r.Inset(max(size/20, 1)), size/2, pointerFace)
	c.Sign(bitmaps.ArrowLeft, r.Sub(image.Pt(size/20, 0)), size/2, pointerEdge)
}
