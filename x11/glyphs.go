package x11

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/render"

	"xparlor/x11/scene"
)

const (
	// A glyph set that has grown past either limit is started afresh.
	maxGlyphs     = 4000
	maxGlyphBytes = 6 << 20

	maxGlyphRun = 254 // the protocol's limit

	// batchBytes of masks go in a request. The buffer is used again, since at the start fresh memory costs more than drawing.
	batchBytes = 16 << 10
)

// glyphs keeps masks on the server as the glyphs of one glyph set, from which a
// single request paints any number of them.
type glyphs struct {
	set   render.Glyphset
	known map[*image.Alpha]glyph
	count int
	bytes int

	// Those yet to be sent.
	ids   []uint32
	infos []render.Glyphinfo
	data  []byte
}

// glyph is a mask on the server. One too large for a request is several bands,
// of which the last moves the pen.
type glyph struct {
	first, bands int
	advance      int
}

func (g *glyphs) add(c *connection, format render.Pictformat, item scene.Item) {
	mask := item.Mask
	if _, ok := g.known[mask]; ok {
		return
	}
	if g.set == 0 {
		g.set, g.known = render.Glyphset(c.newID()), map[*image.Alpha]glyph{}
		render.CreateGlyphSet(c.conn, g.set, format)
	}
	entry := glyph{first: g.count, advance: int(item.Advance)}
	r, stride := mask.Rect, xgb.Pad(mask.Rect.Dx())
	for top := r.Min.Y; top < r.Max.Y; entry.bands++ {
		rows := min(c.maxPayload/max(stride, 1), r.Max.Y-top)
		if len(g.data)+16*len(g.ids)+rows*stride > min(batchBytes, c.maxPayload) {
			g.flush(c)
		}
		g.data = slices.Grow(g.data, max(rows*stride, batchBytes-len(g.data)))
		info := render.Glyphinfo{Width: uint16(r.Dx()), Height: uint16(rows), X: int16(-r.Min.X), Y: int16(-top)}
		for end := top + rows; top < end; top++ {
			g.data = append(g.data, mask.Pix[mask.PixOffset(r.Min.X, top):][:r.Dx()]...)
			g.data = append(g.data, make([]byte, stride-r.Dx())...)
		}
		if top == r.Max.Y {
			info.XOff = int16(entry.advance)
		}
		g.ids, g.infos = append(g.ids, uint32(g.count)), append(g.infos, info)
		g.count++
	}
	g.known[mask] = entry
	g.bytes += stride * r.Dy()
}

func (g *glyphs) flush(c *connection) {
	if len(g.ids) > 0 {
		render.AddGlyphs(c.conn, g.set, uint32(len(g.ids)), g.ids, g.infos, g.data)
		g.ids, g.infos, g.data = g.ids[:0], g.infos[:0], g.data[:0]
	}
}

func (g *glyphs) tidy(c *connection) {
	if g.count > maxGlyphs || g.bytes > maxGlyphBytes {
		render.FreeGlyphSet(c.conn, g.set)
		*g = glyphs{}
	}
}

// commands encodes stamps as runs of glyphs. A run starts with a jump of the
// pen, so letters that follow each other take two bytes each.
func (g *glyphs) commands(stamps []scene.Item) (out []byte) {
	var pen image.Point
	run := -1 // where the current run's length stands in out
	for _, stamp := range stamps {
		entry, origin := g.known[stamp.Mask], stamp.Bounds.Min.Sub(stamp.Mask.Rect.Min)
		for band := range entry.bands {
			if jump := origin.Sub(pen); run < 0 || jump != (image.Point{}) || out[run] == maxGlyphRun {
				out = append(out, make([]byte, xgb.Pad(len(out))-len(out))...)
				run = len(out)
				out = append(out, 0, 0, 0, 0)
				out = binary.LittleEndian.AppendUint16(out, uint16(jump.X))
				out = binary.LittleEndian.AppendUint16(out, uint16(jump.Y))
				pen = origin
			}
			out[run]++
			out = binary.LittleEndian.AppendUint16(out, uint16(entry.first+band))
		}
		pen.X += entry.advance
	}
	return out
}
