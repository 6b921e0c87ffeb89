package bitmaps

import "xparlor/game/card"

// The figures are drawn back to front, with the origin in the middle of the
// face. The frame is 29 units above it and 27 to its right, the index of a small
// card comes within 16 of it on the left, and the sash cuts the figure off about
// 35 below. A fan shows only what is above the eyes, so each has its own
// headgear, and holds something tall.

// figure is a person at court.
type figure struct {
	draw       func(brush)
	skin, hair rgb
}

// figures are the jacks, queens and kings, by suit.
var figures = [3][4]figure{{
	card.Clubs:    {archer, 0xfcdcbd, 0xcf7430},
	card.Diamonds: {herald, 0xcf9763, 0x3d2f33},
	card.Hearts:   {minstrel, 0xfcdcbd, 0xe3b458},
	card.Spades:   {guard, 0xf3cba4, 0x5c3d2c},
}, {
	card.Clubs:    {lilyQueen, 0xcb9265, 0x43323a},
	card.Diamonds: {ruffQueen, 0xfde6d2, 0xcd5f26},
	card.Hearts:   {roseQueen, 0xfcdcbd, 0xa8652f},
	card.Spades:   {hoodedQueen, 0xfae0c8, 0x54403f},
}, {
	card.Clubs:    {furKing, 0xb98054, 0xe4e1de},
	card.Diamonds: {sunKing, 0xe8b583, 0x463638},
	card.Hearts:   {merryKing, 0xfcd5b5, 0xc9833f},
	card.Spades:   {oldKing, 0xfcdcbd, 0xd5d9e2},
}}

func figureOn(c card.Card) figure { return figures[c.Rank()-card.Jack][c.Suit()] }

// eyes look to the left, from a face turned a little that way.
func eyes(b brush) {
	eye(b.on(b.moved(-6.6, -2).scaled(0.92)))
	eye(b.on(b.moved(3.8, -2)))
}

func eye(b brush) {
	if b.unit() < 0.6 {
		b.fill(outline, b.pixel(-0.3, -0.4))
		return
	}
	b.fill(paper, b.path("M-2.8 0.2 Q0 -2.8 3 0.2 Q0 2.4 -2.8 0.2Z"))
	b.fill(outline, b.disc(-0.5, -0.1, 1.35))
	b.draw(b.path("M-2.8 0 Q0 -2.8 3.1 0.1"))
}

func cheeks(b brush, opacity float64) {
	b.tint(rouge, opacity, union(b.disc(5, 3.6, 2.8), b.disc(-7.8, 3.4, 2)))
}

// fist grips an upright at the origin.
func fist(b brush) {
	b.shape(skin, b.path("M-3.5 -4.5 Q1 -6 3.5 -4 Q6 0 4 4.2 Q0 6 -3.2 4.8 Q-5.4 0 -3.5 -4.5Z"))
	b.hatch("M-4.2 -2 L1 -2.2 M-4.3 0.4 L1.4 0.2 M-4 2.7 L1 2.6")
}

func rose(b brush) {
	petals := b.rosette(5, figured("M0 0 L-2.9 -3.6 C-3.4 -7.4 3.4 -7.4 2.9 -3.6Z"))
	b.fill(outline, petals.stroked(1.6*b.pen()))
	b.fill(rouge, petals)
	b.tint(paper, 0.55, b.rotated(36).rosette(5, figured("M0 0 L-1.7 -2.2 C-2 -4.6 2 -4.6 1.7 -2.2Z")))
	b.jewels(gold, b.disc(0, 0, 1.5))
}

func ladysFeatures(b brush) {
	cheeks(b, 0.28)
	eyes(b)
	if b.fine() {
		b.fill(outline, b.path(`M-9.8 -3 Q-7 -5 -3.8 -2 Q-7 -3.2 -9 -1.8Z M0.8 -2 Q4 -5 7.8 -3 L6.8 -1.7 Q4 -3.3 0.8 -2Z
			M-9.4 -5 Q-7 -7 -4 -5.2 Q-7 -6 -9.4 -5Z M0.5 -5.2 Q4 -7.3 7.6 -4.8 Q4 -6.2 0.5 -5.2Z`))
	}
	b.tint(outline, 0.75, b.path("M-3 -1 Q-3.3 2 -4 3.4 Q-3 4.7 -1.2 4.1").stroked(0.8*b.pen()))
	b.fill(rouge, b.moved(-2, 8).symmetric("M0 -0.6 Q1 -1.4 2 -0.8 L3.5 -0.8 Q2 2 0 1.9"))
	b.hatch("M-5.5 7.1 Q-2 9.4 1.6 7.1")
}

func steel(b brush, shape path) {
	b.fill(paper, shape)
	b.tint(robe, 0.22, shape)
	b.draw(shape)
}

func ermineSpot(g grid) path { return g.path("M0 -1.7 Q1.6 1 0 2 Q-1.6 1 0 -1.7Z") }

func pipMotif(s card.Suit, height float64) motif {
	return func(g grid) path { return pipShape(g.scaled(height/100), s) }
}
