package main

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/spider/internal/period"
	"xparlor/game/card"
)

// The original's measures.
const (
	originalMargin = 1
	originalStep   = 16
	originalTopRow = 97
)

// layOriginal lays the table out on an OSD of a size. A hidden top row lies above it.
func layOriginal(p position, osd image.Point, topRow bool, hand cursor) table.Layout {
	l, top, span := table.Layout{CardSize: period.CardSize}, originalMargin, osd.X-period.CardSize.X-originalMargin
	if topRow {
		top += originalTopRow
	}
	room := max(osd.Y-originalMargin-l.CardSize.Y-top, 0)
	for i, cards := range p.Piles() {
		pile := table.Pile{Place: card.Place(i), At: image.Pt(originalMargin+span*i/max(len(p.Piles())-1, 1), top), Column: true}
		selected, steps := len(cards), len(cards)-1
		if i == hand.pile && hand.selected > 0 {
			selected, steps = len(cards)-hand.selected, len(cards)
		}
		for j, c := range cards {
			step := j
			if j >= selected {
				step++
			}
			drop := min(step*originalStep, step*room/max(steps, 1))
			pile.Cards = append(pile.Cards, table.Slot{Card: c, At: pile.At.Add(image.Pt(0, drop)), FaceDown: j < p.FaceDown(i)})
		}
		l.Piles = append(l.Piles, pile)
	}
	pack := ui.Box(originalMargin, top-originalTopRow, l.CardSize.X, l.CardSize.Y)
	l.Piles = append(l.Piles, layPack(p, pack.Min, image.Point{}, l.CardSize), layOut(p, suitSlots(p, l, pack, originalMargin+span), l.CardSize))
	return l
}
