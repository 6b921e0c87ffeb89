package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Japanese and Chinese have no spaces, and marks of their own. A line may break between
// any two of their characters, but neither starts with a closer nor ends with an opener.
const (
	closers = "、。，．・：；？！）」』】》〉”’ー～…々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)%♣♦♥♠"
	openers = "（「『【《〈“‘("
	stops   = "。：？！" // each has its own room after it
)

// wide reports whether a character is of those scripts.
func wide(r rune) bool {
	return r >= 0x3000 && (r < 0x3100 || 0xff00 <= r && r < 0xffa0 || unicode.Is(unicode.Han, r))
}

// Unbreakable yields the parts of a text between which a line may break, each after the space that parts it from the last, if any.
func Unbreakable(text string) iter.Seq2[string, string] {
	return func(yield func(space, part string) bool) {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }) {
			space, start, last := " ", 0, rune(0)
			for i, r := range word {
				if i > 0 && (wide(last) || wide(r)) && !unicode.IsDigit(last) && !strings.ContainsRune(openers, last) && !strings.ContainsRune(closers, r) {
					if !yield(space, word[start:i]) {
						return
					}
					space, start = "", i
				}
				last = r
			}
			if !yield(space, word[start:]) {
				return
			}
		}
	}
}

// fullStop returns the mark that ends a sentence in its script.
func fullStop(sentence string) string {
	if strings.ContainsFunc(sentence, wide) {
		return "。"
	}
	return "."
}

// joined is [strings.Join], with the spacing and the comma of the parts' script.
func joined(parts []string, between string) string {
	var all strings.Builder
	for i, part := range parts {
		switch last, _ := utf8.DecodeLastRuneInString(all.String()); {
		case i == 0, between == " " && strings.ContainsRune(stops, last):
		case between == ", " && wide(last):
			all.WriteString("、")
		default:
			all.WriteString(between)
		}
		all.WriteString(part)
	}
	return all.String()
}
