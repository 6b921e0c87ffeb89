package tiles

import (
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/lazy"
)

var listsStart = lazy.Regexp(`^\[ ?(\[|$)`)

// readLists reads a list of rows from the top, each a list of cells, as JSON, Python
// and NumPy print them. The lines start with the first bracket.
func readLists(lines []game.Line) (Position, error) {
	var rows []game.Line
	var row strings.Builder
	depth, closed := 0, false
	for _, l := range lines {
		for _, r := range l.Text + " " {
			switch {
			case r == ' ' || r == '\'':
				row.WriteByte(' ')
			case closed:
				return Position{}, l.Errorf("more follows the list of rows: give one board at a time")
			case r == '[' && depth < 2:
				depth++
				row.Reset()
			case r == ']' && depth == 2:
				depth--
				if len(rows) <= MaxSide {
					rows = append(rows, game.Line{Number: l.Number, Raw: l.Raw, Text: strings.Join(strings.Fields(row.String()), " ")})
				}
			case r == ']':
				closed = true
			case r == '[' || depth < 2:
				return Position{}, l.Errorf("a board is one list of rows, and each row a list of tiles, as in [[1,2],[2,2]]")
			default:
				row.WriteRune(r)
			}
		}
	}
	if !closed {
		return Position{}, lines[len(lines)-1].Errorf("the list of rows ends with no closing bracket")
	}
	if slices.ContainsFunc(rows, func(l game.Line) bool { return l.Text == "" }) {
		return Position{}, lines[0].Errorf("a row is an empty list (an empty cell is a dot or -1)")
	}
	return readUnsized(rows)
}
