package x11

import (
	"image"
	"slices"

	"github.com/jezek/xgb/xinerama"
	"github.com/jezek/xgb/xproto"
)

// desktop is the screen, its monitors and its window manager, at one moment.
type desktop struct {
	size           image.Point
	monitors, free []image.Rectangle // whole, and less the panels
	managed        bool
	// The window manager does these when asked.
	fullScreens, maximizes bool
}

// askDesktop asks about the desktop. On a dead connection the answer is the screen as it was at first.
func askDesktop(c *connection) (answer func() desktop) {
	root := c.screen.Root
	geometry, attributes := xproto.GetGeometry(c.conn, xproto.Drawable(root)), xproto.GetWindowAttributes(c.conn, root)
	pointer, monitors := xproto.QueryPointer(c.conn, root), askMonitors(c)
	supported, areas, desk := c.askWords(root, "_NET_SUPPORTED"), c.askWords(root, "_NET_WORKAREA"), c.askWords(root, "_NET_CURRENT_DESKTOP")
	return func() desktop {
		d := desktop{size: image.Pt(int(c.screen.WidthInPixels), int(c.screen.HeightInPixels))}
		if reply, _ := geometry.Reply(); reply != nil {
			d.size = image.Pt(int(reply.Width), int(reply.Height))
		}
		if reply, _ := attributes.Reply(); reply != nil {
			d.managed = reply.AllEventMasks&xproto.EventMaskSubstructureRedirect != 0
		}
		d.monitors = monitors()
		if len(d.monitors) == 0 {
			d.monitors = []image.Rectangle{{Max: d.size}}
		}
		if reply, _ := pointer.Reply(); reply != nil {
			i := max(slices.IndexFunc(d.monitors, point(reply.RootX, reply.RootY).In), 0)
			d.monitors[0], d.monitors[i] = d.monitors[i], d.monitors[0]
		}
		// A window manager that has died leaves its properties behind.
		hints := supported()
		knows := func(hint string) bool { return d.managed && slices.Contains(hints, uint32(c.atoms[hint])) }
		d.fullScreens, d.maximizes = knows("_NET_WM_STATE_FULLSCREEN") && !c.untrusted, knows("_NET_WM_STATE_MAXIMIZED_VERT")
		area := workArea(areas(), desk())
		for _, whole := range d.monitors {
			// EWMH has one work area for all monitors, and some managers give only the first one's.
			if part := whole.Intersect(area); d.managed && 2*part.Dx() > whole.Dx() && 2*part.Dy() > whole.Dy() {
				whole = part
			}
			d.free = append(d.free, whole)
		}
		return d
	}
}

func askMonitors(c *connection) (answer func() []image.Rectangle) {
	if !c.has(extXinerama) || len(xproto.Setup(c.conn).Roots) > 1 { // it cannot tell of several screens
		return func() []image.Rectangle { return nil }
	}
	cookie := xinerama.QueryScreens(c.conn)
	return func() (monitors []image.Rectangle) {
		if reply, _ := cookie.Reply(); reply != nil {
			for _, m := range reply.ScreenInfo {
				monitors = append(monitors, boxAt(m.XOrg, m.YOrg, m.Width, m.Height))
			}
		}
		return slices.DeleteFunc(monitors, image.Rectangle.Empty)
	}
}

func workArea(areas, desk []uint32) image.Rectangle {
	if len(desk) > 0 && int(desk[0]) < len(areas)/4 {
		areas = areas[4*desk[0]:]
	}
	if len(areas) < 4 {
		return image.Rectangle{}
	}
	return boxAt(int16(areas[0]), int16(areas[1]), uint16(areas[2]), uint16(areas[3]))
}

// monitorOf returns the monitor that shows most of a rectangle.
func (d desktop) monitorOf(r image.Rectangle) image.Rectangle {
	shown := func(m image.Rectangle) int { return m.Intersect(r).Dx() * m.Intersect(r).Dy() }
	return slices.MaxFunc(d.monitors, func(a, b image.Rectangle) int { return shown(a) - shown(b) })
}
