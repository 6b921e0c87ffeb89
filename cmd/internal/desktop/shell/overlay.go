package shell

import (
	"image"
	"image/color"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

const (
	// HalfBeat is the pause between a winning move's coming to rest and the congratulation.
	HalfBeat = 300 * time.Millisecond
	// readingTime is how long a warning stays, whatever the player does meanwhile.
	readingTime = 3 * time.Second
	// tipDelay is how long the pointer rests on a button before its tip shows.
	tipDelay = 500 * time.Millisecond
	// resultGuard keeps a Return that was meant for the last move from choosing a button of the result.
	resultGuard = 600 * time.Millisecond
)

// Stage is what a look says about the frame that it has drawn.
type Stage struct {
	Notices      image.Rectangle
	NoticesAtTop bool
	Avoid        []ui.Obstacle
	MenuButton   image.Rectangle // if empty, the menu opens at the pointer
	Finale       []Piece         // for a win
	Border       color.NRGBA     // round a design of true pixels
	Busy         bool            // the pointer is a watch
	Finer        Finer           // for a design whose pixels are too coarse for some letters
	// DrawNotice, if set, draws the notice in the look's own place and manner.
	DrawNotice func(*ui.Canvas, ui.Notice)
	Palette    *ui.Palette // nil for all colours
	FootTheme  *ui.Theme   // of what lies in the window's foot, if not the look's
}

// Overlay is what lies over the table: a dialog, a notice, warnings about files,
// and a win's celebration. It also knows the spots of the last frame.
type Overlay struct {
	canvas  ui.Canvas
	pointer ui.Pointer
	spots   []ui.Spot
	outline []ui.Node
	menu    image.Rectangle
	lens    lens
	hovered image.Rectangle // the spot under the pointer
	tipAt   time.Time       // zero once that has been pressed

	dialog      *ui.Dialog
	dialogAt    time.Time
	notice      ui.Notice
	noticeAt    time.Time
	focus       int // the button of the notice that has the keyboard, from 1
	warnings    []words.Message
	warnedAt    time.Time // when the last of them came into sight; zero until it has
	celebration ui.Span
}

// Say shows a notice from a time on, until the next key or click. A result outlasts clicks on the table.
// A button that is marked as focused starts with the keyboard.
func (o *Overlay) Say(notice ui.Notice, from time.Time) {
	o.notice, o.noticeAt, o.focus = notice, from, 1+slices.IndexFunc(notice.Choices, func(b ui.Choice) bool { return b.Focused })
}

// pressOnNotice moves among the notice's buttons with Tab, and then with the arrows too. It reports whether it has used a key.
func (o *Overlay) pressOnNotice(key scene.Key, now time.Time) (intent ui.Intent, used bool) {
	n := len(o.notice.Choices)
	switch code := key.Code; {
	case n == 0 || key.Ctrl || code != scene.Tab && o.focus == 0:
		return nil, false
	case code == scene.Left, code == scene.Tab && key.Shift:
		o.focus = (max(o.focus, 1)+n-2)%n + 1
	case code == scene.Right, code == scene.Tab:
		o.focus = o.focus%n + 1
	case code != scene.Enter && code != ' ':
		return nil, false
	case !key.Repeat && (!o.notice.Result || now.Sub(ui.Later(o.noticeAt, o.celebration.End())) >= resultGuard):
		intent = o.notice.Choices[o.focus-1].Intent
	}
	return intent, true
}

// hover notes when the pointer comes to a spot.
func (o *Overlay) hover(e scene.Event, now time.Time) {
	if spot, _ := o.pointer.Over(o.spots); IsStroke(e) {
		o.hovered, o.tipAt = spot.Area, time.Time{}
	} else if spot.Area != o.hovered {
		o.hovered, o.tipAt = spot.Area, now.Add(tipDelay)
	}
}

// Hush takes the notice away.
func (o *Overlay) Hush() { o.notice = ui.Notice{} }

// Warn shows a message that no other replaces, and that no input ends before it could be read.
func (o *Overlay) Warn(text words.Message) {
	o.warnings, o.warnedAt = append(o.warnings, text), time.Time{}
}

// Said returns the warnings and the notice.
func (o *Overlay) Said() words.Message {
	return words.Paragraph(words.Paragraph(o.warnings...), o.notice.Text)
}

// Outline returns that of the last frame, but for the table.
func (o *Overlay) Outline() []ui.Node { return o.outline }

// Show opens a dialog, which takes input at once and is seen from a time on. Nil closes any.
func (o *Overlay) Show(d *ui.Dialog, from time.Time) { o.dialog, o.dialogAt = d, from }

// Dialog returns the open dialog, or nil.
func (o *Overlay) Dialog() *ui.Dialog { return o.dialog }

// Celebrate starts a finale half a beat after the table comes to rest. The notice waits for its end.
func (o *Overlay) Celebrate(restsAt time.Time, length time.Duration) {
	o.celebration = ui.Span{Start: restsAt.Add(HalfBeat), Length: length}
}

// Celebrating reports whether a finale is yet to end.
func (o *Overlay) Celebrating(now time.Time) bool { return now.Before(o.celebration.End()) }

// Pointer returns where the mouse is.
func (o *Overlay) Pointer() image.Point { return o.pointer.At() }

// MenuButton returns where the last frame had it, or else where the pointer is.
func (o *Overlay) MenuButton() image.Rectangle {
	if at := o.Pointer(); o.menu.Empty() {
		return ui.Box(max(at.X, 0), max(at.Y, 0), 1, 1)
	}
	return o.menu
}

// Tick lets time pass, in a window that can be seen or not.
func (o *Overlay) Tick(now time.Time, visible bool) {
	if !visible || o.dialog != nil {
		o.warnedAt = time.Time{}
	} else if len(o.warnings) > 0 && o.warnedAt.IsZero() {
		o.warnedAt = now
	}
}

// Handle gives an event to the spots and the dialog. It returns what the player
// means, which may be nil, and whether the event is used up.
func (o *Overlay) Handle(e scene.Event, now time.Time) (intent ui.Intent, used bool) {
	clicked, used := o.pointer.Track(e, o.spots)
	o.hover(e, now)
	if chosen, is := e.(Activation); is {
		clicked, used = chosen.Intent, true
	}
	if o.dialog != nil {
		var outcome ui.Outcome
		if clicked != nil {
			outcome = o.dialog.Click(&o.canvas, clicked)
		} else if !used {
			outcome = o.dialog.Handle(&o.canvas, e)
		}
		if outcome.Closed {
			o.dialog = nil
		}
		return outcome.Intent, true
	}
	if key, is := e.(scene.Key); is && !o.Celebrating(now) {
		clicked, used = o.pressOnNotice(key, now)
	}
	if _, dismissed := clicked.(ui.Dismiss); dismissed {
		if o.warnings = nil; !o.notice.Result {
			o.Hush()
		}
		return nil, true
	}
	_, isPress := e.(scene.Press)
	strays := isPress && o.notice.Result   // one click too many must not take a game's result away
	if IsStroke(e) && o.Celebrating(now) { // the result has not been seen yet, so it stays
		o.celebration, o.noticeAt = ui.Span{}, now
	} else if clicked != nil || IsStroke(e) && !used && !strays {
		o.Hush()
		if !o.warnedAt.IsZero() && now.Sub(o.warnedAt) >= readingTime {
			o.warnings = nil
		}
	}
	return clicked, used
}

// Activation is an event that stands for a click on a node of the outline, wherever that lies.
type Activation struct {
	scene.Event
	Intent ui.Intent
}

// IsStroke reports whether an event is a key or a button going down.
func IsStroke(e scene.Event) bool {
	switch e.(type) {
	case scene.Key, scene.Press, Activation:
		return true
	}
	return false
}

// Begin returns the canvas for a look to draw the next frame on.
func (o *Overlay) Begin(w *Window, theme *ui.Theme, now time.Time) *ui.Canvas {
	o.canvas.Begin(w.Canvas(), w.Zoom(), now, theme)
	return &o.canvas
}

// Finish draws the overlay on what the look has drawn. The frame holds until the next Begin.
func (o *Overlay) Finish(w *Window, stage Stage) ui.Frame {
	c := &o.canvas
	c.Size, c.Zoom, c.Avoid = w.Foot().Max, w.OverlayZoom(), stage.Avoid
	due := func(t time.Time) bool {
		if c.Now.Before(t) {
			c.WakeAt(t)
		}
		return !c.Now.Before(t)
	}
	if o.dialog != nil {
		c.Shield()
		if due(o.dialogAt) {
			o.dialog.Draw(c)
		}
	}
	if due(o.celebration.Start) && o.Celebrating(c.Now) {
		drawFinale(c, stage.Finale, stage.Notices, c.Progress(o.celebration))
	}
	if o.dialog == nil {
		warned := ui.Notice{Text: words.Paragraph(o.warnings...)}.Draw(c, stage.Notices, !stage.NoticesAtTop)
		if !warned.Empty() {
			c.Avoid = append(c.Avoid, ui.Unhidable.Over(warned))
		}
		notice := o.notice
		notice.Choices = slices.Clone(notice.Choices)
		for i := range notice.Choices {
			notice.Choices[i].Focused = i+1 == o.focus
		}
		switch {
		case o.notice.Text.IsZero() || !due(ui.Later(o.noticeAt, o.celebration.End())):
		case stage.DrawNotice != nil:
			stage.DrawNotice(c, notice)
		default:
			notice.Draw(c, stage.Notices, stage.NoticesAtTop)
		}
	}
	if !o.tipAt.IsZero() {
		c.Tooltip(o.pointer, o.tipAt)
	}
	frame := c.Finish(o.pointer)
	o.spots, o.outline, o.menu, frame.Busy = frame.Spots, frame.Outline, stage.MenuButton, stage.Busy
	if stage.Palette != nil {
		frame.Scene = stage.Palette.Reduce(frame.Scene)
	}
	if w.shape.Pixels > 0 {
		frame.Scene = o.lens.show(frame.Scene, w.fit(), w.size, stage)
	}
	return frame
}
