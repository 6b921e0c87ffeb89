package main

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/spider/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

type session = *playtest.Alone[position, card.Move]

// aCompleteSuit is a table whose first pile is ready to be removed.
var aCompleteSuit = traceTable("Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3h 2h Ah | 9c 4d 3d | 5s", 2)

func open(t *testing.T, flags string) session {
	playtest.AtHome(t)
	return subject.Open(t, strings.Fields(flags)...)
}

func load(t *testing.T, position, flags string) session {
	return subject.Open(t, append(strings.Fields(flags), "-load", playtest.AtHome(t).Write("table", position))...)
}

// laid returns the table once it is at rest.
func laid(a session) table.Layout {
	a.Rest()
	return a.View.Input.(*input).table.Layout()
}

func picture(a session) *image.RGBA {
	frame, img := a.Rest(), image.NewRGBA(image.Rectangle{Max: a.Size()})
	new(scene.Painter).Paint(img, slices.Concat(frame.Still, frame.Moving))
	return img
}

func count(a session, within image.Rectangle, of color.NRGBA) int {
	return xtest.Count(picture(a).SubImage(within), of, 0)
}

func TestOriginalMeasures(t *testing.T) {
	a := open(t, "-look original -deal 3")
	l := laid(a)
	expect(t, a.Size() == image.Pt(624, 486) && l.CardSize == image.Pt(71, 96), "cards of %v in %v", l.CardSize, a.Size())
	for i, pile := range l.Piles[:10] {
		for j, slot := range pile.Cards {
			expect(t, slot.At == image.Pt(1+552*i/9, 1+16*j), "card %d of pile %d is at %v", j, i, slot.At)
		}
	}
	below := image.Rect(0, 200, 624, 486)
	frame := 2 * (624 + 2*284)
	expect(t, count(a, below, period.Red) == frame && count(a, below, darkGround) == 624*286-frame, "there is more than a frame under the piles")

	a.Keys("Right")
	hand := ui.Centered(l.Bounds(l.End(1)), 16, 22)
	blue := count(a, hand, period.Blue)
	expect(t, blue > 100 && blue == count(a, image.Rectangle{Max: design}, period.Blue), "%d blue pixels on the last card", blue)
	a.Keys("Return")
	expect(t, laid(a).Slot(l.End(1)).At.Y == l.Slot(l.End(1)).At.Y+16 && count(a, hand.Add(image.Pt(0, 16)), period.Yellow) == blue,
		"a selected card did not drop a step under a yellow hand")

	a.Keys("Up")
	box := ui.Box(132, 10, 360, 60)
	expect(t, count(a, box, period.Red) == 360*60-356*56 && count(a, box, period.Black) > 100, "no box says %q", a.Notice())
	a.Keys("Return Up")
	a.Frame(a.Now())
	_, animated := a.Due()
	l = laid(a)
	expect(t, !animated && a.Notice() == "" && l.Piles[0].At.Y == 98 && l.Piles[packOf(l)].At == image.Pt(1, 1), "the top row did not come at once")
	for i := 2; i < 10; i++ {
		edge := ui.Box(l.Piles[i].At.X, 1, 2, 96)
		expect(t, count(a, edge, period.White) == 2*96, "no slot above pile %d", i)
	}
}

func TestOriginalPilesStayOnTheOSD(t *testing.T) {
	long := strings.NewReplacer("<", "", ">", "").Replace(traceTable("8c | 9d", 1))
	for _, flags := range []string{"", "-hidetoprow=false", "-width 100 -height 100", "-width 720 -height 576"} {
		a := load(t, long, "-look original "+flags)
		a.Keys("Right Return")
		l := laid(a)
		expect(t, l.Extent(1).In(image.Rectangle{Max: a.Size()}), "%q: the pile covers %v", flags, l.Extent(1))
	}
}

func TestOriginalByMouseAlone(t *testing.T) {
	a, bare := open(t, "-look original -deal 3"), image.Pt(300, 400)
	a.Click(image.Pt(30, 5))
	expect(t, !a.CanUndo(), "the hidden pack took a click")
	a.Click(bare)
	a.Click(image.Pt(30, 50))
	expect(t, dealsLeft(a.Position()) == 4 && laid(a).Piles[0].At.Y == 1, "%d deals are left", dealsLeft(a.Position()))
	a.Send(scene.Press{At: bare, Button: scene.RightButton}, scene.Release{At: bare, Button: scene.RightButton})
	expect(t, a.Dialog() != nil, "the right button opened no menu")
	a.Keys("Escape")
	a.Pick("Deal from")
	expect(t, dealsLeft(a.Position()) == 3, "the menu did not deal")
}

