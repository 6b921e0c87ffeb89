package seahaven

import (
	"fmt"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
)

// String returns the position as Freecell Solver reads it.
func (p Position) String() string {
	var b strings.Builder
	b.WriteString("Foundations:")
	for _, s := range []card.Suit{card.Hearts, card.Diamonds, card.Clubs, card.Spades} {
		fmt.Fprintf(&b, " %v-%v", s, p.home[s])
	}
	fmt.Fprintf(&b, "\nFreecells:%v\n", card.Pile(p.work[:]))
	for _, pile := range p.piles {
		fmt.Fprintf(&b, ":%v\n", pile)
	}
	return b.String()
}

const foundations, freecells = "Foundations", "Freecells"

var labels = map[string]string{
	"foundations": foundations, "foundation": foundations, "founds": foundations,
	"freecells": freecells, "free cells": freecells, "fc": freecells,
}

// Parse reads a position and makes its automatic moves.
func Parse(lines []game.Line) (Position, error) {
	p, err := readTable(lines)
	return p.started(), err
}

func readTable(lines []game.Line) (p Position, err error) {
	if lines, err = fromSolver(lines); err != nil {
		return p, err
	}
	form, err := cardtext.Read(lines, labels)
	if err != nil {
		return p, err
	}
	if err := p.readHome(form, form.Labelled[foundations]); err != nil {
		return p, err
	}
	if err := p.readWork(form, form.Labelled[freecells]); err != nil {
		return p, err
	}
	if err := form.ReadPiles(p.piles[:]); err != nil {
		return p, err
	}
	return p, form.Check(card.Deck())
}

// dashes undoes what word processors make of a hyphen.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

func (p *Position) readHome(form *cardtext.Form, l game.Line) error {
	for word := range strings.FieldsSeq(dashes.Replace(l.Text)) {
		suitText, rankText, _ := strings.Cut(word, "-")
		suit, suitErr := card.ParseSuit(suitText)
		rank, rankErr := card.ParseRank(rankText)
		if suitErr != nil || rankErr != nil {
			return l.Errorf("%.20q is not an ace stack such as H-0 or S-Q", word)
		}
		p.home[suit] = max(p.home[suit], rank)
		form.CountSuit(l, card.New(rank, suit))
	}
	return nil
}

func (p *Position) readWork(form *cardtext.Form, l game.Line) (err error) {
	for i, word := range strings.Fields(dashes.Replace(l.Text)) {
		if i == WorkStacks {
			return l.Errorf("more than %d work stacks", WorkStacks)
		}
		if word != "-" && word != "*" {
			if p.work[i], err = form.Card(l, word); err != nil {
				return err
			}
		}
	}
	return nil
}
