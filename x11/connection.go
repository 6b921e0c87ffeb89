package x11

import (
	"encoding/binary"
	"image"
	"slices"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// requestHead is more than any of our requests needs before its list.
const requestHead = 64

// connection is what every part needs to make requests of one screen.
type connection struct {
	conn       *xgb.Conn
	wire       *wire
	screen     xproto.ScreenInfo
	bigEndian  bool // the order of bytes in the server's pixels
	maxPayload int  // the longest list that a request may hold, in bytes; xgb does not check
	untrusted  bool // as under "ssh -X": the server drops our messages to the window manager
	atoms      map[string]xproto.Atom
	extensions map[string]*xproto.QueryExtensionReply
}

// The names of these selections are followed by the screen's number.
const (
	compositorSelection = "_NET_WM_CM_S"
	settingsSelection   = "_XSETTINGS_S"
)

var atomNames = []string{
	compositorSelection, "UTF8_STRING", "SCREEN_RESOURCES", "WM_PROTOCOLS", "WM_DELETE_WINDOW",
	"_NET_SUPPORTED", "_NET_WORKAREA", "_NET_CURRENT_DESKTOP", "_NET_FRAME_EXTENTS",
	"_NET_WM_NAME", "_NET_WM_ICON_NAME", "_NET_WM_PID", "_NET_WM_ICON", "_NET_WM_USER_TIME",
	"_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_NORMAL",
	"_NET_WM_PING", "_NET_WM_SYNC_REQUEST", "_NET_WM_SYNC_REQUEST_COUNTER",
	"_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN", "_NET_WM_STATE_HIDDEN",
	"_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ",
	"CLIPBOARD", "TARGETS", "MULTIPLE", "TIMESTAMP", "TEXT", "ATOM_PAIR", "text/plain;charset=utf-8",
	"CLIPBOARD_MANAGER", "SAVE_TARGETS", "NULL", settingsSelection, "_XSETTINGS_SETTINGS", "MANAGER",
	"INCR", "STRING", "text/plain", fileList, "XdndAware", "XdndSelection", "XdndTypeList", "XdndActionCopy",
	"XdndEnter", "XdndPosition", "XdndStatus", "XdndLeave", "XdndDrop", "XdndFinished",
	"_NET_STARTUP_ID", "_NET_STARTUP_INFO_BEGIN", "_NET_STARTUP_INFO",
}

// learnNames finds the atoms, the extensions and whether we are trusted, in one round trip.
func (c *connection) learnNames(screen int) error {
	atoms := make([]xproto.InternAtomCookie, len(atomNames))
	for i, name := range atomNames {
		if name == compositorSelection || name == settingsSelection {
			name += strconv.Itoa(screen)
		}
		atoms[i] = xproto.InternAtom(c.conn, false, uint16(len(name)), name)
	}
	extensions := map[string]xproto.QueryExtensionCookie{}
	for _, name := range []string{extRender, extKeyboard, extXinerama, extSync} {
		extensions[name] = xproto.QueryExtension(c.conn, uint16(len(name)), name)
	}
	hosts := xproto.ListHosts(c.conn) // SECURITY has this refused to an untrusted client
	c.wire.flush()
	_, refusal := hosts.Cookie.Reply()
	c.untrusted = refusal != nil
	c.atoms, c.extensions = map[string]xproto.Atom{}, map[string]*xproto.QueryExtensionReply{}
	for i, cookie := range atoms {
		reply, err := cookie.Reply()
		if err != nil {
			return err
		}
		c.atoms[atomNames[i]] = reply.Atom
	}
	c.conn.ExtLock.Lock()
	defer c.conn.ExtLock.Unlock()
	for name, cookie := range extensions {
		if reply, err := cookie.Reply(); err == nil && reply != nil && reply.Present {
			c.extensions[name], c.conn.Extensions[name] = reply, reply.MajorOpcode
		}
	}
	return nil
}

func (c *connection) has(extension string) bool { return c.extensions[extension] != nil }

func (c *connection) hasVisual(id xproto.Visualid) bool {
	return slices.ContainsFunc(c.screen.AllowedDepths, func(d xproto.DepthInfo) bool {
		return slices.ContainsFunc(d.Visuals, func(v xproto.VisualInfo) bool { return v.VisualId == id })
	})
}

// request sends an extension's request that xgb has no function for. Its body is
// a fixed-size value whose length is a multiple of four.
func request[B any](c *connection, extension string, minor byte, body B, answered bool) *xgb.Cookie {
	packet, _ := binary.Append([]byte{c.extensions[extension].MajorOpcode, minor, 0, 0}, binary.LittleEndian, body)
	xgb.Put16(packet[2:], uint16(len(packet)/4))
	cookie := c.conn.NewCookie(answered, answered)
	c.conn.NewRequest(packet, cookie)
	return cookie
}

// newID returns a fresh resource id. It fails on a dead connection, or after some
// two million ids; either way the event reader reports an error.
func (c *connection) newID() uint32 {
	id, _ := c.conn.NewId()
	return id
}

// keepFlowing asks a question now and then, and never waits for the answer. Its
// arrival lets xgb forget earlier requests; with a thousand of those, xgb would
// stop for a round trip. Call it before a frame's last request: a frame that ends
// with a question looks, on the wire, like a wait for the answer.
func (c *connection) keepFlowing() {
	if c.wire.needsPing() {
		xproto.GetInputFocusUnchecked(c.conn)
	}
}

func (c *connection) newPixmap(depth byte, size image.Point) xproto.Pixmap {
	pixmap := xproto.Pixmap(c.newID())
	xproto.CreatePixmap(c.conn, depth, pixmap, xproto.Drawable(c.screen.Root), uint16(max(size.X, 1)), uint16(max(size.Y, 1)))
	return pixmap
}

// newGC returns a graphics context of the screen's depth, whose copies send no events.
func (c *connection) newGC() xproto.Gcontext {
	gc := xproto.Gcontext(c.newID())
	xproto.CreateGC(c.conn, gc, xproto.Drawable(c.screen.Root), xproto.GcGraphicsExposures, []uint32{0})
	return gc
}

func (c *connection) copyArea(gc xproto.Gcontext, src xproto.Drawable, from image.Point, dst xproto.Drawable, r image.Rectangle) {
	c.keepFlowing()
	xproto.CopyArea(c.conn, src, dst, gc, int16(from.X), int16(from.Y), int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()))
}

