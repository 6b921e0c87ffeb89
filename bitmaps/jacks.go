package bitmaps

import "xparlor/game/card"

// minstrel is in profile, with a feather in his cap and a lute.
func minstrel(b brush) {
	// Slashed sleeves and doublet.
	b.shape(robe, b.path("M-55 34 C-51 22 -38 15 -14 14 L12 13 C24 14 31 17 36 23 L36 46 -55 46Z"))
	b.fill(gold, b.path(`M-46 25 Q-43 21 -39 20 Q-42 24 -42 29Z M-38 29 Q-37 20 -33 18 Q-34 24 -33 30Z
		M-30 31 Q-30 21 -26 17 Q-27 24 -25.5 32Z`))
	b.shape(lining, b.path("M-18 15 L14 14 Q11 30 12 46 L-15 46 Q-15 28 -18 15Z"))
	b.band(gold, 3, b.path("M-19 15.5 Q-16 28 -16 40 M14 15 Q11 30 12 44"))
	b.draw(b.path("M-2 20 L-2 42"))
	b.fill(gold, b.stamps("M-2 25.5 L-2 30 -2 34.5", figured("M-6.5 -1.5 L0 -0.4 6.5 -1.5 6.5 0 0 1.6 -6.5 0Z")))

	// Collar, and the head in profile.
	b.shape(skin, b.path("M-4 8 L-5 18 6 18 6 4Z"))
	b.shape(paper, b.path("M-6 13.5 Q0 16.5 8 12 L12 18 Q7 24 1 22.5 L-2 17.5 -4.5 22.5 Q-10 21.5 -11.5 18Z"))
	b.shape(skin, b.path(`M-9 -12 Q-10.6 -7 -10 -3.5 L-13.6 2.8 Q-13.6 4.2 -10.6 4.6 L-11.1 6.8 -9.9 7.8 -10.5 9
		-9.4 10.2 C-10.6 15 -4 15 1 12 Q7 9 8 2 L8 -12Z`))
	b.tint(rouge, 0.22, b.disc(-3, 4.5, 3.2))
	b.fill(rouge, b.path("M-11 6.6 L-6.8 7.4 -10.4 9.3Z"))
	b.hatch("M-10 7.8 Q-8 8 -6.5 7")
	eye(b.on(b.moved(-5.4, -2).scaled(0.95)))
	b.draw(b.path("M-9 -5.4 Q-5.5 -7.2 -2 -5.2"))
	b.shape(hair, b.path(`M-10.5 -12 L-11 -8 Q-4 -8 0.5 -8.5 C1 -3 3 1 1.5 6 C0.5 12 6 14 10 13
		C15.5 13 16.5 8 14.5 4 C13 0 15 -6 12 -13Z`))
	b.hatch("M4 -8 C4 -2 7 3 5 8 Q5.5 11 8 10.3 M8.5 -8 C8.5 -2 11.5 3 11.5 7 Q11.5 9.5 9.5 9")

	// Cap and feather.
	b.shape(robe, b.path("M-11 -12 C-18 -16 -15 -23 -5 -24 C5 -25 16 -21 16 -14 Q16 -10 12 -9Z"))
	b.shade("M-13.5 -15 Q0 -20 15.5 -12 L12 -9 -11 -12Z")
	b.shape(gold, b.path("M-12 -14.6 Q1 -16 13.6 -11.6 L12.8 -7.2 Q1 -11.4 -11.6 -10Z"))
	b.shape(paper, b.path("M-7 -14 C-7 -25 4 -30 15 -26.5 L12 -25 14.5 -23 10 -22.6 10.5 -20.4 5.5 -20.6 5 -18.4 Q-2 -19 -7 -14Z"))
	b.hatch("M-7 -14 Q-1 -25 11 -25.2")
	b.jewels(rouge, b.disc(-6.6, -13.2, 2.2))

	// The neck of a lute.
	lute := b.on(b.moved(20.8, 0))
	lute.fill(outline, lute.line(1.1, "M-3.6 -22 L3.6 -22 M-3.6 -18 L3.6 -18"))
	lute.jewels(rouge, lute.stamps("M-3.8 -22 L3.8 -22 -3.8 -18 3.8 -18", bead(1.2)))
	lute.shape(gold, lute.symmetric("M0 -27 Q2.6 -27 2 -23 L2.2 -10 2.4 19 C3 24 9 26 10 40 L0 40"))
	lute.fill(outline, lute.line(0.7, "M-2 -10 L2 -10 M-2 -5 L2 -5 M-2 0 L2 0 M-2 4 L2 4 M-2 8 L2 8"))
	lute.fill(outline, lute.disc(0, 31, 2.8))
	lute.hatch("M-0.7 -22 L-0.9 36 M0.7 -22 L0.9 36")
	fist(lute.on(lute.moved(0, 18).scaled(0.9)))
}

