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

var (
	wellEdge   = ui.Faded(ui.White, 0x30)
	wellEmblem = ui.Faded(ui.White, 0x58)
	heldShadow = ui.Faded(ui.Black, 0x40)
)

const markTint = 0x55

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

// Theme is how a table looks.
type Theme struct {
	Style bitmaps.DeckStyle
	Wells [wells]color.NRGBA
}

// Painter draws tables. All that it keeps is art.
type Painter struct {
	theme   Theme
	size    image.Point
	deck    *bitmaps.Deck
	shadow  *scene.Sprite
	sprites map[card.Card]*scene.Sprite // None is the back
}

// loose is a card that is not at rest.
type loose struct {
	Slot
	start  time.Time
	height int
}

// Draw draws a table's cards and empty places.
func (p *Painter) Draw(c *ui.Canvas, t *Table, theme Theme, marks Marks) {
	l := t.layout
	if p.deck == nil || p.size != l.CardSize || p.theme != theme {
		deck := bitmaps.NewDeck(l.CardSize, theme.Style)
		*p = Painter{theme, l.CardSize, deck, ui.Sprite(bitmaps.Art{{Mask: deck.Body(), Color: heldShadow}}, l.CardSize), map[card.Card]*scene.Sprite{}}
	}
	var waiting, flying, held []loose
	for i, pile := range l.Piles {
		var resting []Spot
		for j, slot := range pile.Cards {
			spot := Spot{i, j}
			switch trip, shown, inAir := t.flights[spot].at(c.Now, slot); {
			case t.grip.holds(spot):
				slot.At = slot.At.Add(t.grip.to.Sub(t.grip.from))
				held = append(held, loose{Slot: slot})
			case trip == nil:
				resting = append(resting, spot)
			case inAir:
				flying = append(flying, loose{shown, trip[0].start, j})
			default:
				waiting = append(waiting, loose{shown, time.Time{}, trip[0].height})
			}
		}
		p.drawPile(c, t, i, resting, marks)
	}
	if len(waiting)+len(flying) > 0 {
		c.Animate()
	}
	p.drawLoose(c, waiting)
	c.Moving(func() {
		p.drawSearched(c, t)
		p.drawLoose(c, flying)
		for _, slot := range slices.CompactFunc(slices.Clone(held), func(a, b loose) bool { return a.At == b.At }) {
			c.Add(scene.Place(p.shadow, slot.At.Add(l.CardSize.Div(24))))
		}
		p.drawLoose(c, held)
	})
}

// drawSearched shows the whole of a card that its pile has closed up too far to read.
func (p *Painter) drawSearched(c *ui.Canvas, t *Table) {
	if s, l := t.search.from, t.layout; t.search.held && s.Index < l.End(s.Pile).Index {
		if slot := l.Slot(s); l.Slot(Spot{s.Pile, s.Index + 1}).At.Y-slot.At.Y < l.CardSize.Y/5 {
			p.DrawCard(c, slot)
		}
	}
}

func (p *Painter) drawLoose(c *ui.Canvas, cards []loose) {
	slices.SortStableFunc(cards, func(a, b loose) int { return cmp.Or(a.start.Compare(b.start), a.height-b.height) })
	for i, s := range cards {
		if i+1 == len(cards) || cards[i+1].At != s.At {
			p.DrawCard(c, s.Slot)
		}
	}
}

func (p *Painter) drawPile(c *ui.Canvas, t *Table, index int, resting []Spot, marks Marks) {
	pile := t.layout.Piles[index]
	if len(resting) == 0 {
		c.Add(scene.Stamp(p.deck.Body(), pile.At, p.theme.Wells[pile.Well]), scene.Stamp(p.deck.Outline(), pile.At, wellEdge))
		if pile.Emblem != card.None {
			c.Add(scene.Stamp(p.deck.Emblem(pile.Emblem.Suit()), pile.At, wellEmblem))
		}
	}
	if with, ok := marks[Spot{index, -1}]; ok {
		p.DrawMark(c, pile.At, with)
	}
	raised := false
	for i, spot := range resting {
		slot := t.layout.Slot(spot)
		with, marked := marks[spot]
		if t.search.held && slot.Card == t.search.sought && !slot.FaceDown {
			with, marked = Mark{Color: Found}, true
		}
		// Of cards that lie squarely on each other one shows: the first that is
		// marked, or else the top one.
		covered := i+1 < len(resting) && t.layout.Slot(resting[i+1]).At == slot.At
		if !raised && (marked || !covered) {
			if p.DrawCard(c, slot); marked {
				p.DrawMark(c, slot.At, with)
			}
		}
		raised = covered && (raised || marked)
	}
}

// DrawCard draws a card of the size that was last drawn.
func (p *Painter) DrawCard(c *ui.Canvas, slot Slot) {
	if !c.Bounds().Overlaps(image.Rectangle{slot.At, slot.At.Add(p.size)}) {
		return
	}
	if slot.FaceDown {
		slot.Card = card.None
	}
	sprite, ok := p.sprites[slot.Card]
	if !ok {
		if slot.FaceDown {
			sprite = ui.Sprite(p.deck.Back(), p.size)
		} else {
			sprite = ui.Sprite(p.deck.Face(slot.Card), p.size)
		}
		p.sprites[slot.Card] = sprite
	}
	c.Add(scene.Place(sprite, slot.At))
}

// DrawMark highlights a card.
func (p *Painter) DrawMark(c *ui.Canvas, at image.Point, mark Mark) {
	if !mark.Hollow {
		c.Add(scene.Stamp(p.deck.Body(), at, ui.Faded(mark.Color, markTint)))
	}
	c.Add(scene.Stamp(p.deck.Outline(), at, mark.Color))
}
