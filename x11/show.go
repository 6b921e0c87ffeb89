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

// repainter has a backend paint only what differs from the last scene.
type repainter struct {
	backend backend
	size    image.Point
	shown   scene.Scene
	exposed image.Rectangle
}

func (p *repainter) show(s scene.Scene, size image.Point) {
	s = p.backend.arrange(s)
	whole := image.Rectangle{Max: size}
	stale := changes(p.shown.Still, s.Still)
	if p.size != size {
		p.backend.resize(size)
		p.size, stale = size, region{whole}
	}
	stale = stale.within(whole)
	if len(stale) > 0 {
		p.backend.repaint(stale, stale.touching(s.Still))
	}
	// One box costs the server more pixels than several would, and the wire fewer bytes.
	box := stale.bounds().Union(changes(p.shown.Moving, s.Moving).bounds()).Union(p.exposed).Intersect(whole)
	if !box.Empty() {
		p.backend.present(box, region{box}.touching(s.Moving))
	}
	p.shown.Still = append(p.shown.Still[:0], s.Still...)
	p.shown.Moving = append(p.shown.Moving[:0], s.Moving...)
	p.exposed = image.Rectangle{}
}
