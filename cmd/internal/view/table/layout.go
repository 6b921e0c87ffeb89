// Package table is piles of cards that can be seen, dragged and animated.
//
// A game lays a position out as a [Layout], which is plain geometry. A [Table]
// flies cards from one layout to the next, and turns the mouse into a [Gesture].
// [Draw] draws it in a look's [Skin], and changes nothing. Neither knows a rule: the game's
// input decides what a gesture means.
// The mouse always meets the latest layout, wherever the cards still seem to be.
package table

import (
	"cmp"
	"image"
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
	Size   image.Point // of its cards, if not the layout's
	Cards  []Slot
	Well   Well
	Emblem card.Card // if set, its suit marks the empty place
	Column bool      // it takes cards dropped anywhere below it
	Closed bool      // it takes no dropped cards
	Eager  bool      // it would take the cards in hand, and so gets them even if they only half cover it
}

// Well is a kind of empty place, for a skin to tell apart.
type Well uint8

// The kinds of empty place.
const (
	PileWell Well = iota
	WorkWell
)

// Slot is a card as it lies.
type Slot struct {
	Card     card.Card
	At       image.Point
	FaceDown bool
	Shaded   bool        // it cannot move
	Size     image.Point // as [Layout.Slot] fills it in
}

// Bounds returns the card's rectangle.
func (s Slot) Bounds() image.Rectangle { return image.Rectangle{s.At, s.At.Add(s.Size)} }

// Spot is a card of a layout. In an empty pile its Index is -1.
type Spot struct{ Pile, Index int }

// Slot returns the card at a spot, or no card at an empty pile's place.
func (l Layout) Slot(s Spot) Slot {
	pile := &l.Piles[s.Pile]
	slot := Slot{At: pile.At}
	if s.Index >= 0 {
		slot = pile.Cards[s.Index]
	}
	slot.Size = cmp.Or(pile.Size, l.CardSize)
	return slot
}

// Bounds returns the rectangle of the card at a spot.
func (l Layout) Bounds(s Spot) image.Rectangle { return l.Slot(s).Bounds() }

// End returns the spot of a pile's last card.
func (l Layout) End(pile int) Spot { return Spot{pile, len(l.Piles[pile].Cards) - 1} }

// Extent returns all that a pile covers.
func (l Layout) Extent(pile int) image.Rectangle {
	return l.Bounds(Spot{pile, -1}).Union(l.Bounds(l.End(pile)))
}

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

// nearest returns the open pile that is nearest to a card dropped at a point. An eager
// pile that the card overlaps wins over a nearer one, unless that is the card's home.
func (l Layout) nearest(at image.Point, home int) (nearest int) {
	reach := l.CardSize.X * 4 / 5
	least, leastEager, eager := math.MaxInt, reach*reach, -1
	for i, pile := range l.Piles {
		d := at.Sub(pile.At)
		if pile.Column {
			d.Y = min(d.Y, 0)
			d.X -= min(max(d.X, 0), l.Slot(l.End(i)).At.X-pile.At.X) // it may carry on beside itself
		}
		distance := d.X*d.X + d.Y*d.Y
		if distance < least && !pile.Closed {
			nearest, least = i, distance
		}
		if distance < leastEager && pile.Eager {
			eager, leastEager = i, distance
		}
	}
	if eager >= 0 && nearest != home {
		return eager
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
