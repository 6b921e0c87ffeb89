package x11

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xparlor/x11/scene"
)

func TestParseAddress(t *testing.T) {
	for name, want := range map[string]address{
		":0":               {socket: "/tmp/.X11-unix/X0"},
		"unix:7.1":         {socket: "/tmp/.X11-unix/X7", number: 7, screen: 1},
		"localhost:10.0":   {host: "localhost", number: 10},
		"tcp/[::1]:2":      {host: "::1", number: 2},
		"/run/org.x:0":     {socket: "/run/org.x:0"},
		"":                 {},
		"0":                {},
		":":                {},
		":-1":              {},
		":1.":              {},
		"host:99999999999": {},
	} {
		if got, err := parseAddress(name); got != want || (err != nil) != (want == address{}) {
			t.Errorf("%q: got %+v, %v", name, got, err)
		}
	}
}

func TestResources(t *testing.T) {
	all := parseResources("! a.x: 0\n*x:\t1\nxparlor*x: 2\nSeahaven.X : \\\n 3\nother.w.y: 4\ny: 5\n")
	for programs, want := range map[string]string{"seahaven xparlor ": "3", "spider xparlor ": "2", "spider ": "1", "a": ""} {
		if got, _ := all.find("x", strings.Split(programs, " ")); got != want {
			t.Errorf("for %q: got %q, want %q", programs, got, want)
		}
	}
	if got, found := all.find("y", []string{"other", ""}); found {
		t.Errorf("a widget's resource was taken: %q", got)
	}
}

func FuzzResources(f *testing.F) {
	f.Add("Xft.dpi:\t96\n*scale: 2\n! no\n")
	f.Fuzz(func(t *testing.T, database string) {
		if got, _ := parseResources(database+"\n\nlast*word: 1\n").find("word", []string{"last"}); got != "1" {
			t.Errorf("the lines before spoiled the last: %q", got)
		}
	})
}

func FuzzAuthority(f *testing.F) {
	f.Add([]byte("\x01\x00\x00\x04host\x00\x0210\x00\x12MIT-MAGIC-COOKIE-1\x00\x02ab\x01"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var again []byte
		for _, e := range parseAuthority(data) {
			again = binary.BigEndian.AppendUint16(again, e.family)
			for _, field := range []string{e.address, e.number, e.protocol, e.cookie} {
				again = append(binary.BigEndian.AppendUint16(again, uint16(len(field))), field...)
			}
		}
		if !slices.Equal(again, data[:len(again)]) {
			t.Errorf("the entries are not the start of the file")
		}
	})
}

func TestChangesCoverEveryPixelThatDiffers(t *testing.T) {
	item := rapid.Custom(func(t *rapid.T) scene.Item {
		n := rapid.IntRange(0, 29).Draw(t, "item")
		return scene.Fill(image.Rect(0, 0, 2+n%3*4, 3).Add(image.Pt(n%5*7, n/5*2+n%2*20)), color.NRGBA{uint8(8 * n), 9, uint8(n % 2 * 200), 0x90})
	})
	paint := func(items []scene.Item) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
		for _, item := range items {
			draw.Draw(picture, item.Bounds, image.NewUniform(item.Color), image.Point{}, draw.Over)
		}
		return picture
	}
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.SliceOfN(item, 0, 20).Draw(t, "before")
		after := slices.Concat(before, rapid.SliceOfN(item, 0, 2).Draw(t, "more"))
		if len(after) > 0 {
			i, j := rapid.IntRange(0, len(after)-1).Draw(t, "i"), rapid.IntRange(0, len(after)-1).Draw(t, "j")
			after[i], after[j] = after[j], after[i]
			after = after[:len(after)-rapid.IntRange(0, 1).Draw(t, "fewer")]
		}
		changed, old, now := changes(before, after), paint(before), paint(after)
		for n := range 40 * 40 {
			if p := image.Pt(n%40, n/40); old.At(p.X, p.Y) != now.At(p.X, p.Y) && !slices.ContainsFunc(changed, p.In) {
				t.Fatalf("%v differs, outside %v", p, changed)
			}
		}
	})
}
