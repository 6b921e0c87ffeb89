package bitmaps

import "xparlor/game/card"

// oldKing has a long white beard, ermine and a sword.
func oldKing(b brush) {
	// Mantle, ermine and chain.
	b.shape(robe, b.path("M-56 34 C-52 21 -36 15 -14 11 L14 11 C24 13 31 16 36 22 L36 46 -56 46Z"))
	b.band(gold, 3, b.path("M-29 15.3 Q-25 24 -26 34"))
	if b.fine() {
		b.fill(gold, b.stamps("M-33 20.5 L-39 22.5 -21 25.5", lozenge(1.3, 1.8)))
	}
	b.shape(lining, b.path("M-11 12 L11 12 9 46 -12 46Z"))
	b.shape(paper, b.on(b.moved(-1, 0)).pair("M9 9 C14 9.5 19 11 21 13 C18 22 15 32 14 46 L7 46 C7 34 8 22 9 9Z"))
	b.fill(outline, b.stamps("M-17.5 17 L-14 23.5 -12 30 M15 18 L11.5 24.5 10 32", ermineSpot))
	b.fill(gold, b.line(1.6, "M-8 20 Q-6 29 -1 30 Q4 29 6 20"))
	b.jewels(gold, b.disc(-1, 31.5, 2.9))

	// Head.
	b.shape(hair, b.symmetric("M0 -12 L13 -12 C16 -5 14.5 1 17 6 C19 13 12 15.5 8 11 L0 11"))
	b.hatch("M13 -7 C14 0 12.5 4 14.5 8 Q15 11.5 12 11 M-13 -7 C-14 0 -12.5 4 -14.5 8 Q-15 11.5 -12 11")
	b.shape(skin, b.path("M-11 -12 L-11.5 -2 C-12 6 -8 15 -2 15 C4 15 11 9 11 0 L11 -12Z"))
	cheeks(b, 0.2)
	b.shape(hair, b.path(`M-11.5 1 C-10 6 -7 7 -2 6 C4 7 9 6 11 -1 C13.5 8 11 15 7 18.5 Q4 24 -2 26.5
		Q-7 24 -9 18.5 C-12.5 14 -13 8 -11.5 1Z`))
	b.hatch("M-2 15 Q-1 20 -2 24 M2.5 14 Q4 17 1.5 22 M-6 14 Q-7 17 -5 21.5 M7.5 11 Q8.5 14 6 17.5")
	b.fill(rouge, b.path("M-5.5 9.5 L1.5 9.5 Q1 12.6 -2 12.6 Q-5 12.6 -5.5 9.5Z"))
	b.shape(hair, b.moved(-2, 0).symmetric("M0 6.2 C3 4 5 8.5 9.5 7 C8 12 2.5 11.5 0 8.8"))
	eyes(b)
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
	fist(sword.on(sword.moved(0, 23)))
}

