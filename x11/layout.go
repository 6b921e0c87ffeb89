package x11

import (
	"slices"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// The key codes of a PC keyboard's four rows of characters.
const firstCharacterKey, lastCharacterKey xproto.Keycode = 10, 61

// layout is one of a keymap's layouts, as a game reads it.
type layout struct {
	keys  *keymap
	index int
	latin *layout // where the letters are, if this is of another script
}

// newLayout returns a layout. In a script other than Latin, keys mean what they do in
// the player's Latin layout, or on a US keyboard.
func newLayout(keys *keymap, index int) layout {
	l := layout{keys: keys, index: index}
	if l.isLatin() {
		return l
	}
	l.latin = &layout{keys: usKeymap()}
	for other := layouts - 1; other >= 0; other-- {
		if o := (layout{keys: keys, index: other}); o.isLatin() {
			l.latin = &o
		}
	}
	return l
}

// printed returns what is on a key under some modifiers, or 0 if games have no name for that.
func (l layout) printed(code xproto.Keycode, held modifiers) scene.Code {
	return codeOf(l.keys.group(code, l.index).symbol(held))
}

// isLatin reports whether the layout has most of the alphabet at hand.
func (l layout) isLatin() bool {
	letters := 0
	for code := firstCharacterKey; code <= lastCharacterKey; code++ {
		if isLetter(l.printed(code, 0)) {
			letters++
		}
	}
	return letters >= 20
}

// meaning returns what a key means, or 0. What games need and the layout lacks is on its US key.
// If that key is needed for something else, as Y's is for Z in Croatian, the two change places.
func (l layout) meaning(code xproto.Keycode, held modifiers) scene.Code {
	own, us := l.typed(code, held), layout{keys: usKeymap()}
	if own < 0 || isNeeded(own, held) {
		return own
	}
	for range lastCharacterKey { // the changes of place can go round in a ring
		instead := us.printed(code, held)
		if !isNeeded(instead, held) {
			break
		}
		var has bool
		if code, has = l.find(instead, held); !has {
			return instead
		}
	}
	return own
}

// isNeeded reports whether games have a use for a character.
func isNeeded(c scene.Code, held modifiers) bool {
	return isLetter(c) || isDigit(c) || c == '?' || held&xproto.ModMaskControl != 0 && slices.Contains([]scene.Code{'+', '-', '='}, c)
}

// find returns the key that types a character, alone or with Shift.
func (l layout) find(c scene.Code, held modifiers) (xproto.Keycode, bool) {
	for _, shift := range []modifiers{0, xproto.ModMaskShift} {
		for code := firstCharacterKey; code <= lastCharacterKey; code++ {
			if l.typed(code, held&xproto.ModMaskControl|shift) == c {
				return code, true
			}
		}
	}
	return 0, false
}

// typed is [layout.meaning] before anything that the layout lacks is made up for.
func (l layout) typed(code xproto.Keycode, held modifiers) scene.Code {
	own, ctrl := l.printed(code, held), held&xproto.ModMaskControl != 0
	unshifted := own == l.printed(code, 0)
	if shifted := l.printed(code, xproto.ModMaskShift); l.latin == nil && unshifted && !ctrl && own >= 0 && isDigit(shifted) {
		return shifted // a French keyboard has its digits on Shift, which a game should not need
	}
	if l.latin == nil || own < 0 || isLetter(own) {
		return own
	}
	// Hebrew and Greek have punctuation where Q is, and Bashkir has its question mark where 9 is.
	if instead := l.latin.printed(code, held); own == 0 || (isLetter(instead) || isDigit(instead) && own == '?') && (ctrl || unshifted) {
		return instead
	}
	return own
}
