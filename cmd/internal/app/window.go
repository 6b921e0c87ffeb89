package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/x11"
)

const (
	resources     = "X resources"
	minWindowSide = 50
	zoomStep      = 1.25
)

// FrameRoom is what a title bar and a panel may take of the screen's height.
const FrameRoom = 64

// Desktop is what a session needs of a display.
type Desktop interface {
	ScreenSize() image.Point
	Resource(name string, programs ...string) (string, bool)
}

// Window is what a session needs of its window.
type Window interface {
	Reshape(size image.Point, at *image.Point)
	ToggleFullScreen()
	Bell()
}

func (c *command[P, M]) playInWindow(ctx context.Context) error {
	signal.Ignore(syscall.SIGPIPE) // a script that stops reading must not end the game
	display, err := x11.Dial(ctx, cmp.Or(c.opts.display, os.Getenv("DISPLAY")))
	if err != nil {
		if c.opts.load != "" || c.opts.moves != "" {
			_, fileErr := c.given()
			err = cmp.Or(fileErr, err)
		}
		return err
	}
	defer display.Close()
	s, err := c.newSession(display)
	if err != nil {
		return err
	}
	defer s.Close()
	g := c.game
	var icons []*image.RGBA
	for _, side := range []int{32, 48} {
		icons = append(icons, g.Icon.Art(side).Image(image.Pt(side, side)))
	}
	window := display.Open(x11.Spec{Title: g.Title, Name: g.Name, Class: g.Class, Icons: icons,
		Size: s.size, At: s.at, MinSize: image.Pt(minWindowSide, minWindowSide)})
	s.window = window
	return s.loop(ctx, window)
}

