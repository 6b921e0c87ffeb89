package x11

import "github.com/jezek/xgb/xproto"

// watchGlyph is the watch in the cursor font that every server has. Its mask follows it.
const watchGlyph = 150

// pointerShape is the pointer's picture over a window.
type pointerShape struct {
	watch xproto.Cursor // none until it is needed
	busy  bool
}

// set uses checked requests, whose refusals nobody hears of: a missing cursor is no reason to stop.
func (p *pointerShape) set(c *connection, w xproto.Window, busy bool) {
	if p.busy == busy {
		return
	}
	p.busy = busy
	if p.watch == xproto.CursorNone {
		const name, white = "cursor", 0xffff
		font := xproto.Font(c.newID())
		p.watch = xproto.Cursor(c.newID())
		xproto.OpenFontChecked(c.conn, font, uint16(len(name)), name)
		xproto.CreateGlyphCursorChecked(c.conn, p.watch, font, font, watchGlyph, watchGlyph+1, 0, 0, 0, white, white, white)
		xproto.CloseFontChecked(c.conn, font)
	}
	shape := uint32(xproto.CursorNone)
	if busy {
		shape = uint32(p.watch)
	}
	xproto.ChangeWindowAttributesChecked(c.conn, w, xproto.CwCursor, []uint32{shape})
}