// askProperty asks for a property. The answer is empty if there is none.
func (c *connection) askProperty(w xproto.Window, property xproto.Atom) (answer func() []byte) {
	cookie := xproto.GetProperty(c.conn, false, w, property, xproto.GetPropertyTypeAny, 0, 1<<20)
	return func() []byte {
		if reply, err := cookie.Reply(); err == nil && reply != nil {
			return reply.Value
		}
		return nil
	}
}

// askWords asks for a property of 32-bit values.
func (c *connection) askWords(w xproto.Window, property string) (answer func() []uint32) {
	value := c.askProperty(w, c.atoms[property])
	return func() []uint32 { return wordsOf(value()) }
}

func wordsOf(data []byte) []uint32 {
	words := make([]uint32, len(data)/4)
	binary.Decode(data, binary.LittleEndian, words)
	return words
}

func bytesOf(words []uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return data
}

func (c *connection) setText(w xproto.Window, property, kind xproto.Atom, text string) {
	text = text[:min(len(text), c.maxPayload)]
	xproto.ChangeProperty(c.conn, xproto.PropModeReplace, w, property, kind, 8, uint32(len(text)), []byte(text))
}

func (c *connection) setWords(w xproto.Window, property, kind xproto.Atom, words ...uint32) {
	xproto.ChangeProperty(c.conn, xproto.PropModeReplace, w, property, kind, 32, uint32(len(words)), bytesOf(words))
}

// tellRoot sends a message to whoever watches the root window for some events.
func (c *connection) tellRoot(mask uint32, message xproto.ClientMessageEvent) {
	xproto.SendEvent(c.conn, false, c.screen.Root, mask, string(message.Bytes()))
}

func point(x, y int16) image.Point { return image.Pt(int(x), int(y)) }

func boxAt(x, y int16, width, height uint16) image.Rectangle {
	return image.Rect(0, 0, int(width), int(height)).Add(point(x, y))
}
