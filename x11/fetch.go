package x11

import (
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"

	"xparlor/x11/scene"
)

const (
	// ownerTime is how long a selection's owner may take over each step.
	ownerTime = 3 * time.Second
	// maxFetched is the most bytes that we take, the same as from a file of text.
	maxFetched = 1 << 20
	fileList   = "text/uri-list"
)

// takenTypes are what we can use, the best first. The last two are Latin-1.
var takenTypes = []string{fileList, "UTF8_STRING", "text/plain;charset=utf-8", "STRING", "text/plain"}

var (
	errNoText   = errors.New("there is no text to paste")
	errSilent   = errors.New("the other program does not answer")
	errTooLarge = errors.New("it is larger than the limit of 1 MB")
	errRemote   = errors.New("it is not a file on this machine")
)

// fetched is what a selection held. It comes to the inbox as an event.
type fetched scene.Paste

func (fetched) Bytes() []byte  { return nil }
func (fetched) String() string { return "fetched" }

// fetcher gets selections from their owners, as the ICCCM asks. Each transfer has a
// goroutine, so that nobody waits, and a window, so that a late answer meets no other.
type fetcher struct {
	*connection
	inbox     *inbox
	transfers sync.Map // from a transfer's window to the channel of its events
}

// hear passes an event to the transfer that it is for, if any. It runs on the inbox's goroutine.
func (f *fetcher) hear(raw xgb.Event) bool {
	var window xproto.Window
	switch e := raw.(type) {
	case xproto.SelectionNotifyEvent:
		window = e.Requestor
	case xproto.PropertyNotifyEvent:
		window = e.Window
	}
	events, ours := f.transfers.Load(window)
	if ours {
		select {
		case events.(chan xgb.Event) <- raw:
		default: // only an owner that breaks the protocol sends so many
		}
	}
	return ours
}

// fetch gets a selection in the best of the types that it has, and calls done with whether it could.
func (f *fetcher) fetch(selection string, at xproto.Timestamp, types func(transfer) ([]uint32, error), done func(bool)) {
	t := transfer{f.connection, xproto.Window(f.newID()), f.atoms[selection], at, make(chan xgb.Event, 16)}
	f.transfers.Store(t.window, t.events)
	xproto.CreateWindow(f.conn, 0, t.window, f.screen.Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	go func() {
		var paste scene.Paste
		offered, err := types(t)
		paste.Err = err
		if err == nil {
			paste = t.best(offered)
		}
		done(paste.Err == nil)
		f.transfers.Delete(t.window)
		xproto.DestroyWindow(f.conn, t.window)
		f.inbox.add(fetched(paste), nil)
	}()
}

// transfer is one selection on its way to us.
type transfer struct {
	*connection
	window    xproto.Window
	selection xproto.Atom
	at        xproto.Timestamp
	events    chan xgb.Event
}

// targets asks the owner which types it has. One too old to tell has a STRING, if anything.
func (t transfer) targets() ([]uint32, error) {
	list, err := t.convert("TARGETS")
	if err == errNoText {
		return []uint32{xproto.AtomString}, nil
	}
	return wordsOf(list), err
}

// bestType returns the name of the type to take, or "".
func (c *connection) bestType(offered []uint32) string {
	if i := slices.IndexFunc(takenTypes, func(name string) bool { return slices.Contains(offered, uint32(c.atoms[name])) }); i >= 0 {
		return takenTypes[i]
	}
	return ""
}

func (t transfer) best(offered []uint32) scene.Paste {
	kind := t.bestType(offered)
	if kind == "" {
		return scene.Paste{Err: errNoText}
	}
	data, err := t.convert(kind)
	switch {
	case err != nil:
		return scene.Paste{Err: err}
	case kind == fileList:
		return firstFile(string(data))
	case slices.Contains(takenTypes[len(takenTypes)-2:], kind):
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data)
	}
	return scene.Paste{Text: strings.TrimRight(string(data), "\x00")}
}

// firstFile reads a list of addresses, by RFC 2483.
func firstFile(list string) scene.Paste {
	host, _ := os.Hostname()
	for line := range strings.Lines(list) {
		line = strings.TrimRight(line, "\r\n\x00")
		if line == "" || line[0] == '#' {
			continue
		}
		if u, err := url.Parse(line); err == nil && u.Scheme == "file" && slices.Contains([]string{"", "localhost", host}, u.Host) {
			return scene.Paste{Path: u.Path}
		}
		return scene.Paste{Err: errRemote}
	}
	return scene.Paste{Err: errNoText}
}

// convert returns the selection as a type. An owner sends much data in parts, each when we have deleted the last.
func (t transfer) convert(kind string) ([]byte, error) {
	xproto.ConvertSelection(t.conn, t.window, t.selection, t.atoms[kind], t.selection, t.at)
	answer, err := await(t, func(xproto.SelectionNotifyEvent) bool { return true })
	if err != nil {
		return nil, err
	} else if answer.Property == xproto.AtomNone {
		return nil, errNoText
	}
	var data []byte
	for inParts := false; ; inParts = true {
		asked := xproto.GetProperty(t.conn, true, t.window, answer.Property, xproto.GetPropertyTypeAny, 0, maxFetched/4)
		t.wire.flush()
		part, err := asked.Reply()
		switch {
		case err != nil || part == nil:
			return nil, errSilent
		case part.BytesAfter > 0 || len(data)+len(part.Value) > maxFetched:
			return nil, errTooLarge
		case part.Type == t.atoms["INCR"] && !inParts:
		case !inParts || len(part.Value) == 0:
			return append(data, part.Value...), nil
		default:
			data = append(data, part.Value...)
		}
		if _, err := await(t, func(e xproto.PropertyNotifyEvent) bool { return e.State == xproto.PropertyNewValue }); err != nil {
			return nil, err
		}
	}
}

// await returns a transfer's next event that is wanted, and drops those before it.
func await[E xgb.Event](t transfer, wanted func(E) bool) (event E, err error) {
	t.wire.flush()
	for deadline := time.After(ownerTime); ; {
		select {
		case raw := <-t.events:
			if e, is := raw.(E); is && wanted(e) {
				return e, nil
			}
		case <-deadline:
			return event, errSilent
		}
	}
}
