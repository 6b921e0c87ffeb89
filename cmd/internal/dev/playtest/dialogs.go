package playtest

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/ui"
)

// spyFont notes the letters that are set in it.
type spyFont struct {
	ui.Font
	set *strings.Builder
}

func (f spyFont) Glyph(letter rune) (*image.Alpha, int) {
	f.set.WriteRune(letter)
	return f.Font.Glyph(letter)
}

// dialogText returns the letters that the open dialog shows, in the order in which they are drawn.
func (a *Alone[P, M]) dialogText() string {
	var set strings.Builder
	var c ui.Canvas
	s := a.Snapshot()
	theme := *a.View.Looks[s.Options.Look.Value()].Theme()
	font := theme.Font
	theme.Font = func(pixels int, bold bool) ui.Font { return spyFont{font(pixels, bold), &set} }
	c.Begin(s.Size, s.Zoom, s.Now, &theme)
	s.Dialog.Draw(&c)
	return set.String()
}

// testWholeLabels wants no entry of the menu cut short, in the usual window.
func (s Subject[P, M]) testWholeLabels(t *testing.T) {
	AtHome(t)
	a := s.Open(t, s.look...)
	a.Keys("F10")
	shown := a.dialogText()
	a.Keys("End")
	shown += a.dialogText()
	for _, row := range a.Dialog().Rows() {
		Expect(t, strings.Contains(shown, row.Text) && strings.Contains(shown, row.Value), "%q is cut, in %q", row.Text, shown)
	}
}

// testMenuStates wants the menu to show what is of no use now, and what can be switched.
func (s Subject[P, M]) testMenuStates(t *testing.T) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	entry := func(text string) ui.Row {
		a.Keys("F10")
		defer a.Keys("Escape")
		rows := a.Dialog().Rows()
		return rows[slices.IndexFunc(rows, func(r ui.Row) bool { return r.Text == text })]
	}
	Expect(t, entry("Undo").Idle && entry("Redo").Idle && entry("Restart").Idle && !entry("Hint").Idle, "at the start")
	a.Make(s.Winning(t).Moves()[0])
	Expect(t, !entry("Undo").Idle && entry("Redo").Idle && !entry("Review this game").Idle, "after a move")
	a.Keys("ctrl+z")
	Expect(t, entry("Undo").Idle && !entry("Redo").Idle, "after an undo")

	winnable := s.New().Words.WinnableOnly
	Expect(t, entry(winnable).Switch == ui.Off && entry("Winnable light").Switch == ui.Off && entry("Undo").Switch == ui.NoSwitch, "a switch that is off")
	a.Pick(t, winnable)
	Expect(t, entry(winnable).Switch == ui.On, "a switch that is on")
}

// testStatistics wants every figure in sight at once, the totals in one column, and a
// title that names a variant only if the counts are that variant's.
func (s Subject[P, M]) testStatistics(t *testing.T) {
	AtHome(t)
	a := s.Open(t, s.look...)
	a.Keys("ctrl+t")
	shown := a.dialogText()
	// Each value is drawn before its label.
	inOrder := regexp.MustCompile(`0Games(noneStreak0Wins0Most wins|0Wins0Losses)`).MatchString(shown)
	Expect(t, inOrder && strings.Contains(shown, "Fewest moves"), "the statistics show %q", shown)
	Expect(t, a.Dialog().Title != "Statistics" == s.New().SeparateVariants, "the title is %q", a.Dialog().Title)
}
