package x11

import (
	"image"

	"github.com/jezek/xgb/render"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// formats are the RENDER formats in use.
type formats struct {
	alpha, argb, window render.Pictformat
	alphaVisual         xproto.Visualid // of the format argb, if the screen has one
}

// askFormats asks what RENDER can do. The answer is false if that is not enough.
func askFormats(c *connection) (answer func() (formats, bool)) {
	if !c.has(extRender) {
		return func() (formats, bool) { return formats{}, false }
	}
	asked, list := render.QueryVersion(c.conn, 0, 11), render.QueryPictFormats(c.conn)
	return func() (found formats, usable bool) {
		const solidFills = 10 // the minor version that brought them
		version, versionErr := asked.Reply()
		reply, err := list.Reply()
		if versionErr != nil || err != nil || version.MajorVersion == 0 && version.MinorVersion < solidFills {
			return found, false
		}
		for _, f := range reply.Formats {
			switch d := f.Direct; {
			case f.Type != render.PictTypeDirect:
			case f.Depth == 8 && d.AlphaMask == 0xff:
				found.alpha = f.Id
			case f.Depth == 32 && d.AlphaMask == 0xff && d.AlphaShift == 24 && d.RedShift == 16:
				found.argb = f.Id
			}
		}
		for _, screen := range reply.Screens {
			for _, depth := range screen.Depths {
				for _, v := range depth.Visuals {
					if v.Visual == c.screen.RootVisual {
						found.window = v.Format
					}
					if v.Format == found.argb && c.hasVisual(v.Visual) {
						found.alphaVisual = v.Visual
					}
				}
			}
		}
		return found, found.alpha != 0 && found.argb != 0 && found.window != 0
	}
}

// renderBackend has the server paint, in 32 bits whatever the window's depth.
type renderBackend struct {
	painter     painter
	front       render.Picture
	still, back surface
	translucent bool
}

func newRenderBackend(c *connection, f formats, window xproto.Window, translucent bool) *renderBackend {
	if translucent {
		f.window = f.argb
	}
	b := &renderBackend{painter: painter{connection: c, formats: f}, front: render.Picture(c.newID()), translucent: translucent}
	render.CreatePicture(c.conn, b.front, xproto.Drawable(window), f.window, 0, nil)
	return b
}

func (b *renderBackend) arrange(s scene.Scene) scene.Scene {
	b.painter.tidy(s)
	b.painter.prepare(s.Soon)
	return s
}

func (b *renderBackend) resize(size image.Point) {
	b.painter.free(b.still)
	b.painter.free(b.back)
	b.still, b.back = b.painter.newSurface(size), b.painter.newSurface(size)
}

func (b *renderBackend) repaint(stale region, items []scene.Item) {
	render.SetPictureClipRectangles(b.painter.conn, b.still.picture, 0, 0, rectangles(stale))
	if b.translucent { // the items do not hide what was there
		render.FillRectangles(b.painter.conn, render.PictOpSrc, b.still.picture, render.Color{}, rectangles(stale))
	}
	b.painter.paint(b.still.picture, items)
	// RENDER clips a source too, and this picture is about to be one.
	render.ChangePicture(b.painter.conn, b.still.picture, render.CpClipMask, []uint32{xproto.PixmapNone})
}

func (b *renderBackend) present(box image.Rectangle, moving []scene.Item) {
	source := b.still.picture
	if len(moving) > 0 {
		b.painter.composite(render.PictOpSrc, source, box.Min, b.back.picture, box)
		b.painter.paint(b.back.picture, moving)
		source = b.back.picture
	}
	b.painter.keepFlowing()
	b.painter.composite(render.PictOpSrc, source, box.Min, b.front, box)
}
