package scenery

import "math"

// skyline says how far below the picture's top the land begins.
type skyline func(x float64) float64

// crags returns mountains about a level, with so many peaks to a unit of length.
func (e *easel) crags(level, height, peaks float64) skyline {
	var knots [64]float64
	for i := range knots {
		knots[i] = (0.25 + 0.75*e.random.Float64()) * float64(1-i%2*2)
	}
	shift := e.random.Float64() * float64(len(knots))
	return func(x float64) float64 {
		y, at, rise := level, x*peaks*2, height/2
		for range 5 {
			whole, part := math.Modf(math.Abs(at + shift))
			from, to := knots[int(whole)%len(knots)], knots[int(whole+1)%len(knots)]
			y, at, rise = y+rise*(from+(to-from)*part), at*2.13+7, rise*0.42
		}
		return y
	}
}

// swells returns smooth hills about a level.
func (e *easel) swells(level, height, hills float64) skyline {
	first, second := 2*math.Pi*e.random.Float64(), 2*math.Pi*e.random.Float64()
	return func(x float64) float64 {
		return level + height*(0.75*math.Sin(4*hills*x+first)+0.25*math.Sin(8.6*hills*x+second))
	}
}

// pines returns a skyline with a wood on it.
func (e *easel) pines(ground skyline, tallest float64) skyline {
	var trees [61]struct{ shift, height float64 }
	for i := range trees {
		trees[i].shift, trees[i].height = e.random.Float64(), tallest*(0.35+0.65*e.random.Float64())
	}
	apart := tallest / 4
	return func(x float64) float64 {
		y := ground(x)
		for i := max(int(x/apart)-2, 0); i <= int(x/apart)+2; i++ {
			tree := trees[i%len(trees)]
			trunk := (float64(i) + tree.shift) * apart
			drop := 3.6 * math.Abs(x-trunk)
			bough := tallest / 7 * math.Abs(math.Sin(drop/tallest*22))
			y = min(y, ground(trunk)-tree.height+drop+bough/2)
		}
		return y
	}
}
