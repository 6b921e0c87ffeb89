package tiles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xparlor/game"
	"xparlor/game/internal/movetext"
	"xparlor/game/internal/textform"
)

const letters = ".abcdefghijkl"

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
	return Cell{}, game.Errorf("%.40q is not a move: a column and a row, counted from 1", text)
}

// ParseMoves reads a file of moves, which must be legal from start.
func ParseMoves(start Position, text game.Text) ([]Cell, error) {
	return movetext.Notation[Position, Cell]{
		Parse:  func(_ Position, text string) (Cell, error) { return ParseMove(text) },
		Starts: func(word string) bool { return strings.Trim(word, "0123456789") == "" },
		Parts:  [][]string{{"column", "col", "x"}, {"row", "line", "y"}},
	}.Read(start, text.Content())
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

// Parse reads a board and its score: as rows of tiles, as nested lists, or as Simon
// Tatham's Same Game or CodinGame writes it.
func Parse(text game.Text) (Position, error) {
	p, err := readAnyForm(text)
	if err != nil {
		return p, err
	}
	score, found, err := readScore(text)
	if found {
		p.points = score - p.adjustment()
	}
	return p, err
}

func readAnyForm(text game.Text) (Position, error) {
	lines := text.Content()
	switch {
	case textform.IsObject(lines):
		return readTestCase(text, lines[0])
	case slices.ContainsFunc(lines, func(l game.Line) bool { return strings.Contains(l.Text, "SAVEFILE:") }):
		return readSavedGame(lines)
	}
	if p, found, err := readGameID(lines); found {
		return p, err
	}
	if i := slices.IndexFunc(lines, func(l game.Line) bool { return listsStart().MatchString(l.Text) }); i >= 0 {
		lists := slices.DeleteFunc(lines[i:], textform.IsRule)
		if err := checkOnlyTitle(slices.DeleteFunc(lines[:i], textform.IsRule)); err != nil {
			return Position{}, err
		}
		return readLists(lists)
	}
	rows, err := cutTitle(withoutRules(lines))
	if err != nil {
		return Position{}, err
	}
	return readRows(withCopiedGaps(text, rows))
}

// checkOnlyTitle refuses anything but a title above a board whose form shows where it starts.
// There, a line with a letter that no row has is a title.
func checkOnlyTitle(lines []game.Line) error {
	switch {
	case len(lines) == 0:
		return nil
	case len(lines) > 1 || gameID().MatchString(lines[0].Text) || !strings.ContainsFunc(lines[0].Text, isProse):
		return lines[0].Errorf("this comes before the board (a title may start with #)")
	}
	return checkNoScore(lines[0])
}

func isProse(r rune) bool {
	return unicode.IsLetter(r) && !strings.ContainsRune(letters, unicode.ToLower(r))
}

// readTestCase reads one of CodinGame's tests: JSON, with the rows in a string.
func readTestCase(text game.Text, first game.Line) (p Position, err error) {
	fields, err := textform.Fields(text)
	if err != nil {
		return p, err
	}
	var board game.Text
	i := slices.IndexFunc(fields, func(f textform.Field) bool { return strings.EqualFold(f.Name, "testIn") })
	if i < 0 || json.Unmarshal(fields[i].Value, &board) != nil {
		return p, first.Errorf(`this JSON has no board as "testIn"`)
	}
	if p, err = readBoard(board.Content()); err != nil {
		return p, game.Errorf(`in "testIn": %w`, err)
	}
	return p, nil
}
