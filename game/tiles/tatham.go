package tiles

// Simon Tatham's Same Game has the same moves, and writes a board in three ways:
// as a game ID, as a saved game and as copied text. All count cells by rows from
// the top left, and colours from 1.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/lazy"
)

// parameters are the sides, and then colours, scoring and solubility, which a board does not need.
const parameters = `(\d+)x(\d+)(?:c\d+)?(?:s\d)?r?`

var (
	gameID     = lazy.Regexp(`(?i)(?:^|: |\.html#)(` + parameters + `) ?(?:(:[ \d]*\d)|(?:#|%23)\S+)$`)
	parameter  = lazy.Regexp(`(?i)^` + parameters + `$`)
	savedField = lazy.Regexp(`^([A-Z]+) ?:\d+:(.*)$`)
)

// readGameID reads an ID such as 2x2c3s2:1,1,2,2, alone or in a link to the game.
func readGameID(rows []game.Line) (p Position, found bool, err error) {
	for i, l := range rows {
		text := l.Text
		if strings.HasSuffix(text, ".html") || len(rows) == i+1 && parameter().MatchString(text) {
			text += "#" + l.Comment
		}
		id := gameID().FindStringSubmatch(text)
		if id == nil || i+1 < len(rows) && strings.Count(id[4], " ") < 2 { // a title such as "10x10: 4"
			continue
		}
		switch {
		case id[4] == "":
			err = l.Errorf("a random seed, which only Same Game can make a board of: give the game ID from its Specific menu")
		case i+1 < len(rows):
			err = rows[i+1].Errorf("more follows the game ID of line %d", l.Number)
		default:
			l.Text = id[4][1:]
			p, err = readSides(id[1], l)
			if err == nil {
				p, err = p.filled(l)
			}
			err = cmp.Or(checkOnlyTitle(rows[:i]), err)
		}
		return p, true, err
	}
	return p, false, nil
}

// readSides returns a board with a size and no cells yet.
func readSides(params string, l game.Line) (p Position, err error) {
	sides := parameter().FindStringSubmatch(params)
	if sides == nil {
		return p, l.Errorf("%.20q is not a board's size, such as 5x5c3s2", params)
	}
	p.columns, _ = strconv.Atoi(sides[1])
	p.rows, _ = strconv.Atoi(sides[2])
	if min(p.columns, p.rows) < 1 || max(p.columns, p.rows) > MaxSide {
		return p, l.Errorf("a board's sides are from 1 to %d, not %.9s and %.9s", MaxSide, sides[1], sides[2])
	}
	return p, nil
}

// filled returns a new board of p's size, from a line with a number for each cell, which is 0 for an empty one.
func (p Position) filled(l game.Line) (Position, error) {
	cells := strings.Fields(l.Text)
	if len(cells) != p.columns*p.rows {
		return p, l.Errorf("a board of %d x %d has %d cells, not %d", p.columns, p.rows, p.columns*p.rows, len(cells))
	}
	p.points = 0
	p.tiles = make([]Color, len(cells))
	for i, mark := range cells {
		if !isColorNumber(mark) {
			return p, l.Errorf("%.20q is not a colour from 1 to %d", mark, MaxColors)
		}
		n, _ := strconv.Atoi(mark)
		p.tiles[p.index(p.cellNumbered(i))] = Color(n)
	}
	return p, p.checkSettled(slices.Repeat([]game.Line{l}, p.rows))
}

func (p Position) cellNumbered(n int) Cell { return Cell{n % p.columns, p.rows - 1 - n/p.columns} }

