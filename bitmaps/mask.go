package bitmaps

import (
	"image"
	"image/draw"
	"slices"

	"golang.org/x/image/vector"
)

// filler rasterises paths, reusing its buffers.
type filler struct {
	rasterizer vector.Rasterizer
	coverage   image.Alpha
}

// fill returns p's coverage within clip, valid until the next call.
func (f *filler) fill(p path, clip image.Rectangle) *image.Alpha {
	box := p.bounds().Intersect(clip)
	w, h := box.Dx(), box.Dy()
	f.coverage = image.Alpha{Pix: slices.Grow(f.coverage.Pix[:0], w*h)[:w*h], Stride: w, Rect: box}
	if box.Empty() {
		return &f.coverage
	}
	z, origin := &f.rasterizer, pointOf(box.Min)
	z.Reset(w, h)
	z.DrawOp = draw.Src
	for _, c := range p {
		start := c.last().sub(origin)
		z.MoveTo(float32(start.x), float32(start.y))
		for _, q := range c.points {
			z.LineTo(float32(q.x-origin.x), float32(q.y-origin.y))
		}
	}
	// The rasteriser's fast path wants a destination at the origin.
	dst := image.Alpha{Pix: f.coverage.Pix, Stride: w, Rect: z.Bounds()}
	z.Draw(&dst, dst.Rect, image.Opaque, image.Point{})
	return &f.coverage
}

// mask rasterises p within clip.
func (p path) mask(clip image.Rectangle) *image.Alpha {
	return cropped(new(filler).fill(p, clip))
}

// faint is the most coverage that counts as the rasteriser's rounding error.
const faint = 3

// inkBounds returns the smallest box that holds m's ink within a region.
func inkBounds(m *image.Alpha, region image.Rectangle) image.Rectangle {
	var box image.Rectangle
	for y := region.Min.Y; y < region.Max.Y; y++ {
		row := m.Pix[m.PixOffset(region.Min.X, y):][:region.Dx()]
		left, right := 0, len(row)
		for left < right && row[left] <= faint {
			left++
		}
		for left < right && row[right-1] <= faint {
			right--
		}
		box = box.Union(image.Rect(region.Min.X+left, y, region.Min.X+right, y+1))
	}
	return box
}

// excerpt copies a part of m.
func excerpt(m *image.Alpha, box image.Rectangle) *image.Alpha {
	out := image.NewAlpha(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(out.Pix[out.PixOffset(box.Min.X, y):][:box.Dx()], m.Pix[m.PixOffset(box.Min.X, y):])
	}
	return out
}

// cropped copies the part of m that has ink.
func cropped(m *image.Alpha) *image.Alpha { return excerpt(m, inkBounds(m, m.Rect)) }

// upsideDown returns m turned half round within (0,0)-size.
func upsideDown(m *image.Alpha, size image.Point) *image.Alpha {
	out := &image.Alpha{
		Pix:    slices.Clone(m.Pix),
		Stride: m.Stride,
		Rect:   image.Rectangle{size.Sub(m.Rect.Max), size.Sub(m.Rect.Min)},
	}
	slices.Reverse(out.Pix)
	return out
}
