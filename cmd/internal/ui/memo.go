package ui

import (
	"cmp"
	"image"

	"xparlor/bitmaps"
	"xparlor/x11/scene"
)

// usualLimit is more than the sizes of lettering, corners or signs in any one frame.
const usualLimit = 40

// Memo keeps what is costly to make, so that a scene points to the same art from
// frame to frame. It forgets all when it grows large, as it does in a resize.
type Memo[K comparable, V any] struct {
	Limit int // the most that it keeps, if not the usual
	made  map[K]V
}

// Get returns what was made for a key, making it if need be.
func (m *Memo[K, V]) Get(key K, create func(K) V) V {
	v, ok := m.made[key]
	if !ok {
		if m.made == nil || len(m.made) >= cmp.Or(m.Limit, usualLimit) {
			m.made = map[K]V{}
		}
		v = create(key)
		m.made[key] = v
	}
	return v
}

// Sprite returns art as a sprite.
func Sprite(art bitmaps.Art, size image.Point) *scene.Sprite {
	s := &scene.Sprite{Size: size}
	for _, layer := range art {
		s.Items = append(s.Items, scene.Stamp(layer.Mask, layer.At, layer.Color))
	}
	return s
}
