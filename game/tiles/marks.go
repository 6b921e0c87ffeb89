package tiles

// A mark is what stands for one cell in a row: a letter, a number, or a sign for no tile.

import (
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/textform"
)

// noTile is an empty cell where colours count from 0.
const noTile = "-1"

// marks splits a row, as far as one cell more than a board can have.
// Spaces part numbers that may have two characters; elsewhere they mean nothing.
func marks(row string) []string {
	words := strings.SplitN(textform.Dashes.Replace(row), " ", MaxSide+1)
	numbers, long := 0, false
	for i, word := range words {
		if whole := strings.TrimSuffix(word, ".0"); len(words) > 1 && isColorNumber(whole) || whole == noTile { // spreadsheets add ".0"
			words[i] = whole
			numbers++
		} else if len(word) > 1 {
			long = true
		}
	}
	if slices.Contains(words, noTile) || 2*numbers > len(words) || len(words) > 1 && !long {
		return words
	}
	return strings.SplitN(strings.Join(words, ""), "", MaxSide+1)
}

func marksOf(lines []game.Line) [][]string {
	rows := make([][]string, len(lines))
	for i, l := range lines {
		rows[i] = marks(l.Text)
	}
	return rows
}

func usualLength(rows [][]string) (length int) {
	votes := map[int]int{}
	for _, row := range rows {
		votes[len(row)]++
		if votes[len(row)] > votes[length] {
			length = len(row)
		}
	}
	return length
}

// alphabet is how one board writes its colours: as letters, or else as numbers from first.
type alphabet struct {
	letters string
	first   int
}

// initials are the colours by name, as in copies of the js-games.de boards:
// red, green, blue, yellow, violet, orange, indigo, purple, cyan, magenta, white and black.
const initials = ".rgbyvoipcmwk"

// alphabetOf goes by most of the marks, so that a slip is the one to be refused.
func alphabetOf(rows [][]string) alphabet {
	numbers, others, lean, first := 0, 0, 0, 1
	for _, mark := range slices.Concat(rows...) {
		if mark == "0" || mark == noTile {
			first = 0
		}
		if isColorNumber(mark) {
			numbers++
		} else if !isEmpty(mark) {
			others++
		}
		mark = strings.ToLower(mark)
		if strings.Contains(initials, mark) && !strings.Contains(letters, mark) {
			lean++
		} else if strings.Contains(letters, mark) && !strings.Contains(initials, mark) {
			lean--
		}
	}
	switch {
	case numbers > others:
		return alphabet{first: first}
	case lean > 0:
		return alphabet{letters: initials}
	}
	return alphabet{letters: letters}
}

func isEmpty(mark string) bool { return mark == "." || mark == "-" || mark == noTile }

func isColorNumber(word string) bool {
	return len(word) == 1 && '0' <= word[0] && word[0] <= '9' || word == "10" || word == "11" || word == "12"
}

func (a alphabet) color(mark string) (c Color, ok bool) {
	switch {
	case isEmpty(mark):
		return 0, true
	case a.letters != "":
		i := strings.Index(a.letters, strings.ToLower(mark))
		return Color(i), i >= 0 && len(mark) == 1
	case !isColorNumber(mark):
		return 0, false
	}
	n, _ := strconv.Atoi(mark)
	return Color(n - a.first + 1), n >= a.first && n-a.first < MaxColors
}

// refuse returns the error for a mark that is no colour.
func (a alphabet) refuse(l game.Line, column int, mark string) error {
	switch a.letters {
	case letters:
		return l.Errorf("column %d: %.20q is not a colour from a to l", column, mark)
	case initials:
		return l.Errorf("column %d: %.20q is not a colour's initial: one of %s", column, mark, strings.ToUpper(initials[1:]))
	}
	return l.Errorf("column %d: %.20q is not a colour from %d to %d", column, mark, a.first, a.first+MaxColors-1)
}

// known counts the marks that are cells in this alphabet.
func (a alphabet) known(marks []string) (n int) {
	for _, mark := range marks {
		if _, ok := a.color(mark); ok {
			n++
		}
	}
	return n
}
