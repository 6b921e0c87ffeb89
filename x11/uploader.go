package x11

import (
	"bytes"
	"hash/maphash"
	"image"
	"image/color"
	"slices"

	"github.com/jezek/xgb/xproto"
)

const (
	patchSide      = 32 // a patch of 4 KB fits the shortest request that a server may allow
	atlasSide      = 24 // in patches
	rectangleBytes = 8
	// partBytes is what a flat part is reckoned to cost, with its share of a change of colour.
	partBytes = 16
)

// uploader brings pixels to the server in few bytes, a patch at a time. It leaves
// out what is there already, sends flat colours as rectangles, and keeps recent
// patches in an atlas on the server, since lettering and cards come again.
type uploader struct {
	*connection
	format pixelFormat
	gc     xproto.Gcontext
	fills  map[color.RGBA][]image.Rectangle // waiting for [uploader.fill]

	// The last patch in its two forms, kept for their memory.
	parts   []flatPart
	encoded []byte

	atlas xproto.Drawable
	seed  maphash.Seed
	cells map[uint64]int                // where a patch is, by its hash
	held  [atlasSide * atlasSide]uint64 // and the other way round
	next  int
}

func newUploader(c *connection, f pixelFormat) *uploader {
	return &uploader{connection: c, format: f, gc: c.newGC(), fills: map[color.RGBA][]image.Rectangle{},
		atlas: xproto.Drawable(c.newPixmap(c.screen.RootDepth, image.Pt(atlasSide, atlasSide).Mul(patchSide))),
		seed:  maphash.MakeSeed(), cells: map[uint64]int{}}
}

// send makes dst show a picture where it now shows old, which may be nil for anything.
func (u *uploader) send(dst xproto.Drawable, picture, old *image.RGBA) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y += patchSide {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x += patchSide {
			patch := image.Rect(x, y, x+patchSide, y+patchSide).Intersect(picture.Rect)
			if old != nil {
				patch = differing(picture, old, patch)
			}
			parts, flat := flatParts(u.parts, picture, patch, patch.Dx()*patch.Dy()*u.format.bits/8/partBytes/4+2)
			u.parts = parts
			if !flat {
				u.put(dst, picture, patch)
				continue
			}
			for _, part := range parts {
				u.fills[part.color] = append(u.fills[part.color], part.Rectangle)
			}
		}
	}
}

// fill sends the flat parts, a colour at a time.
func (u *uploader) fill(dst xproto.Drawable) {
	for with, boxes := range u.fills {
		xproto.ChangeGC(u.conn, u.gc, xproto.GcForeground, []uint32{u.format.pixel(with.R, with.G, with.B)})
		for some := range slices.Chunk(boxes, u.maxPayload/rectangleBytes) {
			xproto.PolyFillRectangle(u.conn, dst, u.gc, rectangles(some))
		}
		u.keepFlowing()
	}
	clear(u.fills)
}

func (u *uploader) put(dst xproto.Drawable, picture *image.RGBA, patch image.Rectangle) {
	u.encoded = u.format.encode(u.encoded, picture, patch)
	key := maphash.Bytes(u.seed, u.encoded) + uint64(patch.Dx())
	cell, known := u.cells[key]
	if !known {
		cell, u.next = u.next, (u.next+1)%len(u.held)
		delete(u.cells, u.held[cell])
		u.cells[key], u.held[cell] = cell, key
	}
	at := image.Pt(cell%atlasSide, cell/atlasSide).Mul(patchSide)
	if !known {
		xproto.PutImage(u.conn, xproto.ImageFormatZPixmap, u.atlas, u.gc, uint16(patch.Dx()), uint16(patch.Dy()),
			int16(at.X), int16(at.Y), 0, u.screen.RootDepth, u.encoded)
	}
	u.copyArea(u.gc, u.atlas, at, dst, patch)
}

func rowOf(picture *image.RGBA, r image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

// differing returns the smallest part of r outside which two pictures are alike.
func differing(a, b *image.RGBA, r image.Rectangle) (part image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		p, q := rowOf(a, r, y), rowOf(b, r, y)
		if bytes.Equal(p, q) {
			continue
		}
		first, last := 0, len(p)-1
		for p[first] == q[first] {
			first++
		}
		for p[last] == q[last] {
			last--
		}
		part = part.Union(image.Rect(r.Min.X+first/4, y, r.Min.X+last/4+1, y+1))
	}
	return part
}

// flatPart is a rectangle of one colour.
type flatPart struct {
	image.Rectangle
	color color.RGBA
}

// flatParts cuts r into runs of one colour, and joins each to a like run above
// it. It stops short, and says so, rather than make more than a number of parts.
func flatParts(buffer []flatPart, picture *image.RGBA, r image.Rectangle, most int) (parts []flatPart, whole bool) {
	parts = buffer[:0]
	endingAt := append(make([]int, 0, patchSide), make([]int, r.Dx())...) // by a run's left edge, one more than the index of the last part there
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; {
			left, c := x, picture.RGBAAt(x, y)
			for x++; x < r.Max.X && picture.RGBAAt(x, y) == c; {
				x++
			}
			if i := endingAt[left-r.Min.X] - 1; i >= 0 && parts[i].color == c && parts[i].Max == image.Pt(x, y) {
				parts[i].Max.Y++
				continue
			}
			if len(parts) == most {
				return parts, false
			}
			parts = append(parts, flatPart{image.Rect(left, y, x, y+1), c})
			endingAt[left-r.Min.X] = len(parts)
		}
	}
	return parts, true
}