func (s *Session[P, M]) loop(ctx context.Context, window *x11.Window) error {
	for !s.quitting {
		window.Show(s.Frame(time.Now()))
		var tick <-chan time.Time
		if due, ok := s.canvas.Due(); ok {
			tick = time.After(time.Until(due))
		}
		select {
		case <-window.Ready():
			events, err := window.Events()
			for _, e := range events {
				s.Handle(e, time.Now())
			}
			if err != nil && ctx.Err() == nil {
				return err
			}
		case answer := <-s.coach.Answers():
			s.learn(answer, time.Now())
		case result := <-s.hopeless:
			s.noteHopeless(result)
		case err := <-s.troubles.C:
			s.tell(err)
		case <-tick:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// adoptPreferences fills in what the flags leave open.
func (s *Session[P, M]) adoptPreferences() {
	s.remembered = store.LoadSettings(s.game.Name, s.troubles)
	s.opts.adopt(store.SettingsPath(s.game.Name), s.remembered.Find, s.tell)
	s.opts.adopt(resources, s.resource, s.tell)
	if s.opts.scale.IsSet() {
		return
	}
	text, _ := s.desktop.Resource("dpi", "Xft")
	dpi, err := strconv.ParseFloat(text, 64)
	if err != nil || !(dpi > 0) {
		dpi = 96
	}
	s.setScale(dpi / 96)
}

func (s *Session[P, M]) resource(name string) (string, bool) {
	return s.desktop.Resource(name, s.game.Name, s.game.Class, "xparlor", "")
}

func (s *Session[P, M]) scale() float64 { return float64(s.opts.scale.Value()) / 100 }

func (s *Session[P, M]) setScale(scale float64) {
	setting := s.opts.scale
	setting.Put(int(min(max(math.Round(scale*100), float64(setting.Min)), float64(setting.Max))))
}

// fitted shrinks a size that is too large for the screen, keeping its proportions.
func fitted(size, screen image.Point) image.Point {
	if size.X <= screen.X && size.Y <= screen.Y {
		return size
	}
	return scaled(size, min(float64(screen.X)/float64(size.X), float64(max(screen.Y-FrameRoom, 1))/float64(size.Y)))
}

// sizeKey names the remembered size, which is kept as at scale 1, and apart for
// each size of board.
func (s *Session[P, M]) sizeKey() string {
	return fmt.Sprintf("size-%dx%d", s.shape.Design.X, s.shape.Design.Y)
}

// wanted returns the window's size and place: from a geometry, else as last
// used, else as the game would like.
func (s *Session[P, M]) wanted(asked geometry) (size image.Point, at *image.Point) {
	screen := s.desktop.ScreenSize()
	size, at = fitted(s.shape.Size, screen), s.shape.At
	var last geometry
	if at == nil && last.parse(s.remembered[s.sizeKey()]) == nil && min(last.size.X, last.size.Y) >= minWindowSide {
		size = fitted(scaled(last.size, s.scale()), screen)
	}
	size = cmp.Or(asked.size, size)
	if asked.placed {
		at = asked.place(size, screen)
	}
	return size, at
}

func (s *Session[P, M]) chooseShape() (err error) {
	if s.shape, err = s.view.Shape(s.scale(), s.desktop.ScreenSize()); err != nil {
		return err
	}
	asked := s.opts.geometry
	if text, ok := s.resource("geometry"); ok && asked == (geometry{}) {
		if err := asked.parse(text); err != nil {
			s.tell(fmt.Errorf("%s: geometry %w", resources, err))
		}
		if s.remembered[s.sizeKey()] != "" {
			asked.size = image.Point{}
		}
	}
	s.size, s.at = s.wanted(asked)
	return nil
}

// Refit reshapes the window if the view now wants another shape.
func (s *Session[P, M]) Refit() {
	shape, err := s.view.Shape(s.scale(), s.desktop.ScreenSize())
	if err != nil || s.window == nil {
		return
	}
	samePlace := shape.At == nil || *shape.At == *s.shape.At
	if shape.Design != s.shape.Design || shape.Size != s.shape.Size || !samePlace {
		s.shape = shape
		s.window.Reshape(s.wanted(geometry{}))
	}
}

func (s *Session[P, M]) rememberSize() {
	screen, text := s.desktop.ScreenSize(), ""
	if s.size != fitted(s.shape.Size, screen) {
		unit := scaled(s.size, 1/s.scale())
		text = fmt.Sprintf("%dx%d", unit.X, unit.Y)
	}
	if s.shape.At == nil && s.size != screen && text != s.remembered[s.sizeKey()] {
		store.Remember(s.game.Name, store.Settings{s.sizeKey(): text}, s.troubles)
	}
}

// rescale makes everything larger or smaller, the window too.
func (s *Session[P, M]) rescale(factor float64) {
	before, screen := s.scale(), s.desktop.ScreenSize()
	s.setScale(before * factor)
	s.Remember(s.opts.scale)
	if shape, err := s.view.Shape(s.scale(), screen); err == nil {
		size := scaled(s.size, s.scale()/before)
		if s.size == fitted(s.shape.Size, screen) {
			size = shape.Size
		}
		s.shape = shape
		s.window.Reshape(fitted(size, screen), nil)
	}
}

// Zoom returns the size of lettering and buttons. In a window that is larger
// than its scale asks they grow, but more slowly than the table. Steps of a
// sixteenth keep a resize from making new letters at every pixel.
func (s *Session[P, M]) Zoom() float64 {
	fit := min(float64(s.size.X)/float64(s.shape.Design.X), float64(s.size.Y)/float64(s.shape.Design.Y))
	return max(math.Round(16*math.Sqrt(fit*min(fit, s.scale())))/16, 0.5)
}

// overlayZoom is the zoom of dialogs and notices, which must stay legible when
// the table is small, and fit when it is narrow.
func (s *Session[P, M]) overlayZoom() float64 {
	room := min(float64(s.size.X)/240, float64(s.size.Y)/200)
	return max(math.Floor(16*min(max(s.Zoom(), 0.9*s.scale()), max(room, 0.8*s.scale()), 1.5*room))/16, 0.625)
}
