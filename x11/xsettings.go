package x11

import (
	"encoding/binary"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// usualDPI is that of a screen at scale 1.
const usualDPI = 96

// xsettings follows the desktop's settings, which the owner of a selection keeps in a property.
// Its window can vanish at any time, so the request that watches it is a checked one.
type xsettings struct {
	*connection
	owner   xproto.Window
	answer  func() []byte // reads the property that was asked for; nil once it is read
	numbers map[string]int
}

// follow turns to a new owner, if there is one.
func (x *xsettings) follow(owner xproto.Window) {
	if x.owner = owner; owner != xproto.WindowNone {
		xproto.ChangeWindowAttributesChecked(x.conn, owner, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
		x.ask()
	}
}

// ask asks for the settings. The answer is not needed until one of them is.
func (x *xsettings) ask() { x.answer = x.askProperty(x.owner, x.atoms["_XSETTINGS_SETTINGS"]) }

// hear follows an owner that announces itself.
func (x *xsettings) hear(e xproto.ClientMessageEvent) {
	if e.Type == x.atoms["MANAGER"] && e.Format == 32 && xproto.Atom(e.Data.Data32[1]) == x.atoms[settingsSelection] {
		x.follow(xproto.Window(e.Data.Data32[2]))
	}
}

// number returns a setting, or 0 if it is not set to something positive.
func (x *xsettings) number(name string) int {
	if x.answer != nil {
		x.wire.flush() // the question may not have left
		x.numbers, x.answer = parseXSettings(x.answer()), nil
	}
	return max(x.numbers[name], 0)
}

// dpi returns the screen's dots to the inch, or 0. Most desktops count their scaling factor into Xft/DPI.
func (x *xsettings) dpi() float64 {
	dpi, factor := float64(x.number("Xft/DPI"))/1024, x.number("Gdk/WindowScalingFactor")
	if factor > 1 {
		return max(dpi, float64(usualDPI*factor))
	}
	return dpi
}

// parseXSettings returns the settings that are numbers. It stops where the data is cut short.
func parseXSettings(data []byte) map[string]int {
	const (
		head, entryHead, serial = 12, 4, 4
		integer, text, color    = 0, 1, 2
	)
	numbers := map[string]int{}
	if len(data) < head {
		return numbers
	}
	var order binary.ByteOrder = binary.LittleEndian
	if data[0] == xproto.ImageOrderMSBFirst {
		order = binary.BigEndian
	}
	for rest := data[head:]; len(rest) >= entryHead; {
		nameLength := int(order.Uint16(rest[2:]))
		end := entryHead + xgb.Pad(nameLength) + serial + 4
		if end > len(rest) {
			break
		}
		switch word := order.Uint32(rest[end-4:]); rest[0] {
		case integer:
			numbers[string(rest[entryHead:][:nameLength])] = int(int32(word))
		case text:
			end += xgb.Pad(int(min(word, uint32(len(rest)))))
		case color:
			end += 4
		default:
			return numbers
		}
		rest = rest[min(end, len(rest)):]
	}
	return numbers
}
