package pixel

import (
	"image"
	"testing"
)

func TestRareLetters(t *testing.T) {
	f := NewFont("E?\n### #\n### #\n", Metrics{Ascent: 2, LineHeight: 14, Gap: 1}).Extended("¨Ж\n#.# #####\n")
	for r, want := range map[rune]image.Rectangle{'Е': image.Rect(0, -2, 3, 0), 'Ё': image.Rect(0, -4, 3, 0), 'ë': image.Rect(0, -4, 3, 0), 'ж': image.Rect(0, -2, 5, -1)} {
		if mask, _ := f.Glyph(r); mask.Rect != want || !f.Has(r) {
			t.Errorf("%c lies in %v, want %v", r, mask.Rect, want)
		}
	}

	omega, _ := f.Glyph('Ω')
	if f.Has('Ω') || f.Has('\uffff') || omega.Rect.Dy() < 9 || f.Magnified(omega, 2).Rect.Dy() < 18 {
		t.Errorf("Ω is not borrowed: it lies in %v", omega.Rect)
	}
	for _, coverage := range omega.Pix {
		if coverage != 0 && coverage != 0xff {
			t.Fatal("Ω is smoothed")
		}
	}
}
