package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/game/seahaven"
)

var subject = playtest.Subject[position, card.Move]{
	New: newGame, Start: michaels.Deal(3), Deal: []string{"-deal", "3"},
	Mouse: playtest.Mouse[position, card.Move]{Drags: true, Aim: func(p position, m card.Move, size image.Point, zoom float64) (from, to image.Point) {
		return playtest.AimCards(modernPlan(size, zoom).lay(p), m)
	}},
	Original: playtest.Original[position, card.Move]{Design: period.Size, Prepare: picks,
		Aim: func(p position, m card.Move) (from, to image.Point) { return playtest.AimCards(originalPlan.lay(p), m) }},
}

// doubled returns where a pixel of the original look lies in its usual window.
func doubled(p image.Point) image.Point { return p.Mul(2) }

var expect = playtest.Expect

func TestMain(m *testing.M) { playtest.Main(m, "michaels") }

func TestAsEveryGame(t *testing.T)      { playtest.Test(t, subject) }
func TestAsEveryGameAlone(t *testing.T) { playtest.TestAlone(t, subject) }
func FuzzSave(f *testing.F)             { playtest.FuzzSave(f, subject) }
func BenchmarkWindow(b *testing.B)      { playtest.Benchmark(b, subject) }

// picks returns how many clicks on the original's piled-up end pick a move's card, or 0 if it lies open.
func picks(p position, m card.Move) (clicks int) {
	pile := p.Pile(int(m.From))
	at := slices.Index(pile, m.Card)
	for _, other := range p.Moves() {
		if i := slices.Index(pile, other.Card); len(pile) > originalFanned && i >= originalFanned-1 && i <= at {
			clicks++
		}
	}
	return clicks
}

func TestWinTheOriginalByKeysAloneAndByClicksAlone(t *testing.T) {
	t.Parallel()
	x, h := xtest.Start(t, playtest.Screen), subject.Winning(t)
	for name, move := range map[string]func(*xtest.App, table.Layout, position, card.Move){
		"keys": func(a *xtest.App, l table.Layout, p position, m card.Move) {
			from, _ := l.Source(m)
			arrow := "Down "
			if len(p.Pile(from.Pile)) > originalFanned {
				arrow = "Right "
			}
			a.Keys(fmt.Sprint(m.From, " ", strings.Repeat(arrow, from.Index), "Return ", m.To))
		},
		"clicks": func(a *xtest.App, l table.Layout, p position, m card.Move) {
			from, to := playtest.AimCards(l, m)
			for i := range max(picks(p, m), 1) {
				a.Click(doubled(from).Add(image.Pt(i%2*10-20, 0)))
			}
			if len(p.Pile(int(m.To))) == 0 {
				to = to.Sub(image.Pt(0, period.Cell))
			}
			a.Click(doubled(to))
		},
	} {
		player, piledUp := playtest.NewPlayer(t), false
		a := player.Open(x, subject.InOriginal().Deal...)
		for i, m := range h.Moves() {
			move(a, originalPlan.lay(h.At(i)), h.At(i), m)
			piledUp = piledUp || picks(h.At(i), m) > 0
		}
		subject.Reaches(a, player, h.Position())
		stats := player.Stats()
		expect(t, piledUp && stats["wins"] == 1 && stats["best"] == 1000, "by %s: piled up %v, %v", name, piledUp, stats)
		a.Kill()
	}
}

