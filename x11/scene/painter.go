package scene

import (
	"image"
	"image/draw"
)

// maxComposedPixels is how much of composed sprites a painter keeps before it starts afresh.
const maxComposedPixels = 3 << 20

// Painter paints items with no X server. What it paints is what a scene means:
// every server's pixels must equal its own, up to rounding. The zero value is
// ready for use.
type Painter struct {
	composed map[*Sprite]*image.RGBA
	pixels   int
}

// Paint paints items over an image. A sub-image clips them.
func (p *Painter) Paint(dst *image.RGBA, items []Item) {
	for _, item := range items {
		r := item.Bounds
		switch {
		case !r.Overlaps(dst.Rect):
		case item.Sprite != nil:
			draw.Draw(dst, r, p.compose(item.Sprite), image.Point{}, draw.Over)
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

func (p *Painter) compose(s *Sprite) *image.RGBA {
	picture, ok := p.composed[s]
	if !ok {
		picture = image.NewRGBA(image.Rectangle{Max: s.Size})
		p.Paint(picture, s.Items)
		if p.composed == nil || p.pixels > maxComposedPixels {
			p.composed, p.pixels = map[*Sprite]*image.RGBA{}, 0
		}
		p.composed[s], p.pixels = picture, p.pixels+s.Size.X*s.Size.Y
	}
	return picture
}

// repeat covers r with copies of a picture, of which one lies at the origin.
func repeat(dst *image.RGBA, r image.Rectangle, picture *image.RGBA) {
	size := picture.Rect.Size()
	first := r.Min.Sub(r.Min.Mod(image.Rectangle{Max: size}))
	for y := first.Y; y < r.Max.Y; y += size.Y {
		for x := first.X; x < r.Max.X; x += size.X {
			part := image.Rect(x, y, x+size.X, y+size.Y).Intersect(r)
			draw.Draw(dst, part, picture, picture.Rect.Min.Add(part.Min).Sub(image.Pt(x, y)), draw.Over)
		}
	}
}
