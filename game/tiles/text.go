package tiles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// Parse reads a board and its score: as rows of tiles, or as Simon Tatham's Same
// Game or CodinGame writes it.
func Parse(lines []game.Line) (Position, error) {
	p, err := readAnyForm(lines)
	if err != nil {
		return p, err
	}
	for _, l := range lines {
		words := strings.Fields(scoreMarks.Replace(l.Comment))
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

var scoreMarks = strings.NewReplacer(":", " ", "−", "-")

func readAnyForm(lines []game.Line) (Position, error) {
	rows := withText(lines)
	switch {
	case len(rows) == 0:
		return Position{}, errors.New("no rows of tiles found")
	case slices.ContainsFunc(rows, func(l game.Line) bool { return strings.Contains(l.Text, "SAVEFILE:") }):
		return readSavedGame(rows)
	case strings.HasPrefix(rows[0].Text, "{") && strings.HasSuffix(rows[len(rows)-1].Text, "}"):
		return readTestCase(lines)
	}
	if p, found, err := readGameID(rows); found {
		return p, err
	}
	p, err := readRows(rows)
	if err != nil {
		if dotted, found := fromCopiedText(lines); found {
			return readBoard(dotted)
		}
	}
	return p, err
}

func withText(lines []game.Line) []game.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l game.Line) bool { return l.Text == "" })
}

// readTestCase reads one of CodinGame's tests: JSON, with the rows in a string.
func readTestCase(lines []game.Line) (p Position, err error) {
	var source []byte
	for _, l := range lines {
		source = append(source, l.Source...)
	}
	var test struct{ TestIn string }
	if json.Unmarshal(source, &test) != nil || test.TestIn == "" {
		return p, lines[0].Errorf(`not JSON with a board as "testIn"`)
	}
	rows, err := game.ReadText(strings.NewReader(test.TestIn))
	if err == nil {
		p, err = readBoard(withText(rows))
	}
	if err != nil {
		return p, fmt.Errorf(`in "testIn": %w`, err)
	}
	return p, nil
}
