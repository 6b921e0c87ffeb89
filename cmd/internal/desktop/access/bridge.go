// Package access gives a window to screen readers, over AT-SPI.
//
// A [Bridge] waits on the session bus until a reader is wanted, and then publishes each
// outline as a tree of objects. The reader speaks the focus by itself. All else is an
// announcement, which a [Narrator] words by comparing one outline with the last.
// The window's goroutine never writes to a bus, so a bus that has stopped cannot hold it.
package access

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/godbus/dbus/v5"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11"
)

// The service that tells whether accessibility is on, and where its bus is.
const (
	launcher     = "org.a11y.Bus"
	launcherPath = "/org/a11y/bus"
)

// Screen is a window at one moment.
type Screen struct {
	Outline ui.Node
	Origin  image.Point // of the window on the desktop
	Active  bool        // it has the keyboard
	Says    []words.Message
	// Unanswered says that a key has been pressed. If nothing else comes of it, the focus is spoken again.
	Unanswered bool
}

// Bridge is a window's link to screen readers. One goroutine uses it.
type Bridge struct {
	program string
	wake    func()
	link    atomic.Pointer[link] // nil while no reader is wanted
}

// NewBridge returns a program's bridge. It calls wake when a reader comes, or asks for something.
func NewBridge(program string, wake func()) *Bridge { return &Bridge{program: program, wake: wake} }

// Watch serves readers until the context ends. It starts no bus, and returns at once where there is none.
func (b *Bridge) Watch(ctx context.Context) {
	session, err := dbus.Connect(sessionAddress(), dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer session.Close()
	changes := make(chan *dbus.Signal, 8)
	session.Signal(changes)
	session.AddMatchSignal(dbus.WithMatchObjectPath(launcherPath), dbus.WithMatchMember("PropertiesChanged"))
	session.AddMatchSignal(ownerChanges(launcher)...)
	for open := true; open; _, open = <-changes {
		b.serve(ctx, session.Object(launcher, launcherPath))
	}
}

// sessionAddress looks only in the environment, as libdbus does. godbus would go on to guess at the desktop of the same user.
func sessionAddress() string {
	address, folder := os.Getenv("DBUS_SESSION_BUS_ADDRESS"), os.Getenv("XDG_RUNTIME_DIR")
	if address == "" && folder != "" {
		return "unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(folder, "bus"))
	}
	return address
}

func ownerChanges(name string) []dbus.MatchOption {
	return []dbus.MatchOption{dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, name)}
}

// serve joins the accessibility bus if that is on, and stays until it goes away.
func (b *Bridge) serve(ctx context.Context, service dbus.BusObject) {
	var enabled bool
	var address string
	service.Call("org.freedesktop.DBus.Properties.Get", dbus.FlagNoAutoStart, "org.a11y.Status", "IsEnabled").Store(&enabled)
	if !enabled || service.Call(launcher+".GetAddress", dbus.FlagNoAutoStart).Store(&address) != nil {
		return
	}
	conn, err := dbus.Connect(address, dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer conn.Close()
	l := newLink(conn, b.program, b.wake)
	b.link.Store(l)
	b.wake()
	l.run()
	b.link.Store(nil)
}

// Listening reports whether a reader may be there.
func (b *Bridge) Listening() bool { return b.link.Load() != nil }

// Publish shows readers the window as it now is.
func (b *Bridge) Publish(s Screen) {
	if l := b.link.Load(); l != nil {
		l.publish(s)
	}
}

// Forward gives a key to the reader, which stops speaking at it, and reports whether it is one of the reader's own.
func (b *Bridge) Forward(key x11.RawKey) bool {
	l := b.link.Load()
	return l != nil && l.forward(key)
}

// Asked returns the next thing that a reader has asked for and the window still offers, or nil.
func (b *Bridge) Asked() ui.Intent {
	if l := b.link.Load(); l != nil {
		return l.asked()
	}
	return nil
}
