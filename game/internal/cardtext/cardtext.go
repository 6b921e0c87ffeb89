// Package cardtext reads what the card games' text forms have in common:
// labelled lines, a line for each pile, and the right number of each card.
//
// A colon says that a line is a pile from its buried end, and is always believed.
// Lines without one could be something else, so order.go looks at their cards.
package cardtext

import (
	"errors"
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

// Label starts a line that is no pile.
type Label string

// The labels of all games.
const (
	Foundations Label = "Foundations"
	Freecells   Label = "Freecells"
	Pack        Label = "Pack"
	Removed     Label = "Removed"
	Suits       Label = "Suits"
)

var spellings = map[string]Label{
	"foundations": Foundations, "foundation": Foundations, "founds": Foundations,
	"freecells": Freecells, "free cells": Freecells, "fc": Freecells,
	"pack": Pack, "stock": Pack, "removed": Removed, "suits": Suits,
}

// maxPileLines is more than any game has piles, or rows.
const maxPileLines = 200

// Form is a position's text, sorted into its lines. Their labels and colons are cut off.
type Form struct {
	Title    game.Line // the last line of it
	Labelled map[Label]game.Line
	Piles    []game.Line
	Marked   []game.Line // the lines of cards that have a colon
	Bare     []game.Line // those that have none
	Tally
	loneColon bool
}

// Read sorts the lines of a game that has some labels.
func Read(lines []game.Line, labels ...Label) (*Form, error) {
	if len(lines) == 0 {
		return nil, errors.New("no piles of cards found")
	}
	f := &Form{Labelled: map[Label]game.Line{}}
	for _, l := range lines {
		label, rest := cutLabel(l.Text, labels)
		rest, hasColon := strings.CutPrefix(rest, ":")
		_, repeated := f.Labelled[label]
		if textform.IsRule(l) {
			continue
		}
		if !hasColon && len(f.Piles)+len(f.Labelled) == 0 && isTitle(label, rest) {
			f.Title = l
			continue
		}
		l.Text = strings.TrimSpace(rest)
		switch {
		case repeated:
			return nil, l.Errorf("a second %s line: give one position at a time", label)
		case label != "":
			f.Labelled[label] = l
			continue
		case len(f.Piles) == maxPileLines:
			return nil, l.Errorf("more than %d lines of cards", maxPileLines)
		case !hasColon:
			f.Bare = append(f.Bare, l)
		case l.Text != "":
			f.Marked = append(f.Marked, l)
		default:
			f.loneColon = true
		}
		f.Piles = append(f.Piles, l)
	}
	if len(f.Piles) == 0 {
		return nil, lines[len(lines)-1].Errorf("no piles of cards found")
	}
	return f, nil
}

// cutLabel returns the label that a line starts with, if any, and what follows it.
func cutLabel(text string, labels []Label) (label Label, rest string) {
	for spelling, label := range spellings {
		n := min(len(spelling), len(text))
		ends := n == len(text) || text[n] == ':' || text[n] == ' '
		if ends && strings.EqualFold(text[:n], spelling) && slices.Contains(labels, label) {
			return label, strings.TrimSpace(text[n:])
		}
	}
	return "", text
}

var (
	// capitalised matches the words that start a sentence and spell a card, such as "As".
	capitalised = lazy.Regexp(`^\p{Lu}\p{Ll}$`)
	// afterLabel matches what only labelled lines hold: suits, ace stacks and gaps.
	afterLabel = lazy.Regexp(`(?i)^([CDHS♣♦♥♠]\x{fe0f}?([-–—−]\w+)?|[-–—−*])$`)
)

// isTitle tells a heading, even one such as "Pack of two", from a line with typing slips in it.
func isTitle(label Label, text string) bool {
	isData := func(word string) bool {
		_, isCard := card.Named(strings.Trim(word, "<>"))
		return isCard || card.IsUnknown(strings.Trim(word, "<>")) || label != "" && afterLabel().MatchString(word)
	}
	first := textform.FirstWord(text)
	startsAsData := isData(first) && !capitalised().MatchString(first)
	return !startsAsData && !textform.Mostly(text, isData)
}

// TakeBlanksAsPiles makes empty piles of the blank lines under the labels, as PySolFC
// writes them, if that gives n piles where the lines are too few and have no colons.
func (f *Form) TakeBlanksAsPiles(text game.Text, n int) {
	top := 0
	for _, l := range f.Labelled {
		top = max(top, l.Number)
	}
	if top == 0 || len(f.Piles) >= n || len(f.Bare) < len(f.Piles) { // without a label, the first pile could be anywhere
		return
	}
	piles := slices.Clone(f.Piles)
	for l := range text.Lines() {
		if l.Number > top && l.Text == "" && l.Comment == "" {
			if len(piles) == n && l.Number < f.last().Number {
				return
			} else if len(piles) < n {
				piles = append(piles, l)
			}
		}
	}
	if len(piles) == n {
		slices.SortFunc(piles, func(a, b game.Line) int { return a.Number - b.Number })
		f.Piles = piles
	}
}

// ReadPiles reads and counts the cards of a game with n piles. PlayedAsRows is as for [Form.CheckOrder].
func (f *Form) ReadPiles(n int, playedAsRows func(lines []card.Pile) bool) (piles []card.Pile, err error) {
	piles = make([]card.Pile, len(f.Piles))
	for i, l := range f.Piles {
		if piles[i], err = f.Cards(l); err != nil {
			return nil, err
		}
	}
	switch err := f.CheckOrder(piles, n, playedAsRows); {
	case err != nil:
		return nil, err
	case len(piles) > n:
		return nil, f.Piles[n].Errorf("one pile too many: the game has %d", n)
	case len(piles) < n:
		return nil, f.last().Errorf("only %d piles of %d (an empty pile is a lone colon)", len(piles), n)
	}
	return piles, nil
}

// Check reports the first card counted more or less often than the deck has it.
func (f *Form) Check(deck card.Pile) error { return f.check(deck, f.last()) }

func (f *Form) last() game.Line { return f.Piles[len(f.Piles)-1] }
