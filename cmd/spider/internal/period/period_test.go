package period

import (
	"image"
	"testing"

	"xparlor/bitmaps"
	"xparlor/game/card"
)

func TestEveryCardIsKnownByItsIndexAndEveryCourtDiffers(t *testing.T) {
	var deck Deck
	seen := map[string]card.Card{}
	for _, c := range card.Deck() {
		face, parts := deck.Face(c, InksOf(bitmaps.TwoColor)).Image(CardSize), []image.Rectangle{image.Rect(0, 0, 12, 27)}
		if c.Rank() > 10 {
			parts = append(parts, image.Rect(28, 11, 58, 48))
		}
		for _, part := range parts {
			var pixels []byte
			for y := part.Min.Y; y < part.Max.Y; y++ {
				pixels = append(pixels, face.Pix[face.PixOffset(part.Min.X, y):face.PixOffset(part.Max.X, y)]...)
			}
			if twin, ok := seen[string(pixels)]; ok {
				t.Errorf("%v and %v are the same in %v", c, twin, part)
			}
			seen[string(pixels)] = c
		}
		if size := pictures()["rank "+c.String()[:1]].Size(); size.Y != 12 {
			t.Errorf("the rank of %v is %v", c, size)
		}
	}
	if size := pictures()["hand"].Size(); size != HandSize {
		t.Errorf("the hand is %v", size)
	}
}

func TestTheFontHasEveryLetter(t *testing.T) {
	letters := []rune("♣♦♥♠·…×–ü’")
	for r := '!'; r <= '~'; r++ {
		letters = append(letters, r)
	}
	seen := map[*image.Alpha]rune{}
	for _, r := range letters {
		mask, _ := Font().Glyph(r)
		if other, ok := seen[mask]; ok || mask == nil {
			t.Errorf("%q has no glyph of its own, but that of %q", r, other)
		}
		seen[mask] = r
	}
}
