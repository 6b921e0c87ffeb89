package tiles

// Any rectangle of marks is a board, so nothing like a deck of cards shows that one was
// misread. This file looks for the other things that lines could be. What our own
// text form writes, letters without spaces, is always believed.

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xparlor/game"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

var date = lazy.Regexp(`^(20\d\d[-.]\d\d[-.]\d\d|\d\d[-.]\d\d[-.]20\d\d)$`)

// cutTitle returns the rows under a title, if there is one.
func cutTitle(lines []game.Line) ([]game.Line, error) {
	if len(lines) < 2 || sizeLine().MatchString(lines[0].Text) {
		return lines, nil
	}
	top, rows, sample := lines[0], marksOf(lines[1:]), lines[len(lines)-1].Text
	// "Deal 5" and "A hard one" start with colours, but a capital sets them apart.
	capital := unicode.IsUpper(rune(top.Text[0])) && !strings.ContainsFunc(sample, unicode.IsUpper)
	if isTitle(top.Text, capital, rows, sample) {
		return lines[1:], checkNoScore(top)
	}
	cells, below := marks(strings.ToLower(top.Text)), slices.Concat(rows...)
	isRow := len(cells) == usualLength(rows) && alphabetOf(append(rows, cells)).known(cells) == len(cells)
	standsOut := capital || date().MatchString(top.Text) || !strings.Contains(top.Text, " ") && strings.Contains(sample, " ")
	isNew := func(mark string) bool { return !isEmpty(mark) && !slices.Contains(below, mark) }
	if isRow && standsOut && slices.ContainsFunc(cells, isNew) {
		return nil, top.Errorf("%.40q could be a title or the top row: start a title with #, or write all the tiles as small letters", top.Text)
	}
	return lines, nil
}

// isTitle tells a heading from a top row with slips or stray words in it, which must not vanish.
// Sample is one of the rows as it was written.
func isTitle(text string, capital bool, rows [][]string, sample string) bool {
	colors, width := alphabetOf(rows), usualLength(rows)
	perWord := len(textform.FirstWord(sample))
	// cells counts the cells in a word, if it is like a word of a row or ends with a whole row, as "top:abab" does.
	cells := func(word string) int {
		m := marks(word)
		tail := m[max(len(m)-width-1, 0):]
		switch {
		case isColorNumber(word) && colors.letters == "":
			return 1
		case colors.known(m) == len(m) && (len(m) == 1 || len(m) == perWord):
			return len(m)
		case len(tail) > width && colors.known(tail[:1]) == 0 && colors.known(tail[1:]) == width:
			return width
		}
		return 0
	}
	words, held := 0, 0
	for word := range textform.Words(text) {
		if words > 0 || !capital || len(word) == width {
			held += cells(word)
		}
		words++
	}
	first := textform.FirstWord(text)
	m := marks(first)
	startsAsRow := !capital && colors.known(m) == len(m) && !strings.Contains(strings.TrimPrefix(first, noTile), "-") // titles have dashes too
	offBy := max(len(m)-width, width-len(m))
	shapedAsRow := words == 1 && (offBy == 0 || offBy == 1 && 2*colors.known(m) > len(m)) ||
		words == width && !strings.ContainsFunc(text, unicode.IsLetter)
	return !startsAsRow && !shapedAsRow && held < width && !textform.Mostly(text, func(word string) bool { return cells(word) > 0 })
}

var wideGap = lazy.Regexp(`[ \x{a0}]{2,}|\t|,,|;;`)

// checkOneBoard refuses rows that come in blocks, one under another or side by side.
func checkOneBoard(lines []game.Line) error {
	blocks, from := 0, 0
	for _, to := range append(textform.Breaks(lines), len(lines)) {
		if to-from > 1 {
			blocks++
		}
		if blocks > 1 {
			return lines[from].Errorf("a second board could start here, or the first go on: give one board, with its rows on adjacent lines")
		}
		from = to
	}
	isOne := func(l game.Line) bool {
		parts := wideGap().Split(strings.TrimSpace(l.Raw), 2)
		left := game.Text(parts[0]).Content()
		return len(parts) < 2 || len(left) == 0 || len(marks(left[0].Text)) < MinSide || len(marks(l.Text))-len(marks(left[0].Text)) < MinSide
	}
	if len(lines) > 1 && !slices.ContainsFunc(lines, isOne) {
		return lines[0].Errorf("these could be two boards side by side, or one wide one: give one board, with no gap in its rows")
	}
	return nil
}

// checkHeading refuses a top line that names the columns.
func checkHeading(lines []game.Line) error {
	if len(lines) < 2 {
		return nil
	}
	top := strings.ToLower(lines[0].Text)
	words := strings.SplitN(top, " ", MaxSide+2)
	if counts(words) || counts(marks(top)) || len(words) >= MinSide && strings.HasPrefix("a b c d e f g h i j k l m n o p q r s t u v w x y z", top) {
		return lines[0].Errorf("this could be a heading of the columns, or the top row: remove it, or write the tiles as letters without spaces")
	}
	return nil
}

// checkEdges refuses a whole board whose bottom row or outer columns could be numbering.
func checkEdges(lines []game.Line) error {
	rows := marksOf(lines)
	if bottom := len(rows) - 1; bottom > 0 && counts(rows[bottom]) {
		return lines[bottom].Errorf("this could be the numbers of the columns, or the bottom row: remove it, or write the tiles as letters")
	}
	for _, x := range []int{0, len(rows[0]) - 1} {
		var edge []string
		for _, row := range rows {
			edge = append(edge, row[x])
		}
		down := counts(edge)
		slices.Reverse(edge)
		if down || counts(edge) {
			return lines[0].Errorf("column %d could be the numbers of the rows, or tiles: remove it, or write the tiles as letters", x+1)
		}
	}
	return nil
}

// counts reports whether marks count up from 0 or 1, perhaps by their last digits alone.
// Fewer than a dealt board has do so too often by chance.
func counts(marks []string) bool {
	if len(marks) < MinSide || marks[0] != "0" && marks[0] != "1" {
		return false
	}
	for i, mark := range marks {
		if n := int(marks[0][0]-'0') + i; mark != strconv.Itoa(n) && mark != strconv.Itoa(n%10) {
			return false
		}
	}
	return true
}

// checkZeros refuses a full board whose zeros lie just where empty cells would.
func (p Position) checkZeros(lines []game.Line) error {
	top := slices.IndexFunc(marksOf(lines), func(row []string) bool { return slices.Contains(row, "0") })
	if top < 0 || min(p.columns, p.rows) < MinSide || slices.Contains(p.tiles, 0) {
		return nil
	}
	p.tiles = slices.Clone(p.tiles)
	for i := range p.tiles {
		p.tiles[i]--
	}
	if _, floats := p.unsettled(); floats {
		return nil
	}
	return lines[top].Errorf("0 could be a colour, or an empty cell: write empty cells as dots, or the tiles as letters")
}
