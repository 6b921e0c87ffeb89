package x11

import (
	"slices"
	"unicode"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const (
	symModeSwitch xproto.Keysym = 0xff7e
	symNumLock    xproto.Keysym = 0xff7f
	symKeypad0    xproto.Keysym = 0xffb0

	secondGroup = 1 << 13 // where XKB puts the layout in an event's state
)

var namedKeys = map[xproto.Keysym]scene.Code{
	0xff0d: scene.Enter, 0xff1b: scene.Escape, 0xff08: scene.BackSpace, 0xff09: scene.Tab, 0xfe20: scene.Tab,
	0xff50: scene.Home, 0xff51: scene.Left, 0xff52: scene.Up, 0xff53: scene.Right, 0xff54: scene.Down,
	0xff55: scene.PageUp, 0xff56: scene.PageDown, 0xff57: scene.End, 0xff67: scene.Menu,
	0xffbe: scene.F1, 0xffbf: scene.F2, 0xffc0: scene.F3, 0xffc1: scene.F4, 0xffc7: scene.F10, 0xffc8: scene.F11,
	// The keypad.
	0xff8d: scene.Enter, 0xffab: '+', 0xffad: '-',
	0xff95: scene.Home, 0xff96: scene.Left, 0xff97: scene.Up, 0xff98: scene.Right, 0xff99: scene.Down,
	0xff9a: scene.PageUp, 0xff9b: scene.PageDown, 0xff9c: scene.End,
	// A remote control: Select, XF86Select, XF86OK, XF86MenuKB, XF86MenuPB, XF86Back and the colours.
	0xff60: scene.Enter, 0x1008ffa0: scene.Enter, 0x10081160: scene.Enter, 0x1008ff65: scene.Menu, 0x1008ff66: scene.Menu,
	0x1008ff26: scene.Back, 0x1008ffa3: scene.Red, 0x1008ffa4: scene.Green, 0x1008ffa5: scene.Yellow, 0x1008ffa6: scene.Blue,
}

// latinRows is where a PC keyboard has its Latin letters, by each row's first
// key code. It serves layouts that have none.
var latinRows = map[xproto.Keycode]string{24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}

// keyboard turns key codes into keys.
type keyboard struct {
	first, last xproto.Keycode

	// The questions whose answers are yet to be read.
	askedSymbols   xproto.GetKeyboardMappingCookie
	askedModifiers xproto.GetModifierMappingCookie

	symbols             []xproto.Keysym
	perKey              int
	numLock, modeSwitch uint16
}

// ask asks for the map. The answer is not needed until a key is pressed.
func (k *keyboard) ask(conn *xgb.Conn) {
	k.askedSymbols = xproto.GetKeyboardMapping(conn, k.first, byte(k.last-k.first+1))
	k.askedModifiers = xproto.GetModifierMapping(conn)
}

func (k *keyboard) readAnswers() {
	if k.askedSymbols.Cookie == nil {
		return
	}
	symbols, symbolsErr := k.askedSymbols.Reply()
	modifiers, modifiersErr := k.askedModifiers.Reply()
	k.askedSymbols.Cookie = nil
	if symbolsErr != nil || modifiersErr != nil {
		return
	}
	k.symbols, k.perKey, k.numLock, k.modeSwitch = symbols.Keysyms, int(symbols.KeysymsPerKeycode), 0, 0
	for i, code := range modifiers.Keycodes {
		bit := uint16(1) << (i / int(modifiers.KeycodesPerModifier))
		switch plain, _ := k.group(code, 0); plain {
		case symNumLock:
			k.numLock |= bit
		case symModeSwitch:
			k.modeSwitch |= bit
		}
	}
}

// group returns a key's symbols in the first or second layout.
func (k *keyboard) group(code xproto.Keycode, group int) (plain, shifted xproto.Keysym) {
	i := (int(code)-int(k.first))*k.perKey + 2*group
	if code < k.first || 2*group+1 >= k.perKey || i+1 >= len(k.symbols) {
		return 0, 0
	}
	if plain, shifted = k.symbols[i], k.symbols[i+1]; shifted == 0 {
		shifted = plain
	}
	return plain, shifted
}

// key returns the key that a code and state mean, if it is one that games use.
func (k *keyboard) key(code xproto.Keycode, state uint16) (scene.Key, bool) {
	k.readAnswers()
	key := scene.Key{Ctrl: state&xproto.ModMaskControl != 0, Shift: state&xproto.ModMaskShift != 0}
	groups := []int{0, 1}
	if state&(secondGroup|k.modeSwitch) != 0 {
		slices.Reverse(groups)
	}
	foreign := false
	for _, group := range groups {
		plain, shifted := k.group(code, group)
		if key.Code = meaning(plain, shifted, key, state&k.numLock != 0); key.Code != 0 {
			break
		}
		foreign = foreign || isForeignLetter(plain)
	}
	if key.Code == 0 && foreign {
		key.Code = latinAt(code)
	}
	return key, key.Code != 0 && state&xproto.ModMask1 == 0 // Alt belongs to the window manager
}

func meaning(plain, shifted xproto.Keysym, key scene.Key, numLock bool) scene.Code {
	isKeypadDigit := shifted >= symKeypad0 && shifted <= symKeypad0+9
	sym := plain
	switch {
	case isKeypadDigit && (numLock != key.Shift || plain == shifted):
		return '0' + scene.Code(shifted-symKeypad0)
	case namedKeys[plain] != 0:
		return namedKeys[plain]
	case key.Shift, !key.Ctrl && shifted >= '0' && shifted <= '9': // French digits need no Shift here
		sym = shifted
	}
	if sym >= ' ' && sym <= '~' {
		return scene.Code(unicode.ToLower(rune(sym)))
	}
	return 0
}

// isForeignLetter reports whether sym is of a script other than Latin: from
// Katakana to Thai in the old keysyms, or past the Latin blocks of Unicode.
func isForeignLetter(sym xproto.Keysym) bool {
	return sym >= 0x400 && sym < 0xf00 || sym >= 0x1000370 && sym < 0x1002000
}

func latinAt(code xproto.Keycode) scene.Code {
	for first, row := range latinRows {
		if i := int(code) - int(first); i >= 0 && i < len(row) {
			return scene.Code(row[i])
		}
	}
	return 0
}