// readSavedGame replays a saved game as far as it is not undone. Each of its
// lines is NAME:LENGTH:VALUE.
func readSavedGame(rows []game.Line) (p Position, err error) {
	fields := map[string]game.Line{}
	var steps []game.Line
	for i, l := range rows {
		field := savedField().FindStringSubmatch(l.Text)
		switch {
		case field == nil && i == 0: // a title
		case field == nil:
			return p, l.Errorf("%.20q is not a line of a saved game", l.Text)
		case field[1] == "MOVE" || field[1] == "RESTART":
			l.Text = field[2]
			steps = append(steps, l)
		case fields[field[1]].Number > 0:
			return p, l.Errorf("a second %s line", field[1])
		default:
			l.Text = field[2]
			fields[field[1]] = l
		}
	}
	for _, name := range []string{"GAME", "CPARAMS", "DESC", "STATEPOS"} {
		switch l, ok := fields[name]; {
		case !ok:
			return p, rows[len(rows)-1].Errorf("the saved game ends with no %s line", name)
		case name == "GAME" && l.Text != "Same Game":
			return p, l.Errorf("a saved game of %.20q, not of Same Game", l.Text)
		}
	}
	state, _ := strconv.Atoi(fields["STATEPOS"].Text)
	if state < 1 || state > len(steps)+1 {
		return p, fields["STATEPOS"].Errorf("the game has states 1 to %d, not %.20q", len(steps)+1, fields["STATEPOS"].Text)
	}
	if p, err = readSides(fields["CPARAMS"].Text, fields["CPARAMS"]); err == nil {
		p, err = p.filled(fields["DESC"])
	}
	for i := 0; i < state-1 && err == nil; i++ {
		if strings.HasPrefix(steps[i].Text, "M") {
			p, err = p.zapListed(steps[i])
		} else {
			p, err = p.filled(steps[i])
		}
	}
	return p, err
}

// zapListed makes a saved move, which is "M" and every cell of a group.
func (p Position) zapListed(l game.Line) (Position, error) {
	var listed []Cell
	for word := range strings.FieldsSeq(l.Text[1:]) {
		n, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return p, l.Errorf("%.20q is not a cell", word)
		}
		listed = append(listed, p.cellNumbered(int(n)))
	}
	inOrder := func(cells []Cell) []Cell {
		return slices.SortedFunc(slices.Values(cells), func(a, b Cell) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) })
	}
	if len(listed) > 1 && slices.Equal(inOrder(listed), inOrder(p.Group(listed[0]))) {
		return p.Apply(listed[0])
	}
	return p, l.Errorf("these cells are not a group")
}

var copiedRow = lazy.Regexp(`^[1-9 ]*$`)

// withCopiedGaps puts dots in rows that have a space for each empty cell, and leaves others as they are.
// If the spaces at their ends are lost, only a gap within a row tells them from a ragged board.
func withCopiedGaps(text game.Text, rows []game.Line) []game.Line {
	if len(rows) == 0 || len(rows) > MaxSide {
		return rows
	}
	spaced := func(l game.Line) string { return strings.ReplaceAll(l.Raw, "\u00a0", " ") }
	bottom := rows[len(rows)-1]
	indent, after, found := strings.Cut(spaced(bottom), bottom.Text)
	width := len(bottom.Text) + len(after)
	if !found || strings.Contains(bottom.Text, " ") || width > MaxSide {
		return rows
	}
	dotted, even, gaps, short := slices.Clone(rows), true, false, false
	for i, l := range rows {
		row, indented := strings.CutPrefix(spaced(l), indent)
		tiles := strings.TrimRight(row, " ")
		if !indented || !copiedRow().MatchString(row) || len(tiles) > len(bottom.Text) {
			return rows
		}
		even, gaps, short = even && len(row) == width, gaps || strings.Contains(tiles, " "), short || len(tiles) < len(bottom.Text)
		dotted[i].Text = strings.ReplaceAll(tiles, " ", ".") + strings.Repeat(".", width-len(tiles))
	}
	if !gaps && !(even && short) {
		return rows
	}
	empty, blank := 0, strings.Repeat(" ", len(indent)+width) // the rows of spaces just above
	for l := range text.Lines() {
		if l.Number == rows[0].Number {
			break
		}
		empty++
		if spaced(l) != blank {
			empty = 0
		}
	}
	for range min(empty, MaxSide-len(rows)) {
		dotted = slices.Insert(dotted, 0, game.Line{Number: dotted[0].Number - 1, Text: strings.Repeat(".", width)})
	}
	return dotted
}
