package bitmaps

// The figures are drawn back to front, with the origin in the middle of the
// face. The frame is 29 units above it and 27 to its right, and the sash cuts
// the figure off about 35 below.

func (b brush) king() {
	// Mantle, ermine and chain.
	b.shape(robe, b.path("M-56 34 C-52 21 -36 15 -14 11 L14 11 C24 13 31 16 36 22 L36 46 -56 46Z"))
	b.band(gold, 3, b.path("M-29 15.3 Q-25 24 -26 34"))
	if b.fine() {
		b.fill(gold, b.stamps("M-33 20.5 L-39 22.5 -21 25.5", lozenge(1.3, 1.8)))
	}
	b.shape(lining, b.path("M-11 12 L11 12 9 46 -12 46Z"))
	b.shape(paper, b.on(b.moved(-1, 0)).pair("M9 9 C14 9.5 19 11 21 13 C18 22 15 32 14 46 L7 46 C7 34 8 22 9 9Z"))
	b.fill(outline, b.stamps("M-17.5 17 L-14 23.5 -12 30 M15 18 L11.5 24.5 10 32", figured("M0 -1.7 Q1.6 1 0 2 Q-1.6 1 0 -1.7Z")))
	b.fill(gold, b.line(1.6, "M-8 20 Q-6 29 -1 30 Q4 29 6 20"))
	b.jewels(gold, b.disc(-1, 31.5, 2.9))

	// Head.
	b.shape(hair, b.symmetric("M0 -12 L13 -12 C16 -5 14.5 1 17 6 C19 13 12 15.5 8 11 L0 11"))
	b.hatch("M13 -7 C14 0 12.5 4 14.5 8 Q15 11.5 12 11 M-13 -7 C-14 0 -12.5 4 -14.5 8 Q-15 11.5 -12 11")
	b.shape(skin, b.path("M-11 -12 L-11.5 -2 C-12 6 -8 15 -2 15 C4 15 11 9 11 0 L11 -12Z"))
	b.cheeks(0.2)
	b.shape(hair, b.path(`M-11.5 1 C-10 6 -7 7 -2 6 C4 7 9 6 11 -1 C13.5 8 11 15 7 18.5 Q4 24 -2 26.5
		Q-7 24 -9 18.5 C-12.5 14 -13 8 -11.5 1Z`))
	b.hatch("M-2 15 Q-1 20 -2 24 M2.5 14 Q4 17 1.5 22 M-6 14 Q-7 17 -5 21.5 M7.5 11 Q8.5 14 6 17.5")
	b.fill(rouge, b.path("M-5.5 9.5 L1.5 9.5 Q1 12.6 -2 12.6 Q-5 12.6 -5.5 9.5Z"))
	b.shape(hair, b.moved(-2, 0).symmetric("M0 6.2 C3 4 5 8.5 9.5 7 C8 12 2.5 11.5 0 8.8"))
	b.eyes()
	b.draw(b.path("M-2.8 -4 C-2.8 0 -4.8 2 -4.8 3.8 Q-3 5.4 0 4.2"))
	b.fill(outline, b.path("M-10 -5 Q-7 -8 -3.2 -6 L-3 -4.6 Q-7 -6.6 -10 -5Z M0 -4.6 L0.3 -6 Q5 -8.2 8.5 -4.6 Q5 -6.6 0 -4.6Z"))

	// Crown.
	b.shape(robe, b.symmetric("M0 -25 C7 -25 12 -22 11.5 -13 L0 -13"))
	b.shape(gold, b.symmetric("M0 -27 L3.2 -22 1.6 -19.5 Q4.5 -15.5 7 -19 L7.6 -23 Q9.5 -16 12 -19 L15 -23.5 12.5 -12 0 -12"))
	b.jewels(gold, b.stamps("M-14.8 -24 L-7.6 -23.5 7.6 -23.5 14.8 -24", bead(1.3)))
	b.shape(gold, b.symmetric("M0 -15 Q7 -15 13.2 -13.6 L12.6 -8.8 Q7 -10.2 0 -10.2"))
	b.fill(rouge, lozenge(2.6, 1.9)(b.moved(0, -12.6)))
	b.fill(lining, b.stamps("M-7.6 -12.1 L7.6 -12.1", bead(1.4)))

	sword := b.on(b.moved(21, 0))
	sword.shape(paper, sword.symmetric("M0 -27.5 L2.6 -21 2.6 15 0 15"))
	sword.shade("M0 -27.5 L2.6 -21 2.6 15 0 15Z")
	sword.band(gold, 3, sword.path("M0 16 L0 29"))
	sword.shape(gold, sword.symmetric("M0 13.5 Q4 15 6.5 12.5 Q7.5 18 0 17.8"))
	sword.shape(gold, sword.disc(0, 30.5, 2.4))
	sword.on(sword.moved(0, 23)).fist()
}

