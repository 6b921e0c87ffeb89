package x11

import (
	"image"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// Spec describes a window to open.
type Spec struct {
	Title, Name, Class string
	Size, MinSize      image.Point
	At                 *image.Point // nil leaves the place to the window manager
	Icons              []*image.RGBA

	// Suggested says that the place and size are the program's idea, and not the user's.
	Suggested bool
	// FromRight and FromBottom say which edges must stay put when a frame is added.
	FromRight, FromBottom bool
	// The states to open in.
	Iconic, Maximized, FullScreen bool
	// Translucent lets the desktop show where a scene is not opaque, if [Display.Translucent].
	Translucent bool
	// StartupID is what a launcher put into DESKTOP_STARTUP_ID.
	StartupID string
}

// Window is a top-level window.
type Window struct {
	display   *Display
	id        xproto.Window
	size      image.Point
	focused   bool
	inbox     *inbox
	mouse     mouse
	shape     pointerShape
	surveyor  surveyor
	manager   *manager
	offer     offer
	fetcher   *fetcher
	drops     dropTarget
	repainter repainter
}

// Open creates and maps a window. A display serves one window.
func (d *Display) Open(spec Spec) *Window {
	id := xproto.Window(d.newID())
	w := &Window{display: d, id: id, size: spec.Size, inbox: newInbox(), surveyor: surveyor{d.connection, id, make(chan struct{}, 1)}}
	d.window = w
	w.fetcher = &fetcher{connection: d.connection, inbox: w.inbox}
	go w.inbox.fill(d.conn, w.matters)
	go w.surveyor.run(w.inbox)
	at := d.desktop.free[0].Min // the screen's own corner may be on no monitor
	if spec.At != nil {
		at = *spec.At
	}
	const events = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskButtonPress |
		xproto.EventMaskButtonRelease | xproto.EventMaskPointerMotion | xproto.EventMaskEnterWindow |
		xproto.EventMaskLeaveWindow | xproto.EventMaskExposure | xproto.EventMaskStructureNotify |
		xproto.EventMaskFocusChange | xproto.EventMaskPropertyChange
	// With no background and a gravity, the server never blanks what we drew.
	depth, visual, colormap := d.screen.RootDepth, d.screen.RootVisual, d.screen.DefaultColormap
	translucent := spec.Translucent && d.Translucent()
	if translucent {
		depth, visual, colormap = 32, d.alphaVisual, xproto.Colormap(d.newID())
		xproto.CreateColormap(d.conn, xproto.ColormapAllocNone, colormap, d.screen.Root, visual)
	}
	xproto.CreateWindow(d.conn, depth, id, d.screen.Root, int16(at.X), int16(at.Y),
		uint16(w.size.X), uint16(w.size.Y), 0, xproto.WindowClassInputOutput, visual,
		xproto.CwBorderPixel|xproto.CwBitGravity|xproto.CwEventMask|xproto.CwColormap, []uint32{0, xproto.GravityNorthWest, events, uint32(colormap)})
	w.drops = newDropTarget(w.fetcher, id)
	w.manager = newManager(d, id, spec, at)
	w.offer = offer{connection: d.connection, window: id}
	w.repainter.backend = d.newBackend(id, translucent)
	d.wire.flush()
	return w
}

// matters keeps the root window's chatter from waking the program. It runs on the inbox's goroutine.
func (w *Window) matters(raw xgb.Event) bool {
	if w.fetcher.hear(raw) {
		return false
	}
	e, isProperty := raw.(xproto.PropertyNotifyEvent)
	if !isProperty || e.Atom == w.display.atoms["_XSETTINGS_SETTINGS"] {
		return true
	}
	watched := []string{"_NET_WM_STATE", "_NET_FRAME_EXTENTS", "_NET_WORKAREA", "_NET_CURRENT_DESKTOP", "_NET_SUPPORTED"}
	if slices.ContainsFunc(watched, func(name string) bool { return w.display.atoms[name] == e.Atom }) {
		w.surveyor.want()
	}
	return false
}

// Show makes the window show a scene, which the caller may then reuse.
func (w *Window) Show(s scene.Scene) {
	w.repainter.show(s, w.size)
	w.manager.shown()
	w.display.wire.flush()
}

// Ready receives a value when [Window.Events] has something to give.
func (w *Window) Ready() <-chan struct{} { return w.inbox.ready }

// Events returns the events that have come, with only the last of each run of
// motions or sizes. The window may need [Window.Show] even if there are none.
// An error means that the window is of no further use.
func (w *Window) Events() ([]scene.Event, error) {
	raw, err := w.inbox.take()
	var events []scene.Event
	for _, r := range raw {
		for _, e := range w.translate(r) {
			if n := len(events); n > 0 && (both[scene.Motion](e, events[n-1]) || both[scene.Resize](e, events[n-1])) {
				events[n-1] = e
			} else if e != nil {
				events = append(events, e)
			}
		}
	}
	return events, err
}

func both[T scene.Event](a, b scene.Event) bool {
	_, aIs := a.(T)
	_, bIs := b.(T)
	return aIs && bIs
}

// translate returns what an event means. The caller skips any nil in the list.
func (w *Window) translate(raw xgb.Event) []scene.Event {
	var meant scene.Event
	switch e := raw.(type) {
	case xproto.KeyPressEvent:
		w.manager.usedAt(e.Time)
		w.focused = true // with no window manager, nothing else may say so
		if !w.display.keyboard.filtered(e, true) {
			meant = w.display.keyboard.press(e)
		}
	case xproto.KeyReleaseEvent:
		w.display.keyboard.lastUp = e
		w.display.keyboard.filtered(xproto.KeyPressEvent(e), false)
	case xproto.MappingNotifyEvent, extensionEvent:
		w.display.keyboard.notice(e)
	case xproto.ButtonPressEvent:
		w.manager.usedAt(e.Time)
		meant = w.mouse.press(e, w.display.doubleClick())
	case xproto.ButtonReleaseEvent:
		meant = w.mouse.release(e)
	case xproto.MotionNotifyEvent:
		meant = w.mouse.motion(point(e.EventX, e.EventY), e.State)
	case xproto.EnterNotifyEvent:
		meant = w.mouse.motion(point(e.EventX, e.EventY), e.State)
	case xproto.LeaveNotifyEvent:
		meant = w.mouse.leave()
	case xproto.FocusInEvent:
		w.focused = true
	case xproto.FocusOutEvent:
		w.focused = w.focused && e.Mode == xproto.NotifyModeGrab // a grab only borrows the keyboard
		meant = w.mouse.cancel()
	case xproto.MapNotifyEvent:
		meant = w.manager.mapped(true)
	case xproto.UnmapNotifyEvent:
		return []scene.Event{w.mouse.cancel(), w.manager.mapped(false)}
	case xproto.ExposeEvent:
		w.repainter.exposed = w.repainter.exposed.Union(boxAt(int16(e.X), int16(e.Y), e.Width, e.Height))
	case xproto.ReparentNotifyEvent:
		w.surveyor.want()
	case xproto.ConfigureNotifyEvent:
		meant = w.configured(e)
	case survey:
		meant = w.manager.surveyed(e)
	case xproto.SelectionRequestEvent:
		w.offer.answer(e)
	case xproto.SelectionClearEvent:
		w.offer.lose(e.Selection)
	case xproto.PropertyNotifyEvent:
		w.display.settings.ask()
	case xproto.DestroyNotifyEvent:
		w.offer.held = nil
		meant = scene.Close{}
	case xproto.ClientMessageEvent:
		w.drops.hear(e)
		w.display.settings.hear(e)
		meant = w.manager.hear(e)
	case fetched:
		meant = scene.Paste(e)
	}
	return []scene.Event{meant}
}

// configured also hears of the root window, which RandR configures at any change of monitors.
func (w *Window) configured(e xproto.ConfigureNotifyEvent) scene.Event {
	w.surveyor.want()
	if e.Window != w.id {
		return nil
	}
	w.manager.configured()
	size := image.Pt(int(e.Width), int(e.Height))
	if size == w.size {
		return nil
	}
	w.size = size
	return scene.Resize{Size: size}
}

// Reshape asks for a new size, and for a new place unless at is nil. The window
// manager has the last word, which comes as a [scene.Resize].
func (w *Window) Reshape(size image.Point, at *image.Point) { w.manager.reshape(size, at) }

// ToggleFullScreen makes the window fill its monitor, or undoes that.
func (w *Window) ToggleFullScreen() { w.manager.toggleFullScreen() }

// Focused reports whether the window has the keyboard.
func (w *Window) Focused() bool { return w.focused }

// Origin returns where the window's top left corner is on the screen.
func (w *Window) Origin() image.Point {
	return w.manager.last.placement.Corner.Add(w.manager.last.border)
}

// FilterKeys has [Window.Events] show every key to a function first, and drop those that it takes.
func (w *Window) FilterKeys(takes func(RawKey) bool) { w.display.keyboard.filter = takes }

// Copy puts text on the clipboard, and makes it the primary selection.
func (w *Window) Copy(text string) { w.offer.take(text, w.manager.used) }

// Paste asks for what is on the clipboard, which comes as a [scene.Paste].
func (w *Window) Paste() {
	w.fetcher.fetch("CLIPBOARD", w.manager.used, transfer.targets, func(bool) {})
}

// SetBusy makes the pointer a watch, or its usual self, with the next frame.
func (w *Window) SetBusy(busy bool) { w.shape.set(w.display.connection, w.id, busy) }

// Bell rings the server's bell softly, with the next frame, if we are allowed to.
func (w *Window) Bell() {
	xproto.BellChecked(w.display.conn, -50) // an untrusted client is refused, and this way nobody hears of it
}
