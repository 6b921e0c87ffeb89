package picture

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// Sizes go in steps, so that resizing a window seldom needs a new picture.
const (
	shrinkStep = 1.1
	cropStep   = 256
)

// Wallpaper fits a picture to a window.
type Wallpaper struct {
	Picture image.Image

	shrunk image.Point
	fitted *image.RGBA
}

// For returns the picture to repeat over an area. It is the same one for as long as it serves.
func (w *Wallpaper) For(area image.Point) *image.RGBA {
	whole := w.Picture.Bounds()
	excess := min(float64(whole.Dx())/float64(area.X), float64(whole.Dy())/float64(area.Y))
	by := 1.0
	if excess > shrinkStep*shrinkStep {
		by = math.Pow(shrinkStep, math.Floor(math.Log(excess)/math.Log(shrinkStep)))
	}
	shrunk := image.Pt(int(math.Ceil(float64(whole.Dx())/by)), int(math.Ceil(float64(whole.Dy())/by)))
	crop := func(side, room int) int { return min(side, (room+cropStep-1)/cropStep*cropStep) }
	box := image.Rect(0, 0, crop(shrunk.X, area.X), crop(shrunk.Y, area.Y))
	if w.fitted != nil && w.shrunk == shrunk && w.fitted.Rect == box {
		return w.fitted
	}
	w.shrunk, w.fitted = shrunk, image.NewRGBA(box)
	if by == 1 {
		draw.Draw(w.fitted, box, w.Picture, whole.Min, draw.Src)
		return w.fitted
	}
	// What overhangs the window is cut from both sides alike. Going by way of
	// twice the size averages enough samples, at a cost that the window bounds.
	overhang := shrunk.Sub(area).Div(2)
	twice := image.NewRGBA(image.Rectangle{Max: box.Max.Mul(2)})
	draw.ApproxBiLinear.Scale(twice, image.Rectangle{Max: shrunk.Mul(2)}.Sub(overhang.Mul(2)), w.Picture, whole, draw.Src, nil)
	draw.ApproxBiLinear.Scale(w.fitted, box, twice, twice.Rect, draw.Src, nil)
	return w.fitted
}
