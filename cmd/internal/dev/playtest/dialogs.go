package playtest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/ui"
	"xparlor/game"
)

// dialogText returns the letters that the open dialog shows, in the order in which they are drawn.
func (a *Alone[P, M]) dialogText() string {
	var c ui.Canvas
	s := a.Snapshot()
	c.Begin(s.Size, s.Zoom, s.Now, a.View.Looks.In(s.Surroundings).Theme())
	s.Dialog.Draw(&c)
	return strings.Join(c.Finish(ui.Pointer{}).Written, "")
}

// testWholeLabels wants no entry of the menu cut short, in the usual window.
func testWholeLabels[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.look...)
	a.Keys("F10")
	shown := a.dialogText()
	a.Keys("End")
	shown += a.dialogText()
	for _, row := range a.Dialog().Rows() {
		Expect(t, strings.Contains(shown, row.Text.String()) && strings.Contains(shown, row.Value.String()), "%q is cut, in %q", row.Text, shown)
	}
}

// testMenuStates wants the menu to show what is of no use now, and what can be switched.
func testMenuStates[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	entry := func(text string) ui.Row {
		a.Keys("F10")
		defer a.Keys("Escape")
		rows := a.Dialog().Rows()
		return rows[slices.IndexFunc(rows, func(r ui.Row) bool { return r.Text.String() == text })]
	}
	Expect(t, entry("Undo").Idle && entry("Redo").Idle && entry("Restart").Idle && !entry("Hint").Idle, "at the start")
	a.Make(s.Winning(t).Moves()[0])
	Expect(t, !entry("Undo").Idle && entry("Redo").Idle && !entry("Review this game").Idle, "after a move")
	a.Keys("ctrl+z")
	Expect(t, entry("Undo").Idle && !entry("Redo").Idle, "after an undo")

	light := "Winnable light"
	Expect(t, entry(light).Switch == ui.Off && entry("Undo").Switch == ui.NoSwitch, "a switch that is off")
	a.Pick(light)
	Expect(t, entry(light).Switch == ui.On, "a switch that is on")
}

// testStatistics wants every figure in sight at once, the totals in one column, and a
// title that names a variant only if the counts are that variant's.
func testStatistics[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.look...)
	a.Keys("ctrl+t")
	shown := a.dialogText()
	// Each value is drawn before its label.
	inOrder := regexp.MustCompile(`0Games(noneStreak0Wins0Most wins|0Wins0Losses)`).MatchString(shown)
	Expect(t, inOrder && a.Find("Fewest moves") != nil, "the statistics show %q", shown)
	Expect(t, a.Dialog().Title.String() != "Statistics" == s.New().SeparateVariants, "the title is %q", a.Dialog().Title)
}
