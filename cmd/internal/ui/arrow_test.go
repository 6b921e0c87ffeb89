package ui

import (
	"image"
	"slices"
	"testing"
	"time"

	"xparlor/x11/scene"
)

func TestAnArrowBowsNoFurtherThanTheWindowsEdge(t *testing.T) {
	for _, ends := range [][2]image.Point{
		{{70, 10}, {580, 48}},
		{{580, 48}, {70, 10}},
		{{10, 470}, {35, 48}},
		{{610, 20}, {612, 440}},
	} {
		var c Canvas
		c.Begin(image.Pt(620, 480), 1, time.Time{}, Modern)
		new(Arrows).Draw(&c, ends[0], ends[1], White, false)
		drawn := c.Finish(Pointer{}).Scene
		items := slices.Concat(drawn.Still, drawn.Moving)
		// The head's mask is mostly blank, so only the shaft's discs are held to the window.
		clipped := func(i scene.Item) bool { return i.Bounds.Size() == items[0].Bounds.Size() && !i.Bounds.In(c.Bounds()) }
		if i := slices.IndexFunc(items, clipped); i >= 0 {
			t.Errorf("the arrow from %v to %v leaves the window at %v", ends[0], ends[1], items[i].Bounds)
		}
	}
}