func TestOriginalSetupShowsCountsOnlyUnderCustom(t *testing.T) {
	a := open(t, "-look original")
	shown := func() bool {
		return slices.ContainsFunc(a.Dialog().Rows(), func(r ui.Row) bool { return strings.HasSuffix(r.Text.String(), " Pile count") })
	}
	a.Keys("F1")
	expect(t, !shown(), "Normal has counts")
	a.Keys("Right")
	expect(t, shown(), "Custom has none")
	a.Keys("Down Down Left Return")
	expect(t, len(a.Position().Piles()) == 9, "%s", a.Origin().Variant)
}

func TestReducedColoursInBothLooks(t *testing.T) {
	for _, look := range []string{"modern", "original"} {
		a := load(t, aCompleteSuit, "-osdmemory 100000 -compensation colors -hidetoprow=false -look "+look)
		a.Keys("Return F10")
		all, inks := image.Rectangle{Max: a.Size()}, 0
		for _, ink := range []color.NRGBA{period.Black, period.White, period.Red, period.Blue} {
			inks += count(a, all, ink)
		}
		expect(t, inks == all.Dx()*all.Dy(), "%s: only %d pixels have one of the four colours", look, inks)
	}
}

func TestModernCardsAreLargeAndNeverMakeWay(t *testing.T) {
	a := open(t, "-deal 3 -geometry 1920x1040")
	before := laid(a)
	area := tableArea(a.Snapshot().Surroundings)
	expect(t, before.CardSize.X >= 165, "cards of %v", before.CardSize)
	for _, pile := range []int{packOf(before), outOf(before)} {
		expect(t, before.Extent(pile).In(area) && before.Extent(pile).Max.X < before.Piles[0].At.X, "pile %d covers %v", pile, before.Extent(pile))
	}
	a.Send(scene.Motion{At: playtest.On(before, before.End(packOf(before)))})
	a.Keys("Up")
	expect(t, slices.Equal(laid(a).Piles[0].Cards, before.Piles[0].Cards), "going to the pack moved the piles")
}

func TestModernHandWaitsForAKey(t *testing.T) {
	a := open(t, "-deal 3")
	shown := func() bool { return count(a, tableArea(a.Snapshot().Surroundings), modernTheme.blue) > 20 }
	expect(t, !shown(), "a hand before any key")
	a.Keys("Right")
	expect(t, shown(), "no hand after a key")
	a.Click(image.Pt(300, 350))
	expect(t, !shown(), "a hand after a click")
}

func TestModernShadesWhatCannotMoveAndInvitesASuit(t *testing.T) {
	a := load(t, aCompleteSuit, "-geometry 1200x800")
	l := laid(a)
	pile := l.Piles[1].Cards
	expect(t, pile[0].Shaded && !pile[1].Shaded && !pile[2].Shaded, "%+v", pile)
	invited := func() bool { return count(a, l.Bounds(l.End(0)), modernTheme.invitation.Face) > 100 }
	expect(t, invited(), "the suit is not labelled")
	a.Drag(playtest.On(l, table.Spot{}), playtest.On(l, l.End(outOf(l))))
	expect(t, len(a.Position().Removed()) == 1 && !invited(), "it was not dropped on its place:\n%v", a.Position())
}

func TestModernDealsACardAtATime(t *testing.T) {
	a := open(t, "-deal 3")
	before, hand := laid(a), a.View.Input.(*input)
	a.Keys("Up Return")
	for hand.table.Resting(0) == len(before.Piles[0].Cards) {
		a.Frame(a.Now().Add(10 * time.Millisecond))
	}
	expect(t, hand.table.Resting(9) == len(before.Piles[9].Cards), "the last card landed with the first")
	a.Keys("F9")
	a.Frame(a.Now())
	expect(t, hand.table.Resting(9) > len(before.Piles[9].Cards), "a card is in the air in the original look")
}

func TestAnotherNumberOfSuitsIsNoLoss(t *testing.T) {
	a := open(t, "")
	a.Keys("d ctrl+o Down Left Return")
	expect(t, a.Origin().Variant == "2-10-5-2" && a.Dialog() == nil, "%s", a.Origin().Variant)
	a.Keys("ctrl+o Down Right Return Escape")
	expect(t, a.Origin().Variant == "2-10-5-4" && a.CanUndo() && a.Record() == [3]int{}, "%s, %v", a.Origin().Variant, a.Record())
}

