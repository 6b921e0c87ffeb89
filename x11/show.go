package x11

import (
	"image"

	"xparlor/x11/scene"
)

// backend keeps a window's still layer on the server, and copies it to the window.
type backend interface {
	// arrange returns the scene as this backend layers it, and frees what it has no more use for.
	arrange(scene.Scene) scene.Scene
	resize(image.Point)
	// repaint paints a region of the still layer again.
	repaint(region, []scene.Item)
	// present shows a box of the still layer, with moving items on it.
	present(image.Rectangle, []scene.Item)
}

// differ has a backend paint only what differs from the last scene.
type differ struct {
	backend backend
	size    image.Point
	shown   scene.Scene
	exposed image.Rectangle
}

func (d *differ) show(s scene.Scene, size image.Point) {
	s = d.backend.arrange(s)
	whole := image.Rectangle{Max: size}
	stale := changes(d.shown.Still, s.Still)
	if d.size != size {
		d.backend.resize(size)
		d.size, stale = size, region{whole}
	}
	stale = stale.within(whole)
	if len(stale) > 0 {
		d.backend.repaint(stale, stale.touching(s.Still))
	}
	// One box costs the server more pixels than several would, and the wire fewer bytes.
	box := stale.bounds().Union(changes(d.shown.Moving, s.Moving).bounds()).Union(d.exposed).Intersect(whole)
	if !box.Empty() {
		d.backend.present(box, region{box}.touching(s.Moving))
	}
	d.shown.Still = append(d.shown.Still[:0], s.Still...)
	d.shown.Moving = append(d.shown.Moving[:0], s.Moving...)
	d.exposed = image.Rectangle{}
}
