package spider

import (
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/movetext"
	"xparlor/game/internal/rule"
	"xparlor/game/internal/textform"
)

// byCount is a move as other solvers write it: from, to, and how many cards.
var byCount = lazy.Regexp(`(?i)^(?:move:? )?(\d+) (\d+|out) (\d+)$`)

// ParseMoves reads a file of moves, which must be legal from start. A move may be
// given by its card, or as two piles and a count.
func ParseMoves(start Position, text game.Text) ([]card.Move, error) {
	counting := false
	parse := func(p Position, text string) (m card.Move, err error) {
		parts := byCount().FindStringSubmatch(text)
		_, byCard := card.Named(textform.FirstWord(text))
		if parts != nil {
			m, err = p.moveByCount(parts[1], parts[2], parts[3])
		} else if m, err = card.ParseMove(text); err != nil && !byCard && !strings.EqualFold(textform.FirstWord(text), "see") {
			err = game.Errorf("%.40q is not a move such as 7H 2 5, or from, to and a count, such as 2 5 1", text)
		}
		counting = counting || parts != nil && err == nil
		if err == nil && (parts != nil || counting && m.From == card.Pack) {
			err = p.checkNoSuitWaits(m)
		}
		return m, err
	}
	isDeal := func(word string) bool { return strings.EqualFold(word, "deal") }
	return movetext.Notation[Position, card.Move]{Parse: parse, Starts: isDeal, Parts: movetext.CardParts}.Read(start, text.Content())
}

func (p Position) moveByCount(from, to, count string) (m card.Move, err error) {
	if m.From, err = card.ParsePlace(from); err != nil {
		return m, err
	}
	if m.To, err = card.ParsePlace(to); err != nil {
		return m, err
	}
	if err := rule.Exists(p.piles, m.From); err != nil {
		return m, err
	}
	pile := p.piles[m.From]
	n, _ := strconv.Atoi(count)
	if n < 1 || n > len(pile) {
		return m, game.Errorf("pile %v cannot give a count of %.9s, as it holds %d", m.From, count, len(pile))
	}
	m.Card = pile[len(pile)-n]
	return m, p.Movable(int(m.From), len(pile)-n) // the card alone could name a twin above it
}

// checkNoSuitWaits refuses a move that depends on whether a whole suit is still there.
// Most programs remove one by themselves, and a count does not tell which cards it means.
func (p Position) checkNoSuitWaits(m card.Move) error {
	for i := range p.piles {
		at, run := card.Place(i), p.Run(i)
		if len(run) == int(card.King) && m.To != card.Out && (m.From == at || m.From == card.Pack) {
			return game.Errorf("this could come before or after the whole suit on pile %v is removed: write %v first, or name the cards",
				at, card.Move{Card: run[0], From: at, To: card.Out})
		}
	}
	return nil
}
