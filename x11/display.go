// Package x11 shows scenes in a window of an X server, and reports its input.
//
// [Dial] connects, and learns all that it needs in three round trips, and one more
// where only XSETTINGS has the scale. After [Display.Open], nothing waits for the
// server but a change of keyboard layout or of those settings.
// [Window.Show] compares a scene with the last one, repaints what differs in
// pictures kept on the server, and copies that to the window. With the RENDER
// extension the server paints; without it we do, and use core requests only.
// One goroutine uses a display and its window.
package x11

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Display is a connection to one screen of an X server.
type Display struct {
	*connection
	keyboard    *keyboard
	resources   resources
	settings    xsettings
	desktop     desktop
	window      *Window // once it is open
	newBackend  func(w xproto.Window, translucent bool) backend
	alphaVisual xproto.Visualid // 0 unless a compositor would blend a window of it
}

// Dial connects to the named display. As in Xlib there is no limit to the wait,
// since a server may be starting on demand. The end of ctx breaks the connection,
// so that a server that has stopped reading cannot hold the program.
func Dial(ctx context.Context, name string) (*Display, error) {
	if name == "" {
		return nil, errors.New("no display: set DISPLAY or give -display")
	}
	d, err := dial(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("display %q: %w", name, err)
	}
	return d, nil
}

func dial(ctx context.Context, name string) (*Display, error) {
	addr, err := parseAddress(name)
	if err != nil {
		return nil, err
	}
	socket, err := addr.connect(ctx)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { socket.Close() })
	d := &Display{connection: &connection{wire: newWire(socket, findCookie(addr, socket.RemoteAddr()))}}
	if err := d.greet(addr.screen); err != nil {
		socket.Close()
		return nil, err
	}
	return d, nil
}

func (d *Display) greet(screen int) (err error) {
	defer func() {
		if recover() != nil { // xgb trusts every length that it reads
			err = errors.New("the answer is not an X server's")
		}
	}()
	xgb.Logger.SetOutput(io.Discard)
	if d.conn, err = xgb.NewConnNet(d.wire); err != nil {
		if _, reason, refused := strings.Cut(err.Error(), "refused: "); refused {
			return fmt.Errorf("the server refused us: %s", strings.Join(strings.Fields(reason), " "))
		}
		return fmt.Errorf("the server did not let us in: %w", err)
	}
	setup := xproto.Setup(d.conn)
	if screen >= len(setup.Roots) {
		return fmt.Errorf("there is no screen %d", screen)
	}
	d.screen, d.bigEndian = setup.Roots[screen], setup.ImageByteOrder == xproto.ImageOrderMSBFirst
	d.maxPayload = 4*int(setup.MaximumRequestLength) - requestHead
	if err := d.learnNames(screen); err != nil {
		return err
	}
	d.learn()
	return nil
}

// learn asks all of its questions before it reads an answer, in one round trip.
func (d *Display) learn() {
	c := d.connection
	d.keyboard = newKeyboard(c)
	// Watching comes first, so that no change falls between the answers and the news.
	xproto.ChangeWindowAttributes(c.conn, c.screen.Root, xproto.CwEventMask,
		[]uint32{xproto.EventMaskStructureNotify | xproto.EventMaskPropertyChange})
	resources, desktop, formats := askResources(c), askDesktop(c), askFormats(c)
	compositor := xproto.GetSelectionOwner(c.conn, c.atoms[compositorSelection])
	settings := xproto.GetSelectionOwner(c.conn, c.atoms[settingsSelection])
	if c.has(extSync) {
		request(c, extSync, syncInitialize, [4]byte{3, 1}, true) // we need nothing of the answer
	}
	c.wire.flush()
	d.resources, d.desktop = resources(), desktop()
	d.settings.connection = c
	if reply, _ := settings.Reply(); reply != nil {
		d.settings.follow(reply.Owner)
	}
	if f, usable := formats(); usable {
		if reply, _ := compositor.Reply(); reply != nil && reply.Owner != xproto.WindowNone {
			d.alphaVisual = f.alphaVisual
		}
		d.newBackend = func(w xproto.Window, translucent bool) backend { return newRenderBackend(c, f, w, translucent) }
		return
	}
	pixels := askPixelFormat(c)
	c.wire.flush()
	f := pixels()
	d.newBackend = func(w xproto.Window, _ bool) backend { return newCoreBackend(c, f, w) }
}

// ScreenSize returns the size of the screen, across all of its monitors.
func (d *Display) ScreenSize() image.Point { return d.desktop.size }

// Monitors returns the part of each monitor that panels leave free. The first is
// the one that has the pointer. [Window.Events] keeps both lists up to date.
func (d *Display) Monitors() []image.Rectangle { return slices.Clone(d.desktop.free) }

// Translucent reports whether the desktop can show through a window: a compositor ran when we connected.
func (d *Display) Translucent() bool { return d.alphaVisual != 0 }

// Resource returns the value of an X resource, as set for the first of the
// programs that has one. The program "" stands for a leading "*".
func (d *Display) Resource(name string, programs ...string) (string, bool) {
	return d.resources.find(name, programs)
}

// Scale returns how much larger than usual the desktop wants things: by the resource Xft.dpi, or else by XSETTINGS.
func (d *Display) Scale() float64 {
	text, _ := d.Resource("dpi", "Xft", "")
	if dpi, err := strconv.ParseFloat(text, 64); err == nil && dpi > 0 {
		return dpi / usualDPI
	}
	return cmp.Or(d.settings.dpi(), usualDPI) / usualDPI
}

// doubleClick returns the desktop's idea of one.
func (d *Display) doubleClick() doubleClick {
	return doubleClick{
		time: xproto.Timestamp(cmp.Or(d.settings.number("Net/DoubleClickTime"), doubleClickTime)),
		slip: float64(cmp.Or(d.settings.number("Net/DoubleClickDistance"), doubleClickSlip)) * d.Scale(),
	}
}

// Close ends the connection, and with it the window. What has been copied goes to a clipboard manager first.
func (d *Display) Close() {
	if d.window != nil {
		d.window.offer.handOver(d.window.inbox)
	}
	d.wire.flush()
	d.wire.Close()
}
