// Package movetext reads a file of moves, for any game: one move on each line, under
// a title if there is one.
package movetext

import (
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

// Notation is how a game's moves are written.
type Notation[P game.Position[P, M], M game.Move] struct {
	// Parse reads a move that is to be made in a position.
	Parse func(p P, text string) (M, error)
	// Starts, if set, tells the words besides cards that only a move starts with.
	Starts func(word string) bool
	// Parts has the names that a heading may give to each part of a move, in their order.
	Parts [][]string
}

// CardParts is [Notation.Parts] for the card games. Only Spider has moves with a count.
var CardParts = [][]string{{"card"}, {"from", "source", "src"}, {"to", "target", "destination", "dest", "dst"}, {"count", "cards", "n"}}

// Cards returns the notation of [card.ParseMove].
func Cards[P game.Position[P, card.Move]]() Notation[P, card.Move] {
	return Notation[P, card.Move]{Parse: func(_ P, text string) (card.Move, error) { return card.ParseMove(text) }, Parts: CardParts}
}

// maxTitleLines allows for a spreadsheet's title and heading.
const maxTitleLines = 4

// Read returns the moves of the lines, which must all be legal from p. It reuses the slice.
func (n Notation[P, M]) Read(p P, lines []game.Line) (moves []M, err error) {
	lines = slices.DeleteFunc(lines, textform.IsRule)
	for range maxTitleLines {
		if len(lines) > 0 && n.namesAnotherOrder(lines[0].Text) {
			return nil, lines[0].Errorf("the heading %.40q puts the parts of a move in another order than ours: reorder them, or remove the heading if it is wrong", lines[0].Text)
		}
		if len(lines) < 2 || !n.isTitle(lines[0].Text) || n.holdsMove(p, lines[0].Text) {
			break
		}
		lines = lines[1:]
	}
	for _, l := range lines {
		m, err := n.Parse(p, l.Text)
		if err != nil {
			return nil, l.Errorf("%w", err)
		}
		if p, err = p.Apply(m); err != nil {
			return nil, l.Errorf("%v: %w", m, err)
		}
		moves = append(moves, m)
	}
	return moves, nil
}

var (
	place = lazy.Regexp(`(?i)^(\d\d?|w\d?|out)$`)
	// likeMove matches the shapes of a move with a slip in it: "... 2 5", "3 one", "move 3 ...",
	// "2 to pile 5" and "dael".
	likeMove = lazy.Regexp(`(?i)(\d|\bw) (\d+|w\d?|out)$|^\d+ \S+$|^move:? \d|\d (to|onto|->|→) (\w+ )?\d|^(d\w{1,4}|\w{1,4})$`)
	// prose is a word of three letters, or any letter of a script with shorter words.
	prose = lazy.Regexp(`\pL{3}|[^\x00-\x{24f}\PL]`)
)

// isTitle tells a heading from a mistyped first move, which must not vanish.
func (n Notation[P, M]) isTitle(text string) bool {
	isCard := func(word string) bool {
		_, ok := card.Named(word)
		return ok
	}
	first := textform.FirstWord(text)
	starts := isCard(first) || n.Starts != nil && n.Starts(first)
	return !starts && prose().MatchString(text) && !likeMove().MatchString(text) &&
		!textform.Mostly(text, func(word string) bool { return isCard(word) || place().MatchString(word) })
}

// holdsMove reports whether some words of a line are a legal move, as in "first 7H 2 5 here".
func (n Notation[P, M]) holdsMove(p P, text string) bool {
	const longestTitle = 50 // in words
	words := strings.SplitN(text, " ", longestTitle)
	for from := range words {
		for to := from + 2; to <= min(from+3, len(words)); to++ {
			if m, err := n.Parse(p, strings.Join(words[from:to], " ")); err == nil {
				if _, err := p.Apply(m); err == nil {
					return true
				}
			}
		}
	}
	return false
}

// namesAnotherOrder reports whether a line is a heading such as "row column", where we read the column first.
func (n Notation[P, M]) namesAnotherOrder(text string) bool {
	var order []int
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		part := slices.IndexFunc(n.Parts, func(names []string) bool { return slices.Contains(names, word) })
		if part < 0 {
			return false
		}
		order = append(order, part)
	}
	return !slices.IsSorted(order)
}
