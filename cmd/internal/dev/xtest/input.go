package xtest

import (
	"image"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// The mouse buttons.
const (
	Left byte = iota + 1
	Middle
	Right
	WheelUp
	WheelDown
)

var keysyms = map[string]xproto.Keysym{
	"ctrl": 0xffe3, "shift": 0xffe1, "space": ' ', "Return": 0xff0d, "Escape": 0xff1b, "BackSpace": 0xff08, "Tab": 0xff09,
	"Left": 0xff51, "Up": 0xff52, "Right": 0xff53, "Down": 0xff54, "Next": 0xff56, "Menu": 0xff67,
	"F1": 0xffbe, "F2": 0xffbf, "F3": 0xffc0, "F4": 0xffc1, "Home": 0xff50, "End": 0xff57, "F9": 0xffc6, "F10": 0xffc7, "F11": 0xffc8,
	"KP_Enter": 0xff8d, "NumLock": 0xff7f, "CapsLock": 0xffe5, "XF86Back": 0x1008ff26,
}

func (a *App) fake(kind, detail byte) { xtest.FakeInput(a.seat.conn, kind, detail, 0, 0, 0, 0, 0) }

// Move puts the pointer at a point of the window.
func (a *App) Move(to image.Point) {
	if a.seat != a.Server {
		a.moveThroughCompositor(to)
		return
	}
	xproto.WarpPointer(a.conn, 0, a.window, 0, 0, 0, 0, int16(to.X), int16(to.Y))
	a.sync()
}

// Press puts a button down at a point.
func (a *App) Press(at image.Point, button byte) {
	a.Move(at)
	a.fake(xproto.ButtonPress, button)
	a.seat.sync()
}

// Release lets a button up at a point.
func (a *App) Release(at image.Point, button byte) {
	a.Move(at)
	a.fake(xproto.ButtonRelease, button)
	a.seat.sync()
}

// Drag drags with the left button. From a point to itself, that is a click.
func (a *App) Drag(from, to image.Point) {
	a.Press(from, Left)
	a.Move(from.Add(to).Div(2))
	a.Release(to, Left)
}

// Click clicks the left button.
func (a *App) Click(at image.Point) { a.Drag(at, at) }

// Keys types keys of the current layout, written as in "ctrl+z u Return".
func (a *App) Keys(keys string) {
	a.t.Helper()
	setup := xproto.Setup(a.conn)
	layout, err := xproto.GetKeyboardMapping(a.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	a.must(err)
	perKey := int(layout.KeysymsPerKeycode)
	var codesOf func(name string) []byte
	codesOf = func(name string) []byte {
		sym, ok := keysyms[name]
		if !ok {
			sym = xproto.Keysym(name[0])
		}
		for i, s := range layout.Keysyms {
			if code := byte(setup.MinKeycode) + byte(i/perKey); s == sym && i%perKey == 0 {
				return []byte{code}
			} else if s == sym && i%perKey == 1 {
				return append(codesOf("shift"), code)
			}
		}
		a.t.Fatalf("the layout has no key %q", name)
		return nil
	}
	a.chords(keys, codesOf)
}

// KeysAt types keys by where a US keyboard has them, whatever the layout.
func (a *App) KeysAt(keys string) {
	a.t.Helper()
	places := map[string]byte{"Escape": 9, "minus": 20, "ctrl": 37, "shift": 50, "alt": 64, "ScrollLock": 78, "altgr": 108, "super": 133,
		"F1": 67, "F4": 70, "F9": 75, "Insert": 118}
	for first, row := range map[byte]string{10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm,./"} {
		for i, key := range row {
			places[string(key)] = first + byte(i)
		}
	}
	a.chords(keys, func(name string) []byte {
		if places[name] == 0 {
			a.t.Fatalf("a US keyboard has no key %q", name)
		}
		return []byte{places[name]}
	})
}

func (a *App) chords(keys string, codesOf func(name string) []byte) {
	for chord := range strings.FieldsSeq(keys) {
		var codes []byte
		for name := range strings.SplitSeq(chord, "+") {
			codes = append(codes, codesOf(name)...)
		}
		a.chord(codes)
	}
}

// chord presses keys by their codes, and lets them go. It starts a moment after
// the last, since a key that goes up and down at one instant is a held key.
func (a *App) chord(codes []byte) {
	const moment = 2 // milliseconds
	for _, code := range codes {
		xtest.FakeInput(a.seat.conn, xproto.KeyPress, code, moment, 0, 0, 0, 0)
	}
	for _, code := range slices.Backward(codes) {
		a.fake(xproto.KeyRelease, code)
	}
	a.seat.sync()
}

// Resize sets the window's size, whatever its hints say.
func (a *App) Resize(size image.Point) {
	xproto.ConfigureWindow(a.conn, a.window, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, []uint32{uint32(size.X), uint32(size.Y)})
	a.sync()
}

// Cover puts a black window over the program's, until uncover is called.
func (a *App) Cover() (uncover func()) {
	r := a.Bounds()
	cover, _ := xproto.NewWindowId(a.conn)
	xproto.CreateWindow(a.conn, 0, cover, a.root, int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), 0,
		xproto.WindowClassInputOutput, 0, xproto.CwBackPixel|xproto.CwOverrideRedirect, []uint32{0, 1})
	a.must(xproto.MapWindowChecked(a.conn, cover).Check())
	return func() { a.must(xproto.DestroyWindowChecked(a.conn, cover).Check()) }
}

// Focus gives the program the keyboard, or takes it away.
func (a *App) Focus(has bool) {
	to := a.window
	if !has {
		to = xproto.WindowNone
	}
	a.must(xproto.SetInputFocusChecked(a.conn, xproto.InputFocusPointerRoot, to, xproto.TimeCurrentTime).Check())
}

// Blink unmaps the window and maps it again, which breaks any grab of the pointer.
func (a *App) Blink() {
	a.must(xproto.UnmapWindowChecked(a.conn, a.window).Check())
	a.Map()
}

// Map shows the window, or asks the window manager to.
func (a *App) Map() { a.must(xproto.MapWindowChecked(a.conn, a.window).Check()) }
