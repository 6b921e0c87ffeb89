// Package x11 shows scenes in a window of an X server, and reports its input.
//
// [Dial] connects, and learns all that it needs in three round trips. After
// [Display.Open], nothing waits for the server but a change of keyboard layout.
// [Window.Show] compares a scene with the last one, repaints what differs in
// pictures kept on the server, and copies that to the window, all through the
// RENDER extension. One goroutine uses a display and its window.
package x11

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/render"
	"github.com/jezek/xgb/xproto"
)

// patience is how long a server may take to let us in.
const patience = 4 * time.Second

// Display is a connection to one screen of an X server.
type Display struct{ connection }

type connection struct {
	conn      *xgb.Conn
	wire      *wire
	screen    xproto.ScreenInfo
	bigEndian bool // the order of bytes in the server's pixels
	atoms     map[string]xproto.Atom
	formats   formats
	keyboard  keyboard
	resources resources
	managed   bool // a window manager runs
}

// formats are the RENDER formats in use.
type formats struct{ alpha, argb, window render.Pictformat }

var atomNames = []string{
	"UTF8_STRING", "WM_PROTOCOLS", "WM_DELETE_WINDOW", "_NET_WM_NAME", "_NET_WM_PID", "_NET_WM_ICON",
	"_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN",
}

// Dial connects to the named display. The end of ctx breaks the connection, so
// that a server that has stopped reading cannot hold the program.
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
	deadline := time.Now().Add(patience)
	socket, err := addr.connect(ctx, deadline)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { socket.Close() })
	socket.SetDeadline(deadline)
	d := &Display{connection{wire: newWire(socket, findCookie(addr, socket.RemoteAddr()))}}
	if err := d.greet(addr.screen); err != nil {
		socket.Close()
		if !time.Now().Before(deadline) {
			err = fmt.Errorf("the server did not answer within %v", patience)
		}
		return nil, err
	}
	return d, socket.SetDeadline(time.Time{})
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
	if err := d.learn(setup); err != nil {
		return err
	}
	return d.learnFormats()
}

// learn asks all of its questions before it reads an answer, in one round trip.
func (d *Display) learn(setup *xproto.SetupInfo) error {
	atoms := make([]xproto.InternAtomCookie, len(atomNames))
	for i, name := range atomNames {
		atoms[i] = xproto.InternAtom(d.conn, false, uint16(len(name)), name)
	}
	database := xproto.GetProperty(d.conn, false, setup.Roots[0].Root, xproto.AtomResourceManager, xproto.AtomString, 0, 1<<18)
	root := xproto.GetWindowAttributes(d.conn, d.screen.Root)
	d.keyboard = keyboard{first: setup.MinKeycode, last: setup.MaxKeycode}
	d.keyboard.ask(d.conn)
	if render.Init(d.conn) != nil {
		return errors.New("the server lacks the RENDER extension, which we draw with")
	}
	d.atoms = map[string]xproto.Atom{}
	for i, cookie := range atoms {
		reply, err := cookie.Reply()
		if err != nil {
			return err
		}
		d.atoms[atomNames[i]] = reply.Atom
	}
	if reply, err := database.Reply(); err == nil {
		d.resources = parseResources(string(reply.Value))
	}
	if reply, err := root.Reply(); err == nil {
		d.managed = reply.AllEventMasks&xproto.EventMaskSubstructureRedirect != 0
	}
	return nil
}

func (d *Display) learnFormats() error {
	asked := render.QueryVersion(d.conn, 0, 11)
	list := render.QueryPictFormats(d.conn)
	d.wire.flush()
	version, err := asked.Reply()
	if err != nil {
		return err
	}
	if version.MajorVersion == 0 && version.MinorVersion < 10 {
		return fmt.Errorf("the server has RENDER 0.%d, and we need 0.10", version.MinorVersion)
	}
	reply, err := list.Reply()
	if err != nil {
		return err
	}
	for _, f := range reply.Formats {
		switch c := f.Direct; {
		case f.Depth == 8 && c.AlphaMask == 0xff:
			d.formats.alpha = f.Id
		case f.Depth == 32 && c.AlphaMask == 0xff && c.AlphaShift == 24 && c.RedShift == 16:
			d.formats.argb = f.Id
		}
	}
	for _, screen := range reply.Screens {
		for _, depth := range screen.Depths {
			for _, v := range depth.Visuals {
				if v.Visual == d.screen.RootVisual {
					d.formats.window = v.Format
				}
			}
		}
	}
	if d.formats.alpha == 0 || d.formats.argb == 0 || d.formats.window == 0 {
		return errors.New("the server's RENDER extension cannot draw on this screen")
	}
	return nil
}

// ScreenSize returns the size of the screen.
func (d *Display) ScreenSize() image.Point { return d.screenSize() }

func (c *connection) screenSize() image.Point {
	return image.Pt(int(c.screen.WidthInPixels), int(c.screen.HeightInPixels))
}

// Resource returns the value of an X resource, as set for the first of the
// programs that has one. The program "" stands for a leading "*".
func (d *Display) Resource(name string, programs ...string) (string, bool) {
	return d.resources.find(name, programs)
}

// Close ends the connection, and with it the window.
func (d *Display) Close() {
	d.wire.flush()
	d.wire.Close()
}

// newID returns a fresh resource id. It fails on a dead connection, or after some
// two million ids; either way the event reader reports an error.
func (c *connection) newID() uint32 {
	id, _ := c.conn.NewId()
	return id
}
