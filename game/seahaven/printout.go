package seahaven

// Freecell Solver prints a board as we do with -p, and otherwise with each pile
// as a column. In both, an empty work stack is only a gap.

import (
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

// slotWidth is the room for a card, which is set to the right with one space over.
const slotWidth = 4

var (
	remark      = lazy.Regexp(`(?i)^(This game is solveable|Total number of states checked is \d+|This scan generated \d+ states)\.?$`)
	aceStacks   = lazy.Regexp(`(?i)( *[CDHS]-\w+){4} *$`)
	plainRow    = lazy.Regexp(`^[ \w-]*$`) // a column to each byte
	wordPattern = lazy.Regexp(`\S+`)
)

const homeLabel, workLabel = "Foundations:", "Freecells:"

const workRule, pileRule = "--- --- --- ---", "-- -- -- -- -- -- -- -- -- --"

// fromSolver rewrites whatever is Freecell Solver's in a board, and leaves the rest.
// It reuses the slice.
func fromSolver(lines []game.Line) ([]game.Line, error) {
	lines = slices.DeleteFunc(lines, func(l game.Line) bool { return remark().MatchString(l.Text) })
	boards := 0
	for i, l := range lines {
		if startsBoard(lines, i) {
			boards++
			if boards > 1 {
				return nil, l.Errorf("a second board starts here: give one at a time, or a solution as moves")
			}
		}
		if before, cells, found := strings.Cut(spaced(l), workLabel); found && strings.TrimSpace(before) == "" {
			if work, aligned := slots(cells, slotWidth, WorkStacks); aligned {
				lines[i].Text = workLine(work)
			}
		}
	}
	if i := slices.IndexFunc(lines, func(l game.Line) bool { return l.Text == workRule }); i > 0 {
		rows, err := fromColumns(lines[i-1], lines[i], lines[i+1:])
		return append(lines[:i-1], rows...), err
	}
	return lines, nil
}

// spaced returns a line as it was typed, with plain spaces for the unbreakable ones of web pages.
func spaced(l game.Line) string { return strings.ReplaceAll(l.Raw, "\u00a0", " ") }

func startsBoard(lines []game.Line, i int) bool {
	return strings.HasPrefix(lines[i].Text, homeLabel) || i+1 < len(lines) && lines[i+1].Text == workRule
}

// slots returns the word in each of n slots, of which the first ends at a given column.
func slots(text string, firstEnd, n int) (words []string, aligned bool) {
	words = make([]string, n)
	for _, at := range wordPattern().FindAllStringIndex(text, n+1) {
		past := at[1] - firstEnd
		if past < 0 || past%slotWidth != 0 || past/slotWidth >= n {
			return nil, false
		}
		words[past/slotWidth] = text[at[0]:at[1]]
	}
	return words, plainRow().MatchString(text)
}

func workLine(work []string) string {
	text := workLabel
	for _, word := range work {
		if word == "" {
			word = "-"
		}
		text += " " + word
	}
	return text
}

// fromColumns turns a board of columns into lines. Head has the work and ace stacks, over the rule.
func fromColumns(head, rule game.Line, below []game.Line) ([]game.Line, error) {
	astray := func(l game.Line) error {
		return l.Errorf("the cards are not in line with the dashes of line %d", rule.Number)
	}
	homes := aceStacks().FindString(spaced(head))
	work, aligned := slots(strings.TrimSuffix(spaced(head), homes), strings.Index(spaced(rule), "-")+3, WorkStacks)
	if !aligned {
		return nil, astray(head)
	}
	below = slices.DeleteFunc(below, textform.IsRule)
	if len(below) == 0 || below[0].Text != pileRule {
		return nil, rule.Errorf("no dashes for %d piles follow", Piles)
	}
	rule = below[0]
	var piles [Piles]card.Pile
	for depth, l := range below[1:] {
		row, aligned := slots(spaced(l), strings.Index(spaced(rule), "-")+2, Piles)
		if !aligned {
			return nil, astray(l)
		} else if depth == 4*int(card.King) {
			return nil, l.Errorf("more rows than a deck has cards")
		}
		for i, word := range row {
			switch c, err := card.Parse(word); {
			case word == "":
			case err != nil:
				return nil, l.Errorf("%w", err)
			case len(piles[i]) < depth:
				return nil, l.Errorf("pile %d has a gap above %v", i+1, c)
			default:
				piles[i] = append(piles[i], c)
			}
		}
	}
	lines := []game.Line{{Number: head.Number, Text: homeLabel + homes}, {Number: head.Number, Text: workLine(work)}}
	for _, pile := range piles {
		lines = append(lines, game.Line{Number: rule.Number, Text: ":" + pile.String()})
	}
	return lines, nil
}
