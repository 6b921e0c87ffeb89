package table

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
)

// MarkKind is a kind of highlight.
type MarkKind uint8

// The kinds of highlight.
const (
	Unmarked MarkKind = iota
	Tint              // the card itself is meant
	Ring              // the place is
	Glow              // it will take the cards in hand
	Found             // by the middle or right button; it has no colour of its own
)

// Mark is a highlight.
type Mark struct {
	Kind  MarkKind
	Color color.NRGBA
}

// Marks are the cards and empty places to highlight.
type Marks map[Spot]Mark

// Run tints the card at a spot and all that lie on it.
func (m Marks) Run(l Layout, from Spot, with color.NRGBA) {
	for ; from.Index < len(l.Piles[from.Pile].Cards); from.Index++ {
		m[from] = Mark{Tint, with}
	}
}

// Shown is a card as it is to be painted.
type Shown struct {
	Slot
	Mark   Mark
	Turned float64 // if above 0, how far it has come in turning over to the side that Slot says
	// Lifted is set for the first of the cards in hand, and is the bounds of them all.
	Lifted image.Rectangle
}

// Skin is how a look paints cards. All that it may keep is art.
type Skin interface {
	// DrawPlace draws what lies under a pile, on which there may be no card to be seen.
	DrawPlace(c *ui.Canvas, r image.Rectangle, pile Pile, bare bool, mark Mark)
	DrawCard(*ui.Canvas, Shown)
}

// loose is a card that is not at rest.
type loose struct {
	Shown
	start  time.Time
	height int
}

// Draw draws a table's cards and places, in the order in which they cover each other.
func Draw(c *ui.Canvas, t *Table, skin Skin, marks Marks) {
	l := t.layout
	var waiting, flying, held []loose
	for i, pile := range l.Piles {
		var resting []Spot
		for j := range pile.Cards {
			spot := Spot{i, j}
			switch trip, shown, inAir := t.flights[spot].at(c.Now, l.Slot(spot)); {
			case t.grip.holds(spot):
				slot := t.inHand(spot)
				slot.Shaded = false
				held = append(held, loose{Shown: Shown{Slot: slot}})
				held[0].Lifted = held[0].Lifted.Union(slot.Bounds())
			case trip == nil:
				resting = append(resting, spot)
			case inAir:
				flying = append(flying, loose{shown, trip[0].start, j})
			default:
				waiting = append(waiting, loose{shown, time.Time{}, trip[0].height})
			}
		}
		drawPile(c, t, skin, i, resting, marks)
	}
	if !t.grip.findsAt.IsZero() {
		c.WakeAt(t.grip.findsAt)
	}
	if len(waiting)+len(flying) > 0 {
		c.Animate()
	}
	drawLoose(c, skin, waiting)
	c.Moving(func() {
		// A card that its pile has closed up too far to read shows whole while it is searched from.
		if s := t.search.from; t.search.held && s.Index < l.End(s.Pile).Index {
			if gap := l.Slot(Spot{s.Pile, s.Index + 1}).At.Sub(l.Slot(s).At); gap.X == 0 && gap.Y < l.Slot(s).Size.Y/10+l.CardSize.Y/20 {
				skin.DrawCard(c, Shown{Slot: l.Slot(s)})
			}
		}
		drawLoose(c, skin, flying)
		drawLoose(c, skin, held)
	})
}

func drawLoose(c *ui.Canvas, skin Skin, cards []loose) {
	slices.SortStableFunc(cards, func(a, b loose) int { return cmp.Or(a.start.Compare(b.start), a.height-b.height) })
	for i, s := range cards {
		covered := i+1 < len(cards) && cards[i+1].At == s.At && s.Lifted.Empty()
		if !covered && s.Bounds().Overlaps(c.Bounds()) {
			skin.DrawCard(c, s.Shown)
		}
	}
}

func drawPile(c *ui.Canvas, t *Table, skin Skin, index int, resting []Spot, marks Marks) {
	l, place := t.layout, Spot{index, -1}
	skin.DrawPlace(c, l.Bounds(place), l.Piles[index], len(resting) == 0, marks[place])
	raised := false
	for i, spot := range resting {
		shown := Shown{Slot: l.Slot(spot), Mark: marks[spot]}
		if t.search.held && slices.Contains(t.search.sought[:], shown.Card) && !shown.FaceDown {
			shown.Mark = Mark{Kind: Found}
		}
		// Of cards that lie squarely on each other one shows: the first that is
		// marked, or else the top one.
		covered, marked := i+1 < len(resting) && l.Slot(resting[i+1]).At == shown.At, shown.Mark.Kind != Unmarked
		if !raised && (marked || !covered) && shown.Bounds().Overlaps(c.Bounds()) {
			skin.DrawCard(c, shown)
		}
		raised = covered && (raised || marked)
	}
}
