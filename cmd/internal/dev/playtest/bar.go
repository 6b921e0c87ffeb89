package playtest

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

var barButtons = []string{"Undo", "Redo", "Hint", "Restart", "New", "Menu"}

// barOf returns where the common buttons lie.
func (a *Alone[P, M]) barOf() (all []image.Rectangle) {
	for _, n := range a.Outline().Children {
		if n.Role == ui.ButtonRole && (slices.Contains(barButtons, n.Name.English()) || n.Key == ui.Ctrl('l')) {
			all = append(all, n.Bounds)
		}
	}
	return all
}

// testOneBar wants the buttons where a bar with nothing of a game's own has them, whatever happens in the game.
func testOneBar[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	h := s.Winning(t)
	for _, size := range []image.Point{{420, 500}, {900, 640}, {1900, 1000}} {
		AtHome(t)
		a := s.withSolver(shortSighted[P, M]).Open(t, with(s.Deal, "-geometry", fmt.Sprintf("%dx%d", size.X, size.Y), "-clock")...)
		var c ui.Canvas
		var want []image.Rectangle
		at := a.Snapshot()
		c.Begin(at.Size, at.Zoom, at.Now, ui.Modern)
		modern.Bar{}.Draw(&c, modern.BarArea(at.Surroundings), at.Record, at.Surroundings)
		for _, n := range c.Finish(ui.Pointer{}).Outline {
			if n.Role == ui.ButtonRole {
				want = append(want, n.Bounds)
			}
		}
		for i := 0; i <= h.Cursor(); i++ {
			Expect(t, len(want) == 7 && slices.Equal(a.barOf(), want), "in %v after %d moves: %v, not %v", size, i, a.barOf(), want)
			if a.Keys("ctrl+l"); i < h.Cursor() {
				a.Activate(view.Move[M]{Move: h.Moves()[i]})
			}
		}
	}
}

func testTooltips[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	a.Send(scene.Motion{At: ui.Centered(a.Find("Hint").Bounds, 1, 1).Min})
	Expect(t, a.Find("Hint (Ctrl-H)") == nil, "the tip came at once")
	a.Rest()
	Expect(t, a.Find("Hint (Ctrl-H)") != nil, "no tip came")
}

// testChooser takes each way that the dialog for a new game offers, with the mouse.
func testChooser[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a, book := s.Open(t, with(s.Deal, "-geometry", "700x600")...), s.New().Words
	first := a.Origin()
	a.Keys("ctrl+j")
	Expect(t, a.Origin().Deal == first.Deal+1 && a.Record() == [3]int{}, "the next deal is %v", a.Origin())
	a.Activate(view.Move[M]{Move: a.Position().Moves()[0]})
	choose := func(way string) {
		a.Keys("Left") // in a small window the last notice may lie over the bar
		a.Press("New")
		a.Press(way)
		a.Settle()
	}
	choose(book.Today.English())
	Expect(t, a.Snapshot().Todays, "not today's deal")
	choose("Take up")
	Expect(t, a.Origin().Deal == first.Deal+1 && a.CanUndo(), "the game did not wait")
	a.Keys("ctrl+o")
	for range 2 {
		a.Activate(a.Find("Difficulty").Actions[1].Intent)
	}
	Expect(t, a.Find("With a new game, this one counts as a loss") != nil, "no warning")
	a.Press("New game")
	a.Settle()
	Expect(t, a.Record() == [3]int{0, 1, 0} && a.Dialog() == nil && strings.Contains(a.Snapshot().Status().String(), ", easy"), "%v, %v", a.Record(), a.Snapshot().Status())
	a.Close()
	a = s.Open(t, s.Resume...)
	Expect(t, strings.Contains(a.Snapshot().Status().String(), ", easy"), "the grade was forgotten: %v", a.Snapshot().Status())
	a.Keys("ctrl+t")
	a.Press("Reset")
	a.Keys("Return")
	Expect(t, a.Record() == [3]int{0, 1, 0}, "Return reset the statistics")
}

// testNoticeTakesClicks also brings a result back, and works its buttons by keys.
func testNoticeTakesClicks[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	a.Keys("ctrl+z")
	a.Click(a.Find("There is no move").Bounds.Min.Add(image.Pt(4, 4)))
	Expect(t, a.Notice() == "" && a.Is(s.Start), "a click on a notice: %q", a.Notice())
	a.Make(s.Winning(t).Moves()...)
	a.Rest()
	a.Keys("x")
	if a.Dialog() != nil {
		a.Keys("Escape")
	}
	a.Keys("ctrl+u")
	a.Frame(a.now.Add(time.Second))
	for a.Find("Review").State&ui.Focused == 0 {
		Expect(t, a.Notice() != "", "Tab took the result away")
		a.Keys("Tab")
	}
	a.Keys("Return")
	Expect(t, a.Snapshot().Reviewing, "Return did not choose Review")
}

// testHopeless loses a deal that nobody could win.
func testHopeless[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.withSolver(func(context.Context, P, solver.Options) solver.Result[M] {
		return solver.Result[M]{Verdict: solver.Impossible}
	}).Open(t, s.Deal...)
	a.Make(s.Winning(t).Moves()[0])
	a.Keys("ctrl+n Return")
	a.Settle()
	Expect(t, a.Notice() == s.New().Words.LastWasHopeless.String() && a.Find(s.New().Words.WinnableOnly.English()) != nil, "%q", a.Notice())
}

func testLongPress[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	if !s.Drags {
		t.Skip("the game has no cards to find")
	}
	AtHome(t)
	a := s.Open(t, s.Deal...)
	before := len(a.Rest().Still)
	found := false
	for _, pile := range a.Outline().Children[0].Children[:7] {
		at := ui.Centered(pile.Children[len(pile.Children)-1].Bounds, 1, 1).Min
		a.Send(scene.Press{At: at, Button: scene.LeftButton})
		held := a.Rest().Still
		found = found || slices.ContainsFunc(held, func(item scene.Item) bool { return item.Color == modern.Found })
		a.Send(scene.Release{At: at, Button: scene.LeftButton})
		Expect(t, len(a.Rest().Still) == before && a.Is(s.Start), "a long press was taken for a click")
	}
	Expect(t, found, "a long press finds nothing")
}
