package table

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// Found is the colour of the card that the middle or right button finds.
var Found = ui.RGB(0x1848ff)

// Table shows a game's layouts.
type Table struct {
	// Pace is how long one flight takes.
	Pace time.Duration
	// Lift says which card a drag that starts at a spot takes, if any.
	Lift  func(Spot) (Spot, bool)
	Style bitmaps.DeckStyle

	layout Layout
	trips  map[Spot]trip
	grip   grip
	sought card.Card
	peeked *Spot // the card on which the middle or right button is held

	deck      *bitmaps.Deck
	deckSize  image.Point
	deckStyle bitmaps.DeckStyle
	shadow    *scene.Sprite
	sprites   map[card.Card]*scene.Sprite // None is the back
}

// Mark is a highlight: a ring and, unless it is hollow, a tint.
type Mark struct {
	Color  color.NRGBA
	Hollow bool
}

// Marks are the cards and empty places to highlight.
type Marks map[Spot]Mark

// Run marks the card at a spot and all that lie on it.
func (m Marks) Run(l Layout, from Spot, with color.NRGBA) {
	for ; from.Index < len(l.Piles[from.Pile].Cards); from.Index++ {
		m[from] = Mark{Color: with}
	}
}

// Layout returns the latest layout.
func (t *Table) Layout() Layout { return t.layout }

// Resting returns how many cards from the base of a pile are neither held nor on their way.
func (t *Table) Resting(pile int, now time.Time) (n int) {
	for ; n < len(t.layout.Piles[pile].Cards); n++ {
		if left, _, _ := t.trips[Spot{pile, n}].at(now, Slot{}); left != nil || t.inHand(Spot{pile, n}) {
			break
		}
	}
	return n
}

// seen is a card that is not at rest.
type seen struct {
	Slot
	start  time.Time
	height int
}

// Draw draws the same position as was last shown, in a layout that may have
// changed with the window.
func (t *Table) Draw(c *ui.Canvas, l Layout, marks Marks) {
	if t.layout = l; t.deck == nil || t.deckSize != l.CardSize || t.deckStyle != t.Style {
		t.deck, t.deckSize, t.deckStyle = bitmaps.NewDeck(l.CardSize, t.Style), l.CardSize, t.Style
		t.sprites = map[card.Card]*scene.Sprite{}
		t.shadow = ui.Sprite(bitmaps.Art{{Mask: t.deck.Body(), Color: ui.Faded(ui.Black, 0x40)}}, l.CardSize)
	}
	var waiting, flying, held []seen
	for i, pile := range l.Piles {
		var resting []Spot
		for j, slot := range pile.Cards {
			spot := Spot{i, j}
			trip, shown, inAir := t.trips[spot].at(c.Now, slot)
			switch {
			case t.inHand(spot):
				slot.At = slot.At.Add(t.grip.to.Sub(t.grip.from))
				held = append(held, seen{Slot: slot})
			case trip == nil:
				delete(t.trips, spot)
				resting = append(resting, spot)
			case inAir:
				flying = append(flying, seen{shown, trip[0].start, j})
			default:
				waiting = append(waiting, seen{shown, time.Time{}, trip[0].height})
			}
		}
		t.drawPile(c, i, resting, marks)
	}
	if len(waiting)+len(flying) > 0 {
		c.Animate()
	}
	t.drawLoose(c, waiting)
	c.Moving(func() {
		t.drawPeeked(c)
		t.drawLoose(c, flying)
		for _, slot := range slices.CompactFunc(slices.Clone(held), func(a, b seen) bool { return a.At == b.At }) {
			c.Add(scene.Place(t.shadow, slot.At.Add(l.CardSize.Div(24))))
		}
		t.drawLoose(c, held)
	})
}

// drawPeeked shows the whole of a card that its pile has closed up too far to read.
func (t *Table) drawPeeked(c *ui.Canvas) {
	if s := t.peeked; s != nil && s.Index < t.layout.End(s.Pile).Index {
		if slot := t.layout.Slot(*s); t.layout.Slot(Spot{s.Pile, s.Index + 1}).At.Y-slot.At.Y < t.layout.CardSize.Y/5 {
			t.DrawCard(c, slot)
		}
	}
}

func (t *Table) drawLoose(c *ui.Canvas, cards []seen) {
	slices.SortStableFunc(cards, func(a, b seen) int { return cmp.Or(a.start.Compare(b.start), a.height-b.height) })
	for i, s := range cards {
		if i+1 == len(cards) || cards[i+1].At != s.At {
			t.DrawCard(c, s.Slot)
		}
	}
}

func (t *Table) drawPile(c *ui.Canvas, index int, resting []Spot, marks Marks) {
	pile := t.layout.Piles[index]
	if len(resting) == 0 && pile.Well.A > 0 {
		c.Add(scene.Stamp(t.deck.Body(), pile.At, pile.Well), scene.Stamp(t.deck.Outline(), pile.At, ui.Faded(ui.White, 0x30)))
		if pile.Emblem != card.None {
			c.Add(scene.Stamp(t.deck.Emblem(pile.Emblem.Suit()), pile.At, ui.Faded(ui.White, 0x58)))
		}
	}
	if with, ok := marks[Spot{index, -1}]; ok {
		t.DrawMark(c, pile.At, with)
	}
	raised := false
	for i, spot := range resting {
		slot := t.layout.Slot(spot)
		with, marked := marks[spot]
		if slot.Card == t.sought && !slot.FaceDown {
			with, marked = Mark{Color: Found}, true
		}
		// Of cards that lie squarely on each other one shows: the first that is
		// marked, or else the top one.
		covered := i+1 < len(resting) && t.layout.Slot(resting[i+1]).At == slot.At
		if !raised && (marked || !covered) {
			if t.DrawCard(c, slot); marked {
				t.DrawMark(c, slot.At, with)
			}
		}
		raised = covered && (raised || marked)
	}
}

// DrawCard draws a card of the size that was last drawn.
func (t *Table) DrawCard(c *ui.Canvas, slot Slot) {
	if !c.Bounds().Overlaps(image.Rectangle{slot.At, slot.At.Add(t.deckSize)}) {
		return
	}
	if slot.FaceDown {
		slot.Card = card.None
	}
	sprite, ok := t.sprites[slot.Card]
	if !ok {
		if slot.FaceDown {
			sprite = ui.Sprite(t.deck.Back(), t.deckSize)
		} else {
			sprite = ui.Sprite(t.deck.Face(slot.Card), t.deckSize)
		}
		t.sprites[slot.Card] = sprite
	}
	c.Add(scene.Place(sprite, slot.At))
}

// DrawMark highlights a card.
func (t *Table) DrawMark(c *ui.Canvas, at image.Point, mark Mark) {
	if !mark.Hollow {
		c.Add(scene.Stamp(t.deck.Body(), at, ui.Faded(mark.Color, 0x55)))
	}
	c.Add(scene.Stamp(t.deck.Outline(), at, mark.Color))
}
