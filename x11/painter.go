package x11

import (
	"image"
	"image/color"
	"slices"

	"github.com/jezek/xgb/render"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const (
	// batchedItemBytes is the most that one item adds to a request: a jump of the pen, and a glyph.
	batchedItemBytes = 12

	// What the server may keep for us beyond what the scene needs.
	spareSurfaces = 150
	sparePixels   = 4 << 20
	maxInks       = 200
)

// surface is a picture with alpha, on the server.
type surface struct {
	picture render.Picture
	size    image.Point
}

// art is a sprite or a picture, whichever is set.
type art struct {
	sprite  *scene.Sprite
	picture *image.RGBA
}

// painter paints items through RENDER, and keeps on the server what they point to.
type painter struct {
	*connection
	formats  formats
	glyphs   glyphs
	surfaces map[art]surface
	grown    bool // surfaces has gained since it was last tidied
	inks     map[color.NRGBA]render.Picture
}

func (p *painter) paint(dst render.Picture, items []scene.Item) {
	p.sendMasks(items)
	p.glyphs.flush(p.connection)
	for len(items) > 0 {
		first, n := items[0], 1
		for n < min(len(items), p.maxPayload/batchedItemBytes) && batches(items[:n], items[n]) {
			n++
		}
		switch {
		case first.Sprite != nil:
			p.composite(render.PictOpOver, p.surfaceOf(first).picture, image.Point{}, dst, first.Bounds)
		case first.Picture != nil:
			p.composite(render.PictOpOver, p.surfaceOf(first).picture, first.Bounds.Min, dst, first.Bounds)
		case first.Mask != nil:
			render.CompositeGlyphs16(p.conn, render.PictOpOver, p.ink(first.Color), dst, 0, p.glyphs.set, 0, 0,
				p.glyphs.commands(items[:n]))
		default:
			boxes := make([]image.Rectangle, n)
			for i := range boxes {
				boxes[i] = items[i].Bounds
			}
			render.FillRectangles(p.conn, render.PictOpOver, dst, renderColor(first.Color), rectangles(boxes))
		}
		p.keepFlowing()
		items = items[n:]
	}
}

// prepare sends all that some items point to.
func (p *painter) prepare(items []scene.Item) {
	p.sendMasks(items)
	p.glyphs.flush(p.connection)
	for _, item := range items {
		if artOf(item) != (art{}) {
			p.surfaceOf(item)
		}
	}
}

func artOf(item scene.Item) art { return art{item.Sprite, item.Picture} }

// batches reports whether an item can go in one request with others: all are fills, or all masks, of one colour.
func batches(others []scene.Item, item scene.Item) bool {
	const mostTints = 64 // so that looking for overlaps stays cheap
	first := others[0]
	if first.Color != item.Color || (first.Mask == nil) != (item.Mask == nil) || artOf(first) != (art{}) || artOf(item) != (art{}) {
		return false
	}
	// Glamor fills the union of a request's rectangles, and so would tint an overlap only once.
	return item.Mask != nil || item.Color.A == 0xff ||
		len(others) < mostTints && !slices.ContainsFunc(others, func(other scene.Item) bool { return other.Bounds.Overlaps(item.Bounds) })
}

// sendMasks queues the new masks of items, and of sprites yet to be composed.
func (p *painter) sendMasks(items []scene.Item) {
	for _, item := range items {
		if item.Mask != nil {
			p.glyphs.add(p.connection, p.formats.alpha, item)
		} else if item.Sprite != nil && p.surfaces[artOf(item)].picture == 0 {
			p.sendMasks(item.Sprite.Items)
		}
	}
}

func (p *painter) composite(op byte, src render.Picture, from image.Point, dst render.Picture, r image.Rectangle) {
	render.Composite(p.conn, op, src, 0, dst, int16(from.X), int16(from.Y), 0, 0,
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()))
}

func (p *painter) surfaceOf(item scene.Item) surface {
	s, ok := p.surfaces[artOf(item)]
	if ok {
		return s
	}
	if item.Sprite != nil {
		s = p.newSurface(item.Sprite.Size)
		render.FillRectangles(p.conn, render.PictOpSrc, s.picture, render.Color{}, rectangles(region{{Max: s.size}}))
		p.paint(s.picture, item.Sprite.Items)
	} else {
		s = p.upload(item.Picture)
	}
	if p.surfaces == nil {
		p.surfaces = map[art]surface{}
	}
	p.surfaces[artOf(item)], p.grown = s, true
	return s
}

