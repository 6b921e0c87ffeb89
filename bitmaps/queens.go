package bitmaps

// roseQueen has loose hair, a veil and a crown of pearls.
func roseQueen(b brush) {
	veil := b.path("M-11 -14 C-19 -8 -17 4 -27 17 L24 17 C16 4 19 -8 11 -14Z")
	b.shape(b.orWhenFlat(lining, paper), veil)
	b.tint(paper, 0.6, veil)
	b.shape(hair, b.symmetric("M0 -17 C10 -17 15 -10 14.5 -2 C14 4 17 8 16.5 13 L16 22 0 22"))
	b.shade("M-9 4 L9 4 10 20 -10 20Z")

	// Gown and necklace.
	b.shape(robe, b.path("M-54 34 C-50 23 -40 15 -28 16 Q-20 16 -14 18 L14 18 C24 15 31 17 36 23 L36 46 -54 46Z"))
	b.fill(lining, b.path("M-45 24 Q-41 19 -36 18.5 Q-40 23 -39 30Z M-35 30 Q-36 21 -30 17.5 Q-31 24 -29 32Z"))
	b.band(gold, 2.6, b.path("M-23 17.5 Q-26 25 -22 34"))
	b.shape(lining, b.path("M-11 26 L9 26 5 46 -7 46Z"))
	b.fill(gold, b.line(0.9, "M-8 31 L4 36 M6 31 L-6 36"))
	b.shape(skin, b.path("M-5 8 L-5 14.5 Q-7 17.5 -15 18.5 C-13 32 11 32 13 18.5 Q6 17.5 4.5 14.5 L5 8Z"))
	b.tint(rouge, 0.15, b.path("M-5 10 L-5 15 Q1 18 4.5 12Z"))
	b.band(gold, 3, b.path("M-15.5 18.5 C-13 32.5 11 32.5 13.5 18.5"))
	if b.finest() {
		b.jewels(paper, b.strung("M-6.5 17.5 Q-1 24.5 5.8 17.5", 8, bead(0.75)))
	}
	b.jewels(rouge, lozenge(1.5, 2)(b.moved(-0.6, 23.6)))

	// Head.
	b.shape(skin, b.path("M-10 -12 L-10.8 -2 C-11 5 -6.5 13.5 -2 13.5 C3 13.5 10.3 7 10.5 -1 L10.5 -12Z"))
	ladysFeatures(b)
	b.shape(hair, b.path(`M-2 -11 C-4 -8 -9 -8.5 -10.6 -3 C-11.5 3 -9 7 -11 12 C-12 15 -10 18 -13 22
		C-18 19 -16.5 13 -15.5 9 C-14 4 -15.5 0 -14.5 -5 C-13 -14 -7 -17 0 -17 C9 -17 14.5 -11 14.8 -3
		C15 3 17.5 8 16 13 C15 17 15 21 10 24 C11 19 7 16 8.5 11 C10 6 10.5 2 9.3 -3 C8 -8 1 -7.5 -2 -11Z`))
	b.hatch("M2 -11 C10 -9 12.5 -4 12.3 2 C12 8 10.5 12 12.5 18 M-6 -11 C-12 -8 -13 -2 -12.7 4 Q-14.5 12 -13.3 18")

	// Crown.
	b.shape(gold, b.symmetric("M0 -24.5 Q1 -18 3.6 -18 Q5.6 -18 6.6 -23 Q7 -17 9.3 -17 Q11 -17 13 -20.5 L10.8 -11.5 Q6 -13.6 0 -13.6"))
	b.jewels(paper, b.stamps("M-13.2 -21.3 L-6.7 -23.8 0 -25.6 6.7 -23.8 13.2 -21.3", bead(1.35)))
	b.fill(rouge, lozenge(1.5, 2)(b.moved(0, -16.6)))
	b.fill(lining, b.stamps("M-6.6 -15.4 L6.6 -15.4", bead(1.1)))

	// A rose in her hand.
	b.fill(outline, b.line(1.3, "M20.5 -8 Q19 12 20.5 33"))
	b.shape(lining, b.path("M20 10 Q20.5 3.5 25.6 3 Q25.6 9 20 10Z"))
	rose(b.on(b.moved(20.3, -9).scaled(0.9)))
	fist(b.on(b.moved(20, 24).scaled(0.88)))
}

