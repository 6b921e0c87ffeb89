package main

import (
	"xparlor/cmd/internal/view/table"
	"xparlor/game/seahaven"
	"xparlor/x11/scene"
)

// cursor is the keyboard's hand. It shows from the first key until the next click.
type cursor struct {
	shown   bool
	at      table.Spot
	holding bool // by the keyboard, or by a click
	held    table.Spot
}

// visible reports whether there is a cursor to draw. A won table and a review have no use for one.
func (k cursor) visible(s snapshot) bool { return k.shown && !s.Won && !s.Reviewing }

// hold picks up the cards at a spot, if there are any that a player may move.
func (k *cursor) hold(spot table.Spot) {
	k.held, k.holding = spot, spot.Index >= 0 && spot.Pile < firstHome
}

// reset puts the cursor on the end of its pile, where there is always a spot.
func (k *cursor) reset(l table.Layout) { k.at, k.holding = l.End(k.at.Pile), false }

// step moves the cursor. Up climbs a pile and then goes to the work stacks; with
// cards in hand it goes there at once.
func (k *cursor) step(l table.Layout, key scene.Code) {
	pile, first, count := k.at.Pile, 0, seahaven.Piles
	onWork := pile >= firstWork
	if onWork {
		first, count = firstWork, seahaven.WorkStacks
	}
	switch {
	case key == scene.Left:
		k.at = l.End(first + (pile-first+count-1)%count)
	case key == scene.Right:
		k.at = l.End(first + (pile-first+1)%count)
	case key == scene.Down && onWork:
		k.at = l.End(workLeft + pile - firstWork)
	case key == scene.Down:
		k.at.Index = min(k.at.Index+1, l.End(pile).Index)
	case onWork:
	case k.at.Index > 0 && !k.holding:
		k.at.Index--
	default:
		k.at = l.End(firstWork + min(max(pile-workLeft, 0), seahaven.WorkStacks-1))
	}
}

// nextWork goes to the next work stack that is of use: a free one with cards in hand, and otherwise one with a card.
func (k *cursor) nextWork(l table.Layout) {
	from := max(k.at.Pile-firstWork+1, 0)
	for i := range seahaven.WorkStacks {
		if spot := l.End(firstWork + (from+i)%seahaven.WorkStacks); spot.Index < 0 == k.holding {
			k.at = spot
			return
		}
	}
}
