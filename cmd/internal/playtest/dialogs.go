package playtest

import (
	"image"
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
