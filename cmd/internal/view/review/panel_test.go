package review

import (
	"image"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/coach"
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

func TestTheTimelineNumbersAsManyMovesAsFit(t *testing.T) {
	for moves, want := range map[int]string{3: "123", 32: "51015202530", 320: "50100150200250300"} {
		var set strings.Builder
		var c ui.Canvas
		theme := *ui.Modern
		theme.Font = func(pixels int, bold bool) ui.Font { return spyFont{ui.Modern.Font(pixels, bold), &set} }
		c.Begin(image.Pt(400, timelineRow), 1, time.Time{}, &theme)
		drawTimeline(&c, c.Bounds(), make([]coach.Judgement[int], moves), 0)
		if set.String() != want {
			t.Errorf("%d moves are numbered %s", moves, &set)
		}
	}
}
