package x11

import (
	"image"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify

// The SYNC requests that we make.
const (
	syncInitialize    = 0
	syncCreateCounter = 2
	syncSetCounter    = 3
)

// counter is a SYNC counter and a value, as requests carry them.
type counter struct{ ID, High, Low uint32 }

// manager is a window's side of its dealings with the window manager, once it is
// introduced. It stands in for one that is missing, or cannot do full screens.
type manager struct {
	*Display
	window xproto.Window
	spec   Spec

	last     survey
	told     scene.Placement
	unmapped bool
	used     xproto.Timestamp // of the last key or click
	restore  image.Rectangle  // where to return from a full screen of our own making
	aim      image.Rectangle  // the frame's corner and the size that were asked for, until they are seen
	fillSoon bool             // to open full screen that way, the frame must be known first

	// A manager that resizes smoothly waits for the counter, which is set once
	// the next size is painted.
	counter          counter
	asked, repainted bool
}

// newManager introduces a window and maps it.
func newManager(d *Display, window xproto.Window, spec Spec, at image.Point) *manager {
	m := &manager{Display: d, window: window, spec: spec, unmapped: spec.Iconic && d.desktop.managed}
	m.last.placement = scene.Placement{Corner: at, Size: spec.Size}
	if d.has(extSync) {
		m.counter.ID = d.newID()
		request(d.connection, extSync, syncCreateCounter, m.counter, false)
	}
	m.fillSoon = spec.FullScreen && !d.desktop.fullScreens
	// Only the manager clears a state, so one that it does not know would last for ever.
	spec.FullScreen, spec.Maximized = spec.FullScreen && d.desktop.fullScreens, spec.Maximized && d.desktop.maximizes
	introduce(d.connection, window, spec, m.counter.ID)
	if m.fillSoon && !d.desktop.managed {
		m.toggleFullScreen()
	}
	xproto.MapWindow(d.conn, window)
	endStartup(d.connection, window, spec.StartupID)
	return m
}

// hear answers a message, and returns what it means for the program.
func (m *manager) hear(e xproto.ClientMessageEvent) scene.Event {
	if e.Type != m.atoms["WM_PROTOCOLS"] || e.Format != 32 {
		return nil
	}
	switch data := e.Data.Data32; xproto.Atom(data[0]) {
	case m.atoms["WM_DELETE_WINDOW"]:
		return scene.Close{}
	case m.atoms["_NET_WM_PING"]: // answered from the program's own loop, since that is what it asks about
		if e.Window != m.screen.Root {
			e.Window = m.screen.Root
			m.tellRoot(toManager, e)
		}
	case m.atoms["_NET_WM_SYNC_REQUEST"]:
		m.counter.Low, m.counter.High, m.asked = data[2], data[3], m.counter.ID != 0
	}
	return nil
}

// usedAt keeps the time by which a manager judges whether a new window may take the focus from ours.
func (m *manager) usedAt(t xproto.Timestamp) {
	m.used = t
	m.setWords(m.window, m.atoms["_NET_WM_USER_TIME"], xproto.AtomCardinal, uint32(t))
}

func (m *manager) configured() { m.asked, m.repainted = false, m.repainted || m.asked }

func (m *manager) shown() {
	if m.repainted && !m.asked {
		request(m.connection, extSync, syncSetCounter, m.counter, false)
		m.repainted = false
	}
}

func (m *manager) mapped(is bool) scene.Event {
	if m.unmapped == !is {
		return nil
	}
	m.unmapped = !is
	return m.news()
}

func (m *manager) surveyed(s survey) scene.Event {
	m.last, m.desktop = s, s.desktop
	if m.fillSoon {
		m.toggleFullScreen()
	}
	m.correct()
	return m.news()
}

// correct asks once more if the window has come within a border's width of its
// aim. Against ICCCM, twm puts the inside of its border at the place that is asked for.
func (m *manager) correct() {
	const widestBorder = 8
	p := m.last.placement
	miss := p.Corner.Sub(m.aim.Min)
	if m.aim.Empty() || p.Size != m.aim.Size() || max(miss.X, -miss.X, miss.Y, -miss.Y) > widestBorder {
		return
	}
	if miss != (image.Point{}) {
		m.configure(p.Size, new(m.aim.Min.Sub(miss)))
	}
	m.aim = image.Rectangle{}
}

// news returns the placement if it is not the one last told.
func (m *manager) news() scene.Event {
	p := m.last.placement
	p.Hidden, p.FullScreen = p.Hidden || m.unmapped, p.FullScreen || !m.restore.Empty()
	if p == m.told {
		return nil
	}
	m.told = p
	return p
}

func (m *manager) reshape(size image.Point, at *image.Point) {
	m.aim = (image.Rectangle{})
	if at != nil {
		m.aim = image.Rectangle{*at, at.Add(size)}
	}
	m.configure(size, at)
}

func (m *manager) configure(size image.Point, at *image.Point) {
	// The ICCCM asks for the border's width with every such request.
	mask, values := uint16(xproto.ConfigWindowWidth|xproto.ConfigWindowHeight|xproto.ConfigWindowBorderWidth), []uint32{uint32(size.X), uint32(size.Y), 0}
	if at != nil {
		mask |= xproto.ConfigWindowX | xproto.ConfigWindowY
		values = append([]uint32{uint32(at.X), uint32(at.Y)}, values...)
		if m.spec.FromRight || m.spec.FromBottom { // the place is the top left corner's, from now on
			m.spec.FromRight, m.spec.FromBottom = false, false
			hintSize(m.connection, m.window, m.spec)
		}
	}
	xproto.ConfigureWindow(m.conn, m.window, mask, values)
}

func (m *manager) toggleFullScreen() {
	const toggle, fromApplication = 2, 1
	switch p := m.last.placement; {
	case !m.restore.Empty():
		m.reshape(m.restore.Size(), &m.restore.Min)
		m.restore = image.Rectangle{}
	case m.desktop.fullScreens:
		m.tellRoot(toManager, xproto.ClientMessageEvent{Format: 32, Window: m.window, Type: m.atoms["_NET_WM_STATE"],
			Data: xproto.ClientMessageDataUnionData32New([]uint32{toggle, uint32(m.atoms["_NET_WM_STATE_FULLSCREEN"]), 0, fromApplication, 0})})
	default:
		m.restore, m.fillSoon = image.Rectangle{p.Corner, p.Corner.Add(p.Size)}, false
		monitor := m.desktop.monitorOf(m.restore)
		m.reshape(monitor.Size(), new(monitor.Min.Sub(m.last.border)))
		xproto.ConfigureWindow(m.conn, m.window, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove})
	}
}
