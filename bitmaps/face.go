package bitmaps

import (
	"image"

	"xparlor/game/card"
)

// minFullWidth is the narrowest card with room for pip layouts and figures.
const minFullWidth = 36

// mark is a rank's letter or, if the rank is zero, a suit's pip.
type mark struct {
	rank       card.Rank
	suit       card.Suit
	size       image.Point
	upsideDown bool
}

func (d *Deck) markMask(m mark) *image.Alpha {
	mask, ok := d.marks[m]
	if ok {
		return mask
	}
	switch box := (image.Rectangle{Max: m.size}); {
	case m.upsideDown:
		mask = upsideDown(d.markMask(mark{m.rank, m.suit, m.size, false}), m.size)
	case m.rank == 0:
		mask = pipIn(box, m.suit).mask(box)
	default:
		mask = rankShape(box, m.rank).mask(box)
	}
	d.marks[m] = mask
	return mask
}

// face is a card being printed.
type face struct {
	*Deck
	card card.Card
	art  Art
}

func (d *Deck) drawFace(c card.Card) Art {
	f := face{d, c, d.blank()}
	if d.size.X < minFullWidth {
		f.printSimply()
		return f.art
	}
	switch r := c.Rank(); {
	case r == card.Ace:
		f.printAce()
	case r >= card.Jack:
		f.printCourt()
	default:
		f.printPips()
	}
	f.printIndex()
	return f.art
}

// print puts a mark's top left corner at a point, if the card has room for it.
// For an upside-down mark, that is as seen from the other end of the card.
func (f *face) print(m mark, at image.Point) {
	if m.upsideDown {
		at = f.size.Sub(at).Sub(m.size)
	}
	if mask := f.markMask(m); mask.Rect.Add(at).In(f.box()) {
		f.art = f.art.with(mask, at, f.style.suitColor(f.card.Suit()))
	}
}

func (f *face) printAtBothEnds(m mark, at image.Point) {
	f.print(m, at)
	m.upsideDown = true
	f.print(m, at)
}

func (f *face) rankMark(height int) mark {
	return mark{rank: f.card.Rank(), size: image.Pt(rankWidth(f.card.Rank(), height), height)}
}

func (f *face) pipMark(height int) mark {
	return mark{suit: f.card.Suit(), size: pipSize(height, f.size.X)}
}

// indexLine returns the corner and height of the index. It takes a smaller
// share of a large card, where it is legible anyway.
func (d *Deck) indexLine() (corner image.Point, height int) {
	height = min(d.part(0.165), 4+d.part(0.11))
	return image.Pt(d.part(0.05), d.part(0.045)), height
}

// indexGap is the space between an index's rank and its pip.
func indexGap(height int) int { return max(1, height/7) }

func (f *face) printIndex() {
	corner, height := f.indexLine()
	rank := f.rankMark(height)
	f.printAtBothEnds(rank, corner)
	f.printAtBothEnds(f.pipMark(height), corner.Add(image.Pt(rank.size.X+indexGap(height), 0)))
}

func (f *face) printPips() {
	corner, height := f.indexLine()
	rank := f.card.Rank()
	top := corner.Y + height + f.part(0.035)
	pipHeight := (f.size.Y - 2*top) * 3 / 10
	if rank >= 9 {
		// Four rows need smaller pips, and come nearer to the indices.
		top--
		pipHeight = (f.size.Y - 2*top - 3*f.part(0.018)) / 4
	}
	pip := f.pipMark(min(pipHeight, f.part(0.16)))
	middle, spread := (f.size.X-pip.size.X)/2, round(0.245*float64(f.size.X))
	reach := float64(f.size.Y-2*top-pip.size.Y) / 2
	for _, s := range spots(rank) {
		pip.upsideDown = s.row > 0
		if pip.upsideDown {
			s = spot{-s.column, -s.row}
		}
		f.print(pip, image.Pt(middle+s.column*spread, top+round((s.row+1)*reach)))
	}
}

// printSimply prints a tiny card: an index across the top, and one pip.
func (f *face) printSimply() {
	margin := max(1, f.part(0.055))
	rank := f.rankMark(f.part(0.3))
	f.print(rank, image.Pt(margin, margin))
	small := f.pipMark(f.part(0.22))
	if x := f.size.X - margin - small.size.X; x > margin+rank.size.X && small.size.Y >= 5 {
		f.print(small, image.Pt(x, margin))
	}
	large := f.pipMark(f.part(0.46))
	top := margin + rank.size.Y
	f.print(large, image.Pt((f.size.X-large.size.X)/2, (top+f.size.Y-large.size.Y)/2))
}
