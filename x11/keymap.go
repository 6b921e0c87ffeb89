package x11

import (
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The symbols of modifier keys.
const (
	symLevel3     xproto.Keysym = 0xfe03 // AltGr
	symModeSwitch xproto.Keysym = 0xff7e
	symNumLock    xproto.Keysym = 0xff7f
	symMetaLeft   xproto.Keysym = 0xffe7 // Meta, Alt, Super and Hyper follow each other
	symHyperRight xproto.Keysym = 0xffee
)

// modifiers is the low byte of an event's state.
type modifiers uint8

// keymap is the keyboard as XKB sees it. A key has up to four groups, one for
// each layout. In each, a type says which modifiers choose which of its symbols.
type keymap [256][]keyGroup

type keyGroup struct {
	keyType
	symbols []xproto.Keysym
}

type keyType struct {
	looksAt modifiers
	levels  map[modifiers]int
}

// group returns a key's group in a layout. A key with fewer wraps round, as is XKB's default.
func (m *keymap) group(code xproto.Keycode, layout int) keyGroup {
	if groups := m[code]; len(groups) > 0 {
		return groups[layout%len(groups)]
	}
	return keyGroup{}
}

// symbol returns what a group gives under some modifiers. A level with none gives the first's.
func (g keyGroup) symbol(held modifiers) xproto.Keysym {
	if level := g.levels[held&g.looksAt]; level < len(g.symbols) && g.symbols[level] != 0 {
		return g.symbols[level]
	} else if len(g.symbols) > 0 {
		return g.symbols[0]
	}
	return 0
}

// parseXKBMap reads the answer to a GetMap for types and symbols. It stops where that is cut short.
func parseXKBMap(reply []byte) *keymap {
	const head, typeHead, entrySize, preserveSize, keyHead = 40, 8, 8, 4, 8
	m := new(keymap)
	if len(reply) < head {
		return m
	}
	typeCount, firstKey, keyCount, rest := int(reply[15]), int(reply[17]), int(reply[20]), reply[head:]
	var types [256]keyType
	for i := 0; i < typeCount && len(rest) >= typeHead; i++ {
		entries, size := int(rest[5]), typeHead+int(rest[5])*entrySize
		if hasPreserve := rest[6] != 0; hasPreserve {
			size += entries * preserveSize
		}
		if size > len(rest) {
			return m
		}
		types[i] = keyType{modifiers(rest[0]), map[modifiers]int{}}
		for entry := range slices.Chunk(rest[typeHead:][:entries*entrySize], entrySize) {
			active, when := entry[0] != 0, modifiers(entry[1])
			if _, taken := types[i].levels[when]; active && !taken {
				types[i].levels[when] = int(entry[2])
			}
		}
		rest = rest[size:]
	}
	for code := firstKey; code < min(firstKey+keyCount, len(m)) && len(rest) >= keyHead; code++ {
		groups, width, count := min(int(rest[4]&0xf), 4), int(rest[5]), int(xgb.Get16(rest[6:]))
		if groups*width > count || keyHead+4*count > len(rest) {
			return m
		}
		for g := range groups {
			group := keyGroup{keyType: types[rest[g]]}
			for level := range width {
				group.symbols = append(group.symbols, xproto.Keysym(xgb.Get32(rest[keyHead+4*(g*width+level):])))
			}
			m[code] = append(m[code], group)
		}
		rest = rest[keyHead+4*count:]
	}
	return m
}

// coreKeymap makes groups and types of the core protocol's table, for a server
// that lacks XKB or hides it. A row has two symbols of the first layout, two of
// the second, and then those that AltGr gives in the first.
func coreKeymap(first xproto.Keycode, table *xproto.GetKeyboardMappingReply, modifierKeys *xproto.GetModifierMappingReply) *keymap {
	m := new(keymap)
	fill := func(plain, keypad keyType) {
		for i, row := range slices.Collect(slices.Chunk(table.Keysyms, max(int(table.KeysymsPerKeycode), 1))) {
			row = append(row, make([]xproto.Keysym, 6)...)
			kind := plain
			if isKeypadDigit(row[1]) {
				kind = keypad
			}
			groups := []keyGroup{{kind, []xproto.Keysym{row[0], row[1], row[4], row[5]}}}
			if row[2] != 0 {
				groups = append(groups, keyGroup{kind, row[2:4]})
			}
			m[first+xproto.Keycode(i)] = groups
		}
	}
	fill(keyType{}, keyType{}) // enough to find the modifier keys by
	const shift = xproto.ModMaskShift
	altGr, numLock := m.modifiersWith(modifierKeys, symLevel3, symLevel3), m.modifiersWith(modifierKeys, symNumLock, symNumLock)
	plain, keypad := keyType{shift | altGr, map[modifiers]int{shift: 1}}, keyType{shift | numLock, map[modifiers]int{shift: 1}}
	if altGr != 0 {
		plain.levels[altGr], plain.levels[altGr|shift] = 2, 3
	}
	if numLock != 0 {
		keypad.levels[numLock] = 1
	}
	fill(plain, keypad)
	return m
}

// modifiersWith returns the modifiers that are set by keys with a symbol in a range.
func (m *keymap) modifiersWith(keys *xproto.GetModifierMappingReply, least, greatest xproto.Keysym) (found modifiers) {
	for i, code := range keys.Keycodes {
		if sym := m.group(code, 0).symbol(0); sym >= least && sym <= greatest {
			found |= 1 << (i / int(keys.KeycodesPerModifier))
		}
	}
	return found
}
