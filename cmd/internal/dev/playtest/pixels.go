package playtest

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/x11/scene"
)

// twins are the real program and a session with no server, which get the same input.
type twins[P game.Position[P, M], M game.Move] struct {
	real    *xtest.App
	alone   *Alone[P, M]
	server  server
	painter scene.Painter
}

func (w *twins[P, M]) move(to image.Point) {
	w.real.Move(to)
	w.alone.Send(scene.Motion{At: to})
}

func (w *twins[P, M]) keys(keys string) {
	w.real.Keys(keys)
	w.alone.Keys(keys)
}

// drag calls pause at two points on the way.
func (w *twins[P, M]) drag(from, to image.Point, pause func()) {
	w.real.Press(from, xtest.Left)
	w.alone.Send(scene.Motion{At: from}, scene.Press{At: from, Button: scene.LeftButton})
	for _, part := range []float64{0.3, 0.6} {
		w.move(ui.Between(from, to, part))
		pause()
	}
	w.real.Release(to, xtest.Left)
	w.alone.Send(scene.Motion{At: to}, scene.Release{At: to, Button: scene.LeftButton})
}

// agree waits until the real window shows the twin's scene at rest.
func (w *twins[P, M]) agree(when string) {
	w.server.reference(&w.painter, w.alone.Rest(), w.alone.Size()).await(w.real, when)
}

// testPixels holds a server's pixels to the reference painter's.
func testPixels[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], v server) {
	x, player := v.start(t), NewPlayer(t)
	if v.untrusted {
		cookies := x.Untrusted()
		player.Env = append(player.Env, "XAUTHORITY="+cookies)
		t.Setenv("XAUTHORITY", cookies)
	}
	AtHome(t)
	s.composited = v.composited
	w := &twins[P, M]{real: player.Open(x, s.Deal...), alone: s.Open(t, s.Deal...), server: v}
	w.real.Move(w.real.Size().Add(image.Pt(2, 2))) // a screenshot has no pointer
	w.agree("at rest")
	_, stderr, status := NewPlayer(t).Run(with(s.Deal, "-clock=false", "-screenshot", player.Home+"/rest.png")...)
	Expect(t, status == 0, "-screenshot: %s", stderr)
	shot := v.reference(&w.painter, w.alone.Rest(), w.alone.Size())
	shot.want = readPNG(t, player.Home+"/rest.png")
	if !w.alone.Snapshot().Translucent || s.look == nil { // a screenshot has an opaque ground
		shot.await(w.real, "against -screenshot")
	}

	w.move(image.Pt(1, 1))
	closed := w.real.Rest()
	w.keys("?")
	w.agree("under a dialog")
	Expect(t, differing(w.real.Picture(), closed, 0) > 0.1, "no dialog opened")
	w.keys("Escape")
	w.agree("after a dialog")

	winInStep(t, s, w)
	w.real.Until("the win to be counted", func() bool { return player.Stats(s.Resume...)["wins"] == 1 })
	w.real.Keys("ctrl+q")
	expectCleanEnd(t, w.real)

	s.composited = false // the film has a plain window
	testAnimation(t, s, x, v)
}

// winInStep compares the twins during and after some of the moves of a win.
func winInStep[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], w *twins[P, M]) {
	const stride = 8
	h, size := s.Winning(t), w.real.Size()
	var midDrag *image.RGBA
	for i, m := range h.Moves() {
		compared := i%stride == 0 && i < h.Cursor()-1 // a win may show how long it took
		s.gesture(h.At(i), m, size, 1, func(from, to image.Point) {
			w.drag(from, to, func() {
				if !compared || from == to && s.Drags { // a click on a card, if it were held, would be a long press
					return
				}
				w.agree(fmt.Sprint("in the midst of move ", i+1))
				if i <= h.Cursor()/2 {
					midDrag = w.real.Picture()
				}
			})
		})
		if compared {
			w.move(size.Div(2))
			w.agree(fmt.Sprint("after move ", i+1))
		}
	}
	Expect(t, midDrag != nil, "no drag was compared")
	if folder := os.Getenv("XPARLOR_SHOTS"); folder != "" {
		Expect(t, os.MkdirAll(folder, 0o755) == nil, "cannot make %s", folder)
		writePNG(t, filepath.Join(folder, s.New().Name+"-"+w.server.name+".png"), midDrag)
	}
}
