package period

import (
	"fmt"
	"testing"

	"xparlor/cmd/internal/ui/pixel"
)

func TestEveryCharacterHasAGlyphOfItsOwn(t *testing.T) {
	letters := []rune("♣♦♥♠·…×–ü’")
	for r := '!'; r <= '~'; r++ {
		letters = append(letters, r)
	}
	for name, font := range map[string]*pixel.Font{"plain": Plain(), "bold": Bold()} {
		seen := map[string]rune{}
		for _, r := range letters {
			mask, _ := font.Glyph(r)
			if other, twice := seen[fmt.Sprint(*mask)]; twice {
				t.Errorf("in the %s lettering %c is %c", name, r, other)
			}
			seen[fmt.Sprint(*mask)] = r
		}
	}
}
