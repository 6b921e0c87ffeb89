package main

import (
	"image"
	"slices"

	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
)

// Every layout lists the columns, then the pack, then the removed suits.
func packOf(l table.Layout) int { return len(l.Piles) - 2 }
func outOf(l table.Layout) int  { return len(l.Piles) - 1 }

// packBox returns where a click deals, which includes the margin above the pack. It is empty while that is hidden.
func packBox(l table.Layout) image.Rectangle {
	box := l.Extent(packOf(l))
	box.Min.Y = 0
	return box
}

const suitLength = int(card.King)

// suitsInPlay returns how many suits must be removed in all.
func suitsInPlay(p position) int {
	n := len(p.Pack())
	for _, pile := range p.Piles() {
		n += len(pile)
	}
	return n/suitLength + len(p.Removed())
}

func dealsLeft(p position) int { return len(p.Pack()) / len(p.Piles()) }

func endsInSuit(p position, pile int) bool { return len(p.Run(pile)) == suitLength }

// layPack returns the pack, with each deal a step further on than the one under it.
func layPack(p position, at, step, size image.Point) table.Pile {
	pack := table.Pile{Place: card.Pack, At: at, Size: size, Closed: true}
	for i, c := range slices.Backward(p.Pack()) {
		deal := (len(p.Pack()) - 1 - i) / len(p.Piles())
		pack.Cards = append(pack.Cards, table.Slot{Card: c, At: at.Add(step.Mul(deal)), FaceDown: true})
	}
	return pack
}

// layOut returns the removed suits, each under its king. The place of the next takes a drop
// only when there is a suit to remove, lest it catch cards that are meant for a pile.
func layOut(p position, slots []image.Point, size image.Point) table.Pile {
	out := table.Pile{Place: card.Out, At: slots[0], Size: size, Closed: true}
	for i := range p.Piles() {
		out.Closed = out.Closed && !(endsInSuit(p, i) && out.At.Y >= 0)
	}
	for i, suit := range p.Removed() {
		for r := card.Ace; r <= card.King; r++ {
			out.Cards = append(out.Cards, table.Slot{Card: card.New(r, suit), At: slots[i]})
		}
	}
	return out
}

// suitSlots returns the places of the removed suits in a top row: above the last
// columns, or closer together if they would reach the pack.
func suitSlots(p position, l table.Layout, pack image.Rectangle, right int) (slots []image.Point) {
	suits, columns := suitsInPlay(p), len(p.Piles())
	first := min(pack.Max.X+1, (pack.Min.X+right)/2)
	for i := range suits {
		x := first + (right-first)*i/max(suits-1, 1)
		if suits < columns && l.Piles[columns-suits].At.X >= first {
			x = l.Piles[columns-suits+i].At.X
		}
		slots = append(slots, image.Pt(x, pack.Min.Y))
	}
	return slots
}
