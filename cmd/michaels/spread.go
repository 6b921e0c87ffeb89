package main

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/game/card"
)

// spreadRow is where the original's spread starts: below every index, so that the ends of all piles stay in sight.
const spreadRow = originalFanned + 1

// spread lays a pile out from left to right. It returns the cards and a panel for them.
func (p plan) spread(cards card.Pile) (table.Layout, image.Rectangle) {
	if !p.cells {
		return spreadOut(cards, p.card, p.area)
	}
	// Each card shows two cells, so that no two ranks touch. A long pile takes a second row.
	const pitch, inRow, rowHeight = 2, (period.Columns - 2) / 2, 6
	slots, rows := make([]table.Slot, len(cards)), (len(cards)+inRow-1)/inRow
	top, first := spreadRow-(rows-1)*rowHeight, (period.Columns-pitch*min(len(cards), inRow)-1)/2
	for i, c := range cards {
		slots[i] = table.Slot{Card: c, At: period.At(first+i%inRow*pitch, top+1+i/inRow*rowHeight)}
	}
	return table.Layout{CardSize: period.NarrowSize, Piles: []table.Pile{{Cards: slots}}}, period.Cells(period.At(0, top), period.Columns, promptRow-top)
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
