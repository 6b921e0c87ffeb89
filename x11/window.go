package x11

import (
	"encoding/binary"
	"image"
	"image/color"
	"os"

	"github.com/jezek/xgb/render"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// Spec describes a window to open.
type Spec struct {
	Title, Name, Class string
	Size, MinSize      image.Point
	At                 *image.Point // nil leaves the place to the window manager
	Icons              []*image.RGBA
}

// Window is a top-level window.
type Window struct {
	*connection
	input
	id      xproto.Window
	size    image.Point
	inbox   inbox
	restore image.Rectangle // with no window manager, where to return from full screen
	at      image.Point

	painter     painter
	front       render.Picture
	still, back surface
	shown       scene.Scene
	exposed     image.Rectangle
}

// Open creates and maps a window. A display serves one window.
func (d *Display) Open(spec Spec) *Window {
	w := &Window{connection: &d.connection, id: xproto.Window(d.newID()), size: spec.Size}
	w.inbox.ready = make(chan struct{}, 1)
	go w.inbox.fill(d.conn)
	if spec.At != nil {
		w.at = *spec.At
	}
	const events = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskButtonPress |
		xproto.EventMaskButtonRelease | xproto.EventMaskPointerMotion | xproto.EventMaskEnterWindow |
		xproto.EventMaskLeaveWindow | xproto.EventMaskExposure | xproto.EventMaskStructureNotify | xproto.EventMaskFocusChange
	// With no background and a gravity, the server never blanks what we drew.
	xproto.CreateWindow(d.conn, d.screen.RootDepth, w.id, d.screen.Root, int16(w.at.X), int16(w.at.Y),
		uint16(w.size.X), uint16(w.size.Y), 0, xproto.WindowClassInputOutput, d.screen.RootVisual,
		xproto.CwBitGravity|xproto.CwEventMask, []uint32{xproto.GravityNorthWest, events})
	w.introduce(spec)
	xproto.MapWindow(d.conn, w.id)
	w.front = render.Picture(d.newID())
	render.CreatePicture(d.conn, w.front, xproto.Drawable(w.id), d.formats.window, 0, nil)
	w.painter.connection = w.connection
	d.wire.flush()
	return w
}

// introduce tells the window manager about the window, as ICCCM and EWMH ask.
func (w *Window) introduce(spec Spec) {
	const inputHint, stateHint, normalState = 1, 2, 1
	const userPosition, userSize, minSize = 1, 2, 16

	w.setText(xproto.AtomWmName, xproto.AtomString, spec.Title)
	w.setText(w.atoms["_NET_WM_NAME"], w.atoms["UTF8_STRING"], spec.Title)
	w.setText(xproto.AtomWmClass, xproto.AtomString, spec.Name+"\x00"+spec.Class+"\x00")
	if host, err := os.Hostname(); err == nil {
		w.setText(xproto.AtomWmClientMachine, xproto.AtomString, host)
	}
	w.setWords(w.atoms["_NET_WM_PID"], xproto.AtomCardinal, uint32(os.Getpid()))
	w.setWords(w.atoms["WM_PROTOCOLS"], xproto.AtomAtom, uint32(w.atoms["WM_DELETE_WINDOW"]))
	hints := [9]uint32{inputHint | stateHint, 1, normalState}
	w.setWords(xproto.AtomWmHints, xproto.AtomWmHints, hints[:]...)
	sizes := [18]uint32{userSize | minSize, uint32(w.at.X), uint32(w.at.Y),
		uint32(w.size.X), uint32(w.size.Y), uint32(spec.MinSize.X), uint32(spec.MinSize.Y)}
	if spec.At != nil {
		sizes[0] |= userPosition
	}
	w.setWords(xproto.AtomWmNormalHints, xproto.AtomWmSizeHints, sizes[:]...)
	w.setWords(w.atoms["_NET_WM_ICON"], xproto.AtomCardinal, iconWords(spec.Icons)...)
}

func iconWords(icons []*image.RGBA) (words []uint32) {
	for _, icon := range icons {
		width, height := icon.Rect.Dx(), icon.Rect.Dy()
		words = append(words, uint32(width), uint32(height))
		for i := range width * height {
			c := color.NRGBAModel.Convert(icon.RGBAAt(i%width, i/width)).(color.NRGBA)
			words = append(words, binary.BigEndian.Uint32([]byte{c.A, c.R, c.G, c.B}))
		}
	}
	return words
}

func (w *Window) setText(property, kind xproto.Atom, text string) {
	xproto.ChangeProperty(w.conn, xproto.PropModeReplace, w.id, property, kind, 8, uint32(len(text)), []byte(text))
}

func (w *Window) setWords(property, kind xproto.Atom, words ...uint32) {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	xproto.ChangeProperty(w.conn, xproto.PropModeReplace, w.id, property, kind, 32, uint32(len(words)), data)
}

// Reshape asks for a new size, and for a new place unless at is nil. The window
// manager has the last word, which comes as a [scene.Resize].
func (w *Window) Reshape(size image.Point, at *image.Point) {
	mask, values := uint16(xproto.ConfigWindowWidth|xproto.ConfigWindowHeight), []uint32{uint32(size.X), uint32(size.Y)}
	if at != nil {
		w.at = *at
		mask |= xproto.ConfigWindowX | xproto.ConfigWindowY
		values = append([]uint32{uint32(at.X), uint32(at.Y)}, values...)
	}
	xproto.ConfigureWindow(w.conn, w.id, mask, values)
}

// ToggleFullScreen makes the window fill the screen, or undoes that.
func (w *Window) ToggleFullScreen() {
	const toggle, fromApplication = 2, 1
	switch {
	case w.managed:
		message := xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.atoms["_NET_WM_STATE"],
			Data: xproto.ClientMessageDataUnionData32New(
				[]uint32{toggle, uint32(w.atoms["_NET_WM_STATE_FULLSCREEN"]), 0, fromApplication, 0})}
		xproto.SendEvent(w.conn, false, w.screen.Root,
			xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, string(message.Bytes()))
	case w.restore.Empty():
		w.restore = image.Rectangle{w.at, w.at.Add(w.size)}
		w.Reshape(w.screenSize(), &image.Point{})
	default:
		w.Reshape(w.restore.Size(), &w.restore.Min)
		w.restore = image.Rectangle{}
	}
}

// Bell rings the server's bell softly, with the next frame.
func (w *Window) Bell() { xproto.Bell(w.conn, -50) }
