package x11

import (
	"sync"
	"unicode"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

const symKeypad0 xproto.Keysym = 0xffb0

var namedKeys = map[xproto.Keysym]scene.Code{
	0xff0d: scene.Enter, 0xff1b: scene.Escape, 0xff08: scene.BackSpace, 0xff09: scene.Tab, 0xfe20: scene.Tab,
	0xff50: scene.Home, 0xff51: scene.Left, 0xff52: scene.Up, 0xff53: scene.Right, 0xff54: scene.Down,
	0xff55: scene.PageUp, 0xff56: scene.PageDown, 0xff57: scene.End, 0xff67: scene.Menu, 0xff13: scene.Pause,
	0xffbe: scene.F1, 0xffbf: scene.F2, 0xffc0: scene.F3, 0xffc1: scene.F4, 0xffc6: scene.F9, 0xffc7: scene.F10, 0xffc8: scene.F11,
	// Arabic's question mark, by its old symbol and as Unicode.
	0x5bf: '?', 0x100061f: '?',
	// The keypad.
	0xff8d: scene.Enter, 0xffab: '+', 0xffad: '-',
	0xff95: scene.Home, 0xff96: scene.Left, 0xff97: scene.Up, 0xff98: scene.Right, 0xff99: scene.Down,
	0xff9a: scene.PageUp, 0xff9b: scene.PageDown, 0xff9c: scene.End,
	// A remote control: Select, XF86Select, XF86OK, XF86MenuKB, XF86MenuPB, XF86Back and the colours.
	0xff60: scene.Enter, 0x1008ffa0: scene.Enter, 0x10081160: scene.Enter, 0x1008ff65: scene.Menu, 0x1008ff66: scene.Menu,
	0x1008ff26: scene.Back, 0x1008ffa3: scene.Red, 0x1008ffa4: scene.Green, 0x1008ffa5: scene.Yellow, 0x1008ffa6: scene.Blue,
}

func isKeypadDigit(sym xproto.Keysym) bool { return sym >= symKeypad0 && sym <= symKeypad0+9 }

// codeOf returns what a symbol means to a game, or 0.
func codeOf(sym xproto.Keysym) scene.Code {
	switch {
	case isKeypadDigit(sym):
		return '0' + scene.Code(sym-symKeypad0)
	case sym >= ' ' && sym <= '~':
		return scene.Code(unicode.ToLower(rune(sym)))
	}
	return namedKeys[sym]
}

// clipboardKey returns C or V for the other keys that copy and paste, and otherwise 0.
func clipboardKey(sym xproto.Keysym, with scene.Key) scene.Code {
	const insert, keypadInsert, copyKey, pasteKey = 0xff63, 0xff9e, 0x1008ff57, 0x1008ff6d
	switch inserts := sym == insert || sym == keypadInsert; {
	case sym == pasteKey, inserts && with.Shift:
		return 'v'
	case sym == copyKey, inserts && with.Ctrl:
		return 'c'
	}
	return 0
}

func isLetter(c scene.Code) bool { return c >= 'a' && c <= 'z' }
func isDigit(c scene.Code) bool  { return c >= '0' && c <= '9' }

// usKeymap is where a PC keyboard has its Latin letters. It serves those whose layouts lack some.
var usKeymap = sync.OnceValue(func() *keymap {
	m, kind := new(keymap), keyType{xproto.ModMaskShift, map[modifiers]int{xproto.ModMaskShift: 1}}
	for first, row := range map[int][2]string{
		10: {"1234567890-=", "!@#$%^&*()_+"}, 24: {"qwertyuiop", "QWERTYUIOP"}, 38: {"asdfghjkl", "ASDFGHJKL"}, 52: {"zxcvbnm,./", "ZXCVBNM<>?"},
	} {
		for i := range len(row[0]) {
			m[first+i] = []keyGroup{{kind, []xproto.Keysym{xproto.Keysym(row[0][i]), xproto.Keysym(row[1][i])}}}
		}
	}
	return m
})
