package cards

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/game/card"
)

// Hand is where the keyboard's cursor is, and the first of the cards that are picked up. Either may be nil.
type Hand struct{ At, Held *table.Spot }

// Outline describes a table as piles of the cards in sight, each with its moves.
func Outline[P game.Position[P, card.Move]](l table.Layout, s view.Snapshot[P, card.Move], hand Hand, describe func(P, card.Move) words.Message) ui.Node {
	moves := map[table.Spot][]ui.Choice{}
	for _, m := range view.Playable(s) {
		if from, found := l.Source(m); found {
			moves[from] = append(moves[from], ui.Choice{Label: words.Series(describe(s.Position, m), route(m)), Intent: Move(m)})
		}
	}
	marked, isMarked := l.Source(s.Mark.Move)
	root := ui.Node{Role: ui.TableRole, Name: s.Name()}
	for i, pile := range l.Piles {
		node, hidden := ui.Node{Role: ui.PileRole, Name: pileName(pile), Bounds: l.Extent(i)}, 0
		for j, slot := range pile.Cards {
			spot := table.Spot{Pile: i, Index: j}
			if slot.FaceDown && node.Children == nil {
				hidden, node.Actions = hidden+1, moves[spot]
				continue
			}
			node.Children = append(node.Children, ui.Node{Role: ui.CardRole, Name: nameOf(slot), Bounds: l.Bounds(spot), Actions: moves[spot], Minor: Move(l.MoveTo(spot, card.Work)),
				State: ui.Focused.If(hand.At != nil && *hand.At == spot) | ui.Selected.If(hand.Held != nil && hand.Held.Pile == i && hand.Held.Index <= j) |
					ui.Marked.If(isMarked && s.Mark.Kind != view.NoMark && marked == spot)})
		}
		node.State = ui.Focused.If(hand.At != nil && hand.At.Pile == i && node.Children == nil)
		if hidden > 0 {
			node.Value = words.Counted("%d card face down", "%d cards face down").With(hidden)
		} else if len(pile.Cards) == 0 {
			node.Value = words.Name("empty")
		}
		node.Summary = words.Series(node.Value, runsOf(pile))
		root.Bounds, root.Children = root.Bounds.Union(node.Bounds), append(root.Children, node)
	}
	return root
}

// nameOf names a card. One that lies face down on the others has been dealt in a game elsewhere, and is yet to be named.
func nameOf(slot table.Slot) words.Message {
	if slot.FaceDown {
		return words.Name("an unknown card")
	}
	return words.Card(slot.Card)
}

// route names the piles that a move is between, for a player who cannot see where its cards are.
func route(m card.Move) words.Message {
	numbered := func(p card.Place) bool { return p < card.Work1 }
	switch {
	case numbered(m.From) && numbered(m.To):
		return words.Name("from pile %d to pile %d", int(m.From)+1, int(m.To)+1)
	case numbered(m.From):
		return words.Name("from pile %d", int(m.From)+1)
	case numbered(m.To) && m.From != card.Pack:
		return words.Name("to pile %d", int(m.To)+1)
	}
	return words.Message{}
}

// runsOf names the cards of a pile that are in sight, with each run in one suit as one name.
func runsOf(p table.Pile) words.Message {
	follows := func(a, b card.Card) bool { return b.Precedes(a) }
	if p.Emblem != card.None {
		follows = card.Card.Precedes
	}
	var runs []words.Message
	open := p.Cards
	for len(open) > 0 && open[0].FaceDown {
		open = open[1:]
	}
	for len(open) > 0 {
		n := 1
		for n < len(open) && !open[n].FaceDown && follows(open[n-1].Card, open[n].Card) {
			n++
		}
		name := nameOf(open[0])
		if n > 1 {
			name = words.Run(open[0].Card, open[n-1].Card)
		}
		runs, open = append(runs, name), open[n:]
	}
	return words.Series(runs...)
}

func pileName(p table.Pile) words.Message {
	switch {
	case p.Place == card.Pack:
		return words.Name("Pack")
	case p.Emblem != card.None:
		return words.Name("Ace stack, %v", words.Suit(p.Emblem.Suit()))
	case p.Place == card.Out:
		return words.Name("Removed suits")
	case p.Place >= card.Work1:
		return words.Name("Work stack %d", int(p.Place-card.Work1)+1)
	}
	return words.Name("Pile %d", int(p.Place)+1)
}