// adopt makes a surface of a pixmap, which then lives as long as the surface.
func (p *painter) adopt(pixmap xproto.Pixmap, size image.Point, repeat uint32) surface {
	s := surface{render.Picture(p.newID()), size}
	render.CreatePicture(p.conn, s.picture, xproto.Drawable(pixmap), p.formats.argb, render.CpRepeat, []uint32{repeat})
	xproto.FreePixmap(p.conn, pixmap)
	return s
}

func (p *painter) newSurface(size image.Point) surface {
	return p.adopt(p.newPixmap(32, size), size, render.RepeatNone)
}

func (p *painter) free(s surface) {
	if s.picture != 0 {
		render.FreePicture(p.conn, s.picture)
	}
}

func (p *painter) upload(picture *image.RGBA) surface {
	size := picture.Rect.Size()
	pixmap, gc := p.newPixmap(32, size), xproto.Gcontext(p.newID())
	xproto.CreateGC(p.conn, gc, xproto.Drawable(pixmap), 0, nil)
	band := max(p.maxPayload/(4*size.X), 1)
	for top := 0; top < size.Y; top += band {
		rows := min(band, size.Y-top)
		data := make([]byte, 0, 4*size.X*rows)
		for y := top; y < top+rows; y++ {
			for c := range slices.Chunk(picture.Pix[y*picture.Stride:][:4*size.X], 4) {
				if p.bigEndian {
					data = append(data, c[3], c[0], c[1], c[2])
				} else {
					data = append(data, c[2], c[1], c[0], c[3])
				}
			}
		}
		xproto.PutImage(p.conn, xproto.ImageFormatZPixmap, xproto.Drawable(pixmap), gc,
			uint16(size.X), uint16(rows), 0, int16(top), 0, 32, data)
		p.keepFlowing()
	}
	xproto.FreeGC(p.conn, gc)
	return p.adopt(pixmap, size, render.RepeatNormal)
}

func (p *painter) ink(c color.NRGBA) render.Picture {
	ink, ok := p.inks[c]
	if !ok {
		if p.inks == nil {
			p.inks = map[color.NRGBA]render.Picture{}
		}
		ink = render.Picture(p.newID())
		render.CreateSolidFill(p.conn, ink, renderColor(c))
		p.inks[c] = ink
	}
	return ink
}

// tidy frees what has piled up on the server, as it does through a long resize.
// Whatever is needed again is sent again.
func (p *painter) tidy(s scene.Scene) {
	p.glyphs.tidy(p.connection)
	if len(p.inks) > maxInks {
		for _, ink := range p.inks {
			render.FreePicture(p.conn, ink)
		}
		clear(p.inks)
	}
	if !p.grown {
		return
	}
	p.grown = false
	needed := map[art]bool{}
	for _, item := range slices.Concat(s.Still, s.Moving, s.Soon) {
		needed[artOf(item)] = true
	}
	var spare []art
	pixels := 0
	for a, surface := range p.surfaces {
		if !needed[a] {
			spare, pixels = append(spare, a), pixels+surface.size.X*surface.size.Y
		}
	}
	if len(spare) > spareSurfaces || pixels > sparePixels {
		for _, a := range spare {
			p.free(p.surfaces[a])
			delete(p.surfaces, a)
		}
	}
}

func renderColor(c color.NRGBA) render.Color {
	r, g, b, a := c.RGBA()
	return render.Color{Red: uint16(r), Green: uint16(g), Blue: uint16(b), Alpha: uint16(a)}
}

func rectangles(boxes []image.Rectangle) []xproto.Rectangle {
	list := make([]xproto.Rectangle, len(boxes))
	for i, r := range boxes {
		list[i] = xproto.Rectangle{X: int16(r.Min.X), Y: int16(r.Min.Y), Width: uint16(max(r.Dx(), 0)), Height: uint16(max(r.Dy(), 0))}
	}
	return list
}
