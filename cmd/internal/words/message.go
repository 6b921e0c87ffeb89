// Package words is all that the games say, as values.
//
// A [Message] is one whole sentence or label in English, in gettext's manner, with its
// arguments. It becomes text only when it is drawn or spoken, in the language then in
// use. So no sentence is put together from parts: a message may hold numbers, cards and
// names, and whole messages may follow one another, but that is all.
package words

import "time"

// Message is something to say. The zero value says nothing.
type Message struct {
	kind         kind
	text, plural constant
	context      constant
	args         []any
}

type kind uint8

const (
	sentence kind = iota // or a label
	name                 // of a thing, which may stand in a sentence
	data                 // the same in every language
	sequence             // of messages, with text between them
	refusal              // an error, as a sentence
)

// constant is text that only a constant can become, since no other package can name the type.
// So all of it can be found in the source, and given to translators.
type constant string

// Text returns a sentence or a label. Its arguments may be left for [Message.With].
func Text(format constant, args ...any) Message { return Message{text: format, args: args} }

// Name returns the name of a thing, such as a move or a key, which may be an argument of another message.
func Name(format constant, args ...any) Message {
	return Message{kind: name, text: format, args: args}
}

// Plural returns a message whose first argument is a count. It need not show that.
func Plural(one, other constant) Message { return Message{text: one, plural: other} }

// Counted is [Plural] for a name, such as "3 moves".
func Counted(one, other constant) Message { return Message{kind: name, text: one, plural: other} }

// With returns the message with its arguments.
func (m Message) With(args ...any) Message {
	m.args = args
	return m
}

// As returns the message in one sense of its English, for words that other languages translate in two ways.
// It must directly follow the call that makes the message.
func (m Message) As(context constant) Message {
	m.context = context
	return m
}

// Data returns what is no language: a number, a date, or what the player has typed.
func Data(format constant, args ...any) Message { return Message{kind: data, text: format, args: args} }

// Number returns a whole number.
func Number(n int) Message { return Data("%d", n) }

// Clock returns a time as in 1:05.
func Clock(d time.Duration) Message {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return Data("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return Data("%d:%02d", seconds/60, seconds%60)
}

// Paragraph returns whole sentences, one after another. Any may be empty.
func Paragraph(sentences ...Message) Message { return join(" ", sentences) }

// List returns labels with a dot between them. Any may be empty.
func List(labels ...Message) Message { return join(" · ", labels) }

// Series returns names with a comma between them.
func Series(names ...Message) Message { return join(", ", names) }

func join(between constant, parts []Message) Message {
	var args []any
	for _, part := range parts {
		if !part.IsZero() {
			args = append(args, part)
		}
	}
	if len(args) == 0 {
		return Message{}
	}
	return Message{kind: sequence, text: between, args: args}
}

// WithKey returns a label with the name of its key after it.
func WithKey(label, key Message) Message {
	if key.IsZero() {
		return label
	}
	return Paragraph(label, Data("(%v)", key))
}

// Sentence returns an error as a notice shows it.
func Sentence(err error) Message { return Message{kind: refusal, args: []any{err}} }

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.text == "" && m.args == nil }

// String returns the message in the language that is in use.
func (m Message) String() string { return m.in(voice{Catalogue: inUse()}) }

// Spoken is String, but with cards in words.
func (m Message) Spoken() string { return m.in(voice{Catalogue: inUse(), aloud: true}) }

// English returns the message for scripts, which is the same in every locale.
func (m Message) English() string { return m.in(voice{}) }
