package main

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/x11/scene"
)

// picture returns the original look's frame, at one pixel to a pixel.
func picture(frame scene.Scene) *image.RGBA {
	whole := image.NewRGBA(image.Rectangle{Max: doubled(period.Size)})
	var painter scene.Painter
	painter.Paint(whole, frame.Still)
	painter.Paint(whole, frame.Moving)
	single := image.NewRGBA(image.Rectangle{Max: period.Size})
	draw.NearestNeighbor.Scale(single, single.Rect, whole, whole.Rect, draw.Src, nil)
	return single
}

// colours returns those of a part of a picture, as in "2e2c9b".
func colours(of *image.RGBA, part image.Rectangle) []string {
	seen := map[color.RGBA]bool{}
	for i := range part.Dx() * part.Dy() {
		seen[of.RGBAAt(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx())] = true
	}
	var names []string
	for c := range seen {
		names = append(names, fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B))
	}
	return names
}

func TestTheOriginalKeepsToItsMachine(t *testing.T) {
	const palette = "000000 ffffff 813338 75cec8 8e3c97 56ac4d 2e2c9b edf171 8e5029 553800 c46c71 4a4a4a 7b7b7b a9ff9f 706deb b2b2b2"
	player := playtest.AtHome(t)
	for _, args := range [][]string{{"-deal", "3", "-light"}, {"-fourcolor", "-load", player.Write("long", longest(t).String())}} {
		a := subject.Open(t, append(args, "-look", "original")...)
		expect(t, a.Size() == image.Pt(768, 544), "the window is %v", a.Size())
		for _, keys := range []string{"", "1 Down", "Return", "Escape s 2", "x ctrl+h", "ctrl+h F10 Down", "Escape h", "?", "End", "Escape F1", "Escape ctrl+t", "Escape ctrl+g 0 Return"} {
			a.Keys(keys)
			a.Rest()
			shown := picture(a.Frame(a.Snapshot().Now))
			for _, name := range colours(shown, shown.Rect) {
				expect(t, strings.Contains(palette, name), "after %q there is %s", keys, name)
			}
			for _, side := range []image.Rectangle{image.Rect(0, 0, 384, 36), image.Rect(0, 236, 384, 272), image.Rect(0, 0, 32, 272), image.Rect(352, 0, 384, 272)} {
				expect(t, len(colours(shown, side)) == 1, "after %q the border is not plain", keys)
			}
			if a.Snapshot().Mark.Kind != view.NoMark {
				continue // the hint's arrow lies over the cells, as a sprite would
			}
			for i := range period.Columns * period.Rows {
				column, row := i%period.Columns, i/period.Columns
				inks := slices.DeleteFunc(colours(shown, period.Cells(period.At(column, row), 1, 1)), func(name string) bool { return name == "ffffff" })
				expect(t, len(inks) <= 1, "after %q cell %d, %d has the inks %v", keys, column, row, inks)
			}
		}
		a.Close()
	}
}

func TestTheOriginalFansFifteenAndSpreadsWithRanksApart(t *testing.T) {
	p := longest(t)
	l := originalPlan.lay(p)
	spread, _ := originalPlan.spread(p.Pile(0))
	for i, slot := range l.Piles[0].Cards {
		expect(t, slot.At == period.At(3, 1+min(i, 14)), "card %d lies at %v", i, slot.At)
		at := spread.Piles[0].Cards[i].At
		last := spread.Piles[0].Cards[max(i-1, 0)].At
		apart := i == 0 || at == last.Add(image.Pt(2*period.Cell, 0)) || at.Y >= last.Y+period.NarrowSize.Y
		expect(t, apart && image.Rectangle{at, at.Add(period.NarrowSize)}.In(period.Screen), "card %d is spread at %v", i, at)
	}
}

func TestTheOriginalsControls(t *testing.T) {
	player := playtest.AtHome(t)
	a := subject.Open(t, "-look", "original", "-load", player.Write("long", longest(t).String()))
	in := a.View.Input.(*input)
	click := func(column, row int) {
		a.Rest()
		a.Click(doubled(period.At(column, row)).Add(image.Pt(4, 4)))
	}
	start := a.Position()
	a.Keys("2" + strings.Repeat(" Right", slices.IndexFunc(start.Pile(1), func(c card.Card) bool { return c.Rank() == card.King })) + " Return")
	click(14, 3)
	expect(t, a.Is(start) && in.step == atTo, "the background took a click")
	click(14, 0)
	expect(t, len(a.Position().Pile(2)) == 4, "the number did not take the king")
	click(2, 23)
	expect(t, a.Is(start), "OOPS did nothing")
	click(20, 23)
	click(4, 2)
	expect(t, in.spreading == showing && in.shown == 0, "SPREAD did nothing")
	click(0, 0)
	click(24, 24)
	expect(t, in.spreading == notSpreading && a.Dialog() != nil, "MENU did nothing")

	a.Keys("Escape F1")
	asked := a.Snapshot().Now
	a.Frame(asked.Add(400 * time.Millisecond))
	expect(t, in.waiting && a.Dialog() == nil, "the score did not wait")
	a.Frame(asked.Add(500 * time.Millisecond))
	expect(t, !in.waiting && a.Dialog() != nil, "the score did not come")
	a.Keys("F9")
	a.Rest()
	expect(t, a.Dialog().Buttons[0].Caption().String() == "New deal (N)", "the modern look shows the original's score screen")
}

func TestTheOriginalsCardsAppearOneAtATime(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-look", "original", "-deal", "3")
	in := a.View.Input.(*input)
	a.Rest()
	a.Keys("3" + strings.Repeat(" Down", 6) + " Return 4") // the ace of hearts, and one card on it
	moved := a.Snapshot().Now
	for i, want := range []int{8, 9} {
		a.Frame(moved.Add(time.Duration(i)*sound.BurstLength + time.Millisecond))
		expect(t, in.table.Resting(3) == want, "after %d bursts the pile has %d cards", i, in.table.Resting(3))
	}
	loud := in.table.Motion.Apart
	a.Keys("F3")
	a.Rest()
	expect(t, in.table.Motion.Apart < loud, "without sound a card still takes %v", loud)
}

func TestAPiledEndGivesWhicheverOfItsCardsFits(t *testing.T) {
	playtest.AtHome(t)
	a := subject.InOriginal().Open(t, "-look", "original", "-deal", "6", "-moves", "testdata/6-piled.moves")
	a.Click(ui.Centered(a.Outline().Children[0].Children[4].Bounds, 1, 1).Min.Add(image.Pt(0, 2*7*period.Cell)))
	a.Press("Pile 7")
	expect(t, slices.Contains(a.Position().Pile(6), cards.Pile("8D")[0]), "%q", a.Notice())
}

func TestNoTwoRanksOfASpreadTouch(t *testing.T) {
	for n := 1; n <= michaels.MaxPile; n++ {
		l, panel := originalPlan.spread(card.Deck()[:n])
		for i := range n {
			r := l.Bounds(table.Spot{Index: i})
			gap := r.Min.Sub(l.Bounds(table.Spot{Index: max(i-1, 0)}).Min)
			expect(t, r.In(panel) && panel.In(period.Screen) && (i == 0 || gap.X >= 2*period.Cell || gap.Y >= r.Dy()), "card %d of %d lies at %v", i, n, r)
		}
	}
}
