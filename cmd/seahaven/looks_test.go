package main

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/seahaven/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

func picture(a *window) *image.RGBA {
	var painter scene.Painter
	frame, out := a.Rest(), image.NewRGBA(image.Rectangle{Max: a.Size()})
	painter.Paint(out, frame.Still)
	painter.Paint(out, frame.Moving)
	return out
}

func count(p *image.RGBA, r image.Rectangle, hex uint32) int {
	return xtest.Count(p.SubImage(r), ui.RGB(hex), 0)
}

func openOriginal(t *testing.T, args ...string) *window {
	playtest.AtHome(t)
	return subject.Open(t, append(subject.InOriginal().Deal, args...)...)
}

func TestOriginalsPixels(t *testing.T) {
	a := openOriginal(t)
	p, total := picture(a), 0
	for _, hex := range []uint32{0x228b22, 0x006400, 0x00ff00, 0xff0000, 0x000000, 0xffffff} {
		total += count(p, p.Rect, hex)
	}
	expect(t, p.Rect.Size() == image.Pt(700, 550) && total == 700*550, "%d pixels of %v are in the six colours", total, p.Rect)
	expect(t, count(p, ui.Box(220, 10, 48, 66), 0x006400) == 48*66, "an empty work stack is not dark green")
	expect(t, count(p, ui.Box(289, 9, 50, 68), 0x00ff00) == 50*68-48*66, "no line shows round a work stack's card")
	expect(t, count(p, ui.Box(0, 0, 200, 100), 0x228b22) == 200*100, "empty ace stacks are drawn")
	for _, x := range []int{10, 68, 126, 536, 588, 663} {
		expect(t, count(p, ui.Box(x-1, 525, 2, 22), 0) == 20, "no button starts at %d", x)
	}
	l := layoutOf(a)
	a.Send(scene.Press{At: playtest.On(l, spotOf(l, "5D")), Button: scene.RightButton})
	expect(t, count(picture(a), l.Bounds(spotOf(l, "6D")), 0x0000ff) == 48*66, "the found card is not solid blue")
}

func TestOriginalsIndexesDiffer(t *testing.T) {
	seen := map[string]card.Card{}
	for _, c := range card.Deck() {
		index := image.NewAlpha(image.Rect(0, 0, 10, 22))
		draw.Draw(index, index.Rect, period.Face(c), image.Point{}, draw.Src)
		other, doubled := seen[string(index.Pix)]
		expect(t, !doubled, "%v and %v look alike in a fan", c, other)
		seen[string(index.Pix)] = c
	}
}

func TestOriginalsLettering(t *testing.T) {
	unknown, _ := period.Sans().Glyph('?')
	letters := []rune("♣♦♥♠·…×–ü’")
	for r := '!'; r <= '~'; r++ {
		letters = append(letters, r)
	}
	for _, r := range letters {
		mask, _ := period.Sans().Glyph(r)
		expect(t, mask != nil && (mask != unknown || r == '?'), "there is no %c", r)
	}
	got := scoreLines(play.Totals{Wins: 12, Losses: 1, Streak: -1, LongestLosing: 3}, words.Text("Solvable."))
	want := [2][]string{{"   12 wins", "    1 loss", "   13 games"}, {"    1 loss in a row now", "    3 losses in the longest losing streak", "    Solvable."}}
	expect(t, fmt.Sprintf("%q", got) == fmt.Sprintf("%q", want), "the score is %q", got)
}

func TestOriginalSlidesOnlyCardsThatGoHome(t *testing.T) {
	a := openOriginal(t)
	h, hand := subject.Winning(t), a.View.Input.(*input)
	for i, m := range h.Moves() {
		from, to := subject.Original.Aim(h.At(i), m)
		a.Drag(from, to)
		automatic := time.Duration(len(h.At(i).Steps(m)) - 1)
		left := max(hand.table.RestsAt().Sub(a.Now()), 0)
		want := automatic * a.Snapshot().Pace(200*time.Millisecond)
		expect(t, left <= want && left >= want*2/3, "after %v, %d cards slide for %v", m, automatic, left)
		a.Rest()
	}
	expect(t, a.Position().Won(), "the game was not played out")
}

func TestOriginalAutoplayJumpsAndKeepsItsVerdict(t *testing.T) {
	a := openOriginal(t)
	said := func() bool {
		a.Rest()
		return strings.Contains(strings.Join(a.Session.Frame().Written, " "), "olvable.")
	}
	expect(t, !said(), "a verdict before Autoplay")
	a.Click(button(t, a, givesUp))
	a.Settle()
	s := a.Snapshot()
	expect(t, s.Won && s.Moves == 23 && s.Verdict.String() == "Solvable." && s.Notice.IsZero() && a.Record() == [3]int{0, 1, 0}, "%+v, %q", s.Record, s.Notice)
	a.Click(image.Pt(560, 536))
	expect(t, !a.CanUndo() && said(), "the verdict did not outlast Restart")
	a.Keys(strings.Repeat("r ", 23))
	expect(t, a.Position().Won(), "Redo did not step through the solution")
	a.Keys("ctrl+g 2 1 Return")
	expect(t, !said(), "the verdict outlasted its deal")
	a.Click(button(t, a, givesUp))
	expect(t, said() && a.Snapshot().Verdict.String() == "Unsolvable." && a.Record() == [3]int{0, 2, 0}, "%+v", a.Snapshot().Record)
}

