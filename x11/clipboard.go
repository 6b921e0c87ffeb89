package x11

import (
	"slices"
	"time"

	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// offer is the text that a window has put on the clipboard. It answers requests as the ICCCM asks.
//
// Other clients' windows can vanish at any time, so requests about them are
// checked ones, whose refusals nobody hears of.
type offer struct {
	*connection
	window xproto.Window
	text   string
	since  xproto.Timestamp
	held   []xproto.Atom // the selections that are still ours
}

// take claims the clipboard and the primary selection, as of the input that asked for that.
func (o *offer) take(text string, at xproto.Timestamp) {
	o.text, o.since, o.held = text, at, []xproto.Atom{o.atoms["CLIPBOARD"], xproto.AtomPrimary}
	for _, selection := range o.held {
		xproto.SetSelectionOwnerChecked(o.conn, o.window, selection, at)
	}
}

func (o *offer) lose(selection xproto.Atom) {
	o.held = slices.DeleteFunc(o.held, func(held xproto.Atom) bool { return held == selection })
}

// handOver asks the clipboard manager to keep the text, and serves it until it has. If there
// is none, the server itself says so.
func (o *offer) handOver(in *inbox) {
	if !slices.Contains(o.held, o.atoms["CLIPBOARD"]) {
		return
	}
	xproto.UnmapWindowChecked(o.conn, o.window) // a slow manager must not keep the window on the screen
	xproto.ConvertSelectionChecked(o.conn, o.window, o.atoms["CLIPBOARD_MANAGER"], o.atoms["SAVE_TARGETS"], xproto.AtomNone, o.since)
	for deadline := time.After(ownerTime); ; {
		events, err := in.take()
		for _, raw := range events {
			switch e := raw.(type) {
			case xproto.SelectionRequestEvent:
				o.answer(e)
			case xproto.SelectionNotifyEvent:
				if e.Requestor == o.window {
					return
				}
			}
		}
		if err != nil {
			return
		}
		o.wire.flush()
		select {
		case <-in.ready:
		case <-deadline:
			return
		}
	}
}

func (o *offer) answer(e xproto.SelectionRequestEvent) {
	if e.Property == xproto.AtomNone { // an obsolete client
		e.Property = e.Target
	}
	timely := e.Time == xproto.TimeCurrentTime || int32(e.Time-o.since) >= 0
	switch {
	case !timely || !slices.Contains(o.held, e.Selection):
		o.notify(e, false)
	case e.Target == o.atoms["MULTIPLE"]:
		go (*o).answerMany(e) // it takes a round trip
	default:
		o.notify(e, o.convert(e.Requestor, e.Target, e.Property))
	}
}

func (o offer) answerMany(e xproto.SelectionRequestEvent) {
	asked := o.askProperty(e.Requestor, e.Property)
	o.wire.flush()
	pairs := wordsOf(asked())
	for i := 0; i+1 < len(pairs); i += 2 {
		if !o.convert(e.Requestor, xproto.Atom(pairs[i]), xproto.Atom(pairs[i+1])) {
			pairs[i+1] = xproto.AtomNone
		}
	}
	o.put(e.Requestor, e.Property, o.atoms["ATOM_PAIR"], 32, bytesOf(pairs))
	o.notify(e, len(pairs) > 0)
	o.wire.flush()
}

func (o offer) convert(to xproto.Window, target, property xproto.Atom) bool {
	unicode := []xproto.Atom{o.atoms["UTF8_STRING"], o.atoms["TEXT"], o.atoms["text/plain;charset=utf-8"]}
	switch {
	case target == o.atoms["TARGETS"]:
		targets := []uint32{uint32(target), uint32(o.atoms["MULTIPLE"]), uint32(o.atoms["TIMESTAMP"]), uint32(o.atoms["SAVE_TARGETS"]), xproto.AtomString}
		for _, atom := range unicode {
			targets = append(targets, uint32(atom))
		}
		o.put(to, property, xproto.AtomAtom, 32, bytesOf(targets))
	case target == o.atoms["TIMESTAMP"]:
		o.put(to, property, xproto.AtomInteger, 32, bytesOf([]uint32{uint32(o.since)}))
	case target == o.atoms["SAVE_TARGETS"]: // it only tells a manager that we will hand over
		o.put(to, property, o.atoms["NULL"], 32, nil)
	case target == xproto.AtomString:
		latin, _ := encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()).String(o.text)
		o.put(to, property, target, 8, []byte(latin))
	case target == o.atoms["TEXT"]:
		o.put(to, property, unicode[0], 8, []byte(o.text))
	case slices.Contains(unicode, target):
		o.put(to, property, target, 8, []byte(o.text))
	default:
		return false
	}
	return true
}

// put writes a property in as many requests as it needs.
func (o offer) put(w xproto.Window, property, kind xproto.Atom, format byte, data []byte) {
	xproto.ChangePropertyChecked(o.conn, xproto.PropModeReplace, w, property, kind, format, 0, nil)
	for part := range slices.Chunk(data, o.maxPayload) {
		xproto.ChangePropertyChecked(o.conn, xproto.PropModeAppend, w, property, kind, format, uint32(len(part)*8/int(format)), part)
	}
}

func (o offer) notify(e xproto.SelectionRequestEvent, converted bool) {
	if !converted {
		e.Property = xproto.AtomNone
	}
	news := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property}
	xproto.SendEventChecked(o.conn, false, e.Requestor, xproto.EventMaskNoEvent, string(news.Bytes()))
}
