package main

import (
	"image"
	"math"

	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

const (
	fanned     = 15 // later cards are piled on the fifteenth
	headHeight = 36
	footHeight = 72
)

var design = image.Pt(660, 540)

func lay(p position, size image.Point, zoom float64) table.Layout {
	top := ui.Scaled(headHeight, zoom)
	height := size.Y - top - ui.Scaled(footHeight, zoom)
	unit := min(float64(size.X)/660, float64(height)/432)
	pitch := min(float64(size.X)/7.3, 124*unit)
	l := table.Layout{CardSize: image.Pt(ui.Scaled(64, unit), ui.Scaled(88, unit))}
	for i := range michaels.Piles {
		at := image.Pt(int(math.Round(float64(size.X)/2+float64(i-3)*pitch-32*unit)), top)
		pile := p.Pile(i)
		slots := table.Fan(pile[:min(len(pile), fanned)], 0, at, table.IndexStep(l.CardSize), height-l.CardSize.Y*4/3)
		if len(pile) > fanned {
			slots = append(slots, table.Stack(pile[fanned:], slots[fanned-1].At, false)...)
		}
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: at, Cards: slots, Column: true})
	}
	return l
}

// stage is the part of the window between the piles' numbers and the controls.
func stage(size image.Point, zoom float64) image.Rectangle {
	top := ui.Scaled(headHeight, zoom)
	return ui.Box(0, top, size.X, size.Y-top-ui.Scaled(footHeight, zoom))
}

// numberBox is where the number above a pile is.
func numberBox(l table.Layout, pile int, zoom float64) image.Rectangle {
	return ui.Box(l.Piles[pile].At.X, ui.Scaled(6, zoom), l.CardSize.X, ui.Scaled(24, zoom))
}

// spreadOut lays a pile from left to right in an area, in as many rows as it
// takes to show each card's index. It returns the cards and a panel for them.
func spreadOut(cards card.Pile, cardSize image.Point, area image.Rectangle) (table.Layout, image.Rectangle) {
	margin, rowHeight := cardSize.X/5, cardSize.Y*4/3
	room := max(area.Dx()-4*margin-cardSize.X, 1)
	mostInRow := room/max(cardSize.X*2/3, 1) + 1
	rows := max((len(cards)+mostInRow-1)/mostInRow, 1)
	inRow := max((len(cards)+rows-1)/rows, 1)
	step := min(room/max(inRow-1, 1), cardSize.X+margin/2)
	panel := ui.Centered(area, (inRow-1)*step+cardSize.X+2*margin, rows*rowHeight+margin)

	slots := make([]table.Slot, len(cards))
	for i, c := range cards {
		slots[i] = table.Slot{Card: c, At: panel.Min.Add(image.Pt(margin+i%inRow*step, i/inRow*rowHeight+rowHeight-cardSize.Y))}
	}
	return table.Layout{CardSize: cardSize, Piles: []table.Pile{{Cards: slots}}}, panel
}