// hoodedQueen is grave, in a gabled hood and a wimple, with a candle.
func hoodedQueen(b brush) {
	b.shape(robe, b.path("M-54 34 C-50 22 -36 16 -16 14 L14 14 C24 15 31 17 36 23 L36 42 -54 42Z"))
	b.fill(paper, b.stamps("M-42 23.6 L-35.5 21 -30 24 -26 19 -22 25", func(g grid) path { return star(g.at(0, 0), 4, 2.8*g.unit(), g.unit()) }))
	b.shape(b.orWhenFlat(lining, robe), b.symmetric("M0 -20 L15 -11 Q16 6 20 18 L13 40 0 40"))
	b.shape(paper, b.on(b.moved(-0.6, 0)).symmetric("M0 -15 L12 -8 C13 4 11 12 12.6 19 Q9 28 0 30"))
	b.hatch("M-9.6 15 Q-1 23 9 14.6 M-9.6 20 Q-1 28 9 19.6")
	b.jewels(gold, lozenge(2.4, 3.2)(b.moved(-0.6, 30)))

	// Head.
	b.shape(skin, b.path("M-9.6 -8 L-10 -1 C-10 6 -5.6 14 -2 14 C2.6 14 9 7 9.4 -1 L9.4 -8 0 -15Z"))
	b.shape(hair, b.symmetric("M0 -15 L10 -9 9.6 -4 Q6 -9.4 0 -11"))
	cheeks(b, 0.12)
	eyes(b)
	b.draw(b.path("M-9 -6 Q-6 -6.6 -3.8 -4.8 M0.6 -4.8 Q4 -7 7.4 -5.8"))
	b.tint(outline, 0.75, b.path("M-2.8 -2.6 L-4.2 4 Q-3 5 -1.2 4.4").stroked(0.8*b.pen()))
	b.fill(rouge, b.moved(-2, 8.6).symmetric("M0 -0.8 L1 -1.2 3 0.4 Q1.4 1.6 0 1.5"))

	// Hood and crown.
	b.shape(gold, b.symmetric("M0 -28 L3 -22.6 7.4 -26 7.6 -21 12.4 -22.6 10.6 -13 0 -16"))
	b.band(robe, 5.4, b.path("M-12.6 5 L-13.4 -9.6 0 -17.6 13.2 -9.6 12.4 5"))
	b.fill(paper, b.strung("M-12.6 4.6 L-13.4 -9.6 0 -17.6 13.2 -9.6 12.4 4.6", 15, bead(1.15)))

	candle := b.on(b.moved(21.8, 0))
	candle.tint(gold, 0.4, candle.disc(0, -17, 5.4))
	candle.shape(gold, candle.symmetric("M0 -24 C1 -20 5.4 -14 0 -11.6"))
	candle.fill(rouge, candle.symmetric("M0 -18 C0.6 -16 2.4 -13.4 0 -12.4"))
	candle.shape(paper, candle.path("M-2 -11 L2 -10 2 12 -2 12Z"))
	candle.shape(gold, candle.symmetric("M0 10 L4.8 10 Q4.4 13.6 1.3 14.4 L1.3 29 4.4 33 0 33"))
	fist(candle.on(candle.moved(0, 23).scaled(0.88)))
}

// ruffQueen looks the other way, in red curls, a ruff and a tall diadem, with a mirror.
func ruffQueen(b brush) {
	b.shape(robe, b.path("M-52 34 C-52 20 -38 12 -24 18 L14 18 C24 14 31 17 36 23 L36 42 -52 42Z"))
	b.fill(gold, b.line(1, "M-46 22 L-41 28 M-41 18.6 L-33 28 M-35 17 L-26 28 M-45 27 L-37 17.4 M-38 27 L-30 17.4 M-31 27 L-26 21"))
	b.shape(b.orWhenFlat(lining, robe), b.path("M-21 18 L16 18 9 42 -14 42Z"))
	b.jewels(gold, b.stamps("M-12 28 L-2 31 8 29", lozenge(2.4, 3.2)))

	head := b.on(b.moved(-1.4, 0).mirrored())
	const ruff = "M-16 7 C-22 29 21 29 15.6 7"
	head.beads(paper, union(head.strung(ruff, 13, bead(2.8)), head.path(ruff+"Z")))
	head.hatch("M-8 9 L-16.6 10 M-7 11 L-15 17.6 M-5 13 L-9.4 22 M-2 14 L-2.6 24 M1 14 L4.6 23.6 M4 12 L11.4 20.6 M7 10 L15.8 15")

	head.shape(gold, head.symmetric("M0 -28 Q3 -24.6 5.4 -24.4 L7.6 -25.4 Q9 -22 11 -21 L13.4 -21 Q13 -16 14.6 -12 L0 -10"))
	head.fill(lining, head.stamps("M-10 -17.6 L-5.4 -20.6 5.4 -20.6 10 -17.6", bead(1.4)))
	head.fill(rouge, lozenge(2.2, 3.2)(head.moved(0, -22)))
	head.shape(skin, head.path("M-10 -12 L-10.8 -2 C-11 5 -6 13.6 -2 13.6 C2.6 13.6 10.3 7 10.5 -1 L10.5 -12Z"))
	ladysFeatures(head)
	head.fill(outline, head.disc(4.6, 7, 0.5))
	head.beads(hair, head.strung("M-12.8 -1 C-16 -18 16 -18 12.4 -1", 10, bead(3.3)))
	if b.fine() {
		head.tint(outline, 0.5, head.strung("M-12.8 -1 C-16 -18 16 -18 12.4 -1", 10, figured("M-1.4 0.4 C-1 -2 2 -1.4 1.2 1")).stroked(0.6*b.pen()))
	}
	head.jewels(gold, head.stamps("M-12 5 L11.6 5", lozenge(1.4, 2.4)))

	mirror := b.on(b.moved(21.2, 0))
	mirror.band(gold, 2.4, mirror.path("M0 -4 L0 31"))
	mirror.shape(gold, mirror.symmetric("M0 -22.6 L1.6 -20 C7 -18 7 -5 1.6 -3 L2.8 0 0 2"))
	glass := mirror.symmetric("M0 -18 C4.8 -18 4.8 -5 0 -5")
	mirror.shape(paper, glass)
	mirror.tint(lining, 0.4, glass)
	mirror.fill(paper, mirror.line(0.9, "M-1.6 -11 L1 -15 M-1 -8 L1.8 -12"))
	fist(mirror.on(mirror.moved(0, 23).scaled(0.88)))
}

