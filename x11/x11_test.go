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

func TestResourcesFollowXrmsPrecedence(t *testing.T) {
	ranked := []string{"seahaven.scale", "seahaven*scale", "seahaven.Scale", "*seahaven.scale", "Seahaven.scale", "Seahaven*scale",
		"xparlor.scale", "xparlor*scale", "?.scale", "*scale", "*Scale"}
	for i, winner := range ranked {
		lines := slices.Clone(ranked[i:])
		for range 2 {
			database := ""
			for _, key := range lines {
				database += key + ": " + key + "\n"
			}
			if got, _ := FindResource(database, "scale", "seahaven", "Seahaven", "xparlor", ""); got != winner {
				t.Errorf("of %v, %s won", lines, got)
			}
			slices.Reverse(lines)
		}
	}
}

func FuzzXKBMap(f *testing.F) {
	reply := make([]byte, 40)
	reply[15], reply[17], reply[20] = 1, 38, 1
	f.Add(append(reply, "\x01\x01\x00\x00\x02\x01\x00\x00\x01\x01\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x01\x02\x02\x00a\x00\x00\x00A\x00\x00\x00"...))
	f.Fuzz(func(t *testing.T, reply []byte) {
		for code, groups := range parseXKBMap(reply) {
			for _, g := range groups {
				if sym := g.symbol(modifiers(code)); sym != 0 && !slices.Contains(g.symbols, sym) {
					t.Errorf("key %d gives %x, which it does not have", code, sym)
				}
			}
		}
	})
}

func TestPixelsAreWrittenAsEachServerReadsThem(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 1))
	copy(picture.Pix, []byte{0xff, 0x80, 0, 0xff, 0, 0, 0xff, 0xff})
	isRed := func(r, _, _ uint8) uint32 { return uint32(r >> 7) }
	for want, f := range map[string]pixelFormat{
		"\x00\x80\xff\x00\xff\x00\x00\x00": {bits: 32, pixel: byMasks(0xff0000, 0xff00, 0xff)},
		"\xff\x80\x00\x00\x00\xff\x00\x00": {bits: 24, bigEndian: true, pixel: byMasks(0xff0000, 0xff00, 0xff)},
		"\xfc\x00\x00\x1f":                 {bits: 16, bigEndian: true, pixel: byMasks(0xf800, 0x7e0, 0x1f)},
		"\x10\x00\x00\x00":                 {bits: 4, bigEndian: true, pixel: isRed},
		"\x01\x00\x00\x00":                 {bits: 1, pixel: isRed},
		"\x00\x00\x00\x80":                 {bits: 1, highBitFirst: true, unitBytes: 4, pixel: isRed},
	} {
		f.pad = 32
		if string(f.encode(nil, picture, picture.Rect)) != want {
			t.Errorf("%d bits: got %x, want %x", f.bits, f.encode(nil, picture, picture.Rect), want)
		}
	}
}

func FuzzXSettings(f *testing.F) {
	const first = "\x01\x00\x00\x00" + "\x00\x00\x00\x01\x00\x00\x00\x03" + // big-endian
		"\x01\x00\x00\x01a\x00\x00\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x02hi\x00\x00" +
		"\x00\x00\x00\x01n\x00\x00\x00" + "\x00\x00\x00\x00" + "\x00\x00\x01\x02"
	f.Add([]byte("\x01\x00\x00\x00\x00\x00\x00\x00\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, rest []byte) {
		parseXSettings(rest)
		if got := parseXSettings(append([]byte(first), rest...)); got["n"] != 258 && !slices.Contains(rest, 'n') {
			t.Errorf("what follows spoiled a setting: %v", got)
		}
	})
}
