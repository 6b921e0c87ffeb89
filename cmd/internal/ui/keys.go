package ui

import (
	"unicode"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Ctrl returns a key with Ctrl held.
func Ctrl(code scene.Code) scene.Key { return scene.Key{Code: code, Ctrl: true} }

// Plain returns a key with nothing held.
func Plain(code scene.Code) scene.Key { return scene.Key{Code: code} }

var keyNames = map[scene.Code]words.Message{
	scene.Enter: words.Name("Return"), scene.Escape: words.Name("Esc"), scene.Tab: words.Name("Tab"), scene.Pause: words.Name("Pause").As("the key"), '+': words.Name("plus"), '-': words.Name("minus"),
	scene.F1: words.Data("F1"), scene.F2: words.Data("F2"), scene.F3: words.Data("F3"), scene.F4: words.Data("F4"),
	scene.F9: words.Data("F9"), scene.F10: words.Data("F10"), scene.F11: words.Data("F11"),
}

// KeyName returns what a key is called, or nothing for the zero key.
func KeyName(key scene.Key) words.Message {
	name, special := keyNames[key.Code]
	switch {
	case key.Code == 0:
		return words.Message{}
	case !special:
		name = words.Data("%c", unicode.ToUpper(rune(key.Code)))
	}
	if key.Ctrl {
		return words.Name("Ctrl-%v", name)
	}
	return name
}
