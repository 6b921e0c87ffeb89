package scene

import "image"

// Event is one of the event types of this package.
type Event interface{ event() }

// Button is a mouse button.
type Button uint8

// The mouse buttons.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
)

// Press is a mouse button going down.
type Press struct {
	At     image.Point
	Button Button
	Double bool // the second press of a double click
}

// Release is a mouse button coming up.
type Release struct {
	At     image.Point
	Button Button
}

// Motion is the pointer's new place, which may be outside the window.
type Motion struct{ At image.Point }

// Wheel is a step of the wheel.
type Wheel struct{ Down bool }

// Cancel says that the focus or the pointer was taken away, so that a button
// that is down will not be seen to come up.
type Cancel struct{}

// Resize is the window's new size.
type Resize struct{ Size image.Point }

// Placement is how the window lies on the desktop, whenever that changes.
type Placement struct {
	Corner                image.Point // the top left of the window manager's frame
	Size                  image.Point // of the window itself
	Maximized, FullScreen bool
	Hidden                bool // minimised, or on another desk
}

// Close is the window manager asking the program to quit.
type Close struct{}

// Paste is what was on the clipboard, or was dropped on the window: text, a file, or why neither came.
type Paste struct {
	Text, Path string
	Err        error
}

// Key is a key going down.
type Key struct {
	Code        Code
	Ctrl, Shift bool
	Repeat      bool // the key is being held
}

// Code is a printable character, with letters in lower case, or a named key.
type Code rune

// The named keys.
const (
	Enter Code = -1 - iota
	Escape
	BackSpace
	Tab
	Left
	Right
	Up
	Down
	PageUp
	PageDown
	Home
	End
	F1
	F2
	F3
	F4
	F9
	F10
	F11
	Pause
	Menu
	Back // this and the colours are keys of a remote control
	Red
	Green
	Yellow
	Blue
)

func (Press) event()     {}
func (Release) event()   {}
func (Motion) event()    {}
func (Wheel) event()     {}
func (Cancel) event()    {}
func (Resize) event()    {}
func (Close) event()     {}
func (Paste) event()     {}
func (Key) event()       {}
func (Placement) event() {}
