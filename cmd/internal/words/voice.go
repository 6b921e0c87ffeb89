package words

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"xparlor/game"
	"xparlor/game/card"
)

// Catalogue is a language other than English.
type Catalogue interface {
	// Translate returns the format for an entry, with a count if that is plural; or "" if it has none.
	Translate(e Entry, count int) string
}

// Entry is what a catalogue files a message under.
type Entry struct{ Text, Plural, Context string }

var language atomic.Pointer[Catalogue]

// Use sets the language of all windows of the process. Nil is English.
func Use(c Catalogue) { language.Store(&c) }

func inUse() Catalogue {
	if c := language.Load(); c != nil {
		return *c
	}
	return nil
}

// voice is how messages become text.
type voice struct {
	Catalogue
	aloud bool
}

func (m Message) in(v voice) string {
	switch m.kind {
	case data:
		return v.fill(string(m.text), m.args)
	case sequence:
		parts := make([]string, len(m.args))
		for i, part := range m.args {
			parts[i] = part.(Message).in(v)
		}
		return joined(parts, string(m.text))
	case refusal:
		text := strings.TrimSuffix(v.reason(m.args[0].(error)), ".")
		first, size := utf8.DecodeRuneInString(text)
		return string(unicode.ToUpper(first)) + text[size:] + fullStop(text)
	}
	count := 0
	if m.plural != "" && len(m.args) > 0 {
		count, _ = m.args[0].(int)
	}
	return v.fill(v.translate(Entry{string(m.text), string(m.plural), string(m.context)}, count), m.args)
}

func (v voice) translate(e Entry, count int) string {
	if v.Catalogue != nil && e.Text != "" {
		if format := v.Translate(e, count); format != "" {
			return format
		}
	}
	if e.Plural != "" && count != 1 {
		return e.Plural
	}
	return e.Text
}

// fill puts arguments into a format, each in this voice.
func (v voice) fill(format string, args []any) string {
	if !strings.Contains(format, "%") {
		return format
	}
	shown := slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Message:
			shown[i] = arg.in(v)
		case card.Card:
			shown[i] = v.card(arg)
		case error:
			shown[i] = v.reason(arg)
		}
	}
	return fmt.Sprintf(strings.ReplaceAll(format, "%w", "%v"), shown...)
}

// reason returns an error's phrase. It may hold a file's name or text, and so is made plain.
func (v voice) reason(err error) string {
	if fault, is := errors.AsType[*game.Fault](err); is && fault.Error() == err.Error() { // a wrapper may only mark it
		return Plain(v.fill(v.translate(Entry{Text: fault.Format}, 0), fault.Values))
	}
	return Plain(v.translate(Entry{Text: err.Error()}, 0))
}

// Plain returns text with its control characters written as escapes, so that it
// stays one line and cannot steer a terminal.
func Plain(text string) string {
	var line strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	return line.String()
}