// lilyQueen is in profile, with a long plait and a crown of leaves.
func lilyQueen(b brush) {
	b.shape(b.orWhenFlat(lining, robe), b.path("M-54 34 C-50 23 -36 17 -12 17 L10 16 C24 16 31 18 36 24 L36 42 -54 42Z"))
	b.band(robe, 4, b.path("M-22 19 Q-22 28 -17 34"))
	b.fill(gold, b.strung("M-44 24.6 Q-36 21.6 -28 23", 3, figured("M-2 2 Q-2.6 -2.4 2.6 -2.4 Q2.6 2 -2 2Z")))
	b.shape(paper, b.path("M-19 17.4 L14 16.4 C15 40 -18 40 -19 17.4Z"))
	b.fill(lining, b.strung("M-15.6 20 C-13 33 9 33 11 19", 9, lozenge(1.4, 2.4)))
	b.shape(skin, b.path("M-4 8 Q-3 16 -11.6 17.4 C-9 27 5 27 8 16.6 Q4 14 5 4Z"))
	b.band(gold, 2.4, b.path("M-4.6 15.4 Q0 17.6 5 14"))

	// Head.
	b.shape(skin, b.path(`M-8 -12 Q-10.6 -7 -9.6 -3 Q-10.6 0.6 -12.6 2.6 Q-12.6 4.2 -10.4 4.6 L-11.2 6.6 -10 7.6
		-10.6 9 -9.2 10 C-10 14.6 -4 14 0 11.6 Q6 8 7 2 L7 -12Z`))
	b.tint(rouge, 0.3, b.disc(-3.4, 4, 3))
	b.fill(rouge, b.path("M-10.6 5.6 L-11.6 6.8 -10.2 7.6 -11 9 -9.4 9.8 -6.8 7.2Z"))
	eye(b.on(b.moved(-5.2, -2)))
	b.draw(b.path("M-8.6 -5.4 Q-5 -7.6 -1.6 -5.4 M-2.4 -2 L-0.8 -3"))
	b.beads(hair, b.strung("M10 2 Q13.6 14 8.6 26", 6, bead(3.2)))
	b.shape(hair, b.path("M-9.6 -9 C-10 -20 10 -22 13.4 -9 C15 -2 12 5 6.6 5 Q2 3 2.4 -3 Q0 -9.6 -9.6 -9Z"))
	b.tint(paper, 0.4, b.path("M2 -8 Q5 -2 8 1 M7 -8 Q10 -5 11 -1").stroked(0.7*b.pen()))
	b.fill(gold, b.line(1.3, "M7.6 6.4 L13.8 5 M8.4 15.4 L14.4 15.6 M6.6 23 L12.4 24.6"))
	b.fill(gold, b.disc(2.6, 6, 2.9).minus(b.disc(2.6, 6, 1.7)))

	// Crown.
	crown := b.on(b.moved(0.6, 0).rotated(4))
	crown.shape(gold, crown.symmetric(`M0 -27.6 Q4.6 -23.6 1.6 -19.6 Q5 -14 8 -18.6 Q6.6 -23 12.4 -24.6
		Q14 -19.6 11 -17.6 L10.6 -10.6 Q5 -12.4 0 -12.4`))
	crown.jewels(paper, crown.stamps("M-5 -19.6 L5 -19.6", bead(1.4)))
	crown.fill(lining, crown.stamps("M-7.4 -14 L0 -15.4 7.4 -14", lozenge(1.8, 2)))

	lily := b.on(b.moved(21.4, 0))
	lily.band(lining, 1.8, lily.path("M0 -10 Q-1 12 0 34"))
	lily.shape(lining, lily.path("M0 12 Q-0.4 3 4.8 -1 Q5.4 8 0 12Z"))
	lily.shape(paper, lily.symmetric("M0 -23 Q2.6 -20 2.2 -16.6 Q4 -19.6 5.8 -18.6 C3 -15 4.6 -9 0 -6.6"))
	lily.fill(gold, lily.symmetric("M0 -18 Q2 -13 0 -9"))
	fist(lily.on(lily.moved(-0.4, 24).scaled(0.88)))
}
