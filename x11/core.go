package x11

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// coreBackend serves a server without RENDER. We paint, and send the pixels that
// changed. The core protocol cannot blend, so a moving sprite is cut out at half
// opacity: it keeps its look but for its edge, and a shadow vanishes.
type coreBackend struct {
	*connection
	painter     scene.Painter
	uploader    *uploader
	window      xproto.Drawable
	still, back xproto.Pixmap
	mirror      *image.RGBA // what the still pixmap holds
	cutouts     map[*scene.Sprite]cutout
	flat        []scene.Item
}

// cutout is a sprite on the server, with a graphics context that clips to its shape.
type cutout struct {
	pixmap xproto.Pixmap // none if it has no solid pixel
	gc     xproto.Gcontext
}

func newCoreBackend(c *connection, f pixelFormat, window xproto.Window) *coreBackend {
	return &coreBackend{connection: c, uploader: newUploader(c, f), window: xproto.Drawable(window), cutouts: map[*scene.Sprite]cutout{}}
}

// arrange keeps as moving only the sprites that nothing painted covers. All other items join the still layer.
func (b *coreBackend) arrange(s scene.Scene) scene.Scene {
	var painted, carried []scene.Item
	for _, item := range slices.Backward(s.Moving) {
		covers := func(above scene.Item) bool { return above.Bounds.Overlaps(item.Bounds) }
		if item.Sprite != nil && !slices.ContainsFunc(painted, covers) {
			carried = append(carried, item)
		} else {
			painted = append(painted, item)
		}
	}
	slices.Reverse(painted)
	slices.Reverse(carried)
	if len(b.cutouts) > spareSurfaces {
		for _, c := range b.cutouts {
			if c.pixmap != xproto.PixmapNone {
				xproto.FreePixmap(b.conn, c.pixmap)
				xproto.FreeGC(b.conn, c.gc)
			}
		}
		clear(b.cutouts)
	}
	b.flat = append(append(b.flat[:0], s.Still...), painted...)
	return scene.Scene{Still: b.flat, Moving: carried}
}

func (b *coreBackend) resize(size image.Point) {
	if b.mirror != nil {
		xproto.FreePixmap(b.conn, b.still)
		xproto.FreePixmap(b.conn, b.back)
	}
	b.still, b.back = b.newPixmap(b.screen.RootDepth, size), b.newPixmap(b.screen.RootDepth, size)
	b.mirror = image.NewRGBA(image.Rectangle{Max: size}) // transparent, so that every pixel will differ
}

func (b *coreBackend) repaint(stale region, items []scene.Item) {
	const band = 4 * patchSide // painting a band at a time keeps a large window out of memory twice
	var pixels []byte
	for _, r := range stale {
		pixels = slices.Grow(pixels[:0], 4*r.Dx()*band)
		for top := r.Min.Y; top < r.Max.Y; top += band {
			part := image.Rect(r.Min.X, top, r.Max.X, min(top+band, r.Max.Y))
			fresh := &image.RGBA{Pix: pixels[:4*part.Dx()*part.Dy()], Stride: 4 * part.Dx(), Rect: part}
			draw.Draw(fresh, part, image.Black, image.Point{}, draw.Src)
			b.painter.Paint(fresh, items)
			b.uploader.send(xproto.Drawable(b.still), fresh, b.mirror)
			draw.Draw(b.mirror, part, fresh, part.Min, draw.Src)
		}
	}
	b.uploader.fill(xproto.Drawable(b.still))
}

func (b *coreBackend) present(box image.Rectangle, moving []scene.Item) {
	source := xproto.Drawable(b.still)
	if len(moving) > 0 {
		b.copyArea(b.uploader.gc, source, box.Min, xproto.Drawable(b.back), box)
		source = xproto.Drawable(b.back)
	}
	for _, item := range moving {
		if c := b.cutoutOf(item.Sprite); c.pixmap != xproto.PixmapNone {
			at := item.Bounds.Min
			xproto.ChangeGC(b.conn, c.gc, xproto.GcClipOriginX|xproto.GcClipOriginY, []uint32{uint32(at.X), uint32(at.Y)})
			b.copyArea(c.gc, xproto.Drawable(c.pixmap), image.Point{}, source, item.Bounds)
		}
	}
	b.copyArea(b.uploader.gc, source, box.Min, b.window, box)
}

func (b *coreBackend) cutoutOf(s *scene.Sprite) cutout {
	c, ok := b.cutouts[s]
	if ok {
		return c
	}
	picture := image.NewRGBA(image.Rectangle{Max: s.Size})
	b.painter.Paint(picture, s.Items)
	shape := image.NewRGBA(picture.Rect)
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; p[3] >= 0x80 {
			solid := color.NRGBAModel.Convert(color.RGBA{p[0], p[1], p[2], p[3]}).(color.NRGBA)
			p[0], p[1], p[2], p[3], shape.Pix[i+3] = solid.R, solid.G, solid.B, 0xff, 0xff
		}
	}
	parts, _ := flatParts(nil, shape, shape.Rect, b.maxPayload/rectangleBytes)
	var inside []image.Rectangle
	for _, part := range parts {
		if part.color.A != 0 {
			inside = append(inside, part.Rectangle)
		}
	}
	if len(inside) > 0 {
		c = cutout{b.newPixmap(b.screen.RootDepth, s.Size), b.newGC()}
		xproto.SetClipRectangles(b.conn, xproto.ClipOrderingUnsorted, c.gc, 0, 0, rectangles(inside))
		b.uploader.send(xproto.Drawable(c.pixmap), picture, nil)
		b.uploader.fill(xproto.Drawable(c.pixmap))
	}
	b.cutouts[s] = c
	return c
}