// merryKing is stout and curly, with an arched crown and a sceptre.
func merryKing(b brush) {
	// A quilted robe, and a chain of office.
	b.shape(robe, b.path("M-56 34 C-54 18 -36 12 -14 11 L14 11 C24 11 31 14 36 20 L36 42 -56 42Z"))
	b.fill(gold, b.stamps("M-44 23.5 L-37 19.5 -30 23 -27 17", pipMotif(card.Hearts, 4.6)))
	b.shape(b.orWhenFlat(lining, paper), b.path("M-21 12 L19 12 C19 44 -22 44 -21 12Z"))
	b.beads(gold, b.strung("M-20.5 13.5 C-19 36 16 36 18 13.5", 13, bead(2.1)))

	// Head.
	b.beads(hair, b.stamps("M-13 -7 L-14.2 -2 13 -7 14 -2 13 3", bead(3.3)))
	b.shape(skin, b.path("M-11 -12 C-13 -4 -14.5 4 -12 9 C-8 18 7 18 11 9 C13.5 3 12 -4 11 -12Z"))
	b.beads(hair, b.strung("M-12 6 C-10 21 8 21 11.5 6", 8, bead(3.6)))
	b.tint(rouge, 0.3, union(b.disc(6, 2.6, 3.2), b.disc(-9, 2.6, 2.6)))
	b.shape(rouge, b.path("M-6.5 8 L3 8 Q2 13.4 -1.8 13.4 Q-5.6 13.4 -6.5 8Z"))
	b.fill(paper, b.path("M-5.4 8.4 L2 8.4 1.2 10.5 -4.6 10.5Z"))
	b.shape(hair, b.moved(-2, 0).symmetric("M0 5 C3 3.4 6 7.5 9.6 3.6 C9.6 9.6 3 9.8 0 7.8"))
	eyes(b)
	b.draw(b.path("M-3.2 -1 C-7 3 -4 6 -0.8 4.6 Q1 3.8 0 2.4 M-9.6 -5 Q-7 -8 -4 -6.2 M0.8 -6.2 Q4.5 -8.2 7.6 -5"))

	// Crown.
	b.shape(robe, b.symmetric("M0 -21 C8 -26 19 -22 12 -12 L0 -12"))
	b.band(gold, 2.6, b.pair("M0 -20.5 C8 -26 18.5 -21.5 12 -13"))
	b.shape(gold, b.symmetric("M0 -28.4 L1.1 -28.4 1.1 -26.6 3.2 -26.6 3.2 -24.4 1.1 -24.4 2.2 -13 0 -13"))
	b.shape(paper, b.symmetric("M0 -14.6 L12 -14 C15 -13.6 15 -8.6 12 -8.8 L0 -9.4"))
	b.fill(outline, b.stamps("M-9.5 -11.6 L-3.2 -12 3.2 -12 9.5 -11.6", ermineSpot))

	sceptre := b.on(b.moved(21.2, 0))
	sceptre.band(gold, 2.6, sceptre.path("M0 -14 L0 40"))
	sceptre.shape(gold, sceptre.symmetric("M0 -16 L3.6 -16 1.2 -11.5 3 -9.5 0 -7"))
	sceptre.shape(rouge, pipMotif(card.Hearts, 9.4)(sceptre.moved(0, -20.5)))
	fist(sceptre.on(sceptre.moved(0, 23)))
}

// sunKing is in profile, with a crown of rays, a square beard and an axe.
func sunKing(b brush) {
	// A cloak over scale armour.
	b.shape(b.orWhenFlat(lining, robe), b.path("M-30 15 L14 12 C24 13 31 16 36 22 L36 42 -30 42Z"))
	b.fill(gold, b.stamps("M-8 27 L-2 27 4 27 10 27 -5 31.5 1 31.5 7 31.5 13 31.5 1 22.5 7 22.5 13 22.5 10 18", figured("M-2.4 -1.6 L2.4 -1.6 Q2.2 1.4 0 2.2 Q-2.2 1.4 -2.4 -1.6Z")))
	b.shape(robe, b.path("M-56 34 C-52 20 -36 13 -12 12 Q-10 28 -16 42 L-56 42Z"))
	b.fill(gold, b.line(1.5, "M-47 26 Q-34 18 -20 17 M-37 27 Q-28 22.5 -19 22 M-26 28 L-19 26.6"))
	b.band(gold, 3, b.path("M-16 13.5 Q-13 24 -17 36"))

	// Head.
	b.shape(hair, b.path("M0 -12 L12 -12 C14 -4 13 1 16 6 C18 14 9 17 3 13Z"))
	b.tint(paper, 0.45, b.path("M8 -6 Q8 4 11 12 M11 -5 Q11 3 14 9").stroked(0.7*b.pen()))
	b.shape(skin, b.path("M-9.4 -12 L-10.6 -5 -9.8 -3.4 Q-14 0 -14.6 3.6 L-10.6 4.8 -10 12 4 10 5 -12Z"))
	b.tint(rouge, 0.2, b.disc(-3.6, 2.6, 2.8))
	b.shape(hair, b.path("M-11.4 5 Q-7 4 -4.5 7 Q1 6 1 -9 L3.6 -9 C3 2 6 10 2 15 L-1 24 -13.6 23 Q-13.6 15 -10.6 10Z"))
	b.tint(paper, 0.45, b.path("M-10 13 Q-12 17 -11 21 M-6.5 13 Q-8.5 17 -7.5 21.5 M-2.6 12 Q-4.5 17 -4 21.5").stroked(0.7*b.pen()))
	b.fill(rouge, b.path("M-11.6 7.8 L-6.4 8.4 -10.8 10.4Z"))
	b.shape(skin, b.path("M3 -3 C7 -6 8 2 3.6 3.6Z"))
	eye(b.on(b.moved(-5.4, -2.2)))
	b.fill(outline, b.path("M-10 -5 L-9.4 -6.6 Q-5 -8 -1.4 -5.4 Q-5 -6.4 -10 -5Z"))

	// Crown.
	b.shape(gold, b.path("M-11 -12 L-15.4 -25 -8 -16 -7.6 -27 -2.6 -16.6 0.6 -28 3.6 -16.6 8.6 -27 9 -16 15 -24.6 12.4 -12Z"))
	b.shape(robe, b.path("M-11.8 -13.6 L13 -13.6 12.6 -8.6 -11 -9Z"))
	b.fill(paper, b.stamps("M-7.5 -11.2 L-2.2 -11.2 3.1 -11.2 8.4 -11.2", lozenge(1.9, 1.7)))

	axe := b.on(b.moved(24, 0))
	axe.band(gold, 2.6, axe.path("M0 -24 L0 40"))
	axe.shape(paper, axe.path("M1.6 -17 L-1.6 -17 Q-4.6 -17.6 -5.6 -22 C-10.6 -16 -10.6 -9 -5.6 -3.6 Q-4.6 -10.6 -1.6 -11 L1.6 -11Z"))
	axe.shade("M1.6 -17 L-4.6 -18 Q-7 -13 -4.6 -9 L1.6 -11Z")
	fist(axe.on(axe.moved(-2, 23)))
}

