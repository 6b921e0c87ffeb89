package tiles

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

var errNoRows = errors.New("no rows of tiles found")

// maxLines is enough lines to show that a text has too many, under a title and sizes.
const maxLines = MaxSide + 3

// withoutRules returns the first lines that could be rows. Dashes that fit are an empty row.
func withoutRules(lines []game.Line) []game.Line {
	first := func(skip func(game.Line) bool) (kept []game.Line) {
		for _, l := range lines {
			if len(kept) < maxLines && !skip(l) {
				kept = append(kept, l)
			}
		}
		return kept
	}
	emptyRow := strings.Repeat("-", usualLength(marksOf(first(textform.IsRule))))
	return first(func(l game.Line) bool { return textform.IsRule(l) && l.Text != emptyRow })
}

// sizeLine is how contests start a board: its two sides, and perhaps its number of colours.
var sizeLine = lazy.Regexp(`^(\d+) (\d+)( \d+)?$`)

// readRows reads a line for each row, under a line of sizes if there is one.
func readRows(lines []game.Line) (Position, error) {
	if len(lines) < 2 || !givesSize(lines[0], lines[1:]) {
		if err := checkOneBoard(lines); err != nil {
			return Position{}, err
		}
		return readUnsized(lines)
	}
	sizes, rows := strings.Fields(lines[0].Text), marksOf(lines[1:])
	if len(sizes) == usualLength(rows) && alphabetOf(append(rows, sizes)).known(sizes) == len(sizes) {
		return Position{}, lines[0].Errorf("this could be the board's size or its top row: remove it, or write the tiles as letters")
	}
	p, err := readBoard(lines[1:])
	if err != nil {
		return p, err
	}
	return p, p.checkZeros(lines[1:])
}

// readUnsized reads rows that no size vouches for, so that their edges could be numbering.
func readUnsized(lines []game.Line) (Position, error) {
	p, err := readBoard(lines)
	if err = cmp.Or(checkHeading(lines), err); err != nil {
		return p, err
	}
	return p, cmp.Or(checkEdges(lines), p.checkZeros(lines))
}

func givesSize(l game.Line, board []game.Line) bool {
	given := sizeLine().FindStringSubmatch(l.Text)
	high, wide := strconv.Itoa(len(board)), strconv.Itoa(usualLength(marksOf(board)))
	return given != nil && (given[1] == high && given[2] == wide || given[1] == wide && given[2] == high)
}

// readBoard reads lines that are all rows.
func readBoard(lines []game.Line) (p Position, err error) {
	switch {
	case len(lines) == 0:
		return p, errNoRows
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
		switch l := lines[i]; {
		case len(row) == p.columns:
		case i > 0:
			return p, l.Errorf("a ragged board: this row has %d columns, and others have %d", len(row), p.columns)
		case sizeLine().MatchString(l.Text):
			return p, l.Errorf("a ragged board: this row has %d columns, and others have %d (nor is it the board's size)", len(row), p.columns)
		default:
			return p, l.Errorf("a ragged board: this row has %d columns, and others have %d (an empty cell is a dot, and a title may start with #)", len(row), p.columns)
		}
		for x, mark := range row {
			color, ok := colors.color(mark)
			if !ok {
				return p, colors.refuse(lines[i], x+1, mark)
			}
			p.tiles[p.index(Cell{x, p.rows - 1 - i})] = color
		}
	}
	return p, p.checkSettled(lines)
}

func (p Position) checkSettled(lines []game.Line) error {
	c, found := p.unsettled()
	switch l := lines[p.rows-1-c.Row]; {
	case !found:
		return nil
	case c.Row == 0 || p.At(Cell{c.Column, c.Row - 1}) != 0:
		return l.Errorf("column %d is empty, but column %d has not slid left", c.Column, c.Column+1)
	default:
		return l.Errorf("the tile at column %d, row %d is floating (each line is a row, and the top one comes first)", c.Column+1, c.Row+1)
	}
}

// unsettled finds a tile that should have fallen or slid.
func (p Position) unsettled() (c Cell, found bool) {
	for i, color := range p.tiles {
		x, y := i/p.rows, i%p.rows
		if color != 0 && (y > 0 && p.At(Cell{x, y - 1}) == 0 || x > 0 && p.At(Cell{x - 1, 0}) == 0) {
			return Cell{x, y}, true
		}
	}
	return c, false
}
