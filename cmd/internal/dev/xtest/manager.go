package xtest

import (
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Without RandomPlacement, twm waits for a click to place each window.
const twmrc = `RandomPlacement
NoGrabServer
UsePPosition "on"
TitleFont "fixed" ResizeFont "fixed" MenuFont "fixed" IconFont "fixed" IconManagerFont "fixed"
`

// Manage starts openbox, i3 or twm, and waits until it has taken over.
func (s *Server) Manage(name string) {
	s.t.Helper()
	args := map[string][]string{
		"openbox": {"--sm-disable"},
		"i3":      {"-c", s.file("# i3 config file (v4)\nipc-socket " + s.t.TempDir() + "/i3\n")},
		"twm":     {"-f", s.file(twmrc)},
	}
	Background(s.t, s.Command(name, args[name]...))
	// One that is still starting may sit on a request, so each try is a new window.
	Eventually(s.t, name, func() bool {
		probe, _ := xproto.NewWindowId(s.conn)
		xproto.CreateWindow(s.conn, 0, probe, s.root, 0, 0, 9, 9, 0, xproto.WindowClassInputOutput, 0, 0, nil)
		xproto.MapWindow(s.conn, probe)
		defer xproto.DestroyWindow(s.conn, probe)
		time.Sleep(100 * time.Millisecond)
		return len(s.property(probe, "WM_STATE")) > 0
	})
}

func (a *App) message(kind string, data ...uint32) string {
	return string(xproto.ClientMessageEvent{Format: 32, Window: a.window, Type: a.atom(kind),
		Data: xproto.ClientMessageDataUnionData32New(append(data, make([]uint32, 5-len(data))...))}.Bytes())
}

// Ask sends the window manager a request about the window, such as "_NET_ACTIVE_WINDOW".
func (a *App) Ask(request string, data ...uint32) {
	a.must(xproto.SendEventChecked(a.conn, false, a.root,
		xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, a.message(request, data...)).Check())
}

// Maximize asks the window manager to maximise the window, or to undo that.
func (a *App) Maximize(on bool) {
	var action uint32
	if on {
		action = 1
	}
	a.Ask("_NET_WM_STATE", action, uint32(a.atom("_NET_WM_STATE_MAXIMIZED_VERT")), uint32(a.atom("_NET_WM_STATE_MAXIMIZED_HORZ")))
}

// Place moves the window, or asks the window manager to.
func (a *App) Place(at image.Point) {
	xproto.ConfigureWindow(a.conn, a.window, xproto.ConfigWindowX|xproto.ConfigWindowY, []uint32{uint32(at.X), uint32(at.Y)})
	a.sync()
}

// Words returns a property of the window that is a list of numbers.
func (a *App) Words(name string) (words []uint32) {
	for word := range slices.Chunk(a.property(a.window, name), 4) {
		words = append(words, xgb.Get32(word))
	}
	return words
}

// Lists reports whether a property of the window has an atom in it.
func (a *App) Lists(property, atom string) bool {
	return slices.Contains(a.Words(property), uint32(a.atom(atom)))
}

// Outline returns where the window is, with all that the window manager has put around it.
func (a *App) Outline() image.Rectangle {
	a.t.Helper()
	for frame := a.window; ; {
		tree, err := xproto.QueryTree(a.conn, frame).Reply()
		a.must(err)
		if tree.Parent == a.root {
			g, err := xproto.GetGeometry(a.conn, xproto.Drawable(frame)).Reply()
			a.must(err)
			return image.Rect(0, 0, int(g.Width+2*g.BorderWidth), int(g.Height+2*g.BorderWidth)).Add(image.Pt(int(g.X), int(g.Y)))
		}
		frame = tree.Parent
	}
}
