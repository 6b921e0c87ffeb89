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

// press returns the key that was pressed, or nil if it is none that games use.
func (k *keyboard) press(e xproto.KeyPressEvent) scene.Event {
	if k.answer != nil {
		k.answer()
		k.answer = nil
	}
	held, layout := modifiers(e.State), int(e.State>>xkbLayoutShift)%layouts
	if !k.has(extKeyboard) && held&k.modeSwitch != 0 && k.keys.group(e.Detail, 0).looksAt&k.modeSwitch == 0 {
		layout = 1
	}
	code := meaning(k.keys, e.Detail, layout, held)
	if code == 0 || held&k.managers&^k.keys.group(e.Detail, layout).looksAt != 0 {
		return nil
	}
	return scene.Key{Code: code, Ctrl: held&xproto.ModMaskControl != 0, Shift: held&xproto.ModMaskShift != 0,
		Repeat: e.Detail == k.lastUp.Detail && e.Time == k.lastUp.Time}
}

// meaning returns what a key means in a layout, or 0. In a script other than
// Latin, keys mean what they do in the player's Latin layout, or on a US keyboard.
func meaning(keys *keymap, code xproto.Keycode, layout int, held modifiers) scene.Code {
	group, ctrl := keys.group(code, layout), held&xproto.ModMaskControl != 0
	own := codeOf(group.symbol(held))
	unshifted := own == codeOf(group.symbol(0))
	if shifted := codeOf(group.symbol(xproto.ModMaskShift)); unshifted && !ctrl && own >= 0 && isDigit(shifted) {
		return shifted // a French keyboard has its digits on Shift, which a game should not need
	}
	if isLatin(keys, layout) || own < 0 || isLetter(own) {
		return own
	}
	latin := usKeymap().group(code, 0)
	for other := layouts - 1; other >= 0; other-- {
		if isLatin(keys, other) {
			latin = keys.group(code, other)
		}
	}
	// Hebrew and Greek have punctuation where Q is.
	if instead := codeOf(latin.symbol(held)); own == 0 || isLetter(instead) && (ctrl || unshifted) {
		return instead
	}
	return own
}

// isLatin reports whether a layout has most of the alphabet at hand.
func isLatin(keys *keymap, layout int) bool {
	letters := 0
	for code := range keys {
		if isLetter(codeOf(keys.group(xproto.Keycode(code), layout).symbol(0))) {
			letters++
		}
	}
	return letters >= 20
}
