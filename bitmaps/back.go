package bitmaps

import "image"

// BackDesign is a choice of picture for the backs of the cards.
type BackDesign uint8

// The designs, in the order of the words of the -back flag.
const (
	classicBack BackDesign = iota // interlocking rings and a compass rose, on blue
	webBack                       // a spider in its web, on plum
	wavesBack                     // a ship among waves, on teal
	starsBack                     // a comet among stars, on wine red
)

// backs are all alike in plan: within a white border and a gilt rule lies a
// pattern, and in the middle a gilt badge, 50 units in radius, on a dark disc.
var backs = [...]struct {
	ground, thread, disc rgb
	pattern              func(d *Deck, field image.Rectangle) *image.Alpha
	badge                motif
}{
	classicBack: {0x1b3a8c, 0x5c86d9, 0x14296a, (*Deck).net, compassRose},
	webBack:     {0x351a4d, 0xb9a3d6, 0x241036, (*Deck).web, spiderBadge},
	wavesBack:   {0x0b5f73, 0x6fcbd0, 0x07404f, (*Deck).waves, shipBadge},
	starsBack:   {0x8e1428, 0xe89a6c, 0x5e0b1c, (*Deck).stars, cometBadge},
}

func (d *Deck) drawBack(design BackDesign) Art {
	back := backs[design]
	border := max(1, d.part(0.025))
	art := d.blank().over(d.inset(float64(border)).mask(d.box()), d.style.pick(back.ground, reducedRed))
	rule := max(1, d.part(0.008))
	frame := border + max(1, d.part(0.024))
	field := d.box().Inset(frame + rule)
	if field.Dx() < 6 || field.Dy() < 6 {
		return art
	}
	art = art.over(back.pattern(d, field), d.style.pick(back.thread, white))
	gilt := d.style.pick(0xf2cf72, white)
	if d.size.X >= minFullWidth {
		g := percent(square(d.part(0.4)))
		g.origin = pointOf(d.size).times(0.5)
		art = art.over(g.disc(0, 0, 52).mask(field), d.style.pick(back.disc, reducedRed)).over(back.badge(g).mask(field), gilt)
	}
	return art.over(d.inset(float64(frame)).minus(d.inset(float64(frame+rule))).mask(d.box()), gilt)
}

func badgeRim(g grid) path { return g.disc(0, 0, 50).minus(g.disc(0, 0, 46.5)) }

func compassRose(g grid) path {
	return union(
		badgeRim(g),
		g.rosette(4, figured("M0 -44 L8 -14 0 -9 -8 -14Z")),
		g.rotated(45).rosette(4, figured("M0 -35 L5.5 -19 0 -13 -5.5 -19Z")),
		g.rotated(22.5).rosette(8, func(g grid) path { return g.disc(0, -36, 2.6) }),
		g.disc(0, 0, 5.5),
	)
}

func spiderBadge(g grid) path {
	legs := g.pair("M4 -11 L14 -22 11 -39 M6 -8 L24 -16 30 -28 M6 -4 L26 -1 36 13 M5 -1 L21 14 19 35")
	abdomen := g.symmetric("M0 -2 C15 -1 15 22 0 31").minus(g.path("M-4.5 6 L4.5 6 1 13 4.5 20 -4.5 20 -1 13Z"))
	return union(badgeRim(g), legs.stroked(max(0.9, 3*g.unit())), abdomen, g.disc(0, -8, 7.5), g.pair("M1 -14 L2 -22 5.5 -14Z"))
}

func shipBadge(g grid) path {
	return union(
		badgeRim(g),
		g.path(`M-32 11 Q0 17 33 9 Q29 20 21 25 L-22 25 Q-29 20 -32 11Z M3 -31 Q25 -15 27 6 L3 9 Q9 -10 3 -31Z
			M-5 -27 L-5 9 -28 7 Q-20 -12 -5 -27Z M-2.4 -41 L13 -37.5 0.4 -34 0.4 14 -2.4 14Z`),
		g.line(2.8, "M-25 31 Q-19 36 -12.5 31 Q-6 36 0 31 Q6 36 12.5 31 Q19 36 25 31"),
	)
}

func cometBadge(g grid) path {
	return union(
		badgeRim(g),
		star(g.at(14, -13), 5, 24*g.unit(), 10.5*g.unit()),
		g.path("M-3 -11 Q-26 -6 -38 13 Q-22 0 0 -6Z M-2 -1 Q-22 9 -29 29 Q-18 14 -3 6Z M11 4 Q-7 16 -13 38 Q-1 18 16 6Z"),
		star(g.at(-17, -27), 4, 8*g.unit(), 2.6*g.unit()),
		star(g.at(19, 26), 4, 9*g.unit(), 3*g.unit()),
	)
}
