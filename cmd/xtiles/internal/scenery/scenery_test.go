package scenery

import (
	"image"
	"testing"

	"xparlor/x11/scene"
)

// The widest board on a monitor of 1920 x 1080 must leave room in the budget for the rest.
func TestLandscapesCoverTheBoardInFewBytes(t *testing.T) {
	const itemBytes, most = 40, 1_200_000
	for kind, name := range Names {
		for _, size := range []image.Point{{1, 1}, {40, 400}, {1500, 960}} {
			items, bytes := Paint(kind, 1, size).Items, 0
			for _, item := range items {
				bytes += itemBytes
				if item.Mask != nil {
					bytes += len(item.Mask.Pix)
				}
			}
			picture := image.NewRGBA(image.Rectangle{Max: size})
			new(scene.Painter).Paint(picture, items)
			if !picture.Opaque() || bytes > most {
				t.Errorf("%s at %v: opaque %v, %d bytes", name, size, picture.Opaque(), bytes)
			}
		}
	}
}
