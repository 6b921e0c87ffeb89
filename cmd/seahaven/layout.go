package main

import (
	"image"
	"math"

	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// The layout's piles are the ten columns, the work stacks and the ace stacks.
const (
	firstWork = seahaven.Piles
	firstHome = firstWork + seahaven.WorkStacks
	workLeft  = 3 // the column above which the first work stack lies

	footHeight = 66
)

var design = image.Pt(700, 550)

// homeOrder is the order of the ace stacks, and of the suits in the old file.
var homeOrder = [4]card.Suit{card.Hearts, card.Diamonds, card.Clubs, card.Spades}

// lay places the cards as the original does at 700 x 550. A wider window gets
// larger cards before it gets margins, since few piles need all the height.
func lay(p position, size image.Point, zoom float64) table.Layout {
	unit := min(float64(size.X)/700, float64(size.Y)/480)
	pitch := min(float64(size.X)/10, 84*unit)
	at := func(column int, y float64) image.Point {
		x := float64(size.X)/2 + (float64(column)-4.5)*pitch - 25*unit
		return image.Pt(int(math.Round(x)), ui.Scaled(y, unit))
	}
	l := table.Layout{CardSize: image.Pt(ui.Scaled(48, unit), ui.Scaled(66, unit))}
	for i := range seahaven.Piles {
		top := at(i, 100)
		room := size.Y - ui.Scaled(footHeight+4, zoom) - l.CardSize.Y - top.Y
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: top, Column: true,
			Cards: table.Fan(p.Pile(i), 0, top, max(22*unit, table.IndexStep(l.CardSize)), room)})
	}
	for i, c := range p.Work() {
		pile := table.Pile{Place: card.Work1 + card.Place(i), At: at(workLeft+i, 10), Well: table.WorkWell}
		if c != card.None {
			pile.Cards = table.Stack(card.Pile{c}, pile.At, false)
		}
		l.Piles = append(l.Piles, pile)
	}
	for i, column := range [...]int{0, 1, 8, 9} {
		suit := homeOrder[i]
		var home card.Pile
		for r := card.Ace; r <= p.Home(suit); r++ {
			home = append(home, card.New(r, suit))
		}
		l.Piles = append(l.Piles, table.Pile{Place: card.Out, At: at(column, 10),
			Emblem: card.New(card.Ace, suit), Cards: table.Stack(home, at(column, 10), false)})
	}
	return l
}
