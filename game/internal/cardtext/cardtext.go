// Package cardtext reads what the card games' text forms have in common:
// labelled lines, a line for each pile, and the right number of each card.
package cardtext

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/spacing"
)

// Form is a position's text, sorted into its lines. Their labels are cut off.
type Form struct {
	Labelled map[string]game.Line
	Piles    []game.Line
	spaced   []game.Line // the piles, if each blank line among them is an empty one
	seen     map[card.Card][]game.Line
}

// Read sorts lines. Labels maps each spelling of a label, in lower case, to the
// name under which the form keeps its line.
func Read(lines []game.Line, labels map[string]string) (*Form, error) {
	f := &Form{Labelled: map[string]game.Line{}, seen: map[card.Card][]game.Line{}}
	recurs := func(first game.Line, name string) bool {
		return slices.ContainsFunc(lines, func(l game.Line) bool {
			other, _ := cutLabel(l.Text, labels)
			return other == name && l.Number > first.Number && isTitle(first.Text)
		})
	}
	bare := true // no pile has a colon
	for _, l := range spacing.Restore(lines) {
		name, rest := cutLabel(l.Text, labels)
		_, repeated := f.Labelled[name]
		rest, hasColon := strings.CutPrefix(rest, ":")
		switch {
		case l.Text == "" && l.Comment == "":
			f.spaced = append(f.spaced, l)
		case l.Text == "" || spacing.IsRule(l.Text):
		case name != "" && !hasColon && len(f.Piles)+len(f.Labelled) == 0 && recurs(l, name): // a title such as "Pack of two"
		case repeated:
			return nil, l.Errorf("a second %s line", name)
		case name != "":
			l.Text = rest
			f.Labelled[name], f.spaced = l, slices.Clone(f.Piles)
		case hasColon || len(f.Piles)+len(f.Labelled) > 0 || !isTitle(l.Text):
			l.Text, bare = rest, bare && !hasColon
			f.Piles, f.spaced = append(f.Piles, l), append(f.spaced, l)
		}
	}
	if len(f.Piles) == 0 {
		return nil, errors.New("no piles of cards found")
	}
	if !bare || len(f.Labelled) == 0 { // without a label above, the first pile could be anywhere
		f.spaced = nil
	}
	return f, nil
}

// cutLabel returns the name of the label that a line starts with, if any, and what follows it.
func cutLabel(text string, labels map[string]string) (name, rest string) {
	for _, end := range []string{":", " "} {
		label, _, _ := strings.Cut(text, end)
		if name := labels[strings.ToLower(strings.TrimSpace(label))]; name != "" {
			return name, strings.TrimSpace(text[len(label):])
		}
	}
	return "", text
}

// prose matches the words that start a sentence and spell a card, such as "As".
var prose = lazy.Regexp(`^\p{Lu}\p{Ll}$`)

// isTitle tells a heading from a pile with typing slips in it.
func isTitle(text string) bool {
	words, cards := strings.Fields(text), 0
	for i, w := range words {
		if _, err := card.Parse(strings.Trim(w, "<>")); err != nil {
			continue
		}
		cards++
		if i == 0 && !prose().MatchString(w) {
			return false
		}
	}
	return 2*cards < len(words) || cards == 1 && len(words[0]) > 3 && words[0][0] != '<' // "Game S1"
}

// Card reads one word of a line and counts the card.
func (f *Form) Card(l game.Line, word string) (card.Card, error) {
	c, err := card.Parse(word)
	if err != nil {
		return c, l.Errorf("%w", err)
	}
	f.seen[c] = append(f.seen[c], l)
	return c, nil
}

// Cards reads a line of cards and counts them.
func (f *Form) Cards(l game.Line) (card.Pile, error) {
	var pile card.Pile
	for word := range strings.FieldsSeq(l.Text) {
		c, err := f.Card(l, word)
		if err != nil {
			return nil, err
		}
		pile = append(pile, c)
	}
	return pile, nil
}

// CountSuit counts the cards of a suit up to top, which a line only implies.
func (f *Form) CountSuit(l game.Line, top card.Card) {
	for c := top; c != card.None; c = c.Lower() {
		f.seen[c] = append(f.seen[c], l)
	}
}

// ReadPiles fills piles from the pile lines, of which there must be as many.
// Where that takes blank lines, they are empty piles, as PySolFC writes them.
func (f *Form) ReadPiles(piles []card.Pile) error {
	if n := len(piles); len(f.Piles) < n && len(f.spaced) >= n && f.spaced[n-1].Number >= f.last().Number {
		f.Piles = f.spaced[:n]
	}
	for i, l := range f.Piles {
		pile, err := f.Cards(l)
		if err != nil {
			return err
		}
		if i == len(piles) {
			return l.Errorf("one pile too many: the game has %d", len(piles))
		}
		piles[i] = pile
	}
	if len(f.Piles) < len(piles) {
		return f.last().Errorf("only %d piles of %d (an empty pile is a lone colon)", len(f.Piles), len(piles))
	}
	return nil
}

func (f *Form) last() game.Line { return f.Piles[len(f.Piles)-1] }

// Distance returns how many cards would have to be added or taken away to make
// the cards counted so far into the deck.
func (f *Form) Distance(deck card.Pile) int {
	n, want := 0, copies(deck)
	for _, c := range card.Deck() {
		n += max(len(f.seen[c])-want[c], want[c]-len(f.seen[c]))
	}
	return n
}

// Check reports the first card counted more or less often than the deck has it.
func (f *Form) Check(deck card.Pile) error {
	want, missing := copies(deck), card.None
	for _, c := range card.Deck() {
		if missing == card.None && len(f.seen[c]) < want[c] {
			missing = c
		}
	}
	for _, c := range card.Deck() {
		lines := f.seen[c]
		if len(lines) <= want[c] {
			continue
		}
		fault := fmt.Sprintf("one %v too many for a deck with %d", c, want[c])
		if want[c] == 1 {
			fault = fmt.Sprintf("%v is doubled (it is on line %d too)", c, lines[0].Number)
		}
		if missing != card.None {
			fault += fmt.Sprintf(", and %v is missing", missing)
		}
		return lines[want[c]].Errorf("%s", fault)
	}
	if missing != card.None {
		return f.last().Errorf("the position ends with %v missing", missing)
	}
	return nil
}

func copies(deck card.Pile) (n [256]int) {
	for _, c := range deck {
		n[c]++
	}
	return n
}
