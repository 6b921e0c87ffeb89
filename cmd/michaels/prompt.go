package main

import (
	"fmt"

	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/michaels"
)

// prompt is how far the player is with the next move.
type prompt struct {
	step      step
	picked    table.Spot // the arrow's card
	byMouse   bool
	spreading spreading
	shown     int // the pile that is spread for a look
}

type step uint8

const (
	atFrom   step = iota
	choosing      // a pile is picked, and the arrow moves in it
	atTo
)

type spreading uint8

const (
	notSpreading spreading = iota
	asking
	showing
)

// words returns the prompt, and a few words on how to answer it.
func (p prompt) words(at position) (prompt, advice string) {
	switch {
	case p.spreading == asking:
		return "SPREAD", "which pile?"
	case p.spreading == showing:
		return fmt.Sprintf("PILE %d", p.shown+1), "any key or click returns"
	case p.step == atFrom && at.Won():
		return "WON", "F1 shows the score"
	case p.step == choosing:
		return fmt.Sprintf("FROM %d", p.picked.Pile+1), "arrows, then Return"
	case p.step == atTo:
		return "TO", fmt.Sprintf("which pile takes %s?", cards.Name(at.Pile(p.picked.Pile)[p.picked.Index]))
	}
	return "FROM", fmt.Sprintf("a card, or a pile from 1 to %d", michaels.Piles)
}