func TestRightButtonOnTheBareTable(t *testing.T) {
	inBothLooks(t, func(t *testing.T, subject playtest.Subject[position, card.Move]) {
		playtest.AtHome(t)
		a := subject.Open(t, subject.Deal...)
		a.Send(scene.Press{At: image.Pt(300, 420), Button: scene.RightButton}, scene.Release{At: image.Pt(300, 420), Button: scene.RightButton})
		expect(t, a.Dialog() != nil, "no menu opened")
	})
}

// marked names the cards, and numbers the empty piles, that have a kind of mark.
func marked(a *window, kind table.MarkKind) string {
	look, l := a.View.Looks.Modern.(*modernLook), layoutOf(a)
	var names []string
	for spot, mark := range modernMarks.marks(look.hand, a.Snapshot(), look.settings, ui.Modern) {
		if mark.Kind == kind && spot.Index < 0 {
			names = append(names, strconv.Itoa(spot.Pile))
		} else if mark.Kind == kind {
			names = append(names, l.Slot(spot).Card.String())
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestClicksMarkAndMove(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	click := func(name string) { a.Click(playtest.On(layoutOf(a), spotOf(layoutOf(a), name))) }
	click("9C")
	expect(t, marked(a, table.Tint) == "9C" && marked(a, table.Glow) == "10 13 TC", "9C may go to %q", marked(a, table.Glow))
	a.Click(image.Pt(300, 450))
	expect(t, marked(a, table.Tint)+marked(a, table.Glow) == "", "a click on the bare table left marks")
	click("6D")
	click("9C")
	expect(t, marked(a, table.Tint) == "9C" && !a.CanUndo(), "a click on another card did not mark that")
	click("TC")
	expect(t, a.Position().Pile(7).Top().String() == "9C" && marked(a, table.Tint) == "", "the second click did not move it")
	click("6D")
	a.Click(playtest.On(layoutOf(a), table.Spot{Pile: firstWork + 3, Index: -1}))
	expect(t, a.Position().Work()[3].String() == "6D", "the chosen work stack did not take it")
}

func TestNextCardsAreMarked(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	expect(t, marked(a, table.Ring) == "", "cards are marked unasked")
	a.Pick("Mark each suit's next card")
	a.Close()
	a = subject.Open(t, subject.Deal...)
	expect(t, marked(a, table.Ring) == "AC AD AH AS", "the marks are on %q", marked(a, table.Ring))
}

// longestPile is four cards of the deal, and a suit from its king to its two.
func longestPile() card.Pile {
	longest := make(card.Pile, 4)
	for r := card.King; r > card.Ace; r-- {
		longest = append(longest, card.New(r, card.Spades))
	}
	return longest
}

func TestOriginalsPilesLeaveTheScoreInSight(t *testing.T) {
	for n := 2; n <= len(longestPile()); n++ {
		fan := originalGrid.fan(longestPile()[:n], originalGrid.at(0, originalGrid.lower))
		expect(t, fan[n-1].At.Y+period.CardSize.Y < scoreTop, "%d cards cover the score", n)
		for i := range n - 1 {
			step := fan[i+1].At.Y - fan[i].At.Y
			expect(t, step == 22 || n > 14 && step >= 18, "of %d cards, card %d shows %d pixels", n, i, step)
		}
	}
}

func TestModernCardsAreLargeAndLegible(t *testing.T) {
	longest := longestPile()
	for size, width := range map[image.Point]int{{1366, 704}: 100, {1920, 1016}: 150, {3840, 2096}: 300, modernDesign: 70} {
		s := view.Surroundings{Size: size, Zoom: shell.ZoomFor(modernDesign, size, 1)}
		g := modernGrid(s)
		expect(t, g.card.X >= width && g.at(9, 0).X+g.card.X < size.X, "cards are %v in %v", g.card, size)
		fan := g.fan(longest, g.at(0, g.lower))
		for i, slot := range append(fan[1:], table.Slot{At: modern.BarArea(s).Min}) {
			shows := slot.At.Y - fan[i].At.Y
			expect(t, shows >= g.card.X/4, "in %v, card %d shows %d of %d pixels", size, i, shows, g.card.Y)
		}
	}
}

func TestNoCursorInAReviewOrOnAWonTable(t *testing.T) {
	playtest.AtHome(t)
	h, a := subject.Winning(t), subject.Open(t, append(subject.Deal, "-time", "20ms")...)
	shown := func(keys string) bool {
		a.Keys(keys)
		p := picture(a)
		return xtest.Count(p, pointerFace, 0) > 100
	}
	a.Make(h.Moves()[0])
	playtest.Expect(t, shown("Left") && !shown("ctrl+e") && shown("Escape"), "the cursor, in and out of a review")
	a.Make(h.Moves()[1:]...)
	playtest.Expect(t, a.Position().Won() && !shown("Left"), "a cursor on a won table")
}

func TestOriginalReviewArrowStandsOutFromBlackCards(t *testing.T) {
	a := openOriginal(t, "-time", "1m")
	a.Make(subject.Winning(t).Moves()[0])
	a.Keys("ctrl+e")
	arrow := count(picture(a), noticeArea, 0xffff00)
	playtest.Expect(t, arrow > 200, "%d yellow pixels", arrow)
}
