package bitmaps

// motif draws an ornament at a grid's origin.
type motif func(grid) path

// stamps repeats a motif at each point of some path data.
func (g grid) stamps(points string, m motif) path {
	var all path
	for _, c := range g.path(points) {
		for _, p := range c.points {
			all = append(all, m(grid{p, g.x, g.y})...)
		}
	}
	return all
}

// strung repeats a motif at even steps along a curve, from end to end. The
// motif's x axis follows the curve.
func (g grid) strung(curve string, count int, m motif) path {
	points := g.path(curve)[0].points
	total := 0.0
	for i, p := range points[1:] {
		total += p.sub(points[i]).length()
	}
	var all path
	next, step := 0.0, total/float64(count-1)
	for i, p := range points[1:] {
		chord := p.sub(points[i])
		length := chord.length()
		x := chord.times(g.unit() / length)
		for ; next <= length+1e-6; next += step {
			all = append(all, m(grid{points[i].add(chord.times(next / length)), x, point{-x.y, x.x}})...)
		}
		next -= length
	}
	return all
}

// rosette repeats a motif round the origin.
func (g grid) rosette(count int, m motif) path {
	var all path
	for i := range count {
		all = append(all, m(g.rotated(360*float64(i)/float64(count)))...)
	}
	return all
}

func bead(radius float64) motif {
	return func(g grid) path { return g.disc(0, 0, radius) }
}

func lozenge(x, y float64) motif {
	return func(g grid) path { return polygon(g.at(-x, 0), g.at(0, -y), g.at(x, 0), g.at(0, y)) }
}

func figured(data string) motif {
	return func(g grid) path { return g.path(data) }
}
