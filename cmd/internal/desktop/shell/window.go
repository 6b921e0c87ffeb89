// Package shell is the window around a game: its event loop, its size and place,
// and the notices, dialogs and celebration that lie over the table.
package shell

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/x11"
	"xparlor/x11/scene"
)

const (
	minWindowSide = 50
	zoomStep      = 1.25
)

// FrameRoom is what a title bar may take of a monitor's height.
const FrameRoom = 64

// The names under which a window is remembered, besides that of its size.
const (
	placeKey   = "place"
	stateKey   = "window"
	maximized  = "maximized"
	fullScreen = "fullscreen"
)

// Screen is what a window needs to know of a display.
type Screen interface {
	ScreenSize() image.Point
	Monitors() []image.Rectangle
}

// Shape is the window that a look would like.
type Shape struct {
	Design image.Point  // the size at which lettering has scale 1
	Size   image.Point  // on the screen
	At     *image.Point // from its monitor's corner; nil for anywhere
	// Pixels, if set, makes the design true pixels, and is how many times they are
	// magnified at scale 1. The look then draws on the design, and leaves Size out.
	Pixels int
	// Foot is a height, at scale 1, that is kept from the look at the bottom. True pixels get it added.
	Foot int
	// Spare is how many rows at the bottom of true pixels a foot may cover, and so need not add.
	Spare int
	// Slack is how many rows true pixels may give up, where that lets a window magnify them once more.
	Slack int
	// FootMargin is what a foot leaves of the border at each side, and at the bottom.
	FootMargin image.Point
	Chosen     bool // the player has set the size and place, so neither is remembered
}

// added returns the rows by which a foot lengthens true pixels.
func (s Shape) added() int {
	if s.Pixels == 0 {
		return 0
	}
	return max(s.Foot-s.Spare, 0)
}

// whole returns the design of true pixels with its foot.
func (s Shape) whole() image.Point { return s.Design.Add(image.Pt(0, s.added())) }

// Reshape is a request for another size, and for another place unless At is nil.
type Reshape struct {
	Size image.Point
	At   *image.Point
}

// Window knows how large the window is and where, and how it should be.
type Window struct {
	screen     Screen
	remembered map[string]string
	changed    map[string]string // of that, since the window opened
	shape      Shape
	scale      float64

	size      image.Point
	placement scene.Placement // the latest
	plain     image.Rectangle // the frame's corner and the window's size, when last neither maximised nor full screen
	placed    bool            // the server has told where the window is
}

// NewWindow returns a window that is yet to be opened.
func NewWindow(screen Screen, remembered map[string]string, scale float64) *Window {
	return &Window{screen: screen, remembered: maps.Clone(remembered), changed: map[string]string{}, scale: scale}
}

// Canvas returns the size that the look draws on.
func (w *Window) Canvas() image.Point { return image.Pt(w.Foot().Max.X, w.Foot().Min.Y) }

// Foot returns the part of the window below the canvas, which is mostly empty.
func (w *Window) Foot() image.Rectangle {
	whole, height := w.whole(), w.shape.Foot
	if w.shape.Pixels == 0 {
		whole, height = w.size, min(int(float64(height)*w.OverlayZoom()), w.size.Y*2/3)
	}
	return ui.Box(0, whole.Y-height, whole.X, height)
}

// Panel returns the part of the foot within its margin.
func (w *Window) Panel() image.Rectangle {
	foot, margin := w.Foot(), w.shape.FootMargin
	return ui.Box(margin.X, foot.Min.Y, foot.Dx()-2*margin.X, foot.Dy()-margin.Y)
}

// whole returns the true pixels that the window shows.
func (w *Window) whole() image.Point { return Shown(w.shape.whole(), w.shape.Slack, w.size) }

// Shown returns how much of a design a window shows, where some rows may be given up.
func Shown(design image.Point, slack int, window image.Point) image.Point {
	if times := window.Y/max(design.Y, 1) + 1; times > 1 && times*design.X <= window.X && window.Y/times >= design.Y-slack {
		design.Y = window.Y / times
	}
	return design
}

func (w *Window) fit() fit { return fitOf(w.whole(), w.size) }

