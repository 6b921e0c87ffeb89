package x11

import "github.com/jezek/xgb/xproto"

const xdndVersion = 5

// dropTarget is a window's side of XDND: it takes text and files that other programs drop on it.
type dropTarget struct {
	*fetcher
	window xproto.Window

	source    xproto.Window // of the drag that is over the window
	types     []uint32      // its first three
	moreTypes bool
}

func newDropTarget(f *fetcher, window xproto.Window) dropTarget {
	f.setWords(window, f.atoms["XdndAware"], xproto.AtomAtom, xdndVersion)
	return dropTarget{fetcher: f, window: window}
}

func (d *dropTarget) hear(e xproto.ClientMessageEvent) {
	data, copies := e.Data.Data32, uint32(d.atoms["XdndActionCopy"])
	switch {
	case e.Format != 32:
	case e.Type == d.atoms["XdndEnter"] && data[1]>>24 <= xdndVersion:
		d.source, d.types, d.moreTypes = xproto.Window(data[0]), data[2:], data[1]&1 != 0
	case xproto.Window(data[0]) != d.source:
	case e.Type == d.atoms["XdndLeave"]:
		d.source = xproto.WindowNone
	case e.Type == d.atoms["XdndPosition"] && (d.moreTypes || d.bestType(d.types) != ""):
		// The whole list would take a round trip. If it has nothing for us, the drop gets a notice.
		d.answer("XdndStatus", 1, 0, 0, copies)
	case e.Type == d.atoms["XdndPosition"]:
		d.answer("XdndStatus", 0, 0, 0, xproto.AtomNone)
	case e.Type == d.atoms["XdndDrop"]:
		drop := *d
		d.source = xproto.WindowNone
		d.fetch("XdndSelection", xproto.Timestamp(data[2]), drop.allTypes, drop.finish)
	}
}

func (d dropTarget) allTypes(transfer) ([]uint32, error) {
	if !d.moreTypes {
		return d.types, nil
	}
	list := d.askWords(d.source, "XdndTypeList")
	d.wire.flush()
	return list(), nil
}

func (d dropTarget) finish(taken bool) {
	if taken {
		d.answer("XdndFinished", 1, uint32(d.atoms["XdndActionCopy"]), 0, 0)
	} else {
		d.answer("XdndFinished", 0, xproto.AtomNone, 0, 0)
	}
}

// answer is a checked request, whose refusal nobody hears of, since the source may have vanished.
func (d dropTarget) answer(kind string, words ...uint32) {
	message := xproto.ClientMessageEvent{Format: 32, Window: d.source, Type: d.atoms[kind],
		Data: xproto.ClientMessageDataUnionData32New(append([]uint32{uint32(d.window)}, words...))}
	xproto.SendEventChecked(d.conn, false, d.source, xproto.EventMaskNoEvent, string(message.Bytes()))
}
