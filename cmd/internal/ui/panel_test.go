package ui

import (
	"image"
	"slices"
	"testing"
	"time"

	"xparlor/cmd/internal/words"
)

func TestAHeadingNeverEndsAPage(t *testing.T) {
	d := &Dialog{Width: 300, Rows: Fixed(slices.Repeat([]Row{Heading(words.Text("Keys")), {Term: words.Text("U"), Text: words.Text("undo")}, {Term: words.Text("R"), Text: words.Text("redo")}}, 20)...)}
	for height := 150; height < 300; height++ {
		var c Canvas
		c.Begin(image.Pt(400, height), 1, time.Time{}, Modern)
		if p := lay(d, &c); p.shown < 4 || p.lines[p.shown-1].leads {
			t.Fatalf("a window %d high shows %d lines, or ends in a heading", height, p.shown)
		}
	}
}
