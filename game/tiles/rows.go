package tiles

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xparlor/game"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/spacing"
)

// readRows reads a line for each row, under a title and a line of sizes if there are any.
func readRows(rows []game.Line) (Position, error) {
	width := usualLength(marksOf(rows))
	rows = slices.DeleteFunc(slices.Clone(rows), func(l game.Line) bool { // but dashes that fit are an empty row
		return spacing.IsRule(l.Text) && l.Text != strings.Repeat("-", width)
	})
	if len(rows) > 1 && !sizeLine().MatchString(rows[0].Text) && isTitle(rows[0], rows[1:]) {
		rows = rows[1:]
	}
	if len(rows) > 1 && isSize(rows[0], rows[1:]) {
		rows = rows[1:]
	}
	if second, found := secondBoard(rows, width); found {
		return Position{}, second.Errorf("a second board starts here: give one at a time")
	}
	return readBoard(rows)
}

// sizeLine is how contests start a board: its two sides, and perhaps its number of colours.
var sizeLine = lazy.Regexp(`^(\d+) (\d+)( \d+)?$`)

func isSize(l game.Line, board []game.Line) bool {
	given, columns := sizeLine().FindStringSubmatch(l.Text), usualLength(marksOf(board))
	if given == nil || len(strings.Fields(l.Text)) == columns && alphabetOf(marksOf(board)).letters == "" {
		return false // it is as good as a row
	}
	high, wide := strconv.Itoa(len(board)), strconv.Itoa(columns)
	return given[1] == high && given[2] == wide || given[1] == wide && given[2] == high
}

// secondBoard finds where a set of square boards, parted by blank lines, goes on.
func secondBoard(rows []game.Line, side int) (game.Line, bool) {
	if side < MinSide || len(rows) <= side || len(rows)%side != 0 {
		return game.Line{}, false
	}
	for i := 1; i < len(rows); i++ {
		if parted := rows[i].Number > rows[i-1].Number+1; parted != (i%side == 0) {
			return game.Line{}, false
		}
	}
	return rows[side], true
}

// marks splits a row into a word for each cell.
// Spaces part numbers that may have two characters; elsewhere they mean nothing.
func marks(l game.Line) []string {
	words := strings.Fields(dashes.Replace(l.Text))
	isLong := func(w string) bool { return len(w) > 1 && w != noTile && !isColorNumber(w) }
	if !slices.Contains(words, noTile) && (len(words) == 1 || slices.ContainsFunc(words, isLong)) {
		words = strings.Split(strings.Join(words, ""), "")
	}
	return words
}

// noTile is an empty cell where colours count from 0.
const noTile = "-1"

// dashes undoes what word processors make of a hyphen.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

func marksOf(lines []game.Line) [][]string {
	rows := make([][]string, len(lines))
	for i, l := range lines {
		rows[i] = marks(l)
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

// isTitle tells a heading from a top row with typing slips in it, which must not
// vanish. A title neither starts as a row does nor is shaped just like one. It has
// several marks that the board cannot have, or one and a length well off the board's.
func isTitle(l game.Line, board []game.Line) bool {
	rows, words := marksOf(board), strings.Fields(l.Text)
	colors, width := alphabetOf(rows), usualLength(rows)
	foreign := func(cells []string) (n int) {
		for _, mark := range cells {
			if _, err := colors.read(mark); err != nil || mark == "-" { // titles have dashes too
				n++
			}
		}
		return n
	}
	cells, first := marks(l), marks(game.Line{Text: words[0]})
	// "Deal 5" and "A hard one" start with colours, but a capital sets them apart.
	capital := unicode.IsUpper(rune(l.Text[0])) && !strings.ContainsFunc(board[len(board)-1].Text, unicode.IsUpper)
	offBy := len(cells) - width
	startsAsRow := foreign(first) == 0 && (!capital || len(first) == width)
	shapedAsRow := offBy == 0 && (len(words) == 1 || len(words) == width) ||
		len(words) == width && (foreign(words) == 1 && width > 2 || !strings.ContainsFunc(l.Text, unicode.IsLetter))
	if startsAsRow || shapedAsRow {
		return false
	}
	n := foreign(cells)
	return n > 1 && 4*n > len(cells) || n > 0 && (offBy < -1 || offBy > 1)
}

func readBoard(lines []game.Line) (p Position, err error) {
	switch {
	case len(lines) == 0:
		return p, errors.New("no rows of tiles found")
	case len(lines) > MaxSide:
		return p, lines[MaxSide].Errorf("more than %d rows", MaxSide)
	}
	rows := marksOf(lines)
	if i := slices.IndexFunc(rows, func(row []string) bool { return len(row) > MaxSide }); i >= 0 {
		return p, lines[i].Errorf("more than %d columns", MaxSide)
	}
	p = Position{columns: usualLength(rows), rows: len(rows)}
	p.tiles = make([]Color, p.columns*p.rows)
	colors := alphabetOf(rows)
	for i, row := range rows {
		if len(row) != p.columns {
			return p, lines[i].Errorf("a ragged board: this row has %d columns, and others have %d%s", len(row), p.columns, raggedHint(lines[i], i))
		}
		for x, mark := range row {
			if p.tiles[p.index(Cell{x, p.rows - 1 - i})], err = colors.read(mark); err != nil {
				return p, lines[i].Errorf("column %d: %w", x+1, err)
			}
		}
	}
	return p, p.checkSettled(lines)
}

func raggedHint(l game.Line, row int) string {
	switch {
	case row > 0:
		return ""
	case sizeLine().MatchString(l.Text):
		return " (nor is it the board's size)"
	}
	return " (an empty cell is a dot, and a title may start with #)"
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
	n, err := strconv.Atoi(word)
	return err == nil && word == strconv.Itoa(n) && n >= 0 && n <= MaxColors
}

func (a alphabet) read(mark string) (Color, error) {
	n, _ := strconv.Atoi(mark)
	switch i := strings.Index(a.letters, strings.ToLower(mark)); {
	case isEmpty(mark):
		return 0, nil
	case i >= 0 && len(mark) == 1:
		return Color(i), nil
	case a.letters == letters:
		return 0, fmt.Errorf("%.20q is not a colour from a to l", mark)
	case a.letters == initials:
		return 0, fmt.Errorf("%.20q is not a colour's initial: one of %s", mark, strings.ToUpper(initials[1:]))
	case isColorNumber(mark) && n >= a.first && n-a.first < MaxColors:
		return Color(n - a.first + 1), nil
	}
	return 0, fmt.Errorf("%.20q is not a colour from %d to %d", mark, a.first, a.first+MaxColors-1)
}
