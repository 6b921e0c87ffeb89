package picture

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
	return max(off(c.R, want.R), off(c.G, want.G), off(c.B, want.B), off(c.A, want.A)) < 32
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
		shown := (&Wallpaper{Picture: picture}).For(image.Pt(350, 350))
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
	w := Wallpaper{Picture: large}
	shown := w.For(image.Pt(400, 400))
	if shown.Rect.Dx() > 512 || shown.Rect.Dy() < 400 || shown.RGBAAt(399, 180).R != 255 || shown.RGBAAt(399, 220) != (color.RGBA{A: 255}) {
		t.Errorf("%v, with %v above %v", shown.Rect, shown.At(399, 180), shown.At(399, 220))
	}
	if w.For(image.Pt(401, 401)) != shown {
		t.Error("a small resize made a new picture")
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
		if size := picture.Bounds().Size(); size.X*size.Y > maxPixels || (&Wallpaper{Picture: picture}).For(image.Pt(9, 9)).Rect.Empty() {
			t.Errorf("a picture of %v", size)
		}
	})
}