// guard is in armour, with a plumed helmet and a pike.
func guard(b brush) {
	b.shape(robe, b.path("M-55 34 C-51 22 -38 16 -14 14 L12 13 C24 14 31 17 36 23 L36 42 -55 42Z"))
	b.fill(gold, b.line(1.4, "M-44 22.6 L-41 29 M-39 20 L-36 29"))
	b.shape(b.orWhenFlat(lining, robe), b.path("M-18 14 L15 14 13 42 -16 42Z"))
	b.fill(paper, pipMotif(card.Spades, 10)(b.moved(-0.6, 28.6)))
	b.band(gold, 2.6, b.path("M-13 18 Q-10 28 -12 38 M13 16 Q10 28 12 40"))
	steel(b, b.path("M-36 30 C-37 16 -26 11 -15 14 Q-14 24 -20 32Z"))
	b.draw(b.path("M-35 22 Q-26 19 -17 27 M-31 16 Q-23 15 -15 21"))
	steel(b, b.path("M-9 8 L9 8 13 16 Q-1 27 -14 16Z"))
	b.jewels(gold, b.stamps("M-8 16.6 L-1 19 6.6 16.6", bead(1)))

	// Head.
	b.shape(hair, b.path("M-12.6 -9 L12.6 -9 Q15 2 12.6 8 L-12.4 8 Q-14.4 2 -12.6 -9Z"))
	b.shape(skin, b.path("M-10.4 -12 L-11 -1 -9.6 8 -4.6 14 1.4 14 9 8 10.6 -1 10.4 -12Z"))
	cheeks(b, 0.15)
	eyes(b)
	b.draw(b.path("M-2.8 -3.6 L-5 3.6 -0.8 4.4"))
	b.fill(outline, b.path("M-9.8 -6.4 L-3.2 -5.4 -3.2 -4 -9.8 -5.2Z M0.2 -5.4 L7.8 -6.6 7.8 -5.4 0.2 -4Z"))
	b.fill(rouge, b.line(1.2, "M-4.4 9.6 L0.6 9.6"))
	b.fill(hair, b.moved(-2, 0).symmetric("M0 5.6 Q3 5 7.4 7.8 Q3 8.8 0 7.2"))

	// Helmet.
	b.shape(rouge, b.path("M-3 -20 C-6 -30 10 -30 15 -23 L13 -22.6 Q17 -19 16 -13 L13.6 -15 12 -11Z"))
	steel(b, b.symmetric("M0 -23.6 C7 -22.6 11.6 -18 11.6 -10 L0 -10"))
	b.shade("M2 -23.2 C8 -21.6 11.6 -17 11.6 -10 L6 -10 Q6.6 -18 2 -23.2Z")
	b.band(gold, 2.6, b.path("M-1 -23.4 Q-2.4 -17 -2 -11"))
	b.shape(gold, b.symmetric("M0 -12.4 Q9 -12.4 16.4 -9.6 Q16 -6.6 12 -7.2 Q6 -8.6 0 -8.4"))

	pike := b.on(b.moved(21.5, 0))
	pike.band(gold, 2.6, pike.path("M0 -10 L0 42"))
	pike.shape(paper, pike.symmetric("M0 -27.5 Q1 -22 3.8 -17 Q3 -13.5 1.2 -12 Q3.5 -11.5 4.6 -13 Q4.4 -9 0 -8.6"))
	pike.shade("M0 -27.5 Q1 -22 3.8 -17 L0 -11Z")
	pike.shape(rouge, pike.symmetric("M0 -8.5 Q3 -8 3.2 -1.5 L0 -2"))
	fist(pike.on(pike.moved(-0.5, 23)))
}

