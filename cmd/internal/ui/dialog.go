package ui

import (
	"image"
	"slices"

	"xparlor/x11/scene"
)

// Dialog is a panel of rows above a row of buttons, which takes all input until
// it closes. Questions, menus, forms and help screens are all dialogs. It
// scrolls when the window is too small for it.
type Dialog struct {
	Title   string
	Width   float64
	Rows    func() []Row // asked at each frame, so that a form shows its values
	Buttons []Choice     // the first is the one that Return chooses
	// Beside, if set, makes the dialog a menu next to that rectangle, which a
	// click elsewhere cancels.
	Beside image.Rectangle
	// Cancelled, if set, is called when Escape closes the dialog.
	Cancelled func()
	// Key, if set, sees each key first, and reports whether it used it.
	Key func(scene.Key) bool

	closed      bool
	refusal     string
	focus       int // among the live rows and then the buttons; 0 is none, and the first is 1
	follow      bool
	scroll, fit int // the first line shown, and how many are
	panel       image.Rectangle
}

// Fixed returns rows that do not change, for [Dialog.Rows].
func Fixed(rows ...Row) func() []Row { return func() []Row { return rows } }

// Closed reports whether the dialog is done with.
func (d *Dialog) Closed() bool { return d.closed }

// Close closes the dialog, and does nothing more.
func (d *Dialog) Close() { d.closed = true }

// Refuse keeps the dialog open after a button was chosen, and says why.
func (d *Dialog) Refuse(reason string) { d.closed, d.refusal = false, reason }

// closing returns an action that closes the dialog first, so that do may open another.
func (d *Dialog) closing(do func()) func() {
	return func() {
		if d.closed, d.refusal = true, ""; do != nil {
			do()
		}
	}
}

// FocusFirst puts the keyboard's focus on the first row that takes it.
func (d *Dialog) FocusFirst() { d.focus = 1 }

func (d *Dialog) liveRows() []Row {
	return slices.DeleteFunc(slices.Clone(d.Rows()), func(r Row) bool { return !r.live() })
}

// Handle takes the events that no spot has used.
func (d *Dialog) Handle(e scene.Event) {
	switch e := e.(type) {
	case scene.Key:
		if d.Key == nil || !d.Key(e) {
			d.press(e)
		}
	case scene.Wheel:
		if e.Down {
			d.scroll += 3
		} else {
			d.scroll -= 3
		}
	case scene.Press:
		if !d.Beside.Empty() && !e.At.In(d.panel) {
			d.closing(d.Cancelled)()
		}
	}
}

func (d *Dialog) press(key scene.Key) {
	for _, b := range d.Buttons {
		if !key.Ctrl && !key.Repeat && slices.Contains(b.Keys, key.Code) {
			d.closing(b.Do)()
			return
		}
	}
	rows := d.liveRows()
	var row Row
	if d.focus > 0 && d.focus <= len(rows) {
		row = rows[d.focus-1]
	}
	step := 1
	if key.Code == scene.Left || key.Code == scene.Up || key.Code == scene.PageUp || key.Code == scene.Home ||
		key.Code == scene.Tab && key.Shift {
		step = -1
	}
	sideways, upright := key.Code == scene.Left || key.Code == scene.Right, key.Code == scene.Up || key.Code == scene.Down
	switch code := key.Code; {
	case code == scene.Escape, code == scene.Back, code == scene.Menu:
		d.closing(d.Cancelled)()
	case code == scene.Enter, code == ' ':
		if !key.Repeat {
			d.choose(row, d.focus-1-len(rows))
		}
	case code == scene.PageUp, code == scene.PageDown:
		d.scroll += step * max(d.fit-1, 1)
	case code == scene.Home, code == scene.End:
		d.scroll += step << 16
	case upright && len(rows) == 0:
		d.scroll += step
	case sideways && row.Step != nil:
		row.Step(step)
	case sideways && len(d.Buttons) > 0:
		button := max(d.focus-1-len(rows), 0)
		d.focus = 1 + len(rows) + (button+step+len(d.Buttons))%len(d.Buttons)
	case upright, code == scene.Tab:
		d.moveFocus(step, len(rows))
	case row.Type != nil && !key.Ctrl:
		row.Type(code)
	}
}

func (d *Dialog) moveFocus(step, rows int) {
	stops := max(rows+len(d.Buttons), 1)
	if d.focus == 0 && (rows == 0 || step < 0) {
		d.focus = 1 // the first button has the focus from the start
	}
	d.focus, d.follow = (d.focus-1+step+stops)%stops+1, true
}

func (d *Dialog) choose(row Row, button int) {
	switch {
	case row.Do != nil:
		d.closing(row.Do)()
	case len(d.Buttons) > 0:
		d.closing(d.Buttons[min(max(button, 0), len(d.Buttons)-1)].Do)()
	}
}
