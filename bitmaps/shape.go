package bitmaps

import (
	"math"
	"slices"
)

// polygon runs clockwise through the points, whichever way they are given.
func polygon(points ...point) path {
	c := contour{points, true}
	if !c.clockwise() {
		slices.Reverse(points)
	}
	return path{c}
}

func rectangle(lo, hi point) path {
	return polygon(lo, point{hi.x, lo.y}, hi, point{lo.x, hi.y})
}

// quarterSteps is how many chords a quarter circle needs.
func quarterSteps(radius float64) int {
	return int(math.Sqrt(max(radius, 0)/tolerance)*0.7) + 1
}

func ellipse(centre, radii point) path {
	points := make([]point, 4*quarterSteps(max(radii.x, radii.y)))
	spoke, step := point{1, 0}, heading(2*math.Pi/float64(len(points)))
	for i := range points {
		points[i] = centre.add(point{spoke.x * radii.x, spoke.y * radii.y})
		spoke = spoke.turned(step)
	}
	return path{{points, true}}
}

func circle(centre point, radius float64) path { return ellipse(centre, point{radius, radius}) }

// roundedBox is empty when hi is not beyond lo.
func roundedBox(lo, hi point, radius float64) path {
	if hi.x <= lo.x || hi.y <= lo.y {
		return nil
	}
	radius = max(0, min(radius, (hi.x-lo.x)/2, (hi.y-lo.y)/2))
	lo, hi = lo.add(point{radius, radius}), hi.sub(point{radius, radius})
	steps := quarterSteps(radius)
	var c contour
	for quarter, centre := range [...]point{hi, {lo.x, hi.y}, lo, {hi.x, lo.y}} {
		for i := range steps + 1 {
			c.lineTo(centre.add(heading((float64(quarter) + float64(i)/float64(steps)) * math.Pi / 2).times(radius)))
		}
	}
	c.close()
	return path{c}
}

// star has its first ray pointing up.
func star(centre point, rays int, outer, inner float64) path {
	points := make([]point, 2*rays)
	for i := range points {
		radius := [...]float64{outer, inner}[i%2]
		points[i] = centre.add(heading(math.Pi * (float64(i)/float64(rays) - 0.5)).times(radius))
	}
	return polygon(points...)
}

// roundedPolygon rounds each corner off, starting so far before it.
func roundedPolygon(corners []point, reach float64) path {
	var c contour
	toward := func(from, to point) point {
		d := to.sub(from)
		return from.add(d.times(min(0.5, reach/max(d.length(), 1))))
	}
	for i, p := range corners {
		c.lineTo(toward(p, corners[(i+len(corners)-1)%len(corners)]))
		c.quadTo(p, toward(p, corners[(i+1)%len(corners)]))
	}
	c.close()
	return polygon(c.points...)
}
