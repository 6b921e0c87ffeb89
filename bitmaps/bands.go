package bitmaps

import (
	"image"
	"math"
	"slices"
)

// span is the columns of a row from its first ink to just past its last. It is zero for a blank row.
type span struct{ from, to int }

func (s span) union(t span) span {
	switch {
	case s.to == 0:
		return t
	case t.to == 0:
		return s
	}
	return span{min(s.from, t.from), max(s.to, t.to)}
}

// cheapestBands cuts rows into the boxes that hold all their ink in the fewest
// bytes, where each box costs an overhead and X pads its rows to four bytes.
func cheapestBands(rows []span, overhead int) (boxes []image.Rectangle) {
	// best[y] is the cost of the rows above y, and the last box among them.
	type choice struct {
		cost int
		box  image.Rectangle
	}
	best := slices.Grow(make([]choice, 0, 128), len(rows)+1)[:len(rows)+1] // on the stack, for a small card
	for end := 1; end <= len(rows); end++ {
		if rows[end-1].to == 0 {
			best[end] = best[end-1]
			continue
		}
		best[end].cost = math.MaxInt
		var all span
		for top := end - 1; top >= 0; top-- {
			all = all.union(rows[top])
			if cost := best[top].cost + overhead + (all.to-all.from+3)&^3*(end-top); cost < best[end].cost {
				best[end].cost, best[end].box = cost, image.Rect(all.from, top, all.to, end)
			}
		}
	}
	for box := best[len(rows)].box; !box.Empty(); box = best[box.Min.Y].box {
		boxes = append(boxes, box)
	}
	return boxes
}