func TestADropNeedOnlyOverlapThePileThatTakesIt(t *testing.T) {
	for _, look := range []string{"modern", "original"} {
		a := open(t, "-deal 3 -look "+look)
		l := laid(a)
		queen, king, six := playtest.On(l, l.End(5)), playtest.On(l, l.End(0)), playtest.On(l, l.End(1))
		drop := func(at image.Point) {
			a.Send(scene.Press{At: queen, Button: scene.LeftButton}, scene.Motion{At: at})
			a.Frame(a.Now())
			a.Send(scene.Release{At: at, Button: scene.LeftButton})
			a.Rest()
		}
		drop(six)
		expect(t, !a.CanUndo() && a.Notice() != "", "%s: a drop squarely on the wrong pile was not refused", look)
		a.Keys("Left") // the notice would take the next press
		drop(ui.Between(king, six, 0.65))
		expect(t, len(a.Position().Run(0)) == 2, "%s: %q", look, a.Notice())
		a.Close()
	}
}

func TestOriginalGroundIsHalfClearUnderACompositor(t *testing.T) {
	a := open(t, "-look original")
	s, c := a.Snapshot(), new(ui.Canvas)
	s.Translucent = true
	c.Begin(s.Size, 1, s.Now, television)
	a.View.Looks.Original.Draw(c, s)
	img := image.NewRGBA(c.Bounds())
	new(scene.Painter).Paint(img, c.Finish(ui.Pointer{}).Scene.Still)
	ground, face := img.RGBAAt(300, 400), img.RGBAAt(30, 30)
	expect(t, newGame().SeeThrough && ground == color.RGBA{A: 0x80} && face.A == 0xff, "the ground is %v, and a card %v", ground, face)
}

func TestModernShadesACardInTheFrameThatCoversIt(t *testing.T) {
	a := open(t, "-deal 3")
	king := laid(a).End(0)
	shaded := func() bool { return a.View.Input.(*input).table.Layout().Slot(king).Shaded }
	a.Keys("Up Return")
	expect(t, !shaded(), "the king is shaded before the deal lands")
	a.Frame(a.Now().Add(time.Minute))
	expect(t, shaded(), "the king is not shaded after it")
}

func TestModernShowsEveryIndexOfALongPileWhole(t *testing.T) {
	const hearts = "Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3h 2h"
	a := load(t, "Removed: C C D D S S\n: "+hearts+" "+hearts+" Ah Ah"+strings.Repeat("\n:", 9), "-geometry 1337x600")
	l, img := laid(a), picture(a)
	for i, slot := range l.Piles[0].Cards[:24] {
		if rank := slot.Card.Rank(); rank == card.Jack || rank == card.Queen { // whose tails hang down
			continue
		}
		var inked []int
		next := l.Piles[0].Cards[i+1].At.Y
		for y := slot.At.Y; y < next; y++ {
			for x := slot.At.X; x < slot.At.X+l.CardSize.X/2; x++ {
				if c := img.RGBAAt(x, y); int(c.R) > int(c.G)+80 {
					inked = append(inked, y)
					break
				}
			}
		}
		expect(t, len(inked) >= 8 && slices.Max(inked) < next-1, "%v, from %d to %d, is inked at %v", slot.Card, slot.At.Y, next, inked)
	}
}

func TestAGreyedButtonIsNotRedInReducedColours(t *testing.T) {
	a := open(t, "-osdmemory 100000 -compensation colors")
	expect(t, count(a, modern.BarArea(a.Snapshot().Surroundings), period.Red) == 0, "there is red on the bar")
}

func TestOriginalHintLeavesThePilesInSight(t *testing.T) {
	c := new(ui.Canvas)
	for marked, wantLow := range map[image.Rectangle]bool{{}: false, ui.Box(300, 20, 71, 96): true, ui.Box(300, 150, 71, 96): true, ui.Box(300, 380, 71, 96): false} {
		c.Begin(design, 1, time.Time{}, television)
		drawMessage(c, ui.Notice{Text: words.Text("Hint")}, slices.DeleteFunc([]image.Rectangle{marked}, image.Rectangle.Empty))
		box := c.Finish(ui.Pointer{}).Scene.Still[0].Bounds
		expect(t, box.Min.Y > design.Y/2 == wantLow, "with %v marked the message is at %v", marked, box)
	}
}

func TestModernHandStandsOutOnThePack(t *testing.T) {
	a := open(t, "-deal 1")
	pack := laid(a).Extent(packOf(laid(a)))
	bare := count(a, pack, ui.White)
	a.Keys("Up")
	expect(t, count(a, pack, ui.White) > bare+30, "%d white pixels on the pack, and %d with the hand", bare, count(a, pack, ui.White))
}
