package bitmaps

import (
	"fmt"
	"testing"
)

func eachFont(do func(name string, f *Font)) {
	for _, pixels := range []int{6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 28, 36, 50, 200} {
		do(fmt.Sprint("regular ", pixels), NewFont(pixels, false))
		do(fmt.Sprint("bold ", pixels), NewFont(pixels, true))
	}
}

func TestEveryGlyphHasInkAndIsKept(t *testing.T) {
	runes := []rune("♠♥♦♣·…–×←→↑↓é日")
	for r := '!'; r <= '~'; r++ {
		runes = append(runes, r)
	}
	eachFont(func(name string, f *Font) {
		for _, r := range runes {
			mask, advance := f.Glyph(r)
			if again, _ := f.Glyph(r); mask == nil || mask != again || advance < 1 {
				t.Errorf("%s: %q has masks %p and %p, advance %d", name, r, mask, again, advance)
			}
		}
		if mask, advance := f.Glyph(' '); mask != nil || advance < 1 || f.Width("   ") != 3*advance {
			t.Errorf("%s: a space has mask %p and advance %d", name, mask, advance)
		}
	})
}

// Fitting to the grid may thicken or thin a stroke, but must never lose one.
func TestFittingKeepsTheInk(t *testing.T) {
	eachFont(func(name string, f *Font) {
		for _, r := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789?%()" {
			form, _ := f.load(r)
			plain := form.flattened(func(p point) point { return p.times(f.hinter.scale) })
			fitted, _ := f.Glyph(r)
			if ratio := area(fitted) / area(plain.mask(plain.bounds())); ratio < 0.6 {
				t.Errorf("%s: %q keeps only %.2f of its ink", name, r, ratio)
			}
		}
	})
}

func TestCapitalsAreCrispAndStandOnTheBaseline(t *testing.T) {
	eachFont(func(name string, f *Font) {
		mask, _ := f.Glyph('H')
		if mask.Rect.Min.Y != -f.CapHeight() || mask.Rect.Max.Y != 0 {
			t.Errorf("%s: H covers %v, but capitals are %d high", name, mask.Rect, f.CapHeight())
		}
		for _, a := range mask.Pix {
			if a > 0x10 && a < 0xf0 {
				t.Errorf("%s: H has a grey pixel", name)
				return
			}
		}
	})
}

func TestDigitsAreEquallyWideAndZeroIsPlain(t *testing.T) {
	eachFont(func(name string, f *Font) {
		zero, width := f.Glyph('0')
		if centre := zero.Rect.Min.Add(zero.Rect.Max).Div(2); f.pixels >= 9 && zero.AlphaAt(centre.X, centre.Y).A > 0x40 {
			t.Errorf("%s: zero has ink in the middle", name)
		}
		for r := '1'; r <= '9'; r++ {
			if mask, advance := f.Glyph(r); advance != width || f.pixels >= 9 && mask.Rect.Dx() >= advance {
				t.Errorf("%s: %c is %d wide and advances %d, but zero advances %d", name, r, mask.Rect.Dx(), advance, width)
			}
		}
	})
}

func BenchmarkSixtyGlyphs(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		NewFont(12, false).Width("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPRSTUVW0123456789.,")
	}
}
