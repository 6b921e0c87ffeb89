package shell

import (
	"cmp"
	"fmt"
	"image"
	"testing"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// twoMonitors is a small monitor, and a large one to its right.
type twoMonitors struct{}

func (twoMonitors) ScreenSize() image.Point { return image.Pt(3200, 1080) }
func (twoMonitors) Monitors() []image.Rectangle {
	return []image.Rectangle{image.Rect(0, 0, 1280, 800), image.Rect(1280, 0, 3200, 1080)}
}

var (
	smooth = Shape{Design: image.Pt(800, 550), Size: image.Pt(800, 550)}
	pixels = Shape{Design: image.Pt(384, 272), Pixels: 2}
)

func geometry(text string) (g setting.Geometry) {
	g.Parse(text)
	return g
}

func TestHowAWindowOpens(t *testing.T) {
	type memory = map[string]string
	for name, c := range map[string]struct {
		shape          Shape
		remembered     memory
		scale          float64
		flag, resource string
		second         bool
		want           string
	}{
		"as the look likes":                    {shape: smooth, want: "(800,550) <nil>"},
		"true pixels, magnified":               {shape: pixels, want: "(768,544) <nil>"},
		"but only as far as they fit":          {shape: pixels, scale: 2, want: "(768,544) <nil>"},
		"as it was":                            {shape: smooth, remembered: memory{"size-800x550": "900x600", "place": "+20+30"}, want: "(900,600) (20,30)"},
		"on the monitor where it was":          {shape: smooth, remembered: memory{"size-800x550": "1500x900", "place": "+1300+30"}, want: "(1500,900) (1300,30)"},
		"shrunk for a monitor that went":       {shape: smooth, remembered: memory{"size-800x550": "1600x1472", "place": "+5000+30"}, want: "(800,736) (480,30)"},
		"with another design's size kept":      {shape: pixels, remembered: memory{"size-800x550": "900x600"}, want: "(768,544) <nil>"},
		"by a flag before all":                 {shape: smooth, remembered: memory{"size-800x550": "900x600", "place": "+20+30"}, flag: "500x400+1+2", want: "(500,400) (1,2)"},
		"by memory before a resource":          {shape: smooth, remembered: memory{"size-800x550": "900x600"}, resource: "500x400+1+2", want: "(900,600) (1,2)"},
		"not on top of the first":              {shape: smooth, remembered: memory{"place": "+20+30"}, second: true, want: "(800,550) <nil>"},
		"with its title bar and foot in sight": {shape: smooth, remembered: memory{"place": "+20+600"}, want: "(800,550) (20,218)"},
		"as usual after a bad edit":            {shape: smooth, remembered: memory{"size-800x550": "wide", "place": "there"}, want: "(800,550) <nil>"},
	} {
		scale := cmp.Or(c.scale, 1)
		w := NewWindow(twoMonitors{}, c.remembered, scale)
		w.Refit(c.shape, scale)
		spec := w.Open(geometry(c.flag), geometry(c.resource), c.second)
		if got := fmt.Sprint(spec.Size, " ", spec.At); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestWhatIsRememberedOfAWindow(t *testing.T) {
	moved := scene.Placement{Corner: image.Pt(10, 20), Size: image.Pt(900, 600)}
	for name, c := range map[string]struct {
		events []scene.Event
		want   string
	}{
		"nothing of one left alone":   {nil, "map[]"},
		"its size and place":          {[]scene.Event{moved}, "map[place:+10+20 size-800x550:900x600]"},
		"those from before it filled": {[]scene.Event{moved, scene.Placement{Size: image.Pt(1280, 800), Maximized: true}}, "map[place:+10+20 size-800x550:900x600 window:maximized]"},
		"no size that is a monitor's": {[]scene.Event{scene.Placement{Size: image.Pt(1280, 800)}}, "map[]"},
	} {
		w := NewWindow(twoMonitors{}, nil, 1)
		w.Refit(smooth, 1)
		w.Open(setting.Geometry{}, setting.Geometry{}, false)
		for _, e := range c.events {
			w.Follow(e)
		}
		if got := fmt.Sprint(w.Memory()); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestAPointComesBackThroughTheLens(t *testing.T) {
	for _, size := range []image.Point{{384, 272}, {768, 544}, {1000, 600}, {1920, 1080}} {
		w := NewWindow(twoMonitors{}, nil, 1)
		w.Refit(pixels, 1)
		w.Follow(scene.Resize{Size: size})
		for _, p := range []image.Point{{}, {17, 200}, {383, 271}} {
			shown := w.Outward(ui.Box(p.X, p.Y, 1, 1))
			for _, at := range []image.Point{shown.Min, shown.Max.Sub(image.Pt(1, 1))} {
				if got := w.Inward(scene.Motion{At: at}); got != (scene.Motion{At: p}) {
					t.Errorf("in %v, %v is shown at %v, which is taken for %v", size, p, at, got)
				}
			}
		}
	}
}

func TestTruePixelsGiveUpTheirSlackToDouble(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{1920, 1050}: {700, 525}, {1920, 990}: {700, 550}, {1300, 1050}: {700, 550}, {1920, 1100}: {700, 550}, {700, 540}: {700, 550}} {
		w := NewWindow(twoMonitors{}, nil, 1)
		w.Refit(Shape{Design: image.Pt(700, 550), Pixels: 1, Slack: 50}, 1)
		if w.Follow(scene.Resize{Size: size}); w.Canvas() != want {
			t.Errorf("in %v the canvas is %v, not %v", size, w.Canvas(), want)
		}
	}
}
