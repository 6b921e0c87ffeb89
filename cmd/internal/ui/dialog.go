package ui

import (
	"image"
	"slices"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

const wheelLines = 3

// Dialog is a panel of rows above a row of buttons, which takes all input until
// it closes. Questions, menus, forms and help screens are all dialogs. It
// scrolls when the window is too small for it.
type Dialog struct {
	Title   words.Message
	Width   float64
	Rows    func() []Row // asked at each frame, so that a form shows its values
	Buttons []Choice     // the first is the one that Return chooses
	// Submit, if set, gives the first button's intent from what a form now holds,
	// or else a sentence that says why the dialog must stay open.
	Submit func() (intent Intent, refusal words.Message)
	// Beside, if set, makes the dialog a menu next to that rectangle, which a
	// click elsewhere cancels.
	Beside image.Rectangle
	// Aside puts it where it hides least of the table, and leaves that undimmed.
	Aside bool
	// Curtain hides the whole window, until any key or click.
	Curtain bool
	// Cancel, if set, is what Escape means.
	Cancel Intent
	// Focus is the stop that has the keyboard, among the live rows and then the
	// buttons. The first is 1, and 0 is none.
	Focus int

	refusal words.Message
	scroll  int // the first line shown
}

// Fixed returns rows that do not change, for [Dialog.Rows].
func Fixed(rows ...Row) func() []Row { return func() []Row { return rows } }

// Outcome is what came of some input to a dialog.
type Outcome struct {
	Intent Intent // may be nil
	Closed bool
}

// What a dialog's own spots mean.
type (
	pickStop int // choose a row or a button, or focus a field
	stepStop struct{ stop, by int }
	scrollBy int
)

func (pickStop) Intent() {}
func (stepStop) Intent() {}
func (scrollBy) Intent() {}

func (d *Dialog) liveRows() []Row {
	return slices.DeleteFunc(slices.Clone(d.Rows()), func(r Row) bool { return !r.live() })
}

// Click takes the intent of one of the dialog's spots. The canvas is the one that it is drawn on.
func (d *Dialog) Click(c *Canvas, spot Intent) Outcome {
	rows := d.liveRows()
	switch spot := spot.(type) {
	case pickStop:
		if stop := int(spot); stop > len(rows) || rows[stop-1].Intent != nil {
			return d.choose(rows, stop)
		}
		d.Focus = int(spot)
	case stepStop:
		d.Focus = spot.stop
		return Outcome{Intent: rows[spot.stop-1].Step(spot.by)}
	case scrollBy:
		d.scroll = lay(d, c).first + int(spot)
	default: // one that a row has painted
		return Outcome{Intent: spot}
	}
	return Outcome{}
}

// Handle takes the events that no spot has used.
func (d *Dialog) Handle(c *Canvas, e scene.Event) Outcome {
	switch e := e.(type) {
	case scene.Key:
		if d.Curtain {
			return Outcome{Closed: !e.Repeat}
		}
		return d.press(c, e)
	case scene.Wheel:
		if e.Down {
			return d.Click(c, scrollBy(wheelLines))
		}
		return d.Click(c, scrollBy(-wheelLines))
	case scene.Press:
		if d.Curtain || !d.Beside.Empty() && !e.At.In(lay(d, c).panel) {
			return Outcome{d.Cancel, true}
		}
	}
	return Outcome{}
}

func (d *Dialog) press(c *Canvas, key scene.Key) Outcome {
	rows := d.liveRows()
	if !key.Ctrl && !key.Repeat {
		if i := slices.IndexFunc(d.Buttons, func(b Choice) bool { return slices.Contains(b.Keys, key.Code) }); i >= 0 {
			return d.choose(rows, 1+len(rows)+i)
		}
	}
	if i := slices.IndexFunc(rows, func(r Row) bool { return r.Key == key.Code }); i >= 0 && !key.Repeat {
		if rows[i].Step != nil {
			return Outcome{Intent: rows[i].Step(1)}
		}
		return d.choose(rows, i+1)
	}
	var row Row
	if d.Focus > 0 && d.Focus <= len(rows) {
		row = rows[d.Focus-1]
	}
	step := 1
	if key.Code == scene.Left || key.Code == scene.Up || key.Code == scene.PageUp || key.Code == scene.Home ||
		key.Code == scene.Tab && key.Shift {
		step = -1
	}
	sideways, upright := key.Code == scene.Left || key.Code == scene.Right, key.Code == scene.Up || key.Code == scene.Down
	switch code := key.Code; {
	case code == scene.Escape, code == scene.Back, code == scene.Menu:
		return Outcome{d.Cancel, true}
	case code == scene.Enter, code == ' ':
		if !key.Repeat {
			return d.choose(rows, d.Focus)
		}
	case code == scene.PageUp, code == scene.PageDown:
		return d.Click(c, scrollBy(step*lay(d, c).page()))
	case code == scene.Home, code == scene.End:
		return d.Click(c, scrollBy(step*len(lay(d, c).lines)))
	case upright && len(rows) == 0:
		return d.Click(c, scrollBy(step))
	case sideways && row.Step != nil:
		return Outcome{Intent: row.Step(step)}
	case sideways && len(d.Buttons) > 0:
		button := max(d.Focus-1-len(rows), 0)
		d.Focus = 1 + len(rows) + (button+step+len(d.Buttons))%len(d.Buttons)
	case sideways:
		d.Focus = lay(d, c).across(d.Focus)
	case upright, code == scene.Tab:
		d.moveFocus(step, len(rows))
		d.scroll = lay(d, c).showing(d.Focus)
	case row.Type != nil && !key.Ctrl:
		row.Type(code)
	}
	return Outcome{}
}

func (d *Dialog) moveFocus(step, rows int) {
	stops := max(rows+len(d.Buttons), 1)
	if d.Focus == 0 && (rows == 0 || step < 0) {
		d.Focus = 1 // the first button has the focus from the start
	}
	d.Focus = (d.Focus-1+step+stops)%stops + 1
}

// choose takes a stop's entry or button. On a field, or on no stop, it takes the first button.
func (d *Dialog) choose(rows []Row, stop int) Outcome {
	if stop > 0 && stop <= len(rows) && rows[stop-1].Intent != nil {
		return Outcome{rows[stop-1].Intent, true}
	}
	button := min(max(stop-1-len(rows), 0), len(d.Buttons)-1)
	switch {
	case button < 0:
		return Outcome{}
	case button == 0 && d.Submit != nil:
		intent, refusal := d.Submit()
		d.refusal = refusal
		return Outcome{intent, refusal.IsZero()}
	}
	return Outcome{d.Buttons[button].Intent, true}
}

// Draw draws the dialog over everything else.
func (d *Dialog) Draw(c *Canvas) {
	c.Shield()
	p := lay(d, c)
	c.Group(Node{Role: DialogRole, Name: d.Title, Value: d.refusal, Bounds: p.panel}, func() { c.OnTop(func() { p.draw(c) }) })
}
