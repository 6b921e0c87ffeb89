package playtest

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/x11/scene"
)

const (
	// rounding is how far a channel may stray when a few layers are blended in eight bits.
	rounding = 3
	// Each layer adds at most one level. Only the edges in a court's picture, the sparks of a
	// burst and a fan's shadows on a halo have so many that a few channels stray this many times as far.
	deepLayers, deepShare = 6, 0.003
)

var withoutRender = []string{"-extension", "RENDER"}

// server is a kind of X server, and how nearly it must show what a scene means.
type server struct {
	name   string
	start  func(*testing.T) *xtest.Server
	within int
	// cutsOut says that it cannot blend, so that a moving sprite has a one-bit edge.
	cutsOut    bool
	untrusted  bool
	composited bool // so that a window may be translucent
}

var servers = []server{
	{name: "glamor", within: rounding, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen).Glamor("1024x768x24") }},
	{name: "xwayland", within: rounding, composited: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen).Xwayland() }},
	{name: "norender", cutsOut: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen, withoutRender...) }},
	{name: "untrusted", cutsOut: true, untrusted: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, Screen) }},
	// A shared colour map has room for five levels of each colour, and no pixel may miss by a whole level.
	{name: "norender8", within: 64, cutsOut: true, start: func(t *testing.T) *xtest.Server { return xtest.Start(t, "1024x768x8", withoutRender...) }},
}

// reference is what a window should show.
type reference struct {
	want   *image.RGBA
	within int
	free   map[image.Point]bool // where anything will do
}

func (v server) reference(p *scene.Painter, frame scene.Scene, size image.Point) reference {
	r := reference{want: image.NewRGBA(image.Rectangle{Max: size}), within: v.within, free: map[image.Point]bool{}}
	p.Paint(r.want, frame.Still)
	p.Paint(r.want, frame.Moving)
	for i := 3; i < len(r.want.Pix); i += 4 {
		r.want.Pix[i] = 0xff // a translucent window is read as it would look on black
	}
	for _, item := range frame.Moving {
		if !v.cutsOut || item.Sprite == nil {
			continue
		}
		alone := image.NewRGBA(item.Bounds)
		p.Paint(alone, []scene.Item{item})
		for i := range len(alone.Pix) / 4 {
			if alpha := alone.Pix[4*i+3]; alpha != 0 && alpha != 0xff {
				r.free[item.Bounds.Min.Add(image.Pt(i%item.Bounds.Dx(), i/item.Bounds.Dx()))] = true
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
	wrong, worst := 0, 0
	for i, level := range got.Pix {
		d := int(level) - int(r.want.Pix[i])
		d = max(d, -d)
		if d <= r.within {
			continue
		}
		if at := image.Pt(i%got.Stride/4, i/got.Stride); !r.free[at] {
			wrong, worst, box = wrong+1, max(worst, d), box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	if wrong > 0 && (r.within != rounding || worst > deepLayers*rounding || float64(wrong) > deepShare*float64(len(got.Pix))) {
		return fmt.Errorf("%d channels in %v differ from the reference, by up to %d", wrong, box, worst)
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
