package playtest

import (
	"image"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// Mouse is how moves are made with the mouse, in one look.
type Mouse[P game.Position[P, M], M game.Move] struct {
	// Aim returns where to press and release the left button to make a move.
	Aim func(p P, m M, size image.Point, zoom float64) (from, to image.Point)
	// Prepare, if set, returns how many clicks must come before that drag, where it starts.
	Prepare func(P, M) int
	// Drags says that moves are drags, and not clicks.
	Drags bool
}

// Play makes moves with the mouse in a window of the usual size, from move
// number first to the cursor.
func (s Mouse[P, M]) Play(a *xtest.App, h *game.History[P, M], first int) {
	for i := first; i < h.Cursor(); i++ {
		s.move(a, h.At(i), h.Moves()[i], 1)
	}
}

func (s Mouse[P, M]) gesture(p P, m M, size image.Point, zoom float64, drag func(from, to image.Point)) {
	from, to := s.Aim(p, m, size, zoom)
	for i := 0; s.Prepare != nil && i < s.Prepare(p, m); i++ {
		aside := from.Add(image.Pt(i%2*10-20, 0)) // so that no two make a double click
		drag(aside, aside)
	}
	drag(from, to)
}

func (s Mouse[P, M]) move(a *xtest.App, p P, m M, zoom float64) {
	size := a.Size()
	s.gesture(p, m, size, zoom, a.Drag)
}
