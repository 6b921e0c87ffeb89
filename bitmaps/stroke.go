package bitmaps

import (
	"math"
	"slices"
)

// stroked returns the shape that a round pen leaves along p.
//
// The outline runs up the left side of each contour and back down the other.
// One outline, unlike a heap of overlapping segments, keeps thin lines even,
// because the rasteriser counts a partly covered pixel once for each overlap.
func (p path) stroked(width float64) path {
	nib := pen{radius: width / 2}
	nib.step = heading(math.Pi / 2 / float64(quarterSteps(nib.radius)))
	out := make(path, 0, 2*len(p))
	for _, c := range p {
		n := len(c.points)
		switch {
		case n == 1:
			out = append(out, circle(c.points[0], nib.radius)...)
		case c.closed:
			out = append(out, nib.leftOf(c.points), nib.leftOf(c.reversed().points))
		default:
			// There and back is a loop whose two U-turns become the caps.
			loop := append(make([]point, 0, 2*n), c.points...)
			for i := n - 2; i > 0; i-- {
				loop = append(loop, c.points[i])
			}
			out = append(out, nib.leftOf(loop))
		}
	}
	return out
}

type pen struct {
	radius float64
	step   point // the turn between two points of a round join
}

// leftOf traces the pen's left edge round a loop.
func (n pen) leftOf(loop []point) contour {
	var room [256]point // most outlines fit, and are then allocated once, at their size
	out := room[:0]
	before, lengthBefore := leftNormal(loop[len(loop)-1], loop[0])
	for i, p := range loop {
		after, lengthAfter := leftNormal(p, loop[(i+1)%len(loop)])
		cos, sin := before.dot(after), before.cross(after)
		inside := sin < -1e-9
		switch {
		case cos > 0.85, inside && -sin*n.radius < (1+cos)*min(lengthBefore, lengthAfter):
			out = append(out, p.add(before.add(after).times(n.radius/(1+cos))))
		case inside:
			// A mitre would overshoot these short segments.
			out = append(out, p.add(before.times(n.radius)), p, p.add(after.times(n.radius)))
		default:
			for spoke := before; ; spoke = spoke.turned(n.step) {
				out = append(out, p.add(spoke.times(n.radius)))
				if spoke.dot(after) >= n.step.x-1e-6 {
					break
				}
			}
			out = append(out, p.add(after.times(n.radius)))
		}
		before, lengthBefore = after, lengthAfter
	}
	return contour{slices.Clone(out), true}
}

func leftNormal(from, to point) (normal point, length float64) {
	d := to.sub(from)
	length = d.length()
	if length == 0 {
		return point{0, -1}, 0
	}
	return point{d.y / length, -d.x / length}, length
}