func (b brush) queen() {
	veil := b.path("M-11 -14 C-19 -8 -17 4 -27 17 L24 17 C16 4 19 -8 11 -14Z")
	b.shape(lining, veil)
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
	if b.lavish() {
		b.jewels(paper, b.strung("M-6.5 17.5 Q-1 24.5 5.8 17.5", 8, bead(0.75)))
	}
	b.jewels(rouge, lozenge(1.5, 2)(b.moved(-0.6, 23.6)))

	// Head.
	b.shape(skin, b.path("M-10 -12 L-10.8 -2 C-11 5 -6.5 13.5 -2 13.5 C3 13.5 10.3 7 10.5 -1 L10.5 -12Z"))
	b.cheeks(0.28)
	b.eyes()
	if b.fine() {
		b.fill(outline, b.path(`M-9.8 -3 Q-7 -5 -3.8 -2 Q-7 -3.2 -9 -1.8Z M0.8 -2 Q4 -5 7.8 -3 L6.8 -1.7 Q4 -3.3 0.8 -2Z
			M-9.4 -5 Q-7 -7 -4 -5.2 Q-7 -6 -9.4 -5Z M0.5 -5.2 Q4 -7.3 7.6 -4.8 Q4 -6.2 0.5 -5.2Z`))
	}
	b.tint(outline, 0.75, b.path("M-3 -1 Q-3.3 2 -4 3.4 Q-3 4.7 -1.2 4.1").stroked(0.8*b.pen()))
	b.fill(rouge, b.moved(-2, 8).symmetric("M0 -0.6 Q1 -1.4 2 -0.8 L3.5 -0.8 Q2 2 0 1.9"))
	b.hatch("M-5.5 7.1 Q-2 9.4 1.6 7.1")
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
	b.fill(outline, b.line(1.3, "M20.5 2 Q19 16 20.5 33"))
	b.shape(lining, b.path("M20 16 Q20.5 9.5 26 9 Q26 15 20 16Z"))
	b.on(b.moved(20.3, 1)).rose()
	b.on(b.moved(20, 24).scaled(0.88)).fist()
}

func (b brush) jack() {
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
	b.on(b.moved(-5.4, -2).scaled(0.95)).eye()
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

	pike := b.on(b.moved(21.5, 0))
	pike.band(gold, 2.6, pike.path("M0 -10 L0 42"))
	pike.shape(paper, pike.symmetric("M0 -27.5 Q1 -22 3.8 -17 Q3 -13.5 1.2 -12 Q3.5 -11.5 4.6 -13 Q4.4 -9 0 -8.6"))
	pike.shade("M0 -27.5 Q1 -22 3.8 -17 L0 -11Z")
	pike.shape(rouge, pike.symmetric("M0 -8.5 Q3 -8 3.2 -1.5 L0 -2"))
	pike.on(pike.moved(-0.5, 23)).fist()
}

// eyes look to the left, from a face turned a little that way.
func (b brush) eyes() {
	b.on(b.moved(-6.6, -2).scaled(0.92)).eye()
	b.on(b.moved(3.8, -2)).eye()
}

func (b brush) eye() {
	if b.unit() < 0.6 {
		b.fill(outline, b.pixel(-0.3, -0.4))
		return
	}
	b.fill(paper, b.path("M-2.8 0.2 Q0 -2.8 3 0.2 Q0 2.4 -2.8 0.2Z"))
	b.fill(outline, b.disc(-0.5, -0.1, 1.35))
	b.draw(b.path("M-2.8 0 Q0 -2.8 3.1 0.1"))
}

func (b brush) cheeks(opacity float64) {
	b.tint(rouge, opacity, union(b.disc(5, 3.6, 2.8), b.disc(-7.8, 3.4, 2)))
}

// fist grips an upright at the origin.
func (b brush) fist() {
	b.shape(skin, b.path("M-3.5 -4.5 Q1 -6 3.5 -4 Q6 0 4 4.2 Q0 6 -3.2 4.8 Q-5.4 0 -3.5 -4.5Z"))
	b.hatch("M-4.2 -2 L1 -2.2 M-4.3 0.4 L1.4 0.2 M-4 2.7 L1 2.6")
}

func (b brush) rose() {
	petals := b.rosette(5, figured("M0 0 L-2.9 -3.6 C-3.4 -7.4 3.4 -7.4 2.9 -3.6Z"))
	b.fill(outline, petals.stroked(1.6*b.pen()))
	b.fill(rouge, petals)
	b.tint(paper, 0.55, b.rotated(36).rosette(5, figured("M0 0 L-1.7 -2.2 C-2 -4.6 2 -4.6 1.7 -2.2Z")))
	b.jewels(gold, b.disc(0, 0, 1.5))
}
