package tiles

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xparlor/game"
)

const letters = ".abcdefghijkl"

// maxScore is above anything that the largest board can give.
const maxScore = 1e9

// String returns the column and the row, counted from 1.
func (c Cell) String() string { return strconv.Itoa(c.Column+1) + " " + strconv.Itoa(c.Row+1) }

// ParseMove reads what [Cell.String] writes.
func ParseMove(text string) (Cell, error) {
	if words := strings.Fields(text); len(words) == 2 {
		column, columnErr := strconv.Atoi(words[0])
		row, rowErr := strconv.Atoi(words[1])
		if columnErr == nil && rowErr == nil && column > 0 && row > 0 {
			return Cell{column - 1, row - 1}, nil
		}
	}
	return Cell{}, fmt.Errorf("%.40q is not a move: a column and a row, counted from 1", text)
}

// String returns a line for each row from the top, then the score as a comment.
func (p Position) String() string {
	var text []byte
	for y := p.rows - 1; y >= 0; y-- {
		for x := range p.columns {
			text = append(text, letters[p.At(Cell{x, y})])
		}
		text = append(text, '\n')
	}
	return fmt.Sprintf("%s# score %d\n", text, p.Score())
}

// Parse reads a board and its score. Colours are the letters a to l, or numbers.
// Numbers count from 0 if the board has a 0, and otherwise from 1.
func Parse(lines []game.Line) (Position, error) {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l game.Line) bool { return l.Text == "" })
	if len(rows) > 1 && isTitle(rows[0], rows[len(rows)-1]) {
		rows = rows[1:]
	}
	p, err := readBoard(rows)
	if err != nil {
		return p, err
	}
	for _, l := range lines {
		words := strings.Fields(strings.NewReplacer(":", " ", "−", "-").Replace(l.Comment))
		if len(words) != 2 || !strings.EqualFold(words[0], "score") {
			continue
		}
		score, err := strconv.Atoi(words[1])
		if err != nil || score < -maxScore || score > maxScore {
			return p, l.Errorf("%.20q is not a score", words[1])
		}
		p.points = score - p.adjustment()
	}
	return p, nil
}

// marks splits a row into a word for each cell. Spaces part numbers that may
// have two digits; elsewhere they mean nothing.
func marks(l game.Line) []string {
	words := strings.Fields(l.Text)
	if len(words) > 1 && !slices.ContainsFunc(words, func(w string) bool { return len(w) > 1 && !isColorNumber(w) }) {
		return words
	}
	return strings.Split(strings.ReplaceAll(l.Text, " ", ""), "")
}

func isColorNumber(word string) bool {
	n, err := strconv.Atoi(word)
	return err == nil && word == strconv.Itoa(n) && n >= 0 && n <= MaxColors
}

func letterColor(mark string) (Color, bool) {
	i := strings.Index(letters, strings.ToLower(mark))
	return Color(i), len(mark) == 1 && i >= 0
}

// isTitle tells a heading from a top row with a typing slip in it, which must
// not vanish. A title is not shaped just like a row, and has several marks that
// no board has, or one such mark and a length that is well off the board's.
func isTitle(l, bottom game.Line) bool {
	inLetters := strings.ContainsFunc(bottom.Text, unicode.IsLetter)
	inNumbers := strings.ContainsFunc(bottom.Text, unicode.IsDigit)
	cells, foreign := marks(l), 0
	for _, mark := range cells {
		_, isLetter := letterColor(mark)
		if mark != "." && !(isLetter && inLetters) && !(isColorNumber(mark) && inNumbers) {
			foreign++
		}
	}
	offBy := len(cells) - len(marks(bottom))
	if words := len(strings.Fields(l.Text)); offBy == 0 && (words == 1 || words == len(cells)) {
		return false
	}
	return foreign > 1 && 4*foreign > len(cells) || foreign > 0 && (offBy < -1 || offBy > 1)
}

func readBoard(lines []game.Line) (p Position, err error) {
	switch {
	case len(lines) == 0:
		return p, errors.New("no rows of tiles found")
	case len(lines) > MaxSide:
		return p, lines[MaxSide].Errorf("more than %d rows", MaxSide)
	}
	rows := make([][]string, len(lines))
	for i, l := range lines {
		if rows[i] = marks(l); len(rows[i]) > MaxSide {
			return p, l.Errorf("more than %d columns", MaxSide)
		}
	}
	p = Position{columns: usualLength(rows), rows: len(rows)}
	p.tiles = make([]Color, p.columns*p.rows)
	readColor := colorReader(slices.Concat(rows...))
	for i, row := range rows {
		if len(row) != p.columns {
			return p, lines[i].Errorf("a ragged board: this row has %d columns, and others have %d", len(row), p.columns)
		}
		for x, mark := range row {
			if p.tiles[p.index(Cell{x, p.rows - 1 - i})], err = readColor(mark); err != nil {
				return p, lines[i].Errorf("column %d: %w", x+1, err)
			}
		}
	}
	return p, p.checkSettled(lines)
}

func usualLength(rows [][]string) (length int) {
	var votes [MaxSide + 1]int
	for _, row := range rows {
		if votes[len(row)]++; votes[len(row)] > votes[length] {
			length = len(row)
		}
	}
	return length
}

// colorReader returns the reader for a board's marks, which depends on whether
// most are numbers, and on whether those count from 0.
func colorReader(all []string) func(mark string) (Color, error) {
	numbers, others, first := 0, 0, 1
	for _, mark := range all {
		if isColorNumber(mark) {
			numbers++
		} else if mark != "." {
			others++
		}
		if mark == "0" {
			first = 0
		}
	}
	return func(mark string) (Color, error) {
		if numbers <= others || mark == "." {
			if color, ok := letterColor(mark); ok {
				return color, nil
			}
			return 0, fmt.Errorf("%q is not a colour from a to l", mark)
		}
		if n, _ := strconv.Atoi(mark); isColorNumber(mark) && n-first < MaxColors {
			return Color(n - first + 1), nil
		}
		return 0, fmt.Errorf("%q is not a colour from %d to %d", mark, first, first+MaxColors-1)
	}
}

func (p Position) checkSettled(lines []game.Line) error {
	for i, color := range p.tiles {
		x, y := i/p.rows, i%p.rows
		switch l := lines[p.rows-1-y]; {
		case color == 0:
		case y > 0 && p.At(Cell{x, y - 1}) == 0:
			return l.Errorf("the tile at column %d, row %d is floating", x+1, y+1)
		case x > 0 && p.At(Cell{x - 1, 0}) == 0:
			return l.Errorf("column %d is empty, but column %d has not slid left", x, x+1)
		}
	}
	return nil
}
