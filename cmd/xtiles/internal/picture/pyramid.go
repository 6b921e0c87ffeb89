package picture

import (
	"image"
	"image/color"
	"math"
	"runtime/debug"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
)

// pyramid is a picture that always has its first size, but may hold fewer pixels.
type pyramid struct {
	size   image.Point
	levels []image.Image // each half as wide as the one before, made as they are needed
}

func newPyramid(picture image.Image) *pyramid {
	return &pyramid{picture.Bounds().Size(), []image.Image{picture}}
}

func (p *pyramid) ColorModel() color.Model { return p.levels[0].ColorModel() }
func (p *pyramid) Bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

func (p *pyramid) At(x, y int) color.Color {
	held := p.levels[0].Bounds()
	return p.levels[0].At(held.Min.X+x*held.Dx()/p.size.X, held.Min.Y+y*held.Dy()/p.size.Y)
}

// excess returns how many times a size could be divided and still cover an area.
func excess(size, area image.Point) float64 {
	return min(float64(size.X)/float64(area.X), float64(size.Y)/float64(area.Y))
}

func divided(size image.Point, by float64) image.Point {
	return image.Pt(int(math.Ceil(float64(size.X)/by)), int(math.Ceil(float64(size.Y)/by)))
}

// trim keeps only the pixels that cover a screen, and gives the memory of the rest back.
func (p *pyramid) trim(screen image.Point) {
	held := p.levels[0].Bounds().Size()
	by := excess(held, screen)
	if held != p.size || by <= shrinkStep*shrinkStep {
		return
	}
	size := divided(held, by)
	fewer := imaging.Resize(p.levels[0], size.X, size.Y, imaging.Box)
	p.levels = []image.Image{moved(fewer, fewer.Rect, image.Point{})} // as RGBA, which scales fastest
	debug.FreeOSMemory()
}

// level returns the smallest level that has a size. Shrinking that by less than
// half leaves out no pixel, at a cost that the size bounds.
func (p *pyramid) level(size image.Point) image.Image {
	for i := 0; ; i++ {
		level := p.levels[i]
		if excess(level.Bounds().Size(), size) < 2 {
			return level
		}
		if i+1 == len(p.levels) {
			half := image.NewRGBA(image.Rectangle{Max: divided(level.Bounds().Size(), 2)})
			draw.ApproxBiLinear.Scale(half, half.Rect, level, level.Bounds(), draw.Src, nil)
			p.levels = append(p.levels, half)
		}
	}
}
