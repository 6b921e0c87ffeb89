package playtest

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/x11/scene"
)

var withoutRender = []string{"-extension", "RENDER"}

// server is a kind of X server, and how nearly it must show what a scene means.
type server struct {
	name   string
	start  func(*testing.T) *xtest.Server
	within int // levels that any pixel may miss by, for want of colours
	// cutsOut says that it cannot blend, so that we do, and a moving sprite has a one-bit edge.
	cutsOut    bool
	untrusted  bool
	composited bool // so that a window may be translucent
}

var (
	xvfb   = server{name: "xvfb", start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen) }}
	glamor = server{name: "glamor", start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen).Glamor("1024x768x24") }}
)

var servers = []server{
	xvfb,
	glamor,
	{name: "xwayland", composited: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen).Xwayland() }},
	{name: "norender", cutsOut: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen, withoutRender...) }},
	{name: "untrusted", cutsOut: true, untrusted: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen) }},
	// A shared colour map has room for five levels of each colour, and no pixel may miss by a whole level.
	{name: "norender8", within: 64, cutsOut: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, "1024x768x8", withoutRender...) }},
}

// reference is what a window should show.
type reference struct {
	want *image.RGBA
	tolerance
}

func (v server) reference(p *scene.Painter, frame scene.Scene, size image.Point) reference {
	items := slices.Concat(frame.Still, frame.Moving)
	want := image.NewRGBA(image.Rectangle{Max: size})
	p.Paint(want, items)
	for i := 3; i < len(want.Pix); i += 4 {
		want.Pix[i] = 0xff // a translucent window is read as it would look on black
	}
	if !v.cutsOut {
		return reference{want, toleranceOf(size, items, p, map[*scene.Sprite]composed{})}
	}
	r := reference{want, tolerance{want.Rect, slices.Repeat([]float32{float32(v.within)}, size.X*size.Y)}}
	for _, item := range frame.Moving {
		if item.Sprite == nil {
			continue
		}
		alone := image.NewRGBA(item.Bounds.Intersect(want.Rect))
		p.Paint(alone, []scene.Item{item})
		for i := range len(alone.Pix) / 4 {
			if alpha := alone.Pix[4*i+3]; alpha != 0 && alpha != 0xff {
				*r.at(alone.Rect.Min.X+i%alone.Rect.Dx(), alone.Rect.Min.Y+i/alone.Rect.Dx()) = 0xff
			}
		}
	}
	return r
}

// check says where a picture departs from the reference.
func (r reference) check(got *image.RGBA) error {
	if got.Rect != r.want.Rect {
		return fmt.Errorf("the picture is %v, and should be %v", got.Rect.Size(), r.want.Rect.Size())
	}
	var box image.Rectangle
	var wrong int
	var worst float32
	for i, level := range got.Pix {
		miss := float32(max(level, r.want.Pix[i]) - min(level, r.want.Pix[i]))
		if excess := miss - r.levels[i/4]; excess > 0 {
			at := image.Pt(i%got.Stride/4, i/got.Stride)
			wrong, worst, box = wrong+1, max(worst, excess), box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	if wrong > 0 {
		return fmt.Errorf("%d channels in %v are beyond their tolerance, by up to %.1f", wrong, box, worst)
	}
	return nil
}

// await waits until a window shows the reference.
func (r reference) await(a *xtest.App, when string) {
	a.Await(func() error {
		if err := r.check(a.Picture()); err != nil {
			return fmt.Errorf("%s: %w", when, err)
		}
		return nil
	})
}

func readPNG(t *testing.T, path string) *image.RGBA {
	file, err := os.Open(path)
	Expect(t, err == nil, "%v", err)
	defer file.Close()
	read, err := png.Decode(file)
	Expect(t, err == nil, "%v", err)
	picture := image.NewRGBA(read.Bounds())
	draw.Draw(picture, picture.Rect, read, image.Point{}, draw.Src)
	return picture
}

func writePNG(t *testing.T, path string, picture image.Image) {
	file, err := os.Create(path)
	Expect(t, err == nil, "%v", err)
	defer file.Close()
	Expect(t, png.Encode(file, picture) == nil, "cannot write %s", path)
}
