package ui

import (
	"image"
	"math"
)

// Scaled returns a length times a factor, and never less than a pixel.
func Scaled(length, factor float64) int { return max(int(math.Round(length*factor)), 1) }

// ScaledSize returns a size times a factor.
func ScaledSize(size image.Point, factor float64) image.Point {
	return image.Pt(Scaled(float64(size.X), factor), Scaled(float64(size.Y), factor))
}

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+max(width, 0), y+max(height, 0))}
}

// Centered returns a rectangle of a size in the middle of r.
func Centered(r image.Rectangle, width, height int) image.Rectangle {
	return Box(r.Min.X+(r.Dx()-width)/2, r.Min.Y+(r.Dy()-height)/2, width, height)
}

// Align is where something lies in a wider space.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

func (a Align) start(r image.Rectangle, width int) int { return r.Min.X + (r.Dx()-width)*int(a)/2 }
