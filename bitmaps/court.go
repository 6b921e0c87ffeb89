package bitmaps

import (
	"image"

	"xparlor/game/card"
)

// A court card is drawn on a grid 100 by 136. The index takes the top left
// corner, so the figure stands to the right, where its head can reach the top
// of the card and be recognised in a fan. A sash curves across the middle and
// hides the join with the same figure upside down.
var courtUnits = point{100, 136}

const sashCurve = "M-2 69 C20 57 36 61 50 68 C64 75 80 79 102 67"

// costume is a suit's colour for each ink.
type costume [paper]rgb

func (style DeckStyle) costume(c card.Card) costume {
	s := c.Suit()
	if style == Reduced {
		plain := costume{gold: white, skin: white, hair: white, rouge: reducedRed, lining: reducedRed, robe: black, outline: black}
		if s == card.Diamonds || s == card.Hearts {
			plain[robe], plain[lining] = reducedRed, black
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
	hairs := [...][4]rgb{
		{0x9a6234, 0xc9702e, 0xe3b458, 0x6e4a35}, // jacks
		{0xa8552b, 0xe9b955, 0xc2642a, 0x54403f}, // queens
		{0xb9b4b0, 0xcf8d4a, 0xefe9df, 0xd5d9e2}, // kings
	}
	return costume{
		gold: 0xf3be35, skin: 0xfcdcbd, hair: hairs[c.Rank()-card.Jack][s], rouge: 0xd52b3c,
		lining: cloth[s].lining, robe: cloth[s].robe, outline: 0x221a26,
	}
}

func (f *face) printCourt() {
	rank := f.card.Rank()
	plates := &f.courts[rank-card.Jack]
	if *plates == nil {
		*plates = f.drawCourt(rank)
	}
	colors := f.style.costume(f.card)
	for _, p := range *plates {
		f.art = f.art.over(p.mask, colors[p.ink].color())
	}
	pip := f.pipMark(f.part(0.14))
	centre := newGrid(courtUnits, f.box()).at(21, 42).sub(pointOf(pip.size).times(0.5))
	f.printAtBothEnds(pip, image.Pt(round(centre.x), round(centre.y)))
}

func (d *Deck) drawCourt(rank card.Rank) []plate {
	corner, _ := d.indexLine()
	b := brush{newGrid(courtUnits, d.box()), newPress(d.box().Inset(corner.Y)), d.style == Reduced}
	rule := float64(1 + d.size.X/140)
	panel := d.panel(b.press.box, rule/2)
	b.tint(gold, 0.17, panel)
	b.fill(b.frameInk(), panel.stroked(rule))

	figure := b.on(b.moved(67, 35))
	switch rank {
	case card.Jack:
		figure.jack()
	case card.Queen:
		figure.queen()
	default:
		figure.king()
	}
	b.press.turnInto(b.path(sashCurve + " L102 140 -2 140Z"))
	b.sash(rank)
	for _, x := range [...]float64{float64(b.press.box.Min.X), float64(b.press.box.Max.X) - rule} {
		// The robes run out to the sides, where the frame must cover them again.
		b.fill(b.frameInk(), rectangle(point{x, b.at(0, 44).y}, point{x + rule, b.at(0, 92).y}))
	}
	return b.press.plates()
}

func (b brush) frameInk() ink {
	if b.flat {
		return outline
	}
	return gold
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

func (b brush) sash(rank card.Rank) {
	b.band(gold, 7, b.path(sashCurve))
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
