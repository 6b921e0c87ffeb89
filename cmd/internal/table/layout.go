// Package table is piles of cards that can be seen, dragged and animated.
//
// A game lays a position out as a [Layout], which is plain geometry. A [Table]
// draws layouts, flies cards from one layout to the next, and turns the mouse
// into a [Gesture]. It knows no rule: the game decides what a gesture means.
// The mouse always meets the latest layout, wherever the cards still seem to be.
package table

import (
	"image"
	"image/color"
	"math"
	"slices"

	"xparlor/game/card"
)

// Layout is where every card lies. A game's layouts list the same piles in the
// same order.
type Layout struct {
	CardSize image.Point
	Piles    []Pile
}

// Pile is a place on the table and its cards.
type Pile struct {
	Place  card.Place
	At     image.Point
	Cards  []Slot
	Well   color.NRGBA // the colour of the empty place
	Emblem card.Card   // if set, its suit marks the empty place
	Column bool        // it takes cards dropped anywhere below it
	Closed bool        // it takes no dropped cards
}

// Slot is a card as it lies.
type Slot struct {
	Card     card.Card
	At       image.Point
	FaceDown bool
}

// Spot is a card of a layout. In an empty pile its Index is -1.
type Spot struct{ Pile, Index int }

// Stack returns cards that lie squarely on each other.
func Stack(cards card.Pile, at image.Point, faceDown bool) []Slot {
	slots := make([]Slot, len(cards))
	for i, c := range cards {
		slots[i] = Slot{c, at, faceDown}
	}
	return slots
}

// IndexStep returns the least step of a fan that shows each card's index whole.
func IndexStep(cardSize image.Point) float64 {
	if cardSize.X < 36 { // small cards have a larger index
		return 0.39 * float64(cardSize.Y)
	}
	return 0.25 * float64(cardSize.Y)
}

// Fan returns cards fanned downwards by step, so that the last starts no further
// down than room. To fit, it closes up what tells least first: face-down cards,
// then the middle of runs, then all.
func Fan(cards card.Pile, faceDown int, at image.Point, step float64, room int) []Slot {
	const hidden, inRun, other = 0, 1, 2
	kind := func(i int) int {
		switch {
		case i < faceDown:
			return hidden
		case i > faceDown && cards[i].Precedes(cards[i-1]) && cards[i+1].Precedes(cards[i]):
			return inRun
		}
		return other
	}
	var counts [3]float64
	for i := range len(cards) - 1 {
		counts[kind(i)]++
	}
	steps, least := [3]float64{step / 3, step, step}, [3]float64{step / 9, step / 3, step}
	length := func() float64 { return counts[0]*steps[0] + counts[1]*steps[1] + counts[2]*steps[2] }
	for k, n := range counts {
		if excess := length() - float64(room); excess > 0 && n > 0 {
			steps[k] = max(steps[k]-excess/n, least[k])
		}
	}
	squeeze := min(float64(max(room, 0))/max(length(), 1), 1)

	slots, y := make([]Slot, len(cards)), 0.0
	for i, c := range cards {
		if i > 0 {
			y += steps[kind(i-1)] * squeeze
		}
		slots[i] = Slot{c, at.Add(image.Pt(0, int(math.Round(y)))), i < faceDown}
	}
	return slots
}

// Slot returns the card at a spot, or no card at an empty pile's place.
func (l Layout) Slot(s Spot) Slot {
	if s.Index < 0 {
		return Slot{At: l.Piles[s.Pile].At}
	}
	return l.Piles[s.Pile].Cards[s.Index]
}

// Bounds returns the rectangle of the card at a spot.
func (l Layout) Bounds(s Spot) image.Rectangle {
	return image.Rectangle{Max: l.CardSize}.Add(l.Slot(s).At)
}

// End returns the spot of a pile's last card.
func (l Layout) End(pile int) Spot { return Spot{pile, len(l.Piles[pile].Cards) - 1} }

// SpotAt returns the card or the empty pile at a point.
func (l Layout) SpotAt(p image.Point) (Spot, bool) {
	for i, pile := range slices.Backward(l.Piles) {
		for j := len(pile.Cards) - 1; j >= min(len(pile.Cards)-1, 0); j-- {
			if p.In(l.Bounds(Spot{i, j})) {
				return Spot{i, j}, true
			}
		}
	}
	return Spot{}, false
}

// nearest returns the open pile that is nearest to a card dropped at a point.
func (l Layout) nearest(at image.Point) (nearest int) {
	least := math.MaxInt
	for i, pile := range l.Piles {
		d := at.Sub(pile.At)
		if pile.Column {
			d.Y = min(d.Y, 0)
		}
		if distance := d.X*d.X + d.Y*d.Y; distance < least && !pile.Closed {
			nearest, least = i, distance
		}
	}
	return nearest
}

func within(at, place card.Place) bool {
	return at == place || place == card.Work && at >= card.Work1 && at < card.Work
}

// Source returns the card that a move lifts, or the pack's top card for a deal.
func (l Layout) Source(m card.Move) (Spot, bool) {
	for i, pile := range l.Piles {
		for j, slot := range slices.Backward(pile.Cards) {
			if within(pile.Place, m.From) && (slot.Card == m.Card || m.From == card.Pack) {
				return Spot{i, j}, true
			}
		}
	}
	return Spot{}, false
}

// Target returns the card or the empty place on which a move lands.
func (l Layout) Target(m card.Move) (Spot, bool) {
	for i, pile := range l.Piles {
		if within(pile.Place, m.To) && m.From != card.Pack && (m.To != card.Work || len(pile.Cards) == 0) {
			return l.End(i), true
		}
	}
	return Spot{}, false
}

// MoveTo returns the move of the card at a spot to a place.
func (l Layout) MoveTo(from Spot, to card.Place) card.Move {
	return card.Move{Card: l.Slot(from).Card, From: l.Piles[from.Pile].Place, To: to}
}
