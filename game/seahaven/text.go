package seahaven

import (
	"fmt"
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
	"xparlor/game/internal/textform"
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

var labels = []cardtext.Label{cardtext.Foundations, cardtext.Freecells}

// Parse reads a position and makes its automatic moves.
func Parse(text game.Text) (Position, error) {
	lines, err := cardtext.Lines(text, labels...)
	if err != nil {
		return Position{}, err
	}
	form, err := readForm(lines)
	if err != nil {
		return Position{}, err
	}
	form.TakeBlanksAsPiles(text, Piles)
	p, err := readTable(form)
	return p.started(), err
}

func readForm(lines []game.Line) (*cardtext.Form, error) {
	lines, err := fromSolver(lines)
	if err != nil {
		return nil, err
	}
	return cardtext.Read(lines, labels...)
}

func readTable(form *cardtext.Form) (p Position, err error) {
	homeLine := form.Labelled[cardtext.Foundations]
	if err := p.readHome(form, homeLine); err != nil {
		return p, err
	}
	if err := p.readWork(form, form.Labelled[cardtext.Freecells]); err != nil {
		return p, err
	}
	piles, err := form.ReadPiles(Piles, playedAsRows)
	if err != nil {
		return p, err
	}
	if len(form.Marked) == 0 && !fromPlay(piles) && fromPlay(cardtext.Reversed(piles)) {
		return p, form.LooksReversed()
	}
	p.piles = [Piles]card.Pile(piles)
	if homeLine.Text == "" && !form.Empty() {
		p.implyHome(form)
	}
	return p, form.Check(card.Deck())
}

// fromPlay reports whether piles could come from a deal: beyond its depth, they only hold runs.
func fromPlay(piles []card.Pile) bool {
	return !slices.ContainsFunc(piles, func(pile card.Pile) bool { return len(pile)-len(pile.Run()) >= dealtDepth })
}

// playedAsRows reports whether lines make as much sense as rows as they do as piles.
func playedAsRows(lines []card.Pile) bool {
	deep := lines[min(dealtDepth, len(lines))-1:]
	onlyRuns := cardtext.RunsDown(deep) == len(slices.Concat(deep[1:]...))
	return !fromPlay(lines) || onlyRuns && cardtext.RunsDown(lines) >= cardtext.RunsAlong(lines)
}

// implyHome takes the cards that are missing from each ace up to be on the ace stacks.
func (p *Position) implyHome(form *cardtext.Form) {
	for _, c := range card.Deck() {
		if form.Count(c) == 0 && p.takesHome(c) {
			form.Imply(c)
		}
	}
}

func (p *Position) readHome(form *cardtext.Form, l game.Line) error {
	for word := range strings.FieldsSeq(textform.Dashes.Replace(l.Text)) {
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
	for i, word := range strings.Fields(textform.Dashes.Replace(l.Text)) {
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
