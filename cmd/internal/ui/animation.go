package ui

import (
	"image"
	"math"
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
