package scene

import (
	"image"
	"image/draw"
	"runtime"
	"sync"
)

const (
	// maxComposedPixels is how much of composed sprites a painter keeps before it starts afresh.
	maxComposedPixels = 3 << 20
	// leastStripPixels is the least that is worth a core of its own.
	leastStripPixels = 16 << 10
)

// Painter paints items with no X server. What it paints is what a scene means:
// every server's pixels must equal its own, up to rounding. The zero value is
// ready for use.
type Painter struct {
	mu       sync.Mutex
	composed map[*Sprite]func() *image.RGBA
	pixels   int
}

// Paint paints items over an image. A sub-image clips them.
func (p *Painter) Paint(dst *image.RGBA, items []Item) {
	size := dst.Rect.Size()
	strips := min(runtime.GOMAXPROCS(0), size.X*size.Y/leastStripPixels)
	if strips < 2 {
		p.paint(dst, items)
		return
	}
	var painting sync.WaitGroup
	for i := range strips {
		strip := image.Rect(size.X*i/strips, 0, size.X*(i+1)/strips, size.Y).Add(dst.Rect.Min)
		painting.Go(func() { p.paint(dst.SubImage(strip).(*image.RGBA), items) })
	}
	painting.Wait()
}

func (p *Painter) paint(dst *image.RGBA, items []Item) {
	for _, item := range items {
		r := item.Bounds
		switch {
		case !r.Overlaps(dst.Rect):
		case item.Sprite != nil:
			draw.Draw(dst, r, p.composer(item.Sprite)(), image.Point{}, draw.Over)
		case item.Picture != nil:
			repeat(dst, r.Intersect(dst.Rect), item.Picture)
		case item.Mask != nil:
			draw.DrawMask(dst, r, image.NewUniform(item.Color), image.Point{}, item.Mask, item.Mask.Rect.Min, draw.Over)
		case item.Color.A == 0xff:
			draw.Draw(dst, r, image.NewUniform(item.Color), image.Point{}, draw.Src) // the same, and many times faster
		default:
			draw.Draw(dst, r, image.NewUniform(item.Color), image.Point{}, draw.Over)
		}
	}
}

// composer returns what gives a sprite's pixels. Of the strips that need them, the first paints them.
func (p *Painter) composer(s *Sprite) func() *image.RGBA {
	p.mu.Lock()
	defer p.mu.Unlock()
	compose, ok := p.composed[s]
	if !ok {
		compose = sync.OnceValue(func() *image.RGBA {
			picture := image.NewRGBA(image.Rectangle{Max: s.Size})
			p.paint(picture, s.Items)
			return picture
		})
		if p.composed == nil || p.pixels > maxComposedPixels {
			p.composed, p.pixels = map[*Sprite]func() *image.RGBA{}, 0
		}
		p.composed[s], p.pixels = compose, p.pixels+s.Size.X*s.Size.Y
	}
	return compose
}

// repeat covers r with copies of a picture, of which one lies at the origin.
func repeat(dst *image.RGBA, r image.Rectangle, picture *image.RGBA) {
	size, op := picture.Rect.Size(), draw.Over
	if size.X*size.Y < r.Dx()*r.Dy() && picture.Opaque() {
		op = draw.Src // the same, and many times faster
	}
	first := r.Min.Sub(r.Min.Mod(image.Rectangle{Max: size}))
	for y := first.Y; y < r.Max.Y; y += size.Y {
		for x := first.X; x < r.Max.X; x += size.X {
			part := image.Rect(x, y, x+size.X, y+size.Y).Intersect(r)
			draw.Draw(dst, part, picture, picture.Rect.Min.Add(part.Min).Sub(image.Pt(x, y)), op)
		}
	}
}
