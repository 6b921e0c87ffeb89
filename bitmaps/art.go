// Package bitmaps is all the games' art, rasterised at the size in use.
//
// A picture is an [Art]: a few alpha masks, each painted in one flat colour,
// like the plates of a printing press. A mask never changes once made, and
// pictures share masks wherever they can, so a caller may keep each on the X
// server under its pointer and send it only once. A [Deck] makes cards and a
// [Font] makes letters; both remember their masks, and neither is safe for
// concurrent use. Everything else is drawn afresh at each call.
//
// Inside, shapes are written as SVG path data in convenient units. A grid maps
// those units to pixels and yields a path of polygons, which is filled, or
// stroked and then filled. Pictures whose colours overlap are painted back to
// front on a press, which separates them into masks of one ink each.
package bitmaps

import (
	"image"
	"image/color"
	"image/draw"
)

// Layer is a mask painted in one colour. The mask's pixel p lands at At+p.
// Masks are cropped to their ink, so Mask.Rect.Min need not be zero.
type Layer struct {
	Mask  *image.Alpha
	At    image.Point
	Color color.NRGBA
}

// Art is a picture: layers painted in order, each over the last.
type Art []Layer

// Image paints the art on transparency.
func (a Art) Image(size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	for _, l := range a {
		draw.DrawMask(img, l.Mask.Rect.Add(l.At), image.NewUniform(l.Color), image.Point{}, l.Mask, l.Mask.Rect.Min, draw.Over)
	}
	return img
}

// with adds a layer, unless it is too small to have any ink.
func (a Art) with(mask *image.Alpha, at image.Point, c color.NRGBA) Art {
	if mask.Rect.Empty() {
		return a
	}
	return append(a, Layer{mask, at, c})
}

// over adds a layer whose mask is already in place.
func (a Art) over(mask *image.Alpha, c color.NRGBA) Art {
	return a.with(mask, image.Point{}, c)
}

// rgb is an opaque colour written as 0xrrggbb.
type rgb uint32

const (
	black rgb = 0x000000
	white rgb = 0xffffff
)

func (c rgb) color() color.NRGBA {
	return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff}
}
