package app

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"xparlor/cmd/internal/store"
)

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence makes a message of an error's words.
func Sentence(text string) string { return capitalized(strings.TrimSuffix(text, ".")) + "." }

// Count returns a number and its noun, as in "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// WithSuitSymbols respells the cards in a message as they look on the table.
func WithSuitSymbols(text string) string {
	symbols := strings.NewReplacer("T", "10", "C", "♣", "D", "♦", "H", "♥", "S", "♠")
	return regexp.MustCompile(`\b[A2-9TJQK][CDHS]\b`).ReplaceAllStringFunc(text, symbols.Replace)
}

// Streak returns the current streak, as in "3 won".
func Streak(s store.Stats) string {
	switch {
	case s.Streak > 0:
		return fmt.Sprint(s.Streak, " won")
	case s.Streak < 0:
		return fmt.Sprint(-s.Streak, " lost")
	}
	return "none"
}
