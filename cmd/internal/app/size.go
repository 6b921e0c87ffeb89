package app

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"xparlor/cmd/internal/store"
)

const (
	minWindowSide = 50
	zoomStep      = 1.25
)

// FrameRoom is what a title bar and a panel may take of the screen's height.
const FrameRoom = 64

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
	} else if at != nil { // the game's own place gives way, to keep the window on the screen
		at = &image.Point{max(min(at.X, screen.X-size.X), 0), max(min(at.Y, screen.Y-size.Y), 0)}
	}
	return size, at
}

// placeFirst settles where the window opens, and how large.
func (s *Session[P, M]) placeFirst() {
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
}

// Refit reshapes the window if the view now wants another shape.
func (s *Session[P, M]) Refit() {
	shape, err := s.view.Shape(s.scale(), s.desktop.ScreenSize())
	if err != nil {
		return
	}
	samePlace := shape.At == nil || *shape.At == *s.shape.At
	if shape.Design != s.shape.Design || shape.Size != s.shape.Size || !samePlace {
		if s.shape = shape; s.window != nil {
			s.reshape(s.wanted(geometry{}))
		}
	}
}

func (s *Session[P, M]) reshape(size image.Point, at *image.Point) {
	s.reshaping = size != s.size
	s.window.Reshape(size, at)
}

func (s *Session[P, M]) rememberSize() {
	screen, text := s.desktop.ScreenSize(), ""
	if s.size != fitted(s.shape.Size, screen) {
		unit := scaled(s.size, 1/s.scale())
		text = fmt.Sprintf("%dx%d", unit.X, unit.Y)
	}
	maximized := s.size.X >= screen.X || s.size.Y > screen.Y-FrameRoom
	if s.shape.At == nil && !maximized && !s.reshaping && text != s.remembered[s.sizeKey()] {
		store.Remember(s.game.Name, store.Settings{s.sizeKey(): text}, s.troubles)
	}
}

// rescale makes everything larger or smaller, the window too, as far as the screen allows.
func (s *Session[P, M]) rescale(factor float64) {
	before, screen := s.scale(), s.desktop.ScreenSize()
	fills := min(float64(screen.X)/float64(s.shape.Design.X), float64(screen.Y-FrameRoom)/float64(s.shape.Design.Y))
	s.setScale(min(min(before, fills)*factor, fills))
	s.Remember(s.opts.scale)
	if shape, err := s.view.Shape(s.scale(), screen); err == nil {
		size := scaled(s.size, s.scale()/before)
		if s.size == fitted(s.shape.Size, screen) {
			size = shape.Size
		}
		s.shape = shape
		s.reshape(fitted(size, screen), nil)
	}
}

// Zoom returns the size of lettering and buttons. In a window that is larger
// than its scale asks they grow, but more slowly than the table. Steps of a
// sixteenth keep a resize from making new letters at every pixel.
func (s *Session[P, M]) Zoom() float64 {
	fit := min(float64(s.size.X)/float64(s.shape.Design.X), float64(s.size.Y)/float64(s.shape.Design.Y))
	roomy := min(float64(s.size.X)/700, float64(s.size.Y)/550, s.scale()) // a large board may shrink, but its lettering need not
	return max(math.Round(16*max(math.Sqrt(fit*min(fit, s.scale())), roomy))/16, 0.5)
}

// overlayZoom is the zoom of dialogs and notices, which must stay legible when
// the table is small, and fit when it is narrow.
func (s *Session[P, M]) overlayZoom() float64 {
	room := min(float64(s.size.X)/240, float64(s.size.Y)/200)
	return max(math.Floor(16*min(max(s.Zoom(), 0.9*s.scale()), max(room, 0.8*s.scale()), 1.5*room))/16, 0.625)
}