// archer looks the other way, freckled, in a peaked hat and a dagged cape, with an arrow.
func archer(b brush) {
	b.shape(robe, b.path("M-55 34 C-51 23 -38 17 -14 15 L12 14 C24 15 31 18 36 24 L36 42 -55 42Z"))
	b.band(gold, 3, b.path("M-38 20.6 L-30 32 M-45 25 L-41 31"))
	b.fill(gold, b.line(1, "M-5 28 L3 32 -5 36 M3 28 L-5 32 3 36"))
	b.shape(b.orWhenFlat(lining, paper), b.path("M-9 10 Q-18 15 -30 17.4 L-29 24 -23 21.6 -21 28 -15 24.6 -11 31 -6 25.6 -1 29 4 25.6 9 32 12 24 18 26 18 15 Q12 14 9 10Z"))
	b.shape(skin, b.path("M-5.6 8 L-6 16 -1 22 4.6 16 4.6 8Z"))
	b.jewels(gold, b.disc(-1, 23.4, 1.9))

	head := b.on(b.moved(-1, 0).mirrored())
	head.shape(hair, head.path("M-11 -10 L-14.6 -2 -12 -2.6 -13.4 4 -9 3 9 7 14 6.6 12.6 3 15.4 1.6 13 -2 14.6 -4 11 -11Z"))
	head.shape(skin, head.path("M-10 -12 L-10.8 -1 C-11 7 -6 13.4 -2 13.4 C4 13.4 10 8 10.2 0 L10.2 -12Z"))
	cheeks(head, 0.2)
	if b.fine() {
		head.fill(hair, head.stamps("M-8.6 2.4 L-6.8 3 -8 4.2 3.4 2.6 5.6 2.2 4.8 4 7 3.4", bead(0.45)))
	}
	eyes(head)
	head.draw(head.path("M-3 0 Q-6 4 -1.4 4"))
	head.shape(paper, head.path("M-6 7 Q-1 8.2 3.2 6.4 Q1.6 10.4 -2 10.2 Q-5 10 -6 7Z"))
	head.shape(hair, head.path("M-11 -11 L-11 -4.6 -7.6 -7.6 -5.6 -5.4 -2.6 -8 0.6 -5.4 3 -8 7.4 -5 7.8 -7 10.8 -1.6 11 -11Z"))

	// Hat.
	head.shape(b.orWhenFlat(lining, paper), head.path("M-13 -11 Q-6 -21 4 -26.4 Q10 -21 12.6 -10Z"))
	head.shape(rouge, head.path("M3 -13 Q4 -24 14 -28 Q14.4 -18 3 -13Z"))
	head.hatch("M3 -13 L12 -25.4")
	head.shape(robe, head.path("M-17.6 -9.6 Q-2 -13.6 13.6 -17.6 L13 -7.6 Q0 -10.4 -17.6 -9.6Z"))
	head.fill(gold, head.line(1, "M-11 -10.8 Q1 -13.2 12.6 -16.2"))

	arrow := b.on(b.moved(22, 0))
	arrow.shape(rouge, arrow.symmetric("M0 -21 L4 -25.6 4 -12 0 -7"))
	arrow.fill(paper, arrow.pair("M0 -17 L3.6 -21 3.6 -18.6 0 -14.6Z M0 -12.4 L3.6 -16.4 3.6 -14.4 0 -10.4Z"))
	arrow.band(gold, 2, arrow.path("M0 -26 L0 40"))
	fist(arrow.on(arrow.moved(-0.5, 23)))
}

