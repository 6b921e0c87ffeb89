package scenery

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// stripWidth is that of the masks, each of which is only as tall as it must be.
const stripWidth = 32

// easel is a picture in the making. Its unit of length is the picture's height.
type easel struct {
	size   image.Point
	random *rand.Rand
	items  []scene.Item
}

func (e *easel) width() float64 { return float64(e.size.X) / e.pixels(1) }

func (e *easel) pixels(length float64) float64 { return length * float64(max(e.size.Y, 1)) }

func (e *easel) box(x, y, width, height float64) image.Rectangle {
	return ui.Box(int(e.pixels(x)), int(e.pixels(y)), max(int(e.pixels(width)), 1), max(int(e.pixels(height)), 1))
}

// wash paints a colour over a box, as thickly as cover says at each pixel's middle.
func (e *easel) wash(box image.Rectangle, with color.NRGBA, cover func(x, y float64) float64) {
	box = box.Intersect(image.Rectangle{Max: e.size})
	for left := box.Min.X; left < box.Max.X; left += stripWidth {
		mask := image.NewAlpha(image.Rect(left, box.Min.Y, min(left+stripWidth, box.Max.X), box.Max.Y))
		for y, i := box.Min.Y, 0; y < box.Max.Y; y++ {
			for x := left; x < mask.Rect.Max.X; x, i = x+1, i+1 {
				mask.Pix[i] = uint8(0xff*min(max(cover(float64(x)+0.5, float64(y)+0.5), 0), 1) + 0.5)
			}
		}
		e.items = append(e.items, scene.Stamp(mask, image.Point{}, with))
	}
}

// gradient paints level bands that pass through some colours, and the last on to the bottom.
func (e *easel) gradient(top, bottom float64, stops ...uint32) {
	first, last := int(e.pixels(top)), int(e.pixels(bottom))
	for y, band := first, max(e.size.Y/300, 1); y < e.size.Y; y += band {
		t := min(float64(y-first)/float64(max(last-first, 1)), 1) * float64(len(stops)-1)
		from := min(int(t), len(stops)-2)
		e.items = append(e.items, scene.Fill(ui.Box(0, y, e.size.X, band), ui.Mix(ui.RGB(stops[from]), ui.RGB(stops[from+1]), t-float64(from))))
	}
}

// stars scatters so many to each square of sky, fading out towards a depth.
func (e *easel) stars(count int, depth float64) {
	for range int(float64(count) * e.width()) {
		x, y, bright := e.random.Float64()*e.width(), e.random.Float64(), e.random.Float64()
		radius := max(e.pixels(0.0008+0.0016*bright*bright*bright), 0.6)
		e.disc(x, y*depth, radius, ui.Faded(ui.White, uint8(0xf0*(1-y)*(0.4+0.6*bright))), func(distance float64) float64 { return radius - distance + 0.5 })
	}
}

func (e *easel) disc(x, y, radius float64, with color.NRGBA, cover func(distance float64) float64) {
	x, y = e.pixels(x), e.pixels(y)
	e.wash(image.Rect(int(x-radius)-1, int(y-radius)-1, int(x+radius)+2, int(y+radius)+2), with, func(u, v float64) float64 {
		return cover(math.Sqrt((u-x)*(u-x) + (v-y)*(v-y)))
	})
}

// orb paints the sun or the moon, in its halo.
func (e *easel) orb(x, y, radius float64, with color.NRGBA) {
	radius = e.pixels(radius)
	halo := 2.8 * radius
	e.disc(x, y, halo, with, func(distance float64) float64 {
		glow := max(halo-distance, 0) / (halo - radius)
		return max(radius-distance+0.5, 0.36*glow*glow*glow)
	})
}

// along gives each strip of a skyline to paint, with the line's height in pixels over each column.
func (e *easel) along(line skyline, paint func(span image.Rectangle, height func(x float64) float64)) {
	for left := 0; left < e.size.X; left += stripWidth {
		var heights [stripWidth + 2]float64 // a column more on each side, for the slope
		top, bottom := math.Inf(1), math.Inf(-1)
		for i := range heights {
			heights[i] = e.pixels(line((float64(left+i) - 0.5) / e.pixels(1)))
			top, bottom = min(top, heights[i]), max(bottom, heights[i])
		}
		paint(image.Rect(left, int(top)-1, left+stripWidth, int(bottom)+2), func(x float64) float64 { return heights[int(x+1)-left] })
	}
}

// land paints all that is under a skyline.
func (e *easel) land(line skyline, with color.NRGBA) {
	e.along(line, func(span image.Rectangle, height func(float64) float64) {
		e.wash(span, with, func(x, y float64) float64 {
			return (y-height(x))/max(math.Abs(height(x+1)-height(x-1))/2, 1) + 0.5
		})
		if span.Max.Y < e.size.Y {
			e.items = append(e.items, scene.Fill(image.Rect(span.Min.X, span.Max.Y, span.Max.X, e.size.Y), with))
		}
	})
}

// curtain paints rays of light that rise from a hem.
func (e *easel) curtain(hem skyline, tallest float64, with color.NRGBA) {
	rays, fringe := e.crags(0.72, 0.28, 14), e.pixels(0.02)
	e.along(hem, func(span image.Rectangle, height func(float64) float64) {
		var reach [stripWidth]float64
		for i := range reach {
			reach[i] = e.pixels(tallest * min(rays(float64(span.Min.X+i)/e.pixels(1)), 1))
		}
		span.Min.Y -= int(e.pixels(tallest))
		e.wash(span, with, func(x, y float64) float64 {
			up := height(x) - y
			left := max(1-up/reach[int(x)-span.Min.X], 0)
			return min(up/fringe, 1) * left * left
		})
	})
}

// boat paints a sloop whose mast stands at a point.
func (e *easel) boat(x, y, height float64, sails, hull color.NRGBA) {
	box, mast, deck, tall := e.box(x-height/2, y-height, height, 1.2*height), e.pixels(x), e.pixels(y), e.pixels(height)
	e.wash(box, sails, func(u, v float64) float64 {
		down := (v - deck + tall) / tall
		main, jib := min(u-mast, mast+0.42*tall*down*(1.3-0.3*down)-u), min(mast-0.03*tall-u, u-mast+0.42*tall*(down-0.12))
		return min(max(main, jib), deck-0.04*tall-v) + 0.5
	})
	e.wash(box, hull, func(u, v float64) float64 {
		return min(v-deck, deck+0.11*tall-v, 0.47*tall-(v-deck)-math.Abs(u-mast)) + 0.5
	})
}
