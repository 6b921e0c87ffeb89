package bitmaps

import (
	"cmp"
	"math"
	"slices"
)

// hinter fits letters to the pixel grid, which x/image does not do.
//
// Each axis is treated alone. The places where an outline runs square to the
// axis are its edges, and two edges with a stroke's width of ink between them
// are a stem. Stems, the baseline and the other lines that letters share are
// pinned to whole pixels, and all else is stretched evenly between the pins.
type hinter struct {
	scale     float64 // pixels to a font unit
	capHeight int
	guides    []pin   // the level lines that letters share
	upright   float64 // the usual widths of stems, in font units
	level     float64
	gap       int // pixels between two letters of small text; zero for large text
}

// pin ties a coordinate in a drawing's units to one in pixels.
type pin struct{ unit, pixel float64 }

func newHinter(pixels int, bold bool) hinter {
	h := hinter{scale: float64(pixels) / em, upright: 197, level: 155}
	if bold {
		h.upright, h.level = 308, 195
	}
	// Small letters read better a little too tall than a little too short.
	h.capHeight = max(1, round(capHeight*h.scale+0.05))
	small := math.Round(xHeight*h.scale + 0.2)
	if h.capHeight >= 6 {
		small = min(small, float64(h.capHeight-2)) // room for the dot of an i
	}
	h.guides = []pin{
		{0, 0},
		{-xHeight, -small},
		{-capHeight, -float64(h.capHeight)},
		{-ascender, -max(float64(h.capHeight), math.Round(ascender*h.scale))},
		{descender, math.Round(descender * h.scale)},
	}
	switch {
	case pixels < 13:
		h.gap = 1
	case pixels < 20:
		h.gap = 2
	}
	return h
}

// fit returns the form in pixels.
func (h *hinter) fit(form letterform) path {
	across, down := h.pinsAcross(form), h.pinsDown(form)
	return form.flattened(func(p point) point {
		return point{stretch(across, h.scale, p.x), stretch(down, h.scale, p.y)}
	})
}

// bearings converts the space on each side of a letter to pixels. Rounding
// each by itself would leave some pairs of small letters touching and others
// far apart, so all ordinary bearings are made the same.
func (h *hinter) bearings(left, right float64) (int, int) {
	const tight, loose = 45, 230
	side := func(units float64, ordinary, narrow int) int {
		switch {
		case h.gap == 0 || units < -tight:
			return round(units * h.scale)
		case units < tight:
			return narrow
		case units < loose:
			return ordinary
		default:
			return max(ordinary, round(units*h.scale))
		}
	}
	return side(left, h.gap-1, 0), side(right, 1, 1)
}

// edge is a stretch of outline that is square to an axis.
type edge struct {
	at       float64 // along the axis
	from, to float64 // across it
	opens    bool    // the ink lies on the side of greater coordinates
}

// edges finds the upright edges of a form, as seen through a rotation.
func (form letterform) edges(view func(point) point) []edge {
	var all []edge
	for _, c := range form {
		for _, a := range c {
			control := view(a.control)
			for i, end := range [...]point{view(a.from), view(a.to)} {
				d := control.sub(end)
				if math.Abs(d.y) < 25 || math.Abs(d.x) > 0.04*math.Abs(d.y) {
					continue
				}
				all = withEdge(all, edge{end.x, min(end.y, control.y), max(end.y, control.y), (d.y < 0) == (i == 0)})
			}
		}
	}
	return all
}

func withEdge(all []edge, e edge) []edge {
	for i, old := range all {
		if old.opens == e.opens && math.Abs(old.at-e.at) < 8 {
			all[i].from, all[i].to = min(old.from, e.from), max(old.to, e.to)
			return all
		}
	}
	return append(all, e)
}

// stem is a stroke between two edges.
type stem struct{ lo, hi, length float64 }

