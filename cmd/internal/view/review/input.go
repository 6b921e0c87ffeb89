package review

import (
	"image"
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// What the panel can ask for.
type (
	// Seek goes to a stop, or within a line to the position after so many of its moves.
	Seek int
	// Follow steps into a line, or out of one.
	Follow uint8
	// TryAgain plays on from the stop at the cursor, as practice.
	TryAgain struct{}
	// Close ends the review.
	Close struct{}
)

// The lines to follow.
const (
	TheGame Follow = iota
	BetterLine
	OwnLine
)

// Intent makes it a [ui.Intent].
func (Seek) Intent() {}

// Intent makes it a [ui.Intent].
func (Follow) Intent() {}

// Intent makes it a [ui.Intent].
func (TryAgain) Intent() {}

// Intent makes it a [ui.Intent].
func (Close) Intent() {}

// branch is a line from a stop.
type branch[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
	better bool
}

// Seek moves the cursor, which the player has asked for or not.
func (r *Review[P, M]) Seek(to Seek, asked bool) {
	if r.steered = r.steered || asked; r.branch != nil {
		r.branch.Seek(int(to))
	} else {
		r.cursor = int(to)
	}
}

// Follow makes the first move of a line, or goes back to the game.
func (r *Review[P, M]) Follow(which Follow) {
	s := r.stops[r.cursor]
	r.branch, r.steered = nil, true
	if line := [...][]M{BetterLine: s.Better, OwnLine: s.Own}[which]; len(line) > 0 {
		r.branch = &branch[P, M]{game.NewHistory(r.seen(s.position)), which == BetterLine}
		for i := 0; i < len(line) && r.branch.Play(line[i]) == nil; i++ {
		}
		r.branch.Seek(1)
	}
}

// place returns where the cursor is, in the game or in a line, and the last place that it can have.
func (r *Review[P, M]) place() (at, last int) {
	if r.branch != nil {
		return r.branch.Cursor(), len(r.branch.Moves())
	}
	return r.cursor, len(r.stops) - 1
}

func (r *Review[P, M]) seek(n int) ui.Intent {
	at, last := r.place()
	n = min(max(n, 0), last)
	return ui.If(n != at, Seek(n))
}

// slip returns the next stop in a direction whose move was a mistake or cost something, or else where the cursor is.
func (r *Review[P, M]) slip(by int) int {
	for i := r.cursor + by; r.branch == nil && i >= 0 && i < len(r.stops); i += by {
		if r.stops[i].Word >= coach.Costs {
			return i
		}
	}
	at, _ := r.place()
	return at
}

// buttons returns what can be done besides moving the cursor.
func (r *Review[P, M]) buttons() []ui.Choice {
	s := r.stops[r.cursor]
	if r.branch != nil {
		at, _ := r.place()
		return []ui.Choice{{Label: words.Text("Previous"), Intent: r.seek(at - 1)}, {Label: words.Text("Next"), Intent: r.seek(at + 1)},
			{Label: words.Text("Try again"), Key: ui.Plain(scene.Enter), Intent: TryAgain{}}, {Label: words.Text("Back"), Key: ui.Plain(scene.Escape), Intent: TheGame}}
	}
	canTry := len(s.position.Moves()) > 0 && r.stops[0].Word != coach.Lost
	return []ui.Choice{{Label: words.Text("Better line"), Key: ui.Plain('b'), Intent: ui.If(len(s.Better) > 0, BetterLine)},
		{Label: words.Text("Your line"), Key: ui.Plain('y'), Intent: ui.If(len(s.Own) > 0, OwnLine)},
		{Label: words.Text("Try again"), Key: ui.Plain(scene.Enter), Intent: ui.If(canTry, TryAgain{})}, {Label: words.Text("Close"), Key: ui.Plain(scene.Escape), Intent: Close{}}}
}

// Handle returns what an event means. The panel lies in an area, at a zoom.
func (r *Review[P, M]) Handle(e scene.Event, area image.Rectangle, zoom float64) ui.Intent {
	timeline := lay(area, zoom).timeline
	at, last := r.place()
	under := func(p image.Point) ui.Intent {
		return r.seek((p.X - timeline.Min.X) * (last + 1) / max(timeline.Dx(), 1))
	}
	if _, is := e.(scene.Key); is {
		r.steered = true
	}
	switch e := e.(type) {
	case scene.Key:
		return r.press(e)
	case scene.Wheel:
		if e.Down {
			return r.seek(at + 1)
		}
		return r.seek(at - 1)
	case scene.Press:
		if r.dragging = e.At.In(timeline.Inset(-ui.Scaled(4, zoom))); r.dragging {
			return under(e.At)
		}
	case scene.Motion:
		if r.dragging {
			return under(e.At)
		}
	case scene.Release, scene.Cancel:
		r.dragging = false
	}
	return nil
}

func (r *Review[P, M]) press(key scene.Key) ui.Intent {
	switch at, last := r.place(); key.Code {
	case scene.Left:
		return r.seek(at - 1)
	case scene.Right, ' ':
		return r.seek(at + 1)
	case scene.Home:
		return r.seek(0)
	case scene.End:
		return r.seek(last)
	case scene.Up, scene.PageUp:
		return r.seek(r.slip(-1))
	case scene.Down, scene.PageDown, scene.Tab:
		return r.seek(r.slip(1))
	}
	if key.Code == scene.Back || key.Code == 'q' {
		key.Code = scene.Escape
	}
	switch buttons := r.buttons(); {
	case key.Ctrl && key.Code == 'z':
		return r.press(ui.Plain(scene.Left))
	case key.Ctrl && key.Code == 'y':
		return r.press(ui.Plain(scene.Right))
	case key.Repeat:
	case key.Ctrl:
		return ui.If(key.Code == 'e', Close{})
	default:
		if i := slices.IndexFunc(buttons, func(b ui.Choice) bool { return b.Key.Code == key.Code }); i >= 0 {
			return buttons[i].Intent
		}
	}
	return nil
}

// describeTimeline gives the timeline as a field that steps through the game.
func (r *Review[P, M]) describeTimeline(bounds image.Rectangle) ui.Node {
	at, _ := r.place()
	return ui.Node{Role: ui.FieldRole, Name: words.Text("Moves made"), Value: words.Number(r.Shown().Moves), Bounds: bounds, State: ui.Focused,
		Actions: []ui.Choice{{Label: words.Text("Previous"), Intent: r.seek(at - 1)}, {Label: words.Text("Next"), Intent: r.seek(at + 1)},
			{Label: words.Text("Previous mistake"), Intent: r.seek(r.slip(-1))}, {Label: words.Text("Next mistake"), Intent: r.seek(r.slip(1))}}}
}