// Inward returns an event with its place as on the canvas.
func (w *Window) Inward(e scene.Event) scene.Event {
	if w.shape.Pixels == 0 {
		return e
	}
	f := w.fit()
	switch e := e.(type) {
	case scene.Motion:
		return scene.Motion{At: f.inward(e.At)}
	case scene.Press:
		e.At = f.inward(e.At)
		return e
	case scene.Release:
		e.At = f.inward(e.At)
		return e
	}
	return e
}

// Outward returns where a part of what the look draws lies in the window.
func (w *Window) Outward(r image.Rectangle) image.Rectangle {
	if w.shape.Pixels == 0 || r.Empty() {
		return r
	}
	f := w.fit()
	return f.box(r).Add(f.area.Min)
}

// Hidden reports whether the window is minimised.
func (w *Window) Hidden() bool { return w.placement.Hidden }

// Monitor returns the free part of the monitor that the window is on, or will open on.
func (w *Window) Monitor() image.Rectangle {
	monitors := w.screen.Monitors()
	if i := slices.IndexFunc(monitors, w.plain.Min.Add(w.plain.Size().Div(2)).In); i >= 0 && w.placed {
		return monitors[i]
	}
	return monitors[0]
}

func (w *Window) filled() bool { return w.placement.Maximized || w.placement.FullScreen }

// Follow notes what an event says of the window.
func (w *Window) Follow(e scene.Event) {
	switch e := e.(type) {
	case scene.Resize:
		w.size = e.Size
	case scene.Placement:
		w.placement = e
		if !w.filled() && !e.Hidden {
			w.plain, w.placed = image.Rectangle{e.Corner, e.Corner.Add(e.Size)}, true
		}
	}
}

// fitted shrinks a size that is too large for a monitor, keeping its proportions.
func fitted(size, room image.Point) image.Point {
	if size.X <= room.X && size.Y <= room.Y {
		return size
	}
	return ui.ScaledSize(size, min(float64(room.X)/float64(size.X), float64(max(room.Y-FrameRoom, 1))/float64(size.Y)))
}

// inside moves a window's corner so that all of the window is on a monitor.
func inside(at, size image.Point, monitor image.Rectangle) *image.Point {
	return &image.Point{max(min(at.X, monitor.Max.X-size.X), monitor.Min.X), max(min(at.Y, monitor.Max.Y-size.Y), monitor.Min.Y)}
}

// withFrame adds room for a title bar, since a window's place is that of its frame.
func withFrame(size image.Point) image.Point { return size.Add(image.Pt(0, FrameRoom/2)) }

// sizeKey names the remembered size, which is kept as at scale 1, and apart for each design.
func (w *Window) sizeKey() string {
	if w.shape.Pixels > 0 {
		return fmt.Sprintf("size-original-%dx%d", w.shape.Design.X, w.shape.Design.Y)
	}
	return fmt.Sprintf("size-%dx%d", w.shape.Design.X, w.shape.Design.Y)
}

func (w *Window) recall(key string) (g setting.Geometry) {
	if !w.shape.Chosen {
		g.Parse(w.remembered[key]) // what cannot be read is as good as forgotten
	}
	return g
}

// wantedSize returns the size last used, or else the one that the look would like.
// For a foot under true pixels it grows as far as the monitor allows, and never shrinks.
func (w *Window) wantedSize(monitor image.Rectangle) image.Point {
	size := w.shape.Size
	if last := w.recall(w.sizeKey()).Size; min(last.X, last.Y) >= minWindowSide {
		size = ui.ScaledSize(last, w.scale)
	}
	size = fitted(size, monitor.Size())
	if w.shape.added() > 0 {
		needed := ui.ScaledSize(w.shape.whole(), fitOf(w.shape.Design, size).factor)
		size.Y = max(size.Y, min(needed.Y, monitor.Dy()-FrameRoom/2))
	}
	return size
}

