package ruletest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/game"
)

var positions = flag.Int("positions", 150, "how many positions are written in every shape")

// Shape is another way to write a position.
type Shape struct {
	// Write returns "" for a position that the shape does not suit, or that nothing in
	// the text would tell from another.
	Write func(Sheet) string
	// Loads is the least share of the positions that must load, in percent. The rest may be refused.
	Loads int
}

// Sheet is the text form of a position, taken apart.
type Sheet struct {
	Head  []string   // the labelled lines, or the score
	Lines [][]string // the cards of each pile, or the cells of each row
	Text  string     // all of it
	Other *Sheet     // another position of the game
}

func sheetOf(text string) Sheet {
	s := Sheet{Text: text}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch pile, isPile := strings.CutPrefix(line, ":"); {
		case isPile:
			s.Lines = append(s.Lines, strings.Fields(pile))
		case strings.ContainsAny(line, ":#"):
			s.Head = append(s.Head, line)
		default:
			s.Lines = append(s.Lines, strings.Split(line, ""))
		}
	}
	return s
}

// removed matches Spider's removed suits, which have no bearing on play. A text that leaves them out cannot give their order.
var removed = regexp.MustCompile(`Removed:.*`)

// CheckShapes writes the positions of seeded games in each shape. Each text must load as its position, or be refused in one line.
func (r Rules[P, M]) CheckShapes(t *testing.T, shapes map[string]Shape) {
	chance := rand.New(rand.NewPCG(1, 2))
	sheets := make([]Sheet, *positions)
	for i := range sheets {
		p := r.played(chance)
		sheets[i] = sheetOf(p.String())
		sheets[i].Other = &sheets[(i+1)%len(sheets)]
	}
	for name, shape := range shapes {
		written, loaded, misread := 0, 0, 0
		for _, s := range sheets {
			text := shape.Write(s)
			if text == "" {
				continue
			}
			written++
			switch p, err := r.Parse(game.Text(text)); {
			case err != nil && strings.Contains(err.Error(), "\n"):
				t.Errorf("%s: the refusal is not one line: %v", name, err)
			case err != nil:
			case removed.ReplaceAllString(p.String(), "") == removed.ReplaceAllString(s.Text, ""):
				loaded++
			case p.String() == text: // it is another position as we print that, which must load
			case misread == 0:
				t.Errorf("%s:\n%s\nis\n%sbut loads as\n%v", name, text, s.Text, p)
				fallthrough
			default:
				misread++
			}
		}
		t.Logf("%s: of %d, %d load and %d are misread", name, written, loaded, misread)
		if written == 0 || 100*loaded < shape.Loads*written {
			t.Errorf("%s: %d of %d load, and %d%% should", name, loaded, written, shape.Loads)
		}
	}
}

// played returns a position from some way into a game. Of a few moves at random it makes the one that
// leaves the shortest text, which turns cards and sends them home, so that some games get far.
func (r Rules[P, M]) played(chance *rand.Rand) P {
	p := r.Deal(game.Deal(chance.Int32N(int32(game.MaxDeal))) + 1)
	for range chance.IntN(4) * chance.IntN(50) {
		var tried []P
		for moves := p.Moves(); len(tried) < min(len(moves), 4); {
			next, _ := p.Apply(moves[chance.IntN(len(moves))])
			tried = append(tried, next)
		}
		if len(tried) > 0 {
			p = slices.MinFunc(tried, func(a, b P) int { return len(a.String()) - len(b.String()) })
		}
	}
	return p
}

// Join writes a line for each list of words.
func Join(lines [][]string, between string) string {
	var text strings.Builder
	for _, words := range lines {
		fmt.Fprintln(&text, strings.Join(words, between))
	}
	return text.String()
}

// Transposed returns the rows of some columns, with gap where a column has ended.
func Transposed(columns [][]string, gap string) (rows [][]string) {
	for x, column := range columns {
		for y, word := range column {
			if y == len(rows) {
				rows = append(rows, slices.Repeat([]string{gap}, len(columns)))
			}
			rows[y][x] = word
		}
	}
	return rows
}

// Backward returns a reversed copy.
func Backward[E any](s []E) []E {
	s = slices.Clone(s)
	slices.Reverse(s)
	return s
}

// Each returns what a function makes of each line, which it is given with its index.
func Each(lines [][]string, change func(int, []string) []string) [][]string {
	changed := make([][]string, len(lines))
	for i, line := range lines {
		changed[i] = change(i, slices.Clone(line))
	}
	return changed
}
