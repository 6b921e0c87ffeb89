package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

// cursor is the remote control's hand.
type cursor struct {
	pile     int
	onPack   bool
	selected int // cards at the pile's end
}

func (k cursor) selection(p position) table.Spot {
	return table.Spot{Pile: k.pile, Index: len(p.Piles()[k.pile]) - k.selected}
}

// spot returns the card or the empty place at which the hand points.
func (k cursor) spot(l table.Layout) table.Spot {
	if k.onPack {
		return l.End(packOf(l))
	}
	return l.End(k.pile)
}

func (k cursor) moveTo(p position, to card.Place) card.Move {
	return card.Move{Card: p.Piles()[k.pile][k.selection(p).Index], From: card.Place(k.pile), To: to}
}

func (k *cursor) ok(p position) ui.Intent {
	switch {
	case k.onPack || p.Won():
		return deal(p)
	case k.selected > 0:
		k.selected = 0
	case len(p.Run(k.pile)) == 0:
		return view.Say{Text: words.Text("This pile is empty.")}
	default:
		k.selected = len(p.Run(k.pile))
	}
	return nil
}

func deal(p position) ui.Intent {
	if p.Won() {
		return view.NewGame
	}
	return cards.Move(dealing)
}

func (k *cursor) up(p position, held bool) ui.Intent {
	switch {
	case k.selected == 0:
		k.onPack = true
	case k.selected < len(p.Run(k.pile)):
		k.selected++
	case !held || k.selected < int(card.King):
		return cards.Move(k.moveTo(p, card.Out))
	}
	return nil
}

func (k *cursor) down() { k.onPack, k.selected = false, max(k.selected-1, min(k.selected, 1)) }

// sideways goes one pile to the left or right, or takes the selection to the next that will have it.
func (k *cursor) sideways(p position, by int) ui.Intent {
	piles := len(p.Piles())
	switch {
	case k.onPack:
		k.onPack = false
		return nil
	case k.selected == 0:
		k.pile = min(max(k.pile+by, 0), piles-1)
		return nil
	}
	for to := k.pile + by; to >= 0 && to < piles; to += by {
		if m := k.moveTo(p, card.Place(to)); cards.Allows(p, m) {
			return cards.Move(m)
		}
	}
	refusal := words.Text("No pile to the right takes %v.")
	if by < 0 {
		refusal = words.Text("No pile to the left takes %v.")
	}
	return view.Say{Text: refusal.With(words.Card(k.moveTo(p, 0).Card))}
}

// byDigit selects a pile's run, or moves there as much of the selection as it takes.
func (k *cursor) byDigit(p position, pile int) ui.Intent {
	switch {
	case pile >= len(p.Piles()):
		return nil
	case k.selected == 0 || k.onPack:
		*k = cursor{pile: pile}
		return k.ok(p)
	case pile == k.pile && k.selected == suitLength:
		return cards.Move(k.moveTo(p, card.Out))
	case pile == k.pile:
		k.selected = 0
		return nil
	}
	m := k.moveTo(p, card.Place(pile))
	for ; k.selected > 0; k.selected-- {
		if part := k.moveTo(p, m.To); cards.Allows(p, part) {
			m = part
			break
		}
	}
	k.selected = 0
	return cards.Move(m)
}

// dealing is the move that deals from the pack.
var dealing = card.Move{From: card.Pack}