// Open settles how the window opens. A flag's geometry wins over what is
// remembered, that over a resource's, and that over the look's own wish. A second
// window leaves the remembered place to the first.
func (w *Window) Open(flag, resource setting.Geometry, second bool) x11.Spec {
	place, monitor := w.recall(placeKey), w.Monitor()
	if second {
		place = setting.Geometry{}
	}
	monitors := w.screen.Monitors()
	if i := slices.IndexFunc(monitors, place.Offset.Add(image.Pt(minWindowSide, minWindowSide)).In); i >= 0 && place.Placed && !flag.Placed {
		monitor = monitors[i]
	}
	if w.remembered[w.sizeKey()] != "" && !w.shape.Chosen {
		resource.Size = image.Point{}
	}
	w.size = cmp.Or(flag.Size, resource.Size, w.wantedSize(monitor))

	spec := x11.Spec{Size: w.size, MinSize: image.Pt(minWindowSide, minWindowSide)}
	asked := flag
	if !flag.Placed && !place.Placed {
		asked = resource
	}
	switch {
	case asked.Placed:
		spec.At, spec.FromRight, spec.FromBottom = asked.Place(w.size, w.screen.ScreenSize()), asked.FromRight, asked.FromBottom
	case place.Placed:
		spec.At = inside(place.Offset, withFrame(w.size), monitor)
	case w.shape.At != nil:
		spec.At, spec.Suggested = inside(w.shape.At.Add(monitor.Min), w.size, monitor), !w.shape.Chosen
	default:
		spec.Suggested = flag == setting.Geometry{} && resource == setting.Geometry{}
	}
	if flag == (setting.Geometry{}) && !second {
		spec.Maximized, spec.FullScreen = w.remembered[stateKey] == maximized, w.remembered[stateKey] == fullScreen
	}
	w.placement, w.plain = scene.Placement{Maximized: spec.Maximized, FullScreen: spec.FullScreen}, image.Rectangle{Max: w.size}
	return spec
}

// Refit takes the shape that the look now wants at a scale, and returns what to ask for, if anything.
func (w *Window) Refit(shape Shape, scale float64) *Reshape {
	if shape.Pixels > 0 {
		room := w.Monitor().Size()
		fits := min(room.X/shape.Design.X, (room.Y-FrameRoom)/shape.Design.Y)
		shape.Size = shape.Design.Mul(max(min(times(scale, shape.Pixels), fits), 1))
	}
	if scale != w.scale {
		return w.rescale(scale, shape)
	}
	moved := shape.Chosen && shape.At != nil && (w.shape.At == nil || *shape.At != *w.shape.At)
	if shape.Design == w.shape.Design && shape.Size == w.shape.Size && shape.Pixels == w.shape.Pixels && shape.added() == w.shape.added() && !moved {
		w.shape = shape
		return nil
	}
	w.noteSize()
	w.shape = shape
	monitor := w.Monitor()
	request := Reshape{Size: w.wantedSize(monitor)}
	if shape.Chosen && shape.At != nil {
		request.At = inside(shape.At.Add(monitor.Min), request.Size, monitor)
	}
	return w.ask(request)
}

// times returns how many times true pixels are magnified at a scale.
func times(scale float64, pixels int) int { return max(int(math.Round(scale*float64(pixels))), 1) }

// ScaleAfter returns the scale that is some steps larger. True pixels step by whole numbers.
func (w *Window) ScaleAfter(steps int) float64 {
	if w.shape.Pixels > 0 {
		return float64(max(times(w.scale, w.shape.Pixels)+steps, 1)) / float64(w.shape.Pixels)
	}
	return w.scale * math.Pow(zoomStep, float64(steps))
}

// CanGrow reports whether a larger scale would show.
func (w *Window) CanGrow() bool {
	room := w.Monitor().Size()
	if w.shape.Pixels > 0 {
		return w.shape.whole().Mul(times(w.ScaleAfter(1), w.shape.Pixels)).In(image.Rect(0, 0, room.X+1, room.Y-FrameRoom+1))
	}
	return w.filled() || float64(w.shape.Design.X)*w.scale < float64(room.X) && float64(w.shape.Design.Y)*w.scale < float64(room.Y-FrameRoom)
}

