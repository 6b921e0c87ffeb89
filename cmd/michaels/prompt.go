package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/michaels"
	"xparlor/x11/scene"
)

// prompt is how far the player is with the next move.
type prompt struct {
	step      step
	picked    table.Spot // the arrow's card
	byMouse   bool
	anyPiled  bool // a piled-up end was clicked, so any card of it that fits may go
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
func (p prompt) words(at position) (prompt, advice words.Message) {
	switch {
	case p.spreading == asking:
		return words.Text("SPREAD"), words.Text("which pile?")
	case p.spreading == showing:
		return words.Text("PILE %d", p.shown+1), words.Text("any key or click returns")
	case p.step == atFrom && at.Won():
		return words.Text("WON"), words.Text("F1 shows the score")
	case p.step == choosing:
		return words.Text("FROM %d", p.picked.Pile+1), words.Text("arrows, then Return")
	case p.step == atTo:
		return words.Text("TO"), words.Text("which pile takes %v?", words.Card(at.Pile(p.picked.Pile)[p.picked.Index]))
	}
	return words.Text("FROM"), words.Text("a card, or a pile from 1 to %d", michaels.Piles)
}

// pileButton is the number above a pile.
func pileButton(pile int) ui.Choice {
	key := scene.Code('1' + pile)
	return ui.Choice{Label: words.Name("Pile %d", pile+1), Key: ui.Plain(key), Intent: view.Key(key)}
}
