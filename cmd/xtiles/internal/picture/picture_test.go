package picture

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// The samples are 32 x 16: red and blue, red and clear, or black and white.
func samples(t testing.TB) map[string][]byte {
	paths, _ := filepath.Glob("testdata/*")
	files := map[string][]byte{}
	for _, path := range paths {
		files[filepath.Base(path)], _ = os.ReadFile(path)
	}
	if len(files) < 15 {
		t.Fatalf("only %d samples", len(files))
	}
	return files
}

func near(got color.Color, want color.RGBA) bool {
	c := color.RGBAModel.Convert(got).(color.RGBA)
	off := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(off(c.R, want.R), off(c.G, want.G), off(c.B, want.B), off(c.A, want.A)) < 8
}

func TestFormats(t *testing.T) {
	for name, data := range samples(t) {
		left, right := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}
		if strings.HasPrefix(name, "clear") {
			right = color.RGBA{}
		} else if strings.HasPrefix(name, "mono") {
			left, right = color.RGBA{0, 0, 0, 255}, color.RGBA{255, 255, 255, 255}
		}
		picture, err := decode(bytes.NewReader(data))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		shown := new(Wallpaper).For(picture, image.Pt(350, 350))
		if shown.Rect != image.Rect(0, 0, 32, 16) || !near(shown.At(4, 8), left) || !near(shown.At(28, 8), right) {
			t.Errorf("%s: %v with %v and %v", name, shown.Rect, shown.At(4, 8), shown.At(28, 8))
		}
		if _, err := decode(bytes.NewReader(data[:len(data)/3])); err == nil {
			t.Errorf("%s: a third of the file was taken for a picture", name)
		}
	}
}

func TestRefusals(t *testing.T) {
	for data, want := range map[string]string{
		"":                                   "not a GIF, PNG",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00": "65535 x 65535 is larger than the limit of 64 megapixels",
		"#define a_width 9000\n#define a_height 9000\n{": "64 megapixels",
		`/* XPM */ "9000 9000 1 1"`:                      "64 megapixels",
		`/* XPM */ "1 1 1 1" "a c nonsense" "a"`:         `"nonsense" is not a colour`,
		`/* XPM */ "2 1 1 1" "a c Gray50" "ab"`:          "row 1 has no known colour at column 2",
	} {
		if _, err := decode(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func TestALargePictureCoversTheWindow(t *testing.T) {
	large := image.NewPaletted(image.Rect(0, 0, 4000, 2000), color.Palette{color.Black, color.White})
	for i := range len(large.Pix) / 2 {
		large.Pix[i] = 1
	}
	var w Wallpaper
	shown := w.For(large, image.Pt(400, 400))
	if shown.Rect.Dx() > 512 || shown.Rect.Dy() < 400 || shown.RGBAAt(399, 180).R != 255 || shown.RGBAAt(399, 220) != (color.RGBA{A: 255}) {
		t.Errorf("%v, with %v above %v", shown.Rect, shown.At(399, 180), shown.At(399, 220))
	}
	if w.For(large, image.Pt(401, 401)) != shown {
		t.Error("a small resize made a new picture")
	}
}

func TestPhotographsStandUpright(t *testing.T) {
	red, plain := color.RGBA{255, 0, 0, 255}, samples(t)["progressive.jpg"]
	// Where the left half of the file's picture is to be shown, by the tag's value.
	for tag, at := range map[byte]image.Point{1: {4, 8}, 2: {28, 8}, 3: {28, 8}, 4: {4, 8}, 5: {8, 4}, 6: {8, 4}, 7: {8, 28}, 8: {8, 28}} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(tag) + strings.Repeat("\x00", 6)
		picture, err := decode(strings.NewReader(string(plain[:2]) + exif + string(plain[2:])))
		if err != nil {
			t.Fatal(err)
		}
		if size := picture.Bounds().Size(); (size.Y == 32) != (tag > 4) || !near(picture.At(at.X, at.Y), red) {
			t.Errorf("orientation %d: %v with %v at %v", tag, size, picture.At(at.X, at.Y), at)
		}
	}
}

func TestTextPicturesInUTF16(t *testing.T) {
	for _, name := range []string{"mono.xbm", "named.xpm"} {
		want, _ := decode(bytes.NewReader(samples(t)[name]))
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(samples(t)[name])
		if got, err := decode(bytes.NewReader(wide)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads differently: %v", name, err)
		}
	}
}

func TestOnlyAScreenfulIsKept(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 2000, 1000))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 255)
	}
	shared := newPyramid(stripes)
	w := Wallpaper{Screen: image.Pt(400, 250)}
	w.For(image.NewGray(image.Rect(0, 0, 8, 8)), image.Pt(60, 40)) // a change of picture must not lose the screen
	for _, area := range []image.Point{{60, 40}, {400, 250}, {900, 600}, {2500, 900}} {
		shown := w.For(shared, area)
		covered := image.Pt(min(area.X, 2000), area.Y)
		if far := covered.Sub(image.Pt(1, 1)); !near(shown.At(far.X, far.Y), color.RGBA{128, 128, 128, 255}) {
			t.Errorf("for %v: %v with %v in its corner", area, shown.Rect, shown.At(far.X, far.Y))
		}
	}
	if held := shared.levels[0].Bounds().Size(); held != image.Pt(500, 250) || shared.Bounds() != stripes.Rect {
		t.Errorf("%v are held, of %v", held, shared.Bounds())
	}
}

// BenchmarkResize makes the picture for a window that is dragged larger, step by step.
func BenchmarkResize(b *testing.B) {
	photograph := image.NewYCbCr(image.Rect(0, 0, 8000, 8000), image.YCbCrSubsampleRatio444)
	w := Wallpaper{Screen: image.Pt(1920, 1080)}
	w.For(photograph, image.Pt(400, 400))
	for side := 400; b.Loop(); side = 400 + (side-300)%700 {
		w.For(photograph, image.Pt(side+100, side+100))
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		picture, err := decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		if size := picture.Bounds().Size(); size.X*size.Y > maxPixels || (&Wallpaper{Screen: image.Pt(9, 9)}).For(picture, image.Pt(9, 9)).Rect.Empty() {
			t.Errorf("a picture of %v", size)
		}
	})
}
