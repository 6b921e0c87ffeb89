package x11

import (
	"image"
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const settleTime = 100 * time.Millisecond

// survey is how the window and the desktop stand. It comes to the inbox as an event.
type survey struct {
	desktop    desktop
	placement  scene.Placement
	oldManager bool        // it does not tell its frame's extents
	border     image.Point // from the frame's corner to the window's
}

func (survey) Bytes() []byte  { return nil }
func (survey) String() string { return "survey" }

// surveyor takes surveys on a goroutine of its own, so that nothing waits for
// their round trips. Events tell only that something has changed: under a
// window manager their coordinates are relative to a frame.
type surveyor struct {
	*connection
	window xproto.Window
	wanted chan struct{}
}

func (s surveyor) want() {
	select {
	case s.wanted <- struct{}{}:
	default:
	}
}

func (s surveyor) run(into *inbox) {
	var last survey
	var again <-chan time.Time
	for {
		select {
		case <-s.wanted:
		case <-again:
		case <-into.closed:
			return
		}
		found, ok := s.take()
		again = nil
		if !ok {
			continue
		}
		// An old manager such as twm resizes the window first, and then moves its frame without a word.
		if found.oldManager && (found.placement != last.placement || found.border != last.border) {
			again = time.After(settleTime)
		}
		last = found
		into.add(found, nil)
	}
}

func (s surveyor) take() (found survey, ok bool) {
	geometry, origin := xproto.GetGeometry(s.conn, xproto.Drawable(s.window)), xproto.TranslateCoordinates(s.conn, s.window, s.screen.Root, 0, 0)
	// The state is read after the size, so that a maximised size is not taken for a plain one.
	states, extents, desktop := s.askWords(s.window, "_NET_WM_STATE"), s.askWords(s.window, "_NET_FRAME_EXTENTS"), askDesktop(s.connection)
	s.wire.flush()
	size, _ := geometry.Reply()
	at, _ := origin.Reply()
	if size == nil || at == nil {
		return found, false
	}
	state, inside := states(), point(at.DstX, at.DstY)
	is := func(name string) bool { return slices.Contains(state, uint32(s.atoms[name])) }
	found.desktop = desktop()
	if sides := extents(); len(sides) == 4 { // left, right, top and bottom
		found.border = image.Pt(int(sides[0]), int(sides[2]))
	} else if found.desktop.managed {
		found.border, found.oldManager = inside.Sub(s.frameCorner()), true
	}
	found.placement = scene.Placement{Corner: inside.Sub(found.border), Size: image.Pt(int(size.Width), int(size.Height)),
		Maximized:  is("_NET_WM_STATE_MAXIMIZED_VERT") && is("_NET_WM_STATE_MAXIMIZED_HORZ"),
		FullScreen: is("_NET_WM_STATE_FULLSCREEN"), Hidden: is("_NET_WM_STATE_HIDDEN")}
	return found, true
}

// frameCorner finds the frame of a window manager that does not tell its extents.
func (s surveyor) frameCorner() image.Point {
	for w := s.window; ; {
		family, geometry := xproto.QueryTree(s.conn, w), xproto.GetGeometry(s.conn, xproto.Drawable(w))
		s.wire.flush()
		tree, _ := family.Reply()
		at, _ := geometry.Reply()
		switch {
		case tree == nil || at == nil:
			return image.Point{}
		case tree.Parent == tree.Root:
			return point(at.X, at.Y)
		}
		w = tree.Parent
	}
}
