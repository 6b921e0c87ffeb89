package table

import (
	"image"
	"time"

	"xparlor/game/card"
	"xparlor/x11/scene"
)

// GestureKind is what the left button did.
type GestureKind uint8

// The kinds of gesture.
const (
	NoGesture GestureKind = iota
	Click
	DoubleClick // follows the Click that was its first half
	Drop
)

// Gesture is a click on a spot, or a drag from it that ends at the pile To.
type Gesture struct {
	Kind GestureKind
	Spot Spot
	To   int
}

// grip is the left button, held down on a spot.
type grip struct {
	held, double, dragging bool
	spot                   Spot
	from, to               image.Point
}

// Handle follows the mouse. After a Drop the cards are flying back to where they
// came from, until a new layout sends them elsewhere.
func (t *Table) Handle(e scene.Event, now time.Time) Gesture {
	switch e := e.(type) {
	case scene.Press:
		t.press(e)
	case scene.Motion:
		t.move(e.At)
	case scene.Cancel:
		t.sought, t.peeked = card.None, nil
		t.letGo(now)
	case scene.Release:
		if e.Button != scene.LeftButton {
			t.sought, t.peeked = card.None, nil
		} else if t.grip.held {
			t.move(e.At)
			return t.release(now)
		}
	}
	return Gesture{}
}

// Dragging reports whether cards are in the hand.
func (t *Table) Dragging() bool { return t.grip.dragging }

func (t *Table) press(e scene.Press) {
	spot, found := t.layout.SpotAt(e.At)
	if !found {
		return
	}
	switch slot := t.layout.Slot(spot); {
	case e.Button == scene.LeftButton:
		t.grip = grip{held: true, double: e.Double, spot: spot, from: e.At, to: e.At}
	case slot.FaceDown || slot.Card == card.None:
	case e.Button == scene.MiddleButton:
		t.sought, t.peeked = slot.Card.Lower(), &spot
	default:
		t.sought, t.peeked = slot.Card.Higher(), &spot
	}
}

func (t *Table) move(to image.Point) {
	g := &t.grip
	g.to = to
	d := to.Sub(g.from)
	if g.held && !g.dragging && g.spot.Index >= 0 && max(d.X, -d.X, d.Y, -d.Y) > max(t.layout.CardSize.X/14, 2) {
		if spot, ok := t.Lift(g.spot); ok {
			g.spot, g.dragging = spot, true
		}
	}
}

func (t *Table) release(now time.Time) Gesture {
	g := t.grip
	t.letGo(now)
	switch under, found := t.layout.SpotAt(g.to); {
	case g.dragging:
		if to := t.layout.nearest(t.layout.Slot(g.spot).At.Add(g.to.Sub(g.from))); to != g.spot.Pile {
			return Gesture{Drop, g.spot, to}
		}
	case !found || under.Pile != g.spot.Pile:
	case g.double:
		return Gesture{Kind: DoubleClick, Spot: g.spot}
	default:
		return Gesture{Kind: Click, Spot: g.spot}
	}
	return Gesture{}
}

func (t *Table) inHand(s Spot) bool {
	return t.grip.dragging && s.Pile == t.grip.spot.Pile && s.Index >= t.grip.spot.Index
}

func (t *Table) letGo(now time.Time) {
	if g := t.grip; g.dragging {
		for s := g.spot; s.Index < len(t.layout.Piles[s.Pile].Cards); s.Index++ {
			from := t.layout.Slot(s)
			from.At = from.At.Add(g.to.Sub(g.from))
			t.trips[s] = trip{{from: from, height: s.Index, start: now, length: t.Pace * 3 / 4}}
		}
	}
	t.grip = grip{}
}
