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
	// Screen, if set, is the largest area to expect. Pixels that it cannot show are
	// given up, by all who share a picture from [Read]; a larger area gets them enlarged.
	Screen image.Point

	source image.Image
	levels *pyramid
	shrunk image.Point
	fitted *image.RGBA
}

// For returns what to repeat over an area, to show a picture. It is the same image for as long as it serves.
func (w *Wallpaper) For(source image.Image, area image.Point) *image.RGBA {
	if source != w.source {
		levels, isRead := source.(*pyramid)
		if !isRead {
			levels = newPyramid(source)
		}
		*w = Wallpaper{Screen: w.Screen, source: source, levels: levels}
	}
	picture := w.levels
	by := 1.0
	if excess := excess(picture.size, area); excess > shrinkStep*shrinkStep {
		by = math.Pow(shrinkStep, math.Floor(math.Log(excess)/math.Log(shrinkStep)))
	}
	shrunk := divided(picture.size, by)
	crop := func(side, room int) int { return min(side, (room+cropStep-1)/cropStep*cropStep) }
	box := image.Rect(0, 0, crop(shrunk.X, area.X), crop(shrunk.Y, area.Y))
	if w.fitted != nil && w.shrunk == shrunk && w.fitted.Rect == box {
		return w.fitted
	}
	if w.Screen != (image.Point{}) {
		picture.trim(image.Pt(max(w.Screen.X, area.X), max(w.Screen.Y, area.Y)))
	}
	w.shrunk, w.fitted = shrunk, image.NewRGBA(box)
	onto, level := image.Rectangle{Max: shrunk}, picture.level(shrunk)
	if by > 1 { // what overhangs the window is cut from both sides alike
		onto = onto.Sub(shrunk.Sub(area).Div(2))
	}
	if level.Bounds().Size() == shrunk {
		draw.Draw(w.fitted, onto, level, level.Bounds().Min, draw.Src)
	} else {
		draw.ApproxBiLinear.Scale(w.fitted, onto, level, level.Bounds(), draw.Src, nil)
	}
	return w.fitted
}
