package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/seahaven"
)

var subject = playtest.Subject[position, card.Move]{
	New: newGame, Start: seahaven.Deal(1), Deal: []string{"-deal", "1"},
	Mouse: playtest.Mouse[position, card.Move]{Drags: true, Aim: func(p position, m card.Move, size image.Point, zoom float64) (from, to image.Point) {
		return playtest.AimCards(lay(p, view.Surroundings{Size: size, Zoom: zoom}), m)
	}},
	Original: playtest.Original[position, card.Move]{Design: originalDesign, Slack: slack,
		Aim: func(p position, m card.Move) (from, to image.Point) { return playtest.AimCards(originalGrid.lay(p), m) }},
}

var expect = playtest.Expect

type window = playtest.Alone[position, card.Move]

// inBothLooks runs a test with a subject for each look.
func inBothLooks(t *testing.T, test func(*testing.T, playtest.Subject[position, card.Move])) {
	t.Run("modern", func(t *testing.T) { test(t, subject) })
	t.Run("original", func(t *testing.T) { test(t, subject.InOriginal()) })
}

func layoutOf(a *window) table.Layout { return lay(a.Position(), a.Snapshot().Surroundings) }

func spotOf(l table.Layout, name string) table.Spot {
	for _, pile := range l.Piles {
		if s, ok := l.Source(card.Move{Card: playtest.Move(name + " 1 1").Card, From: pile.Place}); ok {
			return s
		}
	}
	panic(name)
}

// button returns the middle of the button that has an intent.
func button(t *testing.T, a *window, is func(ui.Intent) bool) image.Point {
	spots := a.Session.Frame().Spots
	i := slices.IndexFunc(spots, func(s ui.Spot) bool { return is(s.Intent) })
	expect(t, i >= 0, "there is no such button")
	return spots[i].Area.Min.Add(spots[i].Area.Size().Div(2))
}

func givesUp(i ui.Intent) bool {
	_, is := i.(view.GiveUp)
	return is
}

func TestMain(m *testing.M) { playtest.Main(m, "seahaven") }

func TestAsEveryGame(t *testing.T)      { playtest.Test(t, subject) }
func TestAsEveryGameAlone(t *testing.T) { playtest.TestAlone(t, subject) }
func FuzzSave(f *testing.F)             { playtest.FuzzSave(f, subject) }
func BenchmarkWindow(b *testing.B)      { playtest.Benchmark(b, subject) }

func TestLayoutIsTheOriginals(t *testing.T) {
	l := originalGrid.lay(subject.Start)
	var got []string
	for _, pile := range l.Piles[8:] {
		got = append(got, pile.At.String())
	}
	const want = "(570,100) (640,100) (220,10) (290,10) (360,10) (430,10) (10,10) (80,10) (570,10) (640,10)"
	expect(t, strings.Join(got, " ") == want, "piles at %v", got)
	expect(t, l.Bounds(l.End(0)) == image.Rect(10, 188, 58, 254), "the fifth card is at %v", l.Bounds(l.End(0)))
}

func TestFindingAndSpringingBack(t *testing.T) { inBothLooks(t, testFindingAndSpringingBack) }

func testFindingAndSpringingBack(t *testing.T, subject playtest.Subject[position, card.Move]) {
	t.Parallel()
	a := playtest.NewPlayer(t).Open(xtest.Start(t, playtest.Screen), subject.Deal...)
	l, foundColor := lay(subject.Start, view.Surroundings{Size: modernDesign, Zoom: 1}), modern.Found
	if slices.Contains(subject.Deal, "original") {
		l, foundColor = originalGrid.lay(subject.Start), ui.RGB(0x0000ff)
	}
	spot := func(name string) table.Spot { return spotOf(l, name) }
	rest := a.Rest().Pix[:4*a.Size().X*400]
	asAtFirst := func() bool { return string(a.Picture().Pix[:len(rest)]) == string(rest) }
	six := playtest.On(l, spot("6D"))
	for button, found := range map[byte]string{xtest.Middle: "5D", xtest.Right: "7D"} {
		a.Press(six, button)
		a.Until(found+" in blue", func() bool { return xtest.Count(a.Picture().SubImage(l.Bounds(spot(found))), foundColor, 0) > 50 })
		a.Release(six, button)
		a.Until("the blue to go", asAtFirst)
	}
	a.Press(six, xtest.Left)
	a.Move(playtest.On(l, spot("8S")))
	a.Until("the card to be lifted", func() bool { return !asAtFirst() })
	a.Release(playtest.On(l, spot("8S")), xtest.Left)
	a.Until("the card to spring back", asAtFirst)
}

