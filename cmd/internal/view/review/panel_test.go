package review

import (
	"image"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
)

func TestTheTimelineNumbersAsManyMovesAsFit(t *testing.T) {
	for moves, want := range map[int]string{3: "123", 32: "51015202530", 320: "50100150200250300"} {
		var c ui.Canvas
		c.Begin(image.Pt(400, 46), 1, time.Time{}, ui.Modern)
		drawTimeline(&c, c.Bounds(), make([]coach.Judgement[int], moves), 0)
		if got := strings.Join(c.Finish(ui.Pointer{}).Written, ""); got != want {
			t.Errorf("%d moves are numbered %s", moves, got)
		}
	}
}