// herald wears a turban and a chequered tabard, and carries a trumpet.
func herald(b brush) {
	b.shape(lining, b.path("M-55 34 C-51 22 -38 16 -14 15 L12 14 C24 14 31 17 36 23 L36 42 -55 42Z"))
	b.fill(paper, b.line(1.5, "M-44 24 L-44 29 M-39 21.4 L-39 29 M-34 19.4 L-34 29"))
	b.shape(robe, b.path("M-29 15.6 L-8 13.6 8 13.6 17 14.6 15 42 -25 42Z"))
	b.fill(gold, b.stamps("M-21.6 20.6 L-13.6 20.6 10.4 20.6 -17.6 26 -9.6 26 -1.6 26 6.4 26 -13.6 31.4 -5.6 31.4 2.4 31.4 10.4 31.4", lozenge(2.9, 3.9)))
	b.shape(skin, b.path("M-5.4 8 L-5.4 17 4.6 17 5 8Z"))
	b.shape(paper, b.path("M-7 13.4 Q-1 18 6.4 13 L7.6 17.6 Q-1 23.6 -8.4 18Z"))

	// Head.
	b.beads(hair, b.stamps("M-11.6 -5 L-12 -1 11.6 -5 12.4 -1 11.4 3", bead(2.6)))
	b.shape(skin, b.path("M-10 -12 L-10.6 -1 C-10.4 6 -6 14 -2 14 C3 14 10 8 10.2 -1 L10.2 -12Z"))
	cheeks(b, 0.2)
	eyes(b)
	b.draw(b.path("M-2.8 -2 Q-3.4 1.4 -4.8 3.2 Q-3 5.2 0 3.8 M-9.4 -5 Q-7 -6.8 -4 -5.4 M0.6 -5.4 Q4 -7.2 7.4 -5"))
	b.fill(rouge, b.path("M-5.6 7.6 Q-2 7 2.2 7.2 Q0.6 10.4 -2 10.3 Q-4.4 10.2 -5.6 7.6Z"))
	b.hatch("M-5.8 7.5 Q-2 9.4 2.6 7")

	// Turban.
	b.shape(robe, b.symmetric("M0 -27 Q7 -27 8 -20 L0 -20"))
	b.shape(paper, b.symmetric("M0 -20 C10 -28 21 -16 11.4 -5 Q7 -9.6 0 -10.6"))
	b.fill(lining, b.pair("M0 -12 Q6 -19.6 13.4 -18.6 L14.6 -15.4 Q7 -16.6 0 -11Z"))
	b.draw(b.pair("M0 -11 Q8 -13.6 13.8 -9.4 M0 -14 Q3 -20 9.4 -21.8"))
	b.shape(gold, lozenge(3.8, 5.2)(b.moved(-0.6, -14.6)))
	b.fill(rouge, lozenge(1.9, 2.8)(b.moved(-0.6, -14.6)))

	trumpet := b.on(b.moved(21.2, 0))
	trumpet.shape(lining, trumpet.path("M-4 -6 L4 -6 4 12 0 8 -4 12Z"))
	trumpet.shape(gold, trumpet.symmetric("M0 -25 L5.2 -25 Q1.4 -20 1.2 -8 L1.2 40 0 40"))
	trumpet.shape(gold, trumpet.symmetric("M0 -26.8 C7 -26.8 7 -23.6 0 -23.6"))
	trumpet.beads(gold, trumpet.stamps("M0 -8 L0 14", bead(1.9)))
	fist(trumpet.on(trumpet.moved(0, 23)))
}
