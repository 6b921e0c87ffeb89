package x11

import (
	"image"
	"slices"

	"xparlor/x11/scene"
)

// region is a few rectangles that do not overlap.
type region []image.Rectangle

const maxRegionParts = 12

// changes returns where two lists of items may paint differently: under every
// item that is not in both, in the same order among the others.
func changes(before, after []scene.Item) (changed region) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	index := make(map[scene.Item]int, len(before))
	for i, item := range slices.Backward(before) {
		index[item] = i
	}
	next := 0 // all of before up to here is accounted for
	for _, item := range after {
		i, kept := index[item]
		if !kept || i < next {
			changed = changed.add(item.Bounds)
			continue
		}
		for _, gone := range before[next:i] {
			changed = changed.add(gone.Bounds)
		}
		next = i + 1
	}
	for _, gone := range before[next:] {
		changed = changed.add(gone.Bounds)
	}
	return changed
}

func (g region) add(r image.Rectangle) region {
	if r.Empty() {
		return g
	}
	for {
		i := slices.IndexFunc(g, r.Inset(-2).Overlaps) // near neighbours, such as letters, join too
		if i < 0 {
			break
		}
		r, g = r.Union(g[i]), slices.Delete(g, i, i+1)
	}
	if len(g) == maxRegionParts {
		return append(g[:0], r.Union(g.bounds()))
	}
	return append(g, r)
}

func (g region) bounds() (box image.Rectangle) {
	for _, r := range g {
		box = box.Union(r)
	}
	return box
}

func (g region) touching(items []scene.Item) []scene.Item {
	touched := make([]scene.Item, 0, len(items))
	for _, item := range items {
		if slices.ContainsFunc(g, item.Bounds.Overlaps) {
			touched = append(touched, item)
		}
	}
	return touched
}

// within cuts a region down to a box, which also keeps it inside the protocol's 16 bits.
func (g region) within(box image.Rectangle) (inside region) {
	for _, r := range g {
		r = r.Intersect(box)
		if !r.Empty() {
			inside = append(inside, r)
		}
	}
	return inside
}
