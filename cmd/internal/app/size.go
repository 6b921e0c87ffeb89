package app

import (
	"fmt"

	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
)

const zoomStep = 1.25

// FrameRoom is what a title bar may take of a monitor's height.
const FrameRoom = shell.FrameRoom

// placeFirst settles where the window opens, and how large.
func (s *Session[P, M]) placeFirst() {
	var resource shell.Geometry
	if text, ok := s.resource("geometry"); ok {
		if err := resource.Parse(text); err != nil {
			s.tell(fmt.Errorf("%s: geometry %w", resources, err))
		}
	}
	s.spec = s.frame.Open(s.opts.geometry, resource, s.store.Second())
}

// Refit reshapes the window if the view now wants another shape.
func (s *Session[P, M]) Refit() {
	if shape, err := s.view.Shape(s.scale(), s.frame.Monitor().Size()); err == nil {
		s.reshape(s.frame.Refit(shape))
	}
}

func (s *Session[P, M]) reshape(r *shell.Reshape) {
	if r != nil && s.window != nil {
		s.window.Reshape(r.Size, r.At)
	}
}

func (s *Session[P, M]) rememberSize() {
	if changes := s.frame.Memory(); len(changes) > 0 {
		store.Remember(s.game.Name, changes, s.troubles)
	}
}

// rescale makes everything larger or smaller, the window too, as far as its monitor allows.
func (s *Session[P, M]) rescale(factor float64) {
	if factor > 1 && !s.frame.CanGrow() {
		return
	}
	s.setScale(s.scale() * factor)
	s.Remember(s.opts.scale)
	if shape, err := s.view.Shape(s.scale(), s.frame.Monitor().Size()); err == nil {
		s.reshape(s.frame.Rescale(s.scale(), shape))
	}
}

// Zoom returns the size of lettering and buttons.
func (s *Session[P, M]) Zoom() float64 { return s.frame.Zoom() }
