package bitmaps

import (
	"image/color"
	"math"
)

// Hand returns a cursor within (0,0)-(size,size): a hand outlined in black,
// with the tip of its index finger at the top centre.
func Hand(size int, fill color.NRGBA) Art {
	box := square(size)
	pen := max(1, math.Round(float64(size)/26))
	// Straight lines are pinned to whole pixels, to stay crisp when small.
	scale := max(0, float64(size)-pen) / 100
	pinned := func(lines ...float64) []pin {
		var pins []pin
		for _, unit := range lines {
			pins = append(pins, pin{unit, math.Round(unit*scale) + pen/2})
		}
		return pins
	}
	across, down := pinned(42, 58, 72, 85, 98), pinned(0, 87, 100)
	fit := func(p point) point { return point{stretch(across, scale, p.x), stretch(down, scale, p.y)} }
	g := percent(square(100))
	shape := g.path(`M42 9 C42 -3 58 -3 58 9 L58 36 C61 29 72 31 72 40 C76 34 85 37 85 46 C90 41 98 45 98 53
		L98 66 C98 76 89 81 85 87 L85 100 42 100 42 87 C34 80 28 68 17 57 C9 48 20 39 29 46 L42 58Z`).mapped(fit)
	creases := g.path("M58 36 L58 52 M72 40 L72 54 M85 46 L85 56 M42 87 L85 87").mapped(fit)
	return Art{}.over(shape.mask(box), fill).over(union(shape, creases).stroked(pen).mask(box), black.color())
}

// Mood is a smiley's expression.
type Mood uint8

// The moods.
const (
	Smiling Mood = iota
	Stuck        // crosses for eyes
	Cool         // sunglasses
)

// Smiley returns a round face within (0,0)-(size,size), with black features.
func Smiley(size int, m Mood, face color.NRGBA) Art {
	box := square(size)
	g := percent(box).moved(50, 50)
	var features path
	switch m {
	case Smiling:
		eye := point{6, 9}.times(g.unit())
		features = union(ellipse(g.at(-16, -13), eye), ellipse(g.at(16, -13), eye),
			g.line(6, "M-26 11 C-16 35 16 35 26 11"))
	case Stuck:
		features = union(g.pair("M9 -22 L25 -6 M25 -22 L9 -6").stroked(5.5*g.unit()),
			g.line(6, "M-20 26 C-11 11 11 11 20 26"))
	case Cool:
		features = union(g.pair("M3 -22 L37 -22 C37 -4 31 3 20 3 C9 3 4 -6 3 -22Z"),
			g.line(5, "M-43 -16 L-35 -20 35 -20 43 -16"), g.line(6, "M-20 20 C-8 32 14 30 24 15"))
	}
	rim := g.disc(0, 0, 50).minus(g.disc(0, 0, 45))
	return Art{}.over(g.disc(0, 0, 48).mask(box), face).over(union(rim, features).mask(box), black.color())
}