// furKing looks the other way, over a great moustache, in a fur collar and a
// tall crown of trefoils. He holds a mace.
func furKing(b brush) {
	b.shape(robe, b.path("M-56 34 C-52 21 -36 14 -14 12 L14 12 C24 13 31 16 36 22 L36 42 -56 42Z"))
	b.fill(gold, b.stamps("M-43 23.5 L-36 20.5 -30 24", pipMotif(card.Clubs, 4.8)))
	b.shape(lining, b.path("M-10 12 L10 12 10 42 -12 42Z"))
	b.fill(gold, b.line(1.3, "M-9 25 L-1 29 7 25 M-9 30 L-1 34 7 30"))
	b.beads(paper, union(b.strung("M-22 15 Q-15 21 -13 34", 5, bead(4.2)), b.strung("M18 14 Q12 22 11 36", 5, bead(4.2))))
	b.beads(paper, b.strung("M-16 10 C-10 23 8 23 14 10", 7, bead(4.2)))

	head := b.on(b.moved(-1, 0).mirrored())
	head.beads(hair, head.stamps("M-11.4 -7 L-11.8 -3.4 11.4 -7 11.8 -3.4", bead(2.6)))
	head.shape(skin, head.path("M10 -2 C15 -5 15 4 10 5Z"))
	head.shape(skin, head.path("M-10.6 -12 L-11.4 -1 -10.6 8 Q-8 15.6 -2 15.6 Q8 15.6 10.4 7 L11 -12Z"))
	head.shape(hair, head.moved(-2, 0).symmetric("M0 12.6 L3.4 12.4 Q3.8 17 0 20.6"))
	head.fill(rouge, head.path("M-5.4 8.6 L1.4 8.6 Q1 11.4 -2 11.4 Q-5 11.4 -5.4 8.6Z"))
	head.shape(hair, head.moved(-2, 0).symmetric("M0 5.6 C4 3.6 7 9 12.4 4.4 C12 11.6 4 11.4 0 8.4"))
	eyes(head)
	head.draw(head.path("M-3 -3 Q-3.2 0.6 -5.4 3 Q-4.6 5.2 -2 4.8 Q1.6 5.2 0.8 2.6"))
	head.fill(hair, head.line(1.7, "M-9.4 -5.6 L-4 -5.8 M1 -5.8 L7.4 -5.8"))

	crown := b.on(b.moved(-1, 0))
	crown.shape(lining, crown.symmetric("M0 -21 L12.6 -20 11.4 -12 0 -12"))
	crown.beads(gold, crown.stamps("M-10.4 -22 L0 -23.4 10.4 -22", pipMotif(card.Clubs, 8.6)))
	crown.shape(gold, crown.symmetric("M0 -19.6 L1.6 -19.6 Q5.6 -12 9 -18.4 L12.8 -18.4 11.8 -8.6 0 -9.4"))
	crown.jewels(rouge, crown.stamps("M-7.6 -11.8 L0 -12.6 7.6 -11.8", bead(1.6)))

	mace := b.on(b.moved(20.4, 0))
	mace.band(gold, 2.6, mace.path("M0 -14 L0 40"))
	mace.shape(gold, star(mace.at(0, -15), 8, 6.2*b.unit(), 3.6*b.unit()))
	mace.shape(lining, mace.disc(0, -15, 3))
	fist(mace.on(mace.moved(0, 24)))
}
