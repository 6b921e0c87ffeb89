package main

import (
	"image"
	"math"

	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// The layout's piles are the ten columns, the work stacks and the ace stacks.
const (
	firstWork = seahaven.Piles
	firstHome = firstWork + seahaven.WorkStacks
	workLeft  = 3 // the column above which the first work stack lies
)

// homeOrder is the order of the ace stacks, and of the suits in the old file.
var homeOrder = [4]card.Suit{card.Hearts, card.Diamonds, card.Clubs, card.Spades}

// grid is where a look puts the two rows of ten columns.
type grid struct {
	card         image.Point
	left, pitch  float64
	upper, lower int // the tops of the rows
	foot         int // which piles stay clear of
	// A long pile closes from the usual step to the least. Then its last card
	// goes past the foot by as much as the overhang, and only then does it close further.
	step, leastStep float64
	overhang        int
}

func (g grid) at(column, y int) image.Point {
	return image.Pt(int(math.Round(g.left+float64(column)*g.pitch)), y)
}

func (g grid) fan(pile card.Pile, top image.Point) []table.Slot {
	room := g.foot - g.card.Y - top.Y
	step := max(min(float64(room)/float64(max(len(pile)-1, 1)), g.step), g.leastStep)
	return table.Fan(pile, 0, top, step, room+g.overhang)
}

func (g grid) lay(p position) table.Layout {
	l := table.Layout{CardSize: g.card}
	for i := range seahaven.Piles {
		top := g.at(i, g.lower)
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: top, Column: true, Cards: g.fan(p.Pile(i), top)})
	}
	for i, c := range p.Work() {
		pile := table.Pile{Place: card.Work1 + card.Place(i), At: g.at(workLeft+i, g.upper), Well: table.WorkWell}
		if c != card.None {
			pile.Cards = table.Stack(card.Pile{c}, pile.At, false)
		}
		l.Piles = append(l.Piles, pile)
	}
	for i, column := range [...]int{0, 1, 8, 9} {
		suit, at := homeOrder[i], g.at(column, g.upper)
		var home card.Pile
		for r := card.Ace; r <= p.Home(suit); r++ {
			home = append(home, card.New(r, suit))
		}
		l.Piles = append(l.Piles, table.Pile{Place: card.Out, At: at,
			Emblem: card.New(card.Ace, suit), Cards: table.Stack(home, at, false)})
	}
	return l
}
