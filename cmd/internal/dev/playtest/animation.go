package playtest

import (
	"fmt"
	"image"
	"testing"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
	"xparlor/x11"
	"xparlor/x11/scene"
)

// film gives the frames of the subject's first move being made again, and then those of
// its win, at some moments after each. It first gives the table before each move. A running
// program's frames cannot be told apart in time, but these can.
func film[P game.Position[P, M], M game.Move](t testing.TB, s Subject[P, M], size image.Point, moments []time.Duration, before func(scene.Scene), frame func(next func() scene.Scene)) {
	h, zoom := s.Winning(t), zoomFor(s.design(t), size, 1)
	for _, move := range []int{0, h.Cursor() - 1} {
		moves := AtHome(t).Write("moves", text(h.Moves()[:move+1]))
		a := s.Open(t, with(s.Deal, "-moves", moves)...)
		a.Send(scene.Resize{Size: size})
		a.Keys("ctrl+z")
		before(a.Rest())
		if move == 0 {
			a.Keys("ctrl+y")
		} else {
			s.gesture(h.At(move), h.Moves()[move], size, zoom, a.Drag)
		}
		began := a.Now()
		for _, after := range moments {
			frame(func() scene.Scene { return a.Frame(began.Add(after)) })
		}
	}
}

// window opens a window from this process.
func window(t testing.TB, x *xtest.Server, size image.Point) (*x11.Window, *xtest.App) {
	display, err := x11.Dial(t.Context(), x.Display)
	Expect(t, err == nil, "%v", err)
	w := display.Open(x11.Spec{Title: "test", Size: size, At: &image.Point{}})
	return w, x.Own()
}

func testAnimation[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], x *xtest.Server, v server) {
	size := s.design(t)
	w, a := window(t, x, size)
	var painter scene.Painter
	last, changes, moving := new(image.RGBA), 0, 0
	var moments []time.Duration
	for after := time.Duration(0); after < 2*time.Second; after += 20*time.Millisecond + after/6 {
		moments = append(moments, after)
	}
	film(t, s, size, moments, func(scene.Scene) {}, func(next func() scene.Scene) {
		frame := next()
		want := v.reference(&painter, frame, size)
		a.Await(func() error {
			_, err := w.Events() // a compositor may yet expose the window
			Expect(t, err == nil, "%v", err)
			w.Show(frame)
			if err := want.check(a.Picture()); err != nil {
				return fmt.Errorf("after %d changes of an animation: %w", changes, err)
			}
			return nil
		})
		if !xtest.Same(want.want, last) {
			last, changes, moving = want.want, changes+1, moving+len(frame.Moving)
		}
	})
	// The originals move little, or not at all.
	Expect(t, changes >= 8 && moving > 0 || s.look != nil && changes >= 2, "the animations had %d frames, with %d moving items", changes, moving)
}

// benchmarkFrames times our work for each frame that moves, to its last byte, on the largest common screen.
func benchmarkFrames[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	x := xtest.Start(b, "3840x2160x24")
	w, _ := window(b, x, x.Size())
	var moments, times, moving []time.Duration
	for after := time.Duration(0); after < shell.FinaleTime+2*time.Second; after += time.Second / 60 {
		moments = append(moments, after)
	}
	// A window has shown the table before anything on it moves.
	table := func(still scene.Scene) {
		w.Show(still)
		x.Idle()
	}
	film(b, s, x.Size(), moments, table, func(next func() scene.Scene) {
		start := time.Now()
		frame := next()
		w.Show(frame)
		times = append(times, time.Since(start))
		if len(frame.Moving) > 0 || s.look != nil {
			moving = append(moving, times[len(times)-1])
		}
		x.Idle() // since the server's work is not ours
	})
	Report(b, map[string]float64{"frames": float64(len(moving)), "ms-median": Percentile(moving, 0.5), "ms-worst": Percentile(times, 1)})
}
