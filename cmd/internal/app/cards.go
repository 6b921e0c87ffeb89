package app

import (
	"fmt"
	"image"
	"slices"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/game/card"
)

// flightTime is how long a card flies at the default speed.
const flightTime = 200 * time.Millisecond

// FourColor returns the setting for a deck with a colour to each suit.
func FourColor() *Setting { return Switch("fourcolor", "a deck with a colour for each suit", false) }

// Cards is the part of a view that all card games share: it joins a table to a session.
type Cards[P game.Position[P, card.Move]] struct {
	*Session[P, card.Move]
	Table table.Table
	// Reduced asks for cards in the fewest colours.
	Reduced bool

	fourColor *Setting
	lay       func(P) table.Layout
}

// NewCards returns the shared part of a view that lays positions out with lay,
// and lets drags start where lift says.
func NewCards[P game.Position[P, card.Move]](s *Session[P, card.Move], fourColor *Setting,
	lay func(P) table.Layout, lift func(table.Spot) (table.Spot, bool)) *Cards[P] {

	return &Cards[P]{Session: s, Table: table.Table{Pace: s.Pace(flightTime), Lift: lift}, fourColor: fourColor, lay: lay}
}

// Animate shows a change, by way of any steps that the rules took.
func (v *Cards[P]) Animate(change Change[P, card.Move], steps ...P) {
	l := v.lay(v.Position())
	switch {
	case change.Kind == Dealt:
		v.Table.Deal(l, image.Pt((v.Size().X-l.CardSize.X)/2, v.Size().Y), v.now)
	case change.Begins():
		v.Table.Put(l)
	case len(steps) == 0:
		v.Table.Fly(v.now, l)
	default:
		layouts := make([]table.Layout, len(steps))
		for i, p := range steps {
			layouts[i] = v.lay(p)
		}
		v.Table.Fly(v.now, layouts...)
	}
}

// DrawCards draws the table with the game's marks and the coach's, and returns what
// notices should avoid.
func (v *Cards[P]) DrawCards(c *ui.Canvas, l table.Layout, marks table.Marks) (avoid []image.Rectangle) {
	if m, kind := v.Mark(); kind != NoMark {
		if from, ok := l.Source(m); ok {
			marks.Run(l, from, kind.Color())
		}
		if to, ok := l.Target(m); ok {
			marks[to] = table.Mark{Color: kind.Color(), Hollow: true}
		}
	}
	switch {
	case v.Reduced:
		v.Table.Style = bitmaps.Reduced
	case v.fourColor.On():
		v.Table.Style = bitmaps.FourColor
	default:
		v.Table.Style = bitmaps.TwoColor
	}
	v.Table.Draw(c, l, marks)
	for i, pile := range l.Piles {
		whole := l.Bounds(table.Spot{Pile: i, Index: -1}).Union(l.Bounds(l.End(i)))
		if len(pile.Cards) > 0 {
			avoid = append(avoid, whole, l.Bounds(l.End(i)))
		}
	}
	for spot := range marks {
		avoid = append(avoid, slices.Repeat([]image.Rectangle{l.Bounds(spot)}, MarkWeight)...)
	}
	return avoid
}

// Menu returns the entries that every card game has.
func (v *Cards[P]) Menu() []ui.Row {
	return []ui.Row{{Text: "Four-colour deck", Checked: v.fourColor.On(), Do: func() { v.Toggle(v.fourColor) }}}
}

// Close does nothing: cards hold nothing to give back.
func (v *Cards[P]) Close() {}

// Allows reports whether a move is legal.
func (v *Cards[P]) Allows(m card.Move) bool {
	_, err := v.Position().Apply(m)
	return err == nil
}

// NoPileTakes says that a card which was to find its own place has none.
func (v *Cards[P]) NoPileTakes(spot table.Spot) {
	v.Refuse(fmt.Errorf("no pile takes %v", v.Table.Layout().Slot(spot).Card))
}

// DescribeCardMove is [Game.Describe] for card games.
func DescribeCardMove(m card.Move) string {
	place := func(p card.Place) string {
		if p >= card.Work1 {
			return "the work stacks"
		}
		return "pile " + p.String()
	}
	switch {
	case m.From == card.Pack:
		return "a deal from the pack"
	case m.To == card.Out:
		return "the complete suit from " + place(m.From) + " off the table"
	}
	return fmt.Sprintf("%v from %s to %s", m.Card, place(m.From), place(m.To))
}
