package bitmaps

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"
)

var yellow = color.NRGBA{0xff, 0xdd, 0, 0xff}

func artOf(mask *image.Alpha) Art { return Art{}.over(mask, black.color()) }

// distinct names the pictures seen so far, by their pixels.
type distinct map[string]string

func (seen distinct) add(t *testing.T, name string, pixels []byte) {
	t.Helper()
	if other, ok := seen[string(pixels)]; ok {
		t.Errorf("%s looks like %s", name, other)
	}
	seen[string(pixels)] = name
}

func checkInside(t *testing.T, name string, art Art, size image.Point) {
	t.Helper()
	for _, l := range art {
		if box := l.Mask.Rect.Add(l.At); !box.In(image.Rectangle{Max: size}) {
			t.Errorf("%s covers %v", name, box)
		}
	}
}

// area is how many pixels' worth of ink a mask has.
func area(m *image.Alpha) float64 {
	sum := 0.0
	for _, a := range m.Pix {
		sum += float64(a) / 0xff
	}
	return sum
}

// squareArt is all that is drawn in a square, by name.
func squareArt(size int) map[string]Art {
	all := map[string]Art{"hand": Hand(size, yellow)}
	for s := Check; s <= Pointer; s++ {
		all[fmt.Sprint("sign ", s)] = artOf(s.Mask(size))
	}
	for m := Smiling; m <= Cool; m++ {
		all[fmt.Sprint("smiley ", m)] = Smiley(size, m, yellow)
	}
	for i := SeahavenIcon; i <= MichaelsIcon; i++ {
		all[fmt.Sprint("icon ", i)] = i.Art(size)
	}
	for kind := range 12 {
		all[fmt.Sprint("symbol ", kind)] = artOf(Symbol(kind, size))
	}
	for i, corner := range Corners(size) {
		all[fmt.Sprint("corner ", i)] = artOf(corner)
	}
	all["disc"] = artOf(disc(size))
	return all
}

func TestSquareArtIsDistinctAndStaysInItsBox(t *testing.T) {
	for size := -1; size <= 50; size++ {
		pictures := distinct{}
		for name, art := range squareArt(size) {
			name = fmt.Sprint(name, " at ", size)
			checkInside(t, name, art, image.Pt(size, size))
			if size >= 10 {
				pictures.add(t, name, art.Image(image.Pt(size, size)).Pix)
			}
		}
	}
}

func TestSmallSymbolsDifferInManyPixels(t *testing.T) {
	const size, enough = 10, 10
	for a := range 12 {
		for b := range a {
			p, q, difference := Symbol(a, size), Symbol(b, size), 0.0
			for i := range size * size {
				difference += math.Abs(float64(p.AlphaAt(i%size, i/size).A)-float64(q.AlphaAt(i%size, i/size).A)) / 0xff
			}
			if difference < enough {
				t.Errorf("symbols %d and %d differ by only %.1f pixels", a, b, difference)
			}
		}
	}
}

func TestPatternsAreDistinctHardEdgedCells(t *testing.T) {
	for zoom := 1; zoom <= 3; zoom++ {
		cells := distinct{}
		for kind := range 12 {
			cell := Pattern(kind, zoom)
			cells.add(t, fmt.Sprint("pattern ", kind), cell.Pix)
			if cell.Rect != square(8*zoom) || area(cell) != area(Pattern(kind, 1))*float64(zoom*zoom) {
				t.Errorf("pattern %d is not magnified %d times", kind, zoom)
			}
		}
	}
}

func TestHandPointsAtTheTopCentre(t *testing.T) {
	for size := 16; size <= 64; size++ {
		if Hand(size, yellow).Image(image.Pt(size, size)).RGBAAt(size/2, 0).A < 0x80 {
			t.Errorf("at %d the fingertip is elsewhere", size)
		}
	}
}

func TestStrokesHaveTheRightArea(t *testing.T) {
	g := percent(square(100))
	for data, want := range map[string]float64{
		"M20 50 L80 50":               60*10 + 25*math.Pi,
		"M20 20 L80 20 80 80 20 80Z":  70*70 - 50*50 - (100 - 25*math.Pi),
		"M20 50 L80 50 M50 20 L50 80": 2*(60*10+25*math.Pi) - 100,
	} {
		if got := area(g.line(10, data).mask(square(100))); math.Abs(got-want) > want/200 {
			t.Errorf("%q covers %.1f pixels, want %.1f", data, got, want)
		}
	}
}

func TestPressLeavesNoPaperBetweenInks(t *testing.T) {
	box := square(20)
	p, g := newPress(box), percent(box)
	p.paint(robe, 1, g.path("M0 0 L100 0 100 100 0 100Z"))
	p.paint(gold, 1, g.disc(50, 50, 33))
	var art Art
	for _, plate := range p.plates() {
		art = art.over(plate.mask, black.color())
	}
	img := art.Image(box.Max)
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] < 0xff-faint {
			t.Fatalf("pixel %d has alpha %d", i/4, img.Pix[i])
		}
	}
}

func BenchmarkIcon(b *testing.B) {
	for b.Loop() {
		SpiderIcon.Art(48)
	}
}
