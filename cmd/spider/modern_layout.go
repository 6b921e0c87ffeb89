package main

import (
	"image"
	"math"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
)

// The modern table's proportions.
const (
	cardAspect = 96.0 / 71
	cardShare  = 0.945 // of the distance from one pile to the next
	widestGap  = 1.22  // that distance at most, in widths of a card
	leastDepth = 3.4   // of the table, in heights of a card
	rowDepth   = 0.8   // and how much more with a top row

	// A long fan first closes evenly to this part of its step, at which a smaller index can still be read.
	tightestStep = 0.42
	hiddenSaving = 0.8 // of a step, for each face-down card of such a fan
)

func cardOfWidth(width float64) image.Point {
	return image.Pt(ui.Scaled(width, 1), ui.Scaled(width, cardAspect))
}

func marginOf(area image.Rectangle) int { return max(min(area.Dx()/150, area.Dy()/70), 1) }

// columns returns the size of the cards, and the left edge of each of some piles that share an area
// which is to be at least some cards deep.
func columns(piles int, area image.Rectangle, depth float64) (size image.Point, lefts []int) {
	width := min(float64(area.Dx())/(float64(piles-1)/cardShare+1), float64(area.Dy())/depth/cardAspect)
	pitch := min((float64(area.Dx())-width)/float64(max(piles-1, 1)), widestGap*width)
	for i := range piles {
		lefts = append(lefts, area.Min.X+int(math.Round((float64(area.Dx())-width)/2+(float64(i)-float64(piles-1)/2)*pitch)))
	}
	return cardOfWidth(width), lefts
}

// layModern lays the table out in an area. With no top row, the pack and the removed suits lie
// small down its left side, so that the piles have all its height and never need to make way.
func layModern(p position, area image.Rectangle, topRow bool) table.Layout {
	margin := marginOf(area)
	area = area.Inset(margin)
	field, small := area, cardOfWidth(min(float64(area.Dx())/21, float64(area.Dy())/9))
	depth := leastDepth + rowDepth
	if !topRow {
		field.Min.X, depth = field.Min.X+small.X+margin*3/2, leastDepth
	}
	size, lefts := columns(len(p.Piles()), field, depth)
	if topRow {
		field.Min.Y += size.Y + margin*3/2
	}
	l := table.Layout{CardSize: size}
	for i, cards := range p.Piles() {
		at := image.Pt(lefts[i], field.Min.Y)
		room, step := field.Max.Y-size.Y-at.Y, table.IndexStep(size)
		even := float64(room) / max(float64(len(cards)-1)-float64(p.FaceDown(i))*hiddenSaving, 1)
		fan := table.Fan(cards, p.FaceDown(i), at, min(max(even, tightestStep*step), step), room)
		for j := range len(cards) - len(p.Run(i)) {
			fan[j].Shaded = true
		}
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: at, Column: true, Cards: fan})
	}
	if topRow {
		// With few piles, the top row is wider than they are.
		left := max(min(lefts[0], (area.Min.X+area.Max.X)/2-3*size.X), area.Min.X)
		pack := layPack(p, image.Pt(left, area.Min.Y), image.Pt(max(size.X/11, 1), 0), size)
		l.Piles = append(l.Piles, pack)
		l.Piles = append(l.Piles, layOut(p, modernSuitSlots(p, l, area), size))
		return l
	}
	// The suits rise from the bottom corner, above their count, as the pack dwindles in the top one.
	suits := suitsInPlay(p)
	step, slots := min(small.Y*2/5, (area.Dy()/2-small.Y)/suits), make([]image.Point, suits)
	for i := range slots {
		slots[i] = image.Pt(area.Min.X, area.Max.Y-captionHeight(small)-small.Y-step*max(len(p.Removed())-1-i, 0))
	}
	l.Piles = append(l.Piles, layPack(p, area.Min, image.Pt(0, max(small.Y/9, 1)), small), layOut(p, slots, small))
	return l
}

// modernSuitSlots returns the places in a top row, which ends as far from an area's side as it starts.
func modernSuitSlots(p position, l table.Layout, area image.Rectangle) []image.Point {
	pack := l.Piles[len(p.Piles())].At
	return suitSlots(p, l, ui.Box(pack.X, pack.Y, 2*l.CardSize.X, l.CardSize.Y), area.Min.X+area.Max.X-pack.X-l.CardSize.X)
}

// unshadeEnd lights the run at the end of some cards, so that a card is shaded only once another has landed on it.
func unshadeEnd(cards []table.Slot) {
	for i := len(cards) - 1; i >= 0 && (i == len(cards)-1 || cards[i+1].Card.Precedes(cards[i].Card)); i-- {
		cards[i].Shaded = false
	}
}

// captionHeight returns the room for the words under a small card.
func captionHeight(small image.Point) int { return max(small.Y/4, 12) }

// layWon returns a won game's suits, fanned side by side above room for the result.
func layWon(p position, area image.Rectangle) table.Layout {
	area = area.Inset(2 * marginOf(area))
	area.Max.Y -= area.Dy() / 4
	size, lefts := columns(len(p.Removed()), area, leastDepth)
	l, step := table.Layout{CardSize: size}, min(int(table.IndexStep(size)), (area.Dy()-size.Y)/(suitLength-1))
	for i, suit := range p.Removed() {
		pile := table.Pile{At: image.Pt(lefts[i], area.Min.Y)}
		for j := range suitLength {
			pile.Cards = append(pile.Cards, table.Slot{Card: card.New(card.King-card.Rank(j), suit), At: pile.At.Add(image.Pt(0, j*step))})
		}
		l.Piles = append(l.Piles, pile)
	}
	return l
}

// oneByOne returns the layouts through which a deal or a removal goes, a card at a time.
func oneByOne(before, after table.Layout, m card.Move) (steps []table.Layout) {
	shuttle := func(from, to int) {
		last := steps[len(steps)-1]
		last.Piles = slices.Clone(last.Piles)
		last.Piles[from].Cards = last.Piles[from].Cards[:len(last.Piles[from].Cards)-1]
		last.Piles[to].Cards = after.Piles[to].Cards[:len(last.Piles[to].Cards)+1]
		steps = append(steps, last)
	}
	steps = append(steps, before)
	if m.From == card.Pack {
		for pile := range packOf(after) - 1 {
			shuttle(packOf(after), pile)
		}
	} else {
		for range suitLength - 1 {
			shuttle(int(m.From), outOf(after))
		}
	}
	return append(steps, after)
}