func TestDoubleClickAndDrops(t *testing.T) { inBothLooks(t, testDoubleClickAndDrops) }

func testDoubleClickAndDrops(t *testing.T, subject playtest.Subject[position, card.Move]) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	end := func(pile int) image.Point {
		l := layoutOf(a)
		return playtest.On(l, l.End(pile))
	}
	a.DoubleClick(end(9))
	expect(t, a.Position().Pile(7).Top().String() == "9C", "a double click did not build:\n%v", a.Position())
	a.DoubleClick(end(4))
	expect(t, a.Position().Work()[0].String() == "6C", "a double click did not park:\n%v", a.Position())
	a.Drag(end(1), end(firstHome))
	expect(t, strings.Contains(a.Notice(), "by themselves"), "dropping on an ace stack: %q", a.Notice())
	a.Drag(end(1), end(firstWork+1))
	expect(t, a.Position().Pile(1).Top().String() == "8S" && a.Notice() != "", "a drop on a full work stack did not spring back")
	a.Drag(end(1), end(firstWork+3))
	a.DoubleClick(end(2))
	expect(t, a.Notice() == "The work stacks are full.", "%q", a.Notice())
	a.Keys("u z r")
	expect(t, a.CanRedo() && a.Position().Work()[3] == card.None && a.Position().Work()[0] != card.None, "U, Z and R")
}

func TestWinByKeysAndPar(t *testing.T) { inBothLooks(t, testWinByKeysAndPar) }

func testWinByKeysAndPar(t *testing.T, subject playtest.Subject[position, card.Move]) {
	playtest.AtHome(t)
	h, a, cost := subject.Winning(t), subject.Open(t, subject.Deal...), 0
	k := &a.View.Input.(*input).cursor
	steer := func(to table.Spot) {
		for range 40 {
			switch {
			case k.at.Pile >= firstWork && to.Pile < firstWork:
				a.Keys("Down")
			case k.at.Pile < firstWork && to.Pile >= firstWork, k.at.Pile == to.Pile && k.at.Index > to.Index:
				a.Keys("Up")
			case k.at.Pile != to.Pile:
				a.Keys("Right")
			}
		}
	}
	for i, m := range h.Moves() {
		l := layoutOf(a)
		from, _ := l.Source(m)
		to, _ := l.Target(m)
		steer(from)
		a.Keys("space")
		steer(to)
		a.Keys("space")
		expect(t, a.Is(h.At(i+1)), "%v was not made: %s", m, a.Notice())
		cost += h.At(i).Cost(m)
	}
	a.Rest()
	expect(t, strings.Contains(a.Notice(), fmt.Sprintf("took %d single-card moves; the fewest possible is 23", cost)), "%q", a.Notice())
}

