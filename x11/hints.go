package x11

import (
	"encoding/binary"
	"image"
	"image/color"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"
)

// introduce tells the window manager about a window, as ICCCM and EWMH ask.
func introduce(c *connection, w xproto.Window, spec Spec, syncCounter uint32) {
	atoms := func(property string, names ...string) {
		var list []uint32
		for _, name := range names {
			list = append(list, uint32(c.atoms[name]))
		}
		c.setWords(w, c.atoms[property], xproto.AtomAtom, list...)
	}
	utf8 := c.atoms["UTF8_STRING"]
	kind, title := utf8, spec.Title
	if latin, err := charmap.ISO8859_1.NewEncoder().String(title); err == nil { // a STRING is Latin-1
		kind, title = xproto.AtomString, latin
	}
	c.setText(w, xproto.AtomWmName, kind, title)
	c.setText(w, xproto.AtomWmIconName, kind, title)
	c.setText(w, c.atoms["_NET_WM_NAME"], utf8, spec.Title)
	c.setText(w, c.atoms["_NET_WM_ICON_NAME"], utf8, spec.Title)
	c.setText(w, xproto.AtomWmClass, xproto.AtomString, spec.Name+"\x00"+spec.Class+"\x00")
	if host, err := os.Hostname(); err == nil { // a process id means nothing without its host
		c.setText(w, xproto.AtomWmClientMachine, xproto.AtomString, host)
		c.setWords(w, c.atoms["_NET_WM_PID"], xproto.AtomCardinal, uint32(os.Getpid()))
	}
	c.setWords(w, c.atoms["_NET_WM_ICON"], xproto.AtomCardinal, iconWords(spec.Icons)...)
	atoms("_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_NORMAL")

	protocols := []string{"WM_DELETE_WINDOW"}
	if !c.untrusted { // the server would drop our answer to a ping, and the manager would take us for hung
		protocols = append(protocols, "_NET_WM_PING")
	}
	if syncCounter != 0 {
		protocols = append(protocols, "_NET_WM_SYNC_REQUEST")
		c.setWords(w, c.atoms["_NET_WM_SYNC_REQUEST_COUNTER"], xproto.AtomCardinal, syncCounter)
	}
	atoms("WM_PROTOCOLS", protocols...)

	var states []string
	if spec.Maximized {
		states = append(states, "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ")
	}
	if spec.FullScreen {
		states = append(states, "_NET_WM_STATE_FULLSCREEN")
	}
	if len(states) > 0 {
		atoms("_NET_WM_STATE", states...)
	}

	const inputHint, stateHint, normalState, iconicState = 1, 2, 1, 3
	hints := [9]uint32{inputHint | stateHint, 1, normalState}
	if spec.Iconic {
		hints[2] = iconicState
	}
	c.setWords(w, xproto.AtomWmHints, xproto.AtomWmHints, hints[:]...)
	hintSize(c, w, spec)
	if spec.StartupID != "" {
		c.setText(w, c.atoms["_NET_STARTUP_ID"], utf8, spec.StartupID)
		// The time of the launching click lets the window take the focus.
		_, stamp, _ := strings.Cut(spec.StartupID, "_TIME")
		if launched, err := strconv.ParseUint(stamp, 10, 32); err == nil && launched != 0 {
			c.setWords(w, c.atoms["_NET_WM_USER_TIME"], xproto.AtomCardinal, uint32(launched))
		}
	}
}

func hintSize(c *connection, w xproto.Window, spec Spec) {
	const minSize, winGravity = 16, 512
	position, size := uint32(1), uint32(2) // USPosition and USSize: the user chose them
	if spec.Suggested {
		position, size = 4, 8
	}
	gravity := uint32(xproto.GravityNorthWest)
	if spec.FromRight {
		gravity += xproto.GravityNorthEast - xproto.GravityNorthWest
	}
	if spec.FromBottom {
		gravity += xproto.GravitySouthWest - xproto.GravityNorthWest
	}
	hints := [18]uint32{0: size | minSize | winGravity, 3: uint32(spec.Size.X), 4: uint32(spec.Size.Y),
		5: uint32(spec.MinSize.X), 6: uint32(spec.MinSize.Y), 17: gravity}
	if spec.At != nil {
		hints[0], hints[1], hints[2] = hints[0]|position, uint32(spec.At.X), uint32(spec.At.Y)
	}
	c.setWords(w, xproto.AtomWmNormalHints, xproto.AtomWmSizeHints, hints[:]...)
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

// endStartup tells the launcher to stop its busy cursor, in messages of 20 bytes.
func endStartup(c *connection, w xproto.Window, id string) {
	if id == "" {
		return
	}
	kind := c.atoms["_NET_STARTUP_INFO_BEGIN"]
	text := `remove: ID="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(id) + "\"\x00"
	for part := range slices.Chunk([]byte(text), 20) {
		c.tellRoot(xproto.EventMaskPropertyChange, xproto.ClientMessageEvent{Format: 8, Window: w, Type: kind,
			Data: xproto.ClientMessageDataUnionData8New(append(part, make([]byte, 20-len(part))...))})
		kind = c.atoms["_NET_STARTUP_INFO"]
	}
}
