package playtest

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/x11/scene"
)

// layered is a scene whose top half is random colours through random masks: on the left one
// layer deep, and on the right many layers and sprites deep. Below are a tint and the bare ground.
func layered(size image.Point) (s scene.Scene, tinted, bare image.Point) {
	const side = 16
	random := rand.NewChaCha8([32]byte{})
	ground := image.NewRGBA(image.Rectangle{Max: size})
	random.Read(ground.Pix)
	for i := 3; i < len(ground.Pix); i += 4 {
		ground.Pix[i] = 0xff
	}
	stamp := func(at image.Point) scene.Item {
		mask, c := image.NewAlpha(image.Rect(0, 0, side, side)), make([]byte, 4)
		random.Read(mask.Pix)
		random.Read(c)
		return scene.Stamp(mask, at, color.NRGBA{c[0], c[1], c[2], c[3]})
	}
	s.Still = []scene.Item{scene.Paper(ground.Rect, ground), scene.Fill(image.Rect(0, size.Y/2, size.X/2, size.Y), color.NRGBA{0, 0, 0, 40})}
	for y := 0; y < size.Y/2; y += side {
		for x := 0; x < size.X; x += side {
			s.Still = append(s.Still, stamp(image.Pt(x, y)))
			for range max(x-size.X/2, 0) / (4 * side) {
				sprite := &scene.Sprite{Size: image.Pt(side, side), Items: []scene.Item{stamp(image.Point{}), stamp(image.Point{})}}
				s.Still = append(s.Still, scene.Place(sprite, image.Pt(x, y)))
			}
		}
	}
	return s, image.Pt(size.X/4, size.Y*3/4), size.Mul(3).Div(4)
}

// testWrongPatches has a server show a scene, which must pass, and then the scene with a flaw, which must not.
func testWrongPatches(t *testing.T, v server) {
	size := image.Pt(640, 480)
	right, tinted, bare := layered(size)
	want := v.reference(new(scene.Painter), right, size)
	w, a := window(t, v.start(t), size)
	show := func(s scene.Scene, check func(*image.RGBA) error) {
		a.Await(func() error {
			_, err := w.Events()
			Expect(t, err == nil, "%v", err)
			w.Show(s)
			return check(a.Picture())
		})
	}
	offBy := func(levels uint8, at image.Point) []scene.Item {
		c := want.want.RGBAAt(at.X, at.Y)
		if c.G < 0x80 {
			c.G += levels
		} else {
			c.G -= levels
		}
		return append(slices.Clone(right.Still), scene.Fill(image.Rectangle{at, at.Add(image.Pt(1, 1))}, color.NRGBA(c)))
	}
	for name, wrong := range map[string][]scene.Item{
		"one level on one opaque pixel":    offBy(1, bare),
		"four levels on one tinted pixel":  offBy(4, tinted),
		"twelve levels on a layered pixel": offBy(12, image.Pt(size.X/2+70, 5)),
		"a faint patch":                    append(slices.Clone(right.Still), scene.Fill(image.Rect(0, 0, 8, 8).Add(tinted), color.NRGBA{0, 0, 0, 10})),
		"a missing sprite":                 right.Still[:len(right.Still)-1],
	} {
		show(right, want.check)
		before := a.Picture()
		show(scene.Scene{Still: wrong}, func(got *image.RGBA) error {
			if xtest.Same(got, before) {
				return errors.New("the window has not changed")
			}
			return nil
		})
		Expect(t, want.check(a.Picture()) != nil, "%s went unnoticed", name)
	}
}

func TestAWrongPatchFails(t *testing.T) { testWrongPatches(t, xvfb) }