func TestAutoplay(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	a.Make(playtest.Move("6D 1 w"))
	autoplay, restart := button(t, a, givesUp), button(t, a, func(i ui.Intent) bool { return i == view.Restart })
	a.Click(autoplay)
	a.Keys("Escape")
	expect(t, a.CanUndo() && a.Record() == [3]int{}, "declining Autoplay: %v", a.Record())
	a.Click(autoplay)
	a.Keys("Return")
	a.Rest()
	moves := a.Snapshot().Moves
	expect(t, a.Position().Won() && a.Notice() == "Solvable." && moves == 23, "%q after %d moves", a.Notice(), moves)
	a.Click(restart)
	a.Keys(strings.Repeat("r ", 23))
	expect(t, a.Position().Won() && a.Record() == [3]int{0, 1, 0}, "reviewing the solution: %v", a.Record())

	a.Keys("ctrl+g 2 1 Return")
	a.Click(autoplay)
	a.Rest()
	expect(t, a.Notice() == "Unsolvable.", "%q", a.Notice())
	a.Keys("ctrl+b")
	a.Rest()
	expect(t, a.Notice() == "This deal never could be won.", "%q", a.Notice())

	// New Game before the answer comes is the one loss.
	a.Keys("ctrl+g 2 5 6 5 Return")
	a.Click(autoplay)
	a.Keys("ctrl+n")
	a.Rest()
	expect(t, !a.CanUndo() && !a.CanRedo() && a.Record() == [3]int{0, 3, 0}, "an old answer reached a new deal: %v", a.Record())
	a.Close()
	expect(t, subject.Open(t).Stats().Hopeless == 1, "the unwinnable loss was not told apart")
}

func TestOldSaveFile(t *testing.T) {
	player, old := playtest.AtHome(t), playtest.ReadFile(t, "testdata/seahavensave")
	path := player.Write(".seahavensave", old)
	expect(t, player.Stats()["wins"] == 12, "-stats before the first start: %v", player.Stats())
	subject.Open(t, "-load", player.Write("practice", board(1))).Close()
	for range 2 {
		a := subject.Open(t)
		p := a.Position().String()
		expect(t, a.Record() == [3]int{12, 7, 0} && a.Stats().Streak == 3, "the record is %+v", a.Stats())
		expect(t, strings.Contains(p, "Freecells: - 4H 9D -\n: 5S 3H AS 7S 2C\n"), "the deal is\n%s", p)
		a.Close()
	}
	expect(t, playtest.ReadFile(t, path) == old, "the old file was changed")

	playtest.AtHome(t).Write(".seahavensave", old[:100])
	a := subject.Open(t)
	expect(t, a.Record() == [3]int{12, 7, 0} && strings.Contains(a.Notice(), "only the record"), "a cut file: %v, %q", a.Record(), a.Notice())
}

func FuzzOldSave(f *testing.F) {
	f.Add(playtest.ReadFile(f, "testdata/seahavensave"))
	f.Fuzz(func(t *testing.T, text string) {
		stats, deal, err := readOldSave(strings.NewReader(text))
		expect(t, stats.Games() >= 0 && (deal == nil) == (err != nil), "%+v, %v, %v", stats, deal, err)
	})
}

func BenchmarkLight(b *testing.B) { playtest.BenchmarkLight(b, subject, seahaven.Deal) }

func board(n game.Deal) string { return seahaven.Deal(n).String() }

func BenchmarkSolverVerdict(b *testing.B) {
	theirs := playtest.FreecellSolver(b, 1000, board)
	out, cpu := playtest.CPU(b, playtest.NewPlayer(b).Command("-survey", "1-1000", "-jobs", "1"))
	expect(b, strings.Count(out, "\n") == 1000 && !strings.Contains(out, "undecided"), "%s", out)
	playtest.Report(b, map[string]float64{"ms/deal": cpu.Seconds(), "fc-solve-ms/deal": 1000 * theirs.Seconds(), "times-faster": 1000 * float64(theirs) / float64(cpu)})
}

func BenchmarkSolverShortest(b *testing.B) {
	const deals = 300
	player := playtest.NewPlayer(b)
	var ours, theirs time.Duration
	for n := range game.Deal(deals) { // by turns, so that both meet the machine in the same mood
		theirs += playtest.FreecellSolver(b, 1, func(game.Deal) string { return board(n + 1) }) / deals
		out, cpu := playtest.CPU(b, player.Command("-deal", fmt.Sprint(n+1), "-solve", "-shortest"))
		expect(b, strings.Contains(out, "shortest") || strings.Contains(out, "impossible"), "%s", out)
		ours += cpu / deals
	}
	playtest.Report(b, map[string]float64{"ms/deal": 1000 * ours.Seconds(), "fc-solve-ms/deal": 1000 * theirs.Seconds(), "of-fc-solve": float64(ours) / float64(theirs)})
}