// rescale keeps the proportions that the player has given the window.
func (w *Window) rescale(scale float64, shape Shape) *Reshape {
	room, size := w.Monitor().Size(), ui.ScaledSize(w.plainSize(), scale/w.scale)
	// A roomy window was never at its scale's size, so it too just grows or shrinks.
	if w.plainSize() == fitted(w.shape.Size, room) && (shape.Pixels > 0 || w.shape.Size.Y <= ui.Scaled(float64(w.shape.Design.Y), w.scale*1.05)) {
		size = shape.Size
	}
	w.scale, w.shape = scale, shape
	return w.ask(Reshape{Size: fitted(size, room)})
}

// ask takes a new size for granted, so that it is remembered even if the window
// closes first. A window that would grow past its monitor's edge moves too.
func (w *Window) ask(r Reshape) *Reshape {
	if at := inside(w.plain.Min, withFrame(r.Size), w.Monitor()); r.At == nil && w.placed && r.Size != w.size && *at != w.plain.Min {
		r.At = at
	}
	w.plain.Max = w.plain.Min.Add(r.Size)
	if w.filled() {
		return nil
	}
	return &r
}

func (w *Window) plainSize() image.Point { return w.plain.Size() }

func (w *Window) note(key, value string) {
	if w.remembered[key] != value {
		if w.remembered == nil {
			w.remembered = map[string]string{}
		}
		w.remembered[key], w.changed[key] = value, value
	}
}

// noteSize notes the plain size for the present shape, unless it fills the
// monitor, as it does under a window manager that knows no states.
func (w *Window) noteSize() (noted bool) {
	room, text := w.Monitor().Size(), ""
	if w.shape.Chosen || w.plain.Empty() || w.plainSize() == room {
		return false
	}
	if w.shape.added() > 0 { // the size without the foot has been noted
		return true
	}
	if w.plainSize() != fitted(w.shape.Size, room) {
		unit := ui.ScaledSize(w.plainSize(), 1/w.scale)
		text = fmt.Sprintf("%dx%d", unit.X, unit.Y)
	}
	w.note(w.sizeKey(), text)
	return true
}

// Memory returns what has changed of the things to remember. An empty value forgets one.
func (w *Window) Memory() map[string]string {
	switch {
	case w.placement.FullScreen:
		w.note(stateKey, fullScreen)
	case w.placement.Maximized:
		w.note(stateKey, maximized)
	default:
		w.note(stateKey, "")
	}
	if w.noteSize() && w.placed {
		w.note(placeKey, fmt.Sprintf("+%d+%d", w.plain.Min.X, w.plain.Min.Y))
	}
	return w.changed
}

// Zoom returns the size of lettering and buttons. In a window that is larger
// than its scale asks they grow, but more slowly than the table. Steps of a
// sixteenth keep a resize from making new letters at every pixel.
func (w *Window) Zoom() float64 {
	if w.shape.Pixels > 0 {
		return 1
	}
	return ZoomFor(w.shape.Design, w.size, w.scale)
}

// ZoomFor is [Window.Zoom] for a design that is not of true pixels, in a window of a size.
func ZoomFor(design, size image.Point, scale float64) float64 {
	fit := min(float64(size.X)/float64(max(design.X, 1)), float64(size.Y)/float64(max(design.Y, 1)))
	roomy := min(float64(size.X)/700, float64(size.Y)/550, scale) // a large board may shrink, but its lettering need not
	return max(math.Round(16*max(math.Sqrt(fit*min(fit, scale)), roomy))/16, 0.5)
}

// OverlayZoom is the zoom of dialogs and notices, which must stay legible when
// the table is small, and fit when it is narrow.
func (w *Window) OverlayZoom() float64 {
	if w.shape.Pixels > 0 {
		return 1
	}
	room := min(float64(w.size.X)/240, float64(w.size.Y)/200)
	return max(math.Floor(16*min(max(w.Zoom(), 0.9*w.scale), max(room, 0.8*w.scale), 1.5*room))/16, 0.625)
}

// Remembers reports whether a name in the settings file is one of a window's.
func Remembers(name string) bool {
	return name == placeKey || name == stateKey || strings.HasPrefix(name, "size-")
}
