package modern

import (
	"image"
	"slices"
	"testing"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// A narrow strip shows the light without words, where a question mark would pass for Help.
func TestOnlyAnUndecidedLightIsAQuestionMark(t *testing.T) {
	asks := func(light *coach.Light) bool {
		var c ui.Canvas
		c.Begin(image.Pt(200, 20), 1, time.Time{}, ui.Modern)
		drawLight(&c, new(c.Bounds()), view.Record{Words: words.Deals, Light: light}, 0)
		return slices.ContainsFunc(c.Finish(ui.Pointer{}).Scene.Still, func(item scene.Item) bool {
			return item.Mask != nil && slices.Equal(item.Mask.Pix, bitmaps.Question.Mask(12).Pix)
		})
	}
	if off, undecided := asks(nil), asks(&coach.Light{Known: true, Verdict: solver.Undecided}); off || !undecided {
		t.Errorf("a question mark when off: %v; when undecided: %v", off, undecided)
	}
}
