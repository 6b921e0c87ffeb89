package bitmaps

import "xparlor/game/card"

func (f *face) printAce() {
	suit := f.card.Suit()
	mask := f.Emblem(suit)
	if suit == card.Spades {
		g := percent(square(f.part(0.5)))
		g.origin = pointOf(f.size).times(0.5)
		mask = ornateSpade(g).mask(f.box())
	}
	f.art = f.art.over(mask, f.style.suitColor(suit))
}

// ornateSpade is a spade 100 units high, engraved with a lily and flanked by scrolls.
func ornateSpade(g grid) path {
	spade := g.symmetric("M0 -54 C12 -30 47 -16 47 10 C47 35 16 40 4 22 C4.5 35 9 44 17 50 L0 50")
	inline := g.symmetric("M0 -41 C13 -23 40.5 -12 40.5 10 C40.5 29 16 33 6 14 L0 14")
	lily := union(
		g.symmetric("M0 -28 C8 -18 7 -10 1.5 2 L0 2"),
		g.pair("M4 4 C7 -12 27 -12 28 2 C28 9 22 12 18 9 C23 5 19 -1 14 0 Q9 1 7 4Z"),
		g.path("M-8 6 L8 6 8 9.5 -8 9.5Z"),
	)
	scrolls := g.pair("M22 49 C34 52 52 48 55 37 C56 29 46 28 45 34 Q45 38 49 37")
	leaves := g.pair(`M23 45 Q27 37 37 39 Q33 46 23 45Z M13 -44 Q17 -51 25 -49 Q21 -42 13 -44Z
		M25 -34 Q31 -40 38 -36 Q32 -31 25 -34Z M38 -23 Q45 -28 52 -22 Q45 -18 38 -23Z`)
	pen := max(0.8, 2*g.unit())
	return union(spade.minus(inline.stroked(pen), lily), scrolls.stroked(pen), leaves)
}
