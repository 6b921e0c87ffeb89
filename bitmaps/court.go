package bitmaps

import (
	"image"
	"slices"

	"xparlor/game/card"
)

// A court card is drawn on a grid 100 by 136. The index takes the top left
// corner, so the figure stands to the right, where its head can reach the top
// of the card and be recognised in a fan. A sash curves across the middle and
// hides the join with the same figure upside down.
var courtUnits = point{100, 136}

const sashCurve = "M-2 69 C20 57 36 61 50 68 C64 75 80 79 102 67"

// costume is a figure's colour for each ink.
type costume [inks]rgb

func (style DeckStyle) costume(c card.Card) costume {
	s, who := c.Suit(), figureOn(c)
	if style == Reduced {
		plain := costume{paper: white, gold: white, skin: white, hair: white, rouge: reducedRed, lining: reducedRed, robe: black, outline: black}
		if s == card.Diamonds || s == card.Hearts {
			plain[robe], plain[lining] = reducedRed, black
		}
		if who.hair>>16 < 0x60 { // dark
			plain[hair] = black
		}
		return plain
	}
	cloth := [4]struct{ robe, lining rgb }{
		card.Clubs:    {0x2c3e50, 0x2f9468},
		card.Diamonds: {0xdb3a26, 0x17807e},
		card.Hearts:   {0xcc1b33, 0x2a56b0},
		card.Spades:   {0x27335f, 0x4f86d6},
	}
	if style == FourColor {
		cloth[card.Clubs].robe, cloth[card.Clubs].lining = 0x17833f, 0x7b4a9c
		cloth[card.Diamonds].robe, cloth[card.Diamonds].lining = 0x2260d4, 0xe2762a
		cloth[card.Spades].robe, cloth[card.Spades].lining = 0x30323f, 0x7d8aa8
	}
	return costume{
		paper: white, gold: 0xf3be35, skin: who.skin, hair: who.hair, rouge: 0xd52b3c,
		lining: cloth[s].lining, robe: cloth[s].robe, outline: 0x221a26,
	}
}

// court is what the court cards share. Only the figures are each card's own.
type court struct {
	press       *press // reused for every figure
	panel, sash []plate
	trims       [3][]plate // on the sash, by rank
}

func (f *face) printCourt() {
	if f.court == nil {
		f.court = f.drawCourt()
	}
	colors := f.style.costume(f.card)
	for _, p := range slices.Concat(f.court.panel, f.drawFigure(), f.court.sash, f.court.trims[f.card.Rank()-card.Jack]) {
		f.art = f.art.over(p.mask, colors[p.ink].color())
	}
	pip := f.pipMark(f.part(0.14))
	centre := newGrid(courtUnits, f.box()).at(21, 42).sub(pointOf(pip.size).times(0.5))
	f.printAtBothEnds(pip, image.Pt(round(centre.x), round(centre.y)))
}

func (d *Deck) courtBrush(p *press) brush {
	return brush{newGrid(courtUnits, d.box()), p, d.style == Reduced}
}

func (d *Deck) drawCourt() *court {
	corner, _ := d.indexLine()
	box, rule := d.box().Inset(corner.Y), 1+d.size.X/140
	b := d.courtBrush(newPress(box))
	panel := d.panel(box, float64(rule)/2)
	b.tint(gold, 0.17, panel)
	b.fill(b.orWhenFlat(gold, outline), panel.stroked(float64(rule)))
	c := &court{panel: b.press.plates()}

	// The rest lies within the frame, and ends with the sash.
	box = box.Inset(rule)
	box.Max.Y = max(box.Min.Y, min(box.Max.Y, int(b.at(0, 80).y)+2))
	c.press = newPress(box)
	b.press = c.press
	b.band(gold, 7, b.path(sashCurve))
	c.sash = c.press.plates()
	for i := range c.trims {
		trimSash(b, card.Jack+card.Rank(i))
		c.trims[i] = c.press.plates()
	}
	return c
}

// drawFigure draws the upper figure, and turns its masks round for the lower.
func (f *face) drawFigure() (plates []plate) {
	b := f.courtBrush(f.court.press)
	figureOn(f.card).draw(b.on(b.moved(67, 35)))
	b.press.erase(b.path(sashCurve + " L102 140 -2 140Z"))
	for _, p := range b.press.plates() {
		// White on the cream panel is not worth its bytes on a small card.
		if p.ink != paper || b.finest() {
			plates = append(plates, p, plate{p.ink, upsideDown(p.mask, f.size)})
		}
	}
	return plates
}

// panel is the figures' background: a box, less two corners for the indices.
func (d *Deck) panel(box image.Rectangle, inset float64) path {
	corner, height := d.indexLine()
	gap := max(1, d.part(0.02))
	width := rankWidth(card.Queen, height) + indexGap(height) + pipSize(height, d.size.X).X
	notch := pointOf(corner.Add(image.Pt(width+gap, height+gap))).add(point{inset, inset})
	lo, hi := pointOf(box.Min).add(point{inset, inset}), pointOf(box.Max).sub(point{inset, inset})
	corners := []point{{lo.x, notch.y}, notch, {notch.x, lo.y}, {hi.x, lo.y}}
	for _, p := range corners[:4] {
		corners = append(corners, lo.add(hi).sub(p))
	}
	return roundedPolygon(corners, float64(d.part(0.035)))
}

func trimSash(b brush, rank card.Rank) {
	switch rank {
	case card.Jack:
		b.fill(robe, b.strung(sashCurve, 17, figured("M-2.4 2 L0 -2 2.4 -2 0 2Z")))
	case card.Queen:
		b.fill(lining, b.strung(sashCurve, 19, bead(1.5)))
	default:
		b.fill(robe, b.strung(sashCurve, 13, lozenge(3.2, 2.1)))
	}
	b.shape(gold, b.disc(50, 68, 5.4))
	b.jewels(rouge, b.disc(50, 68, 2.9))
}