// stems pairs the edges, and lists the longest stems first.
func stems(edges []edge, usual float64) []stem {
	var all []stem
	for _, a := range edges {
		for _, b := range edges {
			width, overlap := b.at-a.at, min(a.to, b.to)-max(a.from, b.from)
			if a.opens && !b.opens && overlap > 0 && width > 0.5*usual && width < 1.65*usual {
				all = append(all, stem{a.at, b.at, overlap})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b stem) int { return cmp.Compare(b.length, a.length) })
	return all
}

// thickness is a stem's width in whole pixels. Stems near the usual width all
// round the same way.
func (h *hinter) thickness(s stem, usual float64) float64 {
	width := s.hi - s.lo
	if math.Abs(width-usual)*h.scale < 0.6 {
		width = usual
	}
	return max(1, math.Round(width*h.scale))
}

func (h *hinter) pinsAcross(form letterform) []pin {
	lo, hi := form.extent()
	// Of stems that overlap, like an i and its dot, only the longest can be pinned.
	var found []stem
	for _, s := range stems(form.edges(func(p point) point { return p }), h.upright) {
		if !slices.ContainsFunc(found, func(t stem) bool { return s.lo < t.hi && t.lo < s.hi }) {
			found = append(found, s)
		}
	}
	slices.SortStableFunc(found, func(a, b stem) int { return cmp.Compare(a.lo, b.lo) })
	// Each stem is placed from the one before, so that like counters stay alike.
	pins := []pin{{lo.x, 0}}
	last := pins[0]
	for _, s := range found {
		thick := h.thickness(s, h.upright)
		space := (s.lo - last.unit) * h.scale
		start := last.pixel + math.Round(space)
		if len(pins) > 1 && s.lo-last.unit > 100 {
			start = max(start, last.pixel+1)
		}
		pins = withPin(withPin(pins, pin{s.lo, start}), pin{s.hi, start + thick})
		last = pins[len(pins)-1]
	}
	return withPin(pins, pin{hi.x, max(1, last.pixel+math.Round((hi.x-last.unit)*h.scale))})
}

func (h *hinter) pinsDown(form letterform) []pin {
	edges := form.edges(func(p point) point { return point{p.y, -p.x} })
	var pins []pin
	for _, e := range edges {
		if pixel, ok := h.onGuide(e.at, e.opens); ok {
			pins = withPin(pins, pin{e.at, pixel})
		}
	}
	var floating []stem
	for _, s := range stems(edges, h.level) {
		thick := h.thickness(s, h.level)
		if top, ok := h.onGuide(s.lo, true); ok {
			pins = withPin(pins, pin{s.hi, top + thick})
		} else if bottom, ok := h.onGuide(s.hi, false); ok {
			pins = withPin(pins, pin{s.lo, bottom - thick})
		} else {
			floating = append(floating, s)
		}
	}
	for _, s := range floating {
		thick := h.thickness(s, h.level)
		top := math.Round(stretch(pins, h.scale, (s.lo+s.hi)/2) - thick/2)
		pins = withPin(withPin(pins, pin{s.lo, top}), pin{s.hi, top + thick})
	}
	return pins
}

// onGuide returns the pixel line for a top or bottom edge that lies on a guide,
// or overshoots it as round letters do.
func (h *hinter) onGuide(y float64, top bool) (pixel float64, ok bool) {
	const overshoot = 45
	for _, g := range h.guides {
		if top == (g.unit < 0) && math.Abs(y-g.unit) <= overshoot {
			return g.pixel + math.Trunc((y-g.unit)*h.scale*1.3), true
		}
	}
	return 0, false
}

// withPin adds a pin to a sorted list, unless that would fold the letter over.
func withPin(pins []pin, p pin) []pin {
	i, taken := slices.BinarySearchFunc(pins, p.unit, func(q pin, unit float64) int { return cmp.Compare(q.unit, unit) })
	if taken || i > 0 && pins[i-1].pixel > p.pixel || i < len(pins) && pins[i].pixel < p.pixel {
		return pins
	}
	return slices.Insert(pins, i, p)
}

// stretch maps a coordinate to pixels, evenly between the pins on either side,
// and at its natural scale beyond them.
func stretch(pins []pin, scale, unit float64) float64 {
	if len(pins) == 0 {
		return unit * scale
	}
	before := pins[0]
	if unit > before.unit {
		for _, after := range pins[1:] {
			if unit <= after.unit {
				return before.pixel + (unit-before.unit)*(after.pixel-before.pixel)/(after.unit-before.unit)
			}
			before = after
		}
	}
	return before.pixel + (unit-before.unit)*scale
}
