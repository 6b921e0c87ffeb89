package pixel

import (
	"image"
	"testing"
)

func TestGlyphsStandOnTheBaseline(t *testing.T) {
	f := NewFont("T?\n### .#\n.#. ..\n... .#\n", Metrics{Ascent: 2, Gap: 1, Space: 2})
	for r, want := range map[rune]image.Rectangle{'T': image.Rect(0, -2, 3, 0), 't': image.Rect(0, -2, 3, 0), '\uffff': image.Rect(1, -2, 2, 1)} {
		if mask, _ := f.Glyph(r); mask.Rect != want || mask.AlphaAt(1, -2).A != 0xff {
			t.Errorf("%c lies in %v, want %v", r, mask.Rect, want)
		}
	}
	if got := f.Width("T ?"); got != 4+2+3 {
		t.Errorf("the width is %d", got)
	}
}

func TestATurnedPictureHasItsInkOpposite(t *testing.T) {
	if got := Read("r..\n...").Turned().Mask('r').Rect; got != image.Rect(2, 1, 3, 2) {
		t.Errorf("the ink is at %v", got)
	}
}
