// Package words is what the games say in common. Each message is a whole sentence
// or label, with places for its values; none is put together from parts.
package words

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Plural is a message with a number in it, for one and for any other number.
type Plural struct{ One, Other string }

// Moves counts moves.
var Moves = Plural{"%d move", "%d moves"}

// With returns the message for a number, which is its first value. It need not show that.
func (p Plural) With(n int, more ...any) string {
	format := p.Other
	if n == 1 {
		format = p.One
	}
	if !strings.Contains(format, "%") {
		return format
	}
	return fmt.Sprintf(format, append([]any{n}, more...)...)
}

// Clock returns a time as in 1:05.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Streak returns a streak, which is negative for losses, as in "3 won".
func Streak(length int) string {
	switch {
	case length > 0:
		return fmt.Sprintf("%d won", length)
	case length < 0:
		return fmt.Sprintf("%d lost", -length)
	}
	return "none"
}

// YesNo returns a switch's value, for a form.
func YesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

// Sentence returns an error as a notice shows it.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".")
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

// Refusal returns the rules' reason for refusing a move, with its cards as they look on the table.
func Refusal(reason error) string {
	return regexp.MustCompile(`\b[A2-9TJQK][CDHS]\b`).ReplaceAllStringFunc(Sentence(reason), Card)
}

// Card respells a card's text form as it looks on the table.
func Card(text string) string {
	return strings.NewReplacer("T", "10", "C", "♣", "D", "♦", "H", "♥", "S", "♠").Replace(text)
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

// Paragraph returns whole sentences one after another. Any may be empty.
func Paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}
