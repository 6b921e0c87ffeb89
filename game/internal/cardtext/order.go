package cardtext

// Any order of a shuffled deck is a deal, so only two things can tell which way lines
// without colons were written: their lengths, and the runs that play has built.

import (
	"slices"

	"xparlor/game/card"
	"xparlor/game/internal/textform"
)

// CheckOrder refuses lines without colons that could well be rows across at most n piles,
// or piles from their free ends. Piles has the cards of each of the form's piles.
// PlayedAsRows is asked about lines that are shaped as rows, from the buried ones down.
func (f *Form) CheckOrder(piles []card.Pile, n int, playedAsRows func(lines []card.Pile) bool) error {
	if len(f.Marked) > 0 || len(f.Bare) == 0 {
		return nil
	}
	// A lone colon or a lone blank line is an empty pile, and there are no empty rows.
	lines := slices.DeleteFunc(slices.Clone(piles), func(p card.Pile) bool { return len(p) == 0 })
	hasEmptyPile := f.loneColon || len(lines) < len(piles) && len(textform.Breaks(f.Bare)) > 0
	for _, rows := range [][]card.Pile{lines, backward(lines)} {
		if !hasEmptyPile && ShapedAsRows(rows, n) && playedAsRows(rows) {
			return f.LooksLikeRows()
		}
	}
	// By chance, a card lies as often on the next lower card of its suit as on the next higher.
	// This allows for a little over two standard deviations, which takes six cards at least.
	up, down := RunsAlong(Reversed(piles)), RunsAlong(piles)
	if up > down && (up-down)*(up-down) > 5*(up+down) {
		return f.LooksReversed()
	}
	return nil
}

// LooksLikeRows returns the refusal of lines that could be rows.
func (f *Form) LooksLikeRows() error {
	return f.Bare[0].Errorf("these lines look like rows across the table, but could be piles: write each pile on a line, after a colon, from its buried end")
}

// LooksReversed returns the refusal of piles that could be written from their free ends.
func (f *Form) LooksReversed() error {
	return f.Bare[0].Errorf("these piles look as if they start at the free end, but could start at the buried end: write each from its buried end, after a colon")
}

// ShapedAsRows reports whether lines could be rows across at most n piles: none is longer than the one before.
func ShapedAsRows(lines []card.Pile, n int) bool {
	return len(lines) > 1 && len(lines[0]) <= n && slices.IsSortedFunc(lines, func(a, b card.Pile) int { return len(b) - len(a) })
}

// RunsAlong counts the cards that follow the next higher card of their suit in a line.
func RunsAlong(lines []card.Pile) (n int) {
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if line[i].Precedes(line[i-1]) {
				n++
			}
		}
	}
	return n
}

// RunsDown counts the cards that have the next higher card of their suit in the line above.
// Any place in it will do, since a row does not show where it has gaps.
func RunsDown(lines []card.Pile) (n int) {
	for i := 1; i < len(lines); i++ {
		for _, c := range lines[i] {
			if slices.Contains(lines[i-1], c.Higher()) {
				n++
			}
		}
	}
	return n
}

// Reversed returns each pile from its other end.
func Reversed(piles []card.Pile) []card.Pile {
	reversed := make([]card.Pile, len(piles))
	for i, pile := range piles {
		reversed[i] = backward(pile)
	}
	return reversed
}

func backward[S ~[]E, E any](s S) S {
	s = slices.Clone(s)
	slices.Reverse(s)
	return s
}
