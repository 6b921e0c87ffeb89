package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

// longest returns a position whose first pile is as long as a pile may be.
func longest(t *testing.T) position {
	deck := card.Deck()
	lines, _ := game.ReadText(strings.NewReader(fmt.Sprintf(":%v\n:%v\n:\n:\n:\n:\n:", deck[:michaels.MaxPile], deck[michaels.MaxPile:])))
	p, err := michaels.Parse(lines)
	expect(t, err == nil, "%v", err)
	return p
}

// legible reports whether nothing covers the far corner of a card's index.
func legible(l table.Layout, s table.Spot) bool {
	r := l.Bounds(s)
	top, _ := l.SpotAt(r.Min.Add(image.Pt(r.Dx()*55/100, r.Dy()*18/100)))
	return top == s
}

func TestAllCardsShowWhereThereIsRoom(t *testing.T) {
	p := longest(t)
	for _, size := range []image.Point{design, {660, 540}, {800, 600}, {1366, 768}, {1920, 1080}, {3840, 2160}, {400, 1000}, {2500, 500}} {
		plan := modernPlan(size, shell.ZoomFor(design, size, 1))
		l := plan.lay(p)
		for i, pile := range l.Piles {
			for j := range pile.Cards {
				spot := table.Spot{Pile: i, Index: j}
				expect(t, l.Bounds(spot).In(plan.area) && legible(l, spot), "at %v card %v is hidden", size, spot)
			}
		}
		expect(t, l.Bounds(l.End(0)).Max.X < l.Piles[1].At.X, "at %v the piles touch", size)
		expect(t, size.X != 1920 || l.CardSize.X >= 140, "at %v the cards are only %v", size, l.CardSize)
	}
}

func TestALongPileSpreadsWhole(t *testing.T) {
	p := longest(t)
	for _, size := range []image.Point{design, {400, 300}, {1366, 768}, {400, 1000}} {
		plan := modernPlan(size, shell.ZoomFor(design, size, 1))
		l := plan.lay(p)
		expect(t, l.Bounds(l.End(0)).In(plan.area) && plan.fanned() < michaels.MaxPile == (size.Y == 300), "at %v, %d cards are fanned", size, plan.fanned())
		spread, _ := plan.spread(p.Pile(0))
		for i := range michaels.MaxPile {
			spot := table.Spot{Index: i}
			expect(t, spread.Bounds(spot).In(plan.area) && legible(spread, spot), "at %v the index of card %d is hidden", size, i)
		}
	}
}

func TestMarkingACardLightsItsPlace(t *testing.T) {
	playtest.AtHome(t)
	h, a := subject.Winning(t), subject.Open(t, subject.Deal...)
	look := a.View.Looks.Modern.(*modernLook)
	for i, m := range h.Moves() {
		a.Rest()
		l := look.hand.table.Layout()
		from, _ := l.Source(m)
		to, _ := l.Target(m)
		if i%2 == 0 {
			a.Click(playtest.On(l, from))
		} else {
			a.Keys(fmt.Sprint(m.From, strings.Repeat([]string{" Down", " Right"}[i/2%2], from.Index), " Return"))
		}
		_, spread := look.hand.spreadPile(a.Position())
		marks := look.marks(a.Snapshot())
		expect(t, !spread && marks[from].Kind == table.Tint && marks[to].Kind == table.Glow, "move %d: %v", i, marks)
		expect(t, marks[l.End(from.Pile)] == pickedMark, "move %d: what goes along is not marked", i)
		a.Click(playtest.On(l, to))
	}
	a.Rest()
	l := look.hand.table.Layout()
	for i, pile := range l.Piles {
		expect(t, len(pile.Cards) == 0 || l.Bounds(l.End(i)).Max.X < design.X*4/7, "pile %d is in the result's way", i+1)
	}
	expect(t, a.Position().Won() && a.Dialog() != nil && a.Dialog().Aside, "there is no result beside the table")
}

func TestTheCoachsArrowHidesNeitherIndexNorSpread(t *testing.T) {
	playtest.AtHome(t)
	h, a := subject.Winning(t), subject.Open(t, subject.Deal...)
	for _, plan := range []plan{originalPlan, modernPlan(design, 1)} {
		for i, m := range h.Moves() {
			l := plan.lay(h.At(i))
			source, _ := l.Source(m)
			r := l.Bounds(source)
			from, to := cards.Locate(l, m)
			leavesByASide := to.X < from.X && from.X < r.Min.X || to.X > from.X && from.X > r.Max.X-r.Dx()/8
			expect(t, leavesByASide || from.Y > r.Min.Y+r.Dy()/3, "the arrow for %v crosses the index of %v from %v", m, r, from)
		}
	}
	for _, step := range []struct {
		keys  string
		shown bool
	}{{"s 1", false}, {"x", true}} {
		a.Keys(step.keys)
		from, to := a.View.Locate(h.Moves()[0], a.Snapshot())
		expect(t, from != to == step.shown, "after %q the arrow runs from %v to %v", step.keys, from, to)
	}
}
