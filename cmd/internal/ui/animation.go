package ui

import (
	"image"
	"math"
	"math/rand/v2"
	"time"
)

// Span is the time that an animation takes. The zero value is long over.
type Span struct {
	Start  time.Time
	Length time.Duration
}

// End returns when the span is over.
func (s Span) End() time.Time { return s.Start.Add(s.Length) }

// At returns how far along a span is at a time, from 0 to 1.
func (s Span) At(now time.Time) float64 {
	if !now.Before(s.End()) {
		return 1
	}
	return max(float64(now.Sub(s.Start))/float64(max(s.Length, 1)), 0)
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Ease makes progress start briskly and end gently.
func Ease(t float64) float64 { return 1 - (1-t)*(1-t) }

// Between returns the point that lies the fraction t of the way from a to b.
func Between(a, b image.Point, t float64) image.Point {
	return a.Add(image.Pt(int(math.Round(float64(b.X-a.X)*t)), int(math.Round(float64(b.Y-a.Y)*t))))
}

// Confetti draws a celebration: paper shot from the bottom corners, which flutters down.
func Confetti(c *Canvas, s Span) {
	t := c.Progress(s)
	if t >= 1 {
		return
	}
	random := rand.New(rand.NewPCG(1, 2)) // the same scraps in every frame
	w, h := float64(c.Size.X), float64(c.Size.Y)
	c.Moving(func() {
		for _, hex := range []uint32{0xffd23f, 0xff4d4d, 0x3fa7ff, 0xffffff, 0xc86bff, 0xff9633} {
			for i := range 18 {
				reach, lift, phase := random.Float64(), 0.55+0.45*random.Float64(), 7*random.Float64()
				thrown := 1 - math.Exp(-7*t)
				x := w * (0.8*reach*thrown + 0.015*math.Sin(14*t+phase))
				if i%2 == 0 {
					x = w - x
				}
				y := h * (1 - 1.05*lift*thrown + 1.1*t*t)
				c.Fill(Box(int(x), int(y), c.Px(8), c.Px(1+7*math.Abs(math.Sin(20*t+phase)))), RGB(hex))
			}
		}
	})
}
