package main

import (
	"xparlor/cmd/internal/table"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

func (v *view) Handle(e scene.Event) bool {
	l := v.Table.Layout()
	switch e := e.(type) {
	case scene.Key:
		return !e.Ctrl && v.press(e)
	case scene.Press:
		// The tab deals even before the row has slid in.
		if e.Button == scene.LeftButton && (e.At.In(packBox(l)) || v.rowNow < 1 && e.At.In(tabBox(l, v.geometry()))) {
			v.deal()
			return true
		}
		v.selected = 0
	}
	// The second half of a double click would move the card that the first uncovered.
	g := v.Table.Handle(e, v.Now())
	if g.Kind == table.NoGesture || g.Kind == table.DoubleClick || g.Spot.Pile >= packOf(l) || g.Spot.Index < 0 {
		return true
	}
	switch err := v.Position().Movable(g.Spot.Pile, g.Spot.Index); {
	case err != nil:
		v.Refuse(err)
	case g.Kind == table.Drop:
		v.playByMouse(l.MoveTo(g.Spot, l.Piles[g.To].Place))
	default:
		v.click(g.Spot)
	}
	return true
}

// lift lets any open card be picked up, so that the rules can say why it may not move.
func (v *view) lift(spot table.Spot) (table.Spot, bool) {
	l := v.Table.Layout()
	return spot, spot.Pile < packOf(l) && !l.Slot(spot).FaceDown
}

func (v *view) playByMouse(m card.Move) {
	if v.Play(m) && m.To != card.Out {
		v.cursor = cursor{pile: int(m.To)}
	}
}

func (v *view) click(spot table.Spot) {
	p, l := v.Position(), v.Table.Layout()
	head := table.Spot{Pile: spot.Pile, Index: len(p.Piles()[spot.Pile]) - len(p.Run(spot.Pile))}
	if out := l.MoveTo(head, card.Out); v.Allows(out) {
		v.Play(out)
		return
	}
	// The cards from the one clicked, unless the whole run has a better place.
	m, rank := v.bestMove(spot)
	if whole, wholeRank := v.bestMove(head); wholeRank > rank {
		m, rank = whole, wholeRank
	}
	if rank == nowhere {
		v.NoPileTakes(spot)
	} else {
		v.playByMouse(m)
	}
}

// fit is how well a pile suits some cards.
type fit uint8

const (
	nowhere fit = iota
	onEmpty
	onAnySuit
	onOwnSuit
)

// bestMove looks to the right first, so that clicking again tries the next pile.
func (v *view) bestMove(from table.Spot) (best card.Move, bestFit fit) {
	piles := v.Position().Piles()
	for offset := range piles {
		to := (from.Pile + offset) % len(piles)
		m, f := v.Table.Layout().MoveTo(from, card.Place(to)), onAnySuit
		switch top := piles[to].Top(); {
		case !v.Allows(m), top == card.None && from.Index == 0:
			f = nowhere
		case top == card.None:
			f = onEmpty
		case m.Card.Precedes(top):
			f = onOwnSuit
		}
		if f > bestFit {
			best, bestFit = m, f
		}
	}
	return best, bestFit
}
