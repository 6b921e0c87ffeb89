package bitmaps

import "image"

// drawBack prints a net of interlocking rings on blue, within a white border,
// with a compass rose in the middle.
func (d *Deck) drawBack() Art {
	border := max(1, d.part(0.025))
	art := d.blank().over(d.inset(float64(border)).mask(d.box()), d.style.pick(0x1b3a8c, reducedRed))
	rule := max(1, d.part(0.008))
	frame := border + max(1, d.part(0.024))
	field := d.box().Inset(frame + rule)
	if field.Dx() < 6 || field.Dy() < 6 {
		return art
	}
	net := d.net(field)
	trim := d.inset(float64(frame)).minus(d.inset(float64(frame + rule))).mask(d.box())
	gilt := d.style.pick(0xf2cf72, white)
	if d.size.X < minFullWidth {
		return art.over(net, d.style.pick(0x6f98e6, white)).over(trim, gilt)
	}
	g := percent(square(d.part(0.4)))
	g.origin = pointOf(d.size).times(0.5)
	return art.over(net, d.style.pick(0x5c86d9, white)).
		over(g.disc(0, 0, 52).mask(field), d.style.pick(0x14296a, reducedRed)).
		over(compassRose(g).mask(field), gilt).
		over(trim, gilt)
}

// net repeats one cell of whole pixels over a field, so that every ring looks
// the same, and lines it up on the field's centre.
func (d *Deck) net(field image.Rectangle) *image.Alpha {
	period := 2 * max(3, d.part(0.062))
	g := percent(square(period))
	// An odd side has its centre in the middle of a pixel.
	g.origin = pointOf(image.Pt(field.Dx()%2, field.Dy()%2)).times(0.5)
	motif := func(g grid) path {
		petals := g.rosette(4, figured("M0 -50 C3 -25 25 -3 50 0 C47 -25 25 -47 0 -50Z"))
		return union(petals, lozenge(11, 11)(g))
	}
	cell := new(filler).fill(g.stamps("M0 0 L100 0 0 100 100 100", motif), square(period))

	m := image.NewAlpha(field)
	shift := image.Pt(period-field.Dx()/2%period, period-field.Dy()/2%period)
	for y := range field.Dy() {
		from := cell.Pix[(y+shift.Y)%period*cell.Stride:][:period]
		row := m.Pix[y*m.Stride:][:m.Stride]
		for x := copy(row, from[shift.X:]); x < len(row); {
			x += copy(row[x:], from)
		}
	}
	return m
}

// compassRose is 50 units in radius.
func compassRose(g grid) path {
	ring := func(outer, inner float64) path { return g.disc(0, 0, outer).minus(g.disc(0, 0, inner)) }
	return union(
		ring(50, 46.5),
		g.rosette(4, figured("M0 -44 L8 -14 0 -9 -8 -14Z")),
		g.rotated(45).rosette(4, figured("M0 -35 L5.5 -19 0 -13 -5.5 -19Z")),
		g.rotated(22.5).rosette(8, func(g grid) path { return g.disc(0, -36, 2.6) }),
		g.disc(0, 0, 5.5),
	)
}
