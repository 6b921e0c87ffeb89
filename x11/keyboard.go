package x11

import (
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// The XKB requests that we make, and what they need.
const (
	xkbUseExtension = 0
	xkbSelectEvents = 1
	xkbGetMap       = 8

	xkbCoreKeyboard = 0x100
	xkbMapParts     = 1 | 2 | 4 // types, symbols and modifier keys
	xkbMapEvents    = 1 | 2     // a new keyboard, and a change of map
	xkbLayoutShift  = 13        // where an event's state has the layout, for a client that uses XKB
	layouts         = 4
)

// keyboard turns key codes into keys.
type keyboard struct {
	*connection
	answer func() // reads the map that was asked for; nil once it is read
	lastUp xproto.KeyReleaseEvent
	filter func(RawKey) bool

	keys       *keymap
	managers   modifiers // Alt, Super and their like, whose chords are the window manager's
	modeSwitch modifiers // without XKB, the second layout
}

func newKeyboard(c *connection) *keyboard {
	k := &keyboard{connection: c, keys: new(keymap)}
	if c.has(extKeyboard) {
		// Until this is sent, the server strips the layout from every event.
		request(c, extKeyboard, xkbUseExtension, [2]uint16{1, 0}, true)
		request(c, extKeyboard, xkbSelectEvents, [6]uint16{xkbCoreKeyboard, xkbMapEvents, 0, xkbMapEvents, xkbMapParts, xkbMapParts}, false)
	}
	k.ask()
	return k
}

// ask asks for the map. The answer is not needed until a key is pressed.
func (k *keyboard) ask() {
	askedModifiers := xproto.GetModifierMapping(k.conn)
	var read func(*xproto.GetModifierMappingReply) *keymap
	if k.has(extKeyboard) {
		asked := request(k.connection, extKeyboard, xkbGetMap, [12]uint16{xkbCoreKeyboard, xkbMapParts}, true)
		read = func(*xproto.GetModifierMappingReply) *keymap {
			reply, _ := asked.Reply()
			return parseXKBMap(reply)
		}
	} else {
		setup := xproto.Setup(k.conn)
		asked := xproto.GetKeyboardMapping(k.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1))
		read = func(modifierKeys *xproto.GetModifierMappingReply) *keymap {
			if table, _ := asked.Reply(); table != nil {
				return coreKeymap(setup.MinKeycode, table, modifierKeys)
			}
			return k.keys
		}
	}
	k.answer = func() {
		k.wire.flush() // the question may not have left
		if modifierKeys, _ := askedModifiers.Reply(); modifierKeys != nil {
			k.keys = read(modifierKeys)
			k.managers = k.keys.modifiersWith(modifierKeys, symMetaLeft, symHyperRight) &^ (xproto.ModMaskShift | xproto.ModMaskControl)
			k.modeSwitch = k.keys.modifiersWith(modifierKeys, symModeSwitch, symModeSwitch)
		}
	}
}

// notice asks again if an event says that the map has changed.
func (k *keyboard) notice(raw xgb.Event) {
	switch e := raw.(type) {
	case xproto.MappingNotifyEvent:
		if e.Request != xproto.MappingPointer {
			k.ask()
		}
	case extensionEvent:
		if k.has(extKeyboard) && e[0]&0x7f == k.extensions[extKeyboard].FirstEvent {
			k.ask()
		}
	}
}

// chosen returns the modifiers and the layout that an event's state gives a key.
func (k *keyboard) chosen(e xproto.KeyPressEvent) (held modifiers, layout int) {
	if k.answer != nil {
		k.answer()
		k.answer = nil
	}
	held, layout = modifiers(e.State), int(e.State>>xkbLayoutShift)%layouts
	if !k.has(extKeyboard) && held&k.modeSwitch != 0 && k.keys.group(e.Detail, 0).looksAt&k.modeSwitch == 0 {
		layout = 1
	}
	return held, layout
}

// RawKey is any key going down or up, as the X protocol numbers it.
type RawKey struct {
	Down            bool
	Symbol, Time    uint32
	Code, Modifiers uint8
}

// filtered shows a key to the filter, and reports whether that has taken it.
func (k *keyboard) filtered(e xproto.KeyPressEvent, down bool) bool {
	if k.filter == nil {
		return false
	}
	held, layout := k.chosen(e)
	symbol := k.keys.group(e.Detail, layout).symbol(held)
	return symbol != 0 && k.filter(RawKey{down, uint32(symbol), uint32(e.Time), uint8(e.Detail), uint8(held)})
}

// press returns the key that was pressed, or nil if it is none that games use.
func (k *keyboard) press(e xproto.KeyPressEvent) scene.Event {
	held, layout := k.chosen(e)
	// Alt and its like are the window manager's, unless they choose another of the key's symbols.
	if group := k.keys.group(e.Detail, layout); held&k.managers != 0 && group.symbol(held) == group.symbol(held&^k.managers) {
		return nil
	}
	key := scene.Key{Code: newLayout(k.keys, layout).meaning(e.Detail, held), Ctrl: held&xproto.ModMaskControl != 0, Shift: held&xproto.ModMaskShift != 0}
	if letter := clipboardKey(k.keys.group(e.Detail, layout).symbol(held), key); letter != 0 {
		key = scene.Key{Code: letter, Ctrl: true}
	}
	if key.Code == 0 {
		return nil
	}
	key.Repeat = e.Detail == k.lastUp.Detail && e.Time == k.lastUp.Time
	return key
}