func TestPrompts(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-deal", "1")
	v := a.View.Input.(*input)
	for _, step := range []struct{ keys, want string }{
		{"", "FROM"}, {"2", "FROM 2"}, {"Up Down Down Return", "TO which pile takes 3♥?"}, {"3", "TO"}, {"Escape", "FROM a card"},
		{"s", "SPREAD"}, {"4", "PILE 4"}, {"7", "FROM a card"}, {"s Escape", "FROM a card"}, {"h 1 h", "FROM a card"},
	} {
		a.Keys(step.keys)
		word, advice := v.words(a.Position())
		expect(t, strings.HasPrefix(fmt.Sprint(word, advice), step.want), "after %q the prompt is %s %s", step.keys, word, advice)
		expect(t, step.keys != "3" || a.Notice() == "3♥ does not go on 6♥.", "the refusal is %q", a.Notice())
	}
	h := subject.Winning(t)
	a.Keys("ctrl+g 3 Return")
	from, _ := playtest.AimCards(v.table.Layout(), h.Moves()[0])
	a.DoubleClick(from)
	a.Make(h.Moves()[1])
	a.Keys("o o r")
	expect(t, a.Is(h.At(1)), "a double click, a drag, oops twice and redo led to\n%v", a.Position())

	// Spread by mouse: the word, a pile, and anywhere.
	a.Press("Spread")
	a.Click(playtest.On(v.table.Layout(), table.Spot{}))
	expect(t, v.spreading == showing && v.shown == 0, "the mouse did not spread pile 1")
	a.Click(image.Pt(5, 400))
	expect(t, v.prompt.spreading == notSpreading && v.step == atFrom, "a click did not return")
}

func TestAReviewAtTheDeadEndKeepsTheScore(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-deal", "7", "-speedup", "1000")
	for line := range strings.Lines(playtest.ReadFile(t, "testdata/7-dead-end.moves")) {
		if m, err := card.ParseMove(line); err == nil {
			a.Make(m)
		}
	}
	a.Keys("F1 ctrl+e")
	a.Rest()
	expect(t, a.Snapshot().Reviewing, "there is no review")
	a.Keys("Escape F1 n")
	expect(t, a.Stats().BestScore("") == 260 && a.Stats().Average() == 260 && a.Record() == [3]int{0, 1, 0}, "%+v", a.Stats().Totals)
}

func TestScoreScreen(t *testing.T) {
	playtest.AtHome(t)
	h, a := subject.Winning(t), subject.Open(t, subject.Deal...)
	a.Make(h.Moves()[:3]...)
	a.Keys("F1 Escape")
	expect(t, a.Is(h.At(3)) && a.Record() == [3]int{}, "Escape did not return unscored")
	a.Keys("F1 r")
	expect(t, a.Is(h.At(0)) && !a.CanRedo() && a.Record() == [3]int{0, 1, 0}, "replay: %v", a.Record())
	a.Rest()
	a.Make(h.Moves()...)
	expect(t, a.Dialog() == nil, "the congratulation did not wait")
	a.Rest()
	expect(t, a.Dialog() != nil && a.Stats().Average() == h.At(3).Score() && a.Stats().BestScore("") == 1000, "after a won replay: %+v", a.Stats().Totals)
	a.Keys("w n")
	a.Rest()
	expect(t, a.Snapshot().Options.Winnable.On() && a.Origin().Deal != 3 && a.Record() == [3]int{0, 1, 0}, "a new deal: %v", a.Record())
	left := a.Origin()
	a.Make(a.Position().Moves()[0])
	a.Keys("F1 q")
	a.Close()
	a = subject.Open(t)
	expect(t, a.Origin() != left && a.Record() == [3]int{0, 2, 0}, "after ending and quitting: %v", a.Record())
}

func BenchmarkLight(b *testing.B) { playtest.BenchmarkLight(b, subject, michaels.Deal) }

func BenchmarkSolverVerdict(b *testing.B) {
	theirs := playtest.FreecellSolver(b, 1000, func(n game.Deal) string { return seahaven.Deal(n).String() })
	out, cpu := playtest.CPU(b, playtest.NewPlayer(b).Command("-survey", "1-5000", "-jobs", "1"))
	expect(b, strings.Count(out, "\n") == 5000 && !strings.Contains(out, "undecided"), "%s", out)
	playtest.Report(b, map[string]float64{"ms/deal": cpu.Seconds() / 5, "fc-solve-ms/deal": 1000 * theirs.Seconds(), "times-faster": 5000 * float64(theirs) / float64(cpu)})
}

func TestAnAssistedWinExplainsItsFigures(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, append(subject.Deal, "-light")...)
	a.Make(subject.Winning(t).Moves()...)
	a.Rest()
	best := a.Find("Best unaided score")
	expect(t, best != nil && best.Value.String() == "none yet", "%+v", best)
}
