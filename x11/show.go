package x11

import (
	"image"
	"slices"

	"github.com/jezek/xgb/render"

	"xparlor/x11/scene"
)

// Show makes the window show a scene, which the caller may then reuse.
func (w *Window) Show(s scene.Scene) {
	whole := image.Rectangle{Max: w.size}
	stale := changes(w.shown.Still, s.Still)
	if w.still.size != w.size {
		w.painter.free(w.still)
		w.painter.free(w.back)
		w.still, w.back, stale = w.painter.newSurface(w.size), w.painter.newSurface(w.size), region{whole}
	}
	w.painter.tidy(s)
	if len(stale) > 0 {
		render.SetPictureClipRectangles(w.conn, w.still.picture, 0, 0, rectangles(stale))
		w.painter.paint(w.still.picture, stale.touching(s.Still))
		// RENDER clips a source too, and this picture is about to be one.
		render.ChangePicture(w.conn, w.still.picture, render.CpClipMask, []uint32{0})
	}
	// One box costs the server more pixels than several would, and the wire fewer bytes.
	box := stale.bounds().Union(changes(w.shown.Moving, s.Moving).bounds()).Union(w.exposed).Intersect(whole)
	if !box.Empty() {
		source := w.still.picture
		if moving := (region{box}).touching(s.Moving); len(moving) > 0 {
			w.painter.composite(render.PictOpSrc, source, box.Min, w.back.picture, box)
			w.painter.paint(w.back.picture, moving)
			source = w.back.picture
		}
		w.painter.composite(render.PictOpSrc, source, box.Min, w.front, box)
	}
	w.shown.Still = append(w.shown.Still[:0], s.Still...)
	w.shown.Moving = append(w.shown.Moving[:0], s.Moving...)
	w.exposed = image.Rectangle{}
	w.wire.flush()
}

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
