package bitmaps

import (
	"slices"

	"golang.org/x/image/font/sfnt"
)

// arc is a quadratic curve. A straight one has its control point halfway along.
type arc struct{ from, control, to point }

// letterform is a glyph's contours in font units, with the ink on their right.
type letterform [][]arc

func letterformOf(segments sfnt.Segments) letterform {
	var (
		form letterform
		pen  point
	)
	arcs, start := make([]arc, 0, len(segments)), 0
	for _, s := range segments {
		arg := func(i int) point { return point{float64(s.Args[i].X), float64(s.Args[i].Y)} }
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen, start = arg(0), len(arcs)
			form = append(form, nil)
			continue
		case sfnt.SegmentOpLineTo:
			arcs = append(arcs, arc{pen, pen.add(arg(0)).times(0.5), arg(0)})
		default: // TrueType has no cubics
			arcs = append(arcs, arc{pen, arg(0), arg(1)})
		}
		pen, form[len(form)-1] = arcs[len(arcs)-1].to, arcs[start:]
	}
	return slices.DeleteFunc(form, func(c []arc) bool { return len(c) == 0 })
}

// extent relies on TrueType's rule that every extreme is the end of an arc.
func (form letterform) extent() (lo, hi point) {
	lo, hi = form[0][0].to, form[0][0].to
	for _, c := range form {
		for _, a := range c {
			lo = point{min(lo.x, a.to.x), min(lo.y, a.to.y)}
			hi = point{max(hi.x, a.to.x), max(hi.y, a.to.y)}
		}
	}
	return lo, hi
}

// withoutSlash replaces the two half counters of a slashed zero by one whole
// counter, a shrunken copy of the outside.
func (form letterform) withoutSlash() letterform {
	outside, counters := form[:1], form[1:]
	lo, hi := outside.extent()
	innerLo, innerHi := counters.extent()
	shrink := func(p point) point {
		return point{
			innerLo.x + (p.x-lo.x)*(innerHi.x-innerLo.x)/(hi.x-lo.x),
			innerLo.y + (p.y-lo.y)*(innerHi.y-innerLo.y)/(hi.y-lo.y),
		}
	}
	var counter []arc
	for _, a := range slices.Backward(outside[0]) {
		counter = append(counter, arc{shrink(a.to), shrink(a.control), shrink(a.from)})
	}
	return letterform{outside[0], counter}
}

// flattened maps the form to pixels.
func (form letterform) flattened(toPixels func(point) point) path {
	p := make(path, len(form))
	for i, arcs := range form {
		c := &p[i]
		c.points = append(make([]point, 0, 3*len(arcs)), toPixels(arcs[0].from))
		for _, a := range arcs {
			if a.control == a.from.add(a.to).times(0.5) {
				c.lineTo(toPixels(a.to))
			} else {
				c.quadTo(toPixels(a.control), toPixels(a.to))
			}
		}
		c.close()
	}
	return p
}
