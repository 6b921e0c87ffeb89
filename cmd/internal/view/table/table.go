package table

import (
	"image"
	"time"

	"xparlor/cmd/internal/ui"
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

// Lift says which card a drag that starts at a spot takes, if any.
type Lift func(Spot) (Spot, bool)

// grip is the left button, held down on a spot.
type grip struct {
	held, double, dragging, found bool
	spot                          Spot
	from, to                      image.Point
	findsAt                       time.Time // when it will have been held long enough to find cards; zero once it has, or drags
}

// longPress is for a touchpad, which may have no other button.
const longPress = 500 * time.Millisecond

func (g grip) holds(s Spot) bool {
	return g.dragging && s.Pile == g.spot.Pile && s.Index >= g.spot.Index
}

// search is the middle or right button, held down on a card to find its neighbour. A long press finds both.
type search struct {
	from   Spot
	sought [2]card.Card
	held   bool
}

// Table is where the cards are: as laid out, in the air, or in the hand.
type Table struct {
	Motion Motion

	layout  Layout
	flights flights
	grip    grip
	search  search
}

// Layout returns the latest layout.
func (t *Table) Layout() Layout { return t.layout }

// Put shows another game, at once.
func (t *Table) Put(l Layout) { *t = Table{Motion: t.Motion, layout: l, flights: flights{}} }

// Deal shows another game, with its cards flying out from a point.
func (t *Table) Deal(l Layout, from image.Point, now time.Time) {
	t.Put(l)
	t.flights = dealing(l, from, now, t.Motion)
}

// Fly shows the same game's next layouts one after another. The first is the
// player's own move, and the others are automatic.
func (t *Table) Fly(now time.Time, steps ...Layout) {
	t.letGo(now)
	t.search = search{}
	flight := ui.Span{Start: now, Length: t.Motion.Flight}
	for i, next := range steps {
		t.flights, t.layout = t.flights.onward(t.layout, next, now, flight, t.Motion, i == 0), next
		flight = (ui.Span{Start: flight.Start.Add(t.Motion.Stagger), Length: t.Motion.Auto})
		if i == 0 {
			flight.Start = now.Add(t.Motion.Flight)
		}
	}
}

// Tick takes the same position's layout, which may have changed with the window,
// and forgets the flights that are over.
func (t *Table) Tick(l Layout, now time.Time) {
	t.layout = l
	if g := &t.grip; !g.findsAt.IsZero() && !now.Before(g.findsAt) {
		c := l.Slot(g.spot).Card
		t.search, g.findsAt, g.found = search{g.spot, [2]card.Card{c.Lower(), c.Higher()}, true}, time.Time{}, true
	}
	for spot, trip := range t.flights {
		if left, _, _ := trip.at(now, Slot{}); left == nil {
			delete(t.flights, spot)
		}
	}
}

// RestsAt returns when the last card lands.
func (t *Table) RestsAt() time.Time { return t.flights.end() }

// Dragging reports whether cards are in the hand.
func (t *Table) Dragging() bool { return t.grip.dragging }

// Held returns the first of the cards in hand, if there are any.
func (t *Table) Held() (Spot, bool) { return t.grip.spot, t.grip.dragging }

// Resting returns how many cards from the base of a pile are neither held nor on their way.
func (t *Table) Resting(pile int) (n int) {
	for n < len(t.layout.Piles[pile].Cards) && t.flights[Spot{pile, n}] == nil && !t.grip.holds(Spot{pile, n}) {
		n++
	}
	return n
}

// Handle follows the mouse. After a Drop the cards are flying back to where they
// came from, until a new layout sends them elsewhere.
func (t *Table) Handle(e scene.Event, now time.Time, lift Lift) Gesture {
	switch e := e.(type) {
	case scene.Press:
		t.press(e, now)
	case scene.Motion:
		t.move(e.At, lift)
	case scene.Cancel:
		t.search = search{}
		t.letGo(now)
	case scene.Release:
		if e.Button != scene.LeftButton {
			t.search = search{}
		} else if t.grip.held {
			t.move(e.At, lift)
			return t.release(now)
		}
	}
	return Gesture{}
}

func (t *Table) press(e scene.Press, now time.Time) {
	spot, found := t.layout.SpotAt(e.At)
	if !found {
		return
	}
	switch slot := t.layout.Slot(spot); {
	case e.Button == scene.LeftButton:
		t.grip = grip{held: true, double: e.Double, spot: spot, from: e.At, to: e.At}
		if !slot.FaceDown && slot.Card != card.None {
			t.grip.findsAt = now.Add(longPress)
		}
	case slot.FaceDown || slot.Card == card.None:
	case e.Button == scene.MiddleButton:
		t.search = search{spot, [2]card.Card{slot.Card.Lower()}, true}
	default:
		t.search = search{spot, [2]card.Card{slot.Card.Higher()}, true}
	}
}

func (t *Table) move(to image.Point, lift Lift) {
	g := &t.grip
	g.to = to
	d, tremor := to.Sub(g.from), max(t.layout.CardSize.X/14, 2) // a hand that clicks may move this much
	if g.held && !g.dragging && g.spot.Index >= 0 && max(d.X, -d.X, d.Y, -d.Y) > tremor {
		if spot, ok := lift(g.spot); ok {
			g.spot, g.dragging, g.findsAt, t.search = spot, true, time.Time{}, search{}
		}
	}
}

// Aim returns the drop that letting go would now make, if any.
func (t *Table) Aim() Gesture {
	if g := t.grip; g.dragging {
		if to := t.layout.nearest(t.layout.Slot(g.spot).At.Add(g.to.Sub(g.from)), g.spot.Pile); to != g.spot.Pile {
			return Gesture{Drop, g.spot, to}
		}
	}
	return Gesture{}
}

func (t *Table) release(now time.Time) Gesture {
	g, drop := t.grip, t.Aim()
	t.letGo(now)
	if g.found {
		t.search = search{}
	}
	switch under, found := t.layout.SpotAt(g.to); {
	case g.dragging:
		return drop
	case g.found || !found || under.Pile != g.spot.Pile:
		return Gesture{}
	case g.double:
		return Gesture{Kind: DoubleClick, Spot: g.spot}
	}
	return Gesture{Kind: Click, Spot: g.spot}
}

// inHand returns where a held card is. Those of a pile that carries on beside itself hang in one fan.
func (t *Table) inHand(s Spot) Slot {
	l, g := t.layout, t.grip
	slot, pile := l.Slot(s), l.Piles[s.Pile].Cards
	slot.At = pile[g.spot.Index].At.Add(g.to.Sub(g.from))
	for i := g.spot.Index; i < s.Index; i++ {
		if step := pile[i+1].At.Sub(pile[i].At); step.Y >= 0 {
			slot.At = slot.At.Add(step)
		} else {
			slot.At.Y += int(IndexStep(slot.Size))
		}
	}
	return slot
}

func (t *Table) letGo(now time.Time) {
	if g := t.grip; g.dragging {
		for s := g.spot; s.Index < len(t.layout.Piles[s.Pile].Cards); s.Index++ {
			t.flights[s] = trip{{from: t.inHand(s), height: s.Index, start: now, length: t.Motion.Flight * 3 / 4}}
		}
	}
	t.grip = grip{}
}
