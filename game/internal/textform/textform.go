// Package textform tells data from what people put around it: titles, rules and
// blank lines. It also reads the fields of a JSON object.
package textform

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"

	"xparlor/game"
)

// Dashes undoes what word processors make of a hyphen.
var Dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

// IsRule reports whether a line is only drawn, with "=" or "-", to part others, or is a fence of Markdown.
func IsRule(l game.Line) bool {
	return len(l.Text) > 3 && strings.Trim(l.Text, "=-") == "" || strings.HasPrefix(l.Text, "```")
}

// Words yields the words of a line that may be a title. Bytes of another encoding
// part words too, so that they cannot make data look like prose.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == utf8.RuneError })
}

// FirstWord returns the first of [Words], if there is one.
func FirstWord(text string) string {
	for word := range Words(text) {
		return word
	}
	return ""
}

// Mostly reports whether data makes up most of the words of a line, or half of its
// characters. Such a line is no title, whatever it starts with.
func Mostly(text string, isData func(word string) bool) bool {
	words, characters := 0, 0 // how far the data is ahead
	for word := range Words(text) {
		sign := -1
		if isData(word) {
			sign = 1
		}
		words += sign
		characters += sign * utf8.RuneCountInString(word)
	}
	return words > 0 || characters >= 0
}

// Breaks returns the index of each line that is set apart from the one before it,
// by blank lines, a comment or a rule. Lines that are evenly spaced have no break.
func Breaks(lines []game.Line) (breaks []int) {
	closest := math.MaxInt
	for i := 1; i < len(lines); i++ {
		closest = min(closest, lines[i].Number-lines[i-1].Number)
	}
	for i := 1; i < len(lines); i++ {
		if lines[i].Number-lines[i-1].Number > closest {
			breaks = append(breaks, i)
		}
	}
	return breaks
}
