package bitmaps

func (d *Deck) drawBack() Art {
	return d.blank().over(d.inset(float64(d.part(0.03))).mask(d.box()), d.style.pick(0x1d3f8f, reducedRed))
}
