package playtest

import (
	"image"

	"xparlor/x11/scene"
)

// blendError is how many levels one blend may put between a server and the reference painter:
// the server rounds the colour and each product to eight bits, and the painter only the sum.
const blendError = 2

// tolerance is how many levels each pixel may stray where a server does the blending.
//
// An opaque layer is copied, so it must be exact. A translucent one adds the error of a
// blend, and lets through only its share of the error beneath it.
type tolerance struct {
	bounds image.Rectangle
	levels []float32
}

func (t tolerance) at(x, y int) *float32 { return &t.levels[y*t.bounds.Dx()+x] }

// composed is a sprite as it is before it is placed.
type composed struct {
	pixels *image.RGBA
	tolerance
}

func toleranceOf(size image.Point, items []scene.Item, p *scene.Painter, sprites map[*scene.Sprite]composed) tolerance {
	t := tolerance{image.Rectangle{Max: size}, make([]float32, size.X*size.Y)}
	for _, item := range items {
		sprite, known := sprites[item.Sprite]
		if s := item.Sprite; s != nil && !known {
			sprite = composed{image.NewRGBA(image.Rectangle{Max: s.Size}), toleranceOf(s.Size, s.Items, p, sprites)}
			p.Paint(sprite.pixels, []scene.Item{scene.Place(s, image.Point{})})
			sprites[s] = sprite
		}
		r := item.Bounds.Intersect(t.bounds)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				opacity, own := layerAt(item, sprite, image.Pt(x, y))
				*t.at(x, y) = *t.at(x, y)*(1-opacity) + own
			}
		}
	}
	return t
}

// layerAt returns how much of a pixel an item hides, and the error that it brings.
func layerAt(item scene.Item, sprite composed, at image.Point) (opacity, own float32) {
	in := at.Sub(item.Bounds.Min)
	opacity = float32(item.Color.A) / 0xff
	switch {
	case item.Sprite != nil:
		opacity, own = float32(sprite.pixels.RGBAAt(in.X, in.Y).A)/0xff, *sprite.at(in.X, in.Y)
	case item.Picture != nil:
		in = at.Mod(image.Rectangle{Max: item.Picture.Rect.Size()}).Add(item.Picture.Rect.Min)
		opacity = float32(item.Picture.RGBAAt(in.X, in.Y).A) / 0xff
	case item.Mask != nil:
		in = in.Add(item.Mask.Rect.Min)
		opacity *= float32(item.Mask.AlphaAt(in.X, in.Y).A) / 0xff
	}
	if 0 < opacity && opacity < 1 {
		own += blendError
	}
	return opacity, own
}
