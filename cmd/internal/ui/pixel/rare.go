package pixel

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"xparlor/bitmaps"
)

// twins pairs each letter that looks like another with that one.
const twins = "АAВBЕEКKМMНHОOРPСCТTХXЁËаaеeоoрpсcуyхxёë\u00a0 —–”\""

// accented pairs, for each mark, the letters that have it with those that it is put on.
var accented = map[rune]string{
	'ˊ': "ÁAÉEÍIÓOÚUáaéeíıóoúu",
	'ˋ': "ÀAÈEÌIÒOÙUàaèeìıòoùu",
	'ˆ': "ÂAÊEÎIÔOÛUâaêeîıôoûu",
	'¨': "ÄAËEÏIÖOÜUäaëeïıöo",
	'˜': "ÃAÑNÕOãañnõo",
	'˘': "ЙИйи",
	'¸': "ÇCçc",
}

// rareGlyphs are those that English does not need, and that are made when first drawn.
type rareGlyphs struct {
	sync.Mutex
	sheet    string
	drawn    map[rune]glyph
	made     map[rareKey]glyph
	borrowed map[*image.Alpha]rareKey
}

type rareKey struct {
	lender *bitmaps.SystemFont
	letter rune
}

// Extended gives the font a second sheet, for other languages, which is read only if it is needed.
//
// A rune that neither sheet has is drawn as the letter that looks the same, as a letter with an
// accent from the sheet, or as its capital. Failing those it is the modern lettering's, unsmoothed; or else "?".
func (f *Font) Extended(sheet string) *Font {
	f.rare.sheet = sheet
	return f
}

// Has reports whether the font can draw a rune in its own style.
func (f *Font) Has(r rune) bool {
	if _, common := f.glyphs[r]; common {
		return true
	}
	g := f.rareGlyph(r)
	f.rare.Lock()
	defer f.rare.Unlock()
	_, borrowed := f.rare.borrowed[g.mask]
	return !borrowed && g != f.glyphs['?']
}

func (f *Font) rareGlyph(r rune) glyph {
	rare, key := &f.rare, rareKey{bitmaps.Lender(), r}
	rare.Lock()
	defer rare.Unlock()
	if rare.made == nil {
		rare.drawn, rare.made, rare.borrowed = NewFont(rare.sheet, f.metrics).glyphs, map[rareKey]glyph{}, map[*image.Alpha]rareKey{}
	}
	g, ok := rare.made[key]
	if !ok {
		g, ok = f.own(r)
	}
	if !ok {
		g, ok = f.own(unicode.ToUpper(r))
	}
	if !ok {
		if g, ok = f.borrow(key, 1); g.mask != nil {
			rare.borrowed[g.mask] = key
		}
	}
	if !ok {
		g = f.glyphs['?']
	}
	rare.made[key] = g
	return g
}

// partner returns the second rune of the pair that starts with r.
func partner(pairs string, r rune) (second rune, found bool) {
	for all := []rune(pairs); len(all) > 1; all = all[2:] {
		if all[0] == r {
			return all[1], true
		}
	}
	return 0, false
}

func (f *Font) own(r rune) (glyph, bool) {
	for _, sheet := range []map[rune]glyph{f.glyphs, f.rare.drawn} {
		if g, ok := sheet[r]; ok {
			return g, true
		}
	}
	if twin, ok := partner(twins, r); ok {
		return f.own(twin)
	}
	for name, letters := range accented {
		if plain, ok := partner(letters, r); ok && f.rare.drawn[name].mask != nil {
			if g, ok := f.own(plain); ok {
				return glyph{withMark(g.mask, f.rare.drawn[name].mask), g.advance}, true
			}
		}
	}
	return glyph{}, false
}

// withMark centres a mark on a letter. One that is drawn above the baseline goes a pixel above the letter.
func withMark(letter, mark *image.Alpha) *image.Alpha {
	shift := image.Pt(letter.Rect.Min.X+(letter.Rect.Dx()-mark.Rect.Dx())>>1-mark.Rect.Min.X, 0)
	if mark.Rect.Min.Y < 0 {
		shift.Y = letter.Rect.Min.Y - 1 - mark.Rect.Max.Y
	}
	both := image.NewAlpha(letter.Rect.Union(mark.Rect.Add(shift)))
	draw.Draw(both, letter.Rect, letter, letter.Rect.Min, draw.Over)
	draw.Draw(both, mark.Rect.Add(shift), mark, mark.Rect.Min, draw.Over)
	return both
}

// borrow draws a letter of the modern lettering, for the font at some times its size.
func (f *Font) borrow(key rareKey, times int) (g glyph, ok bool) {
	pixels := max(f.metrics.LineHeight*times-1, f.metrics.Cell)
	switch modern := bitmaps.NewFont(pixels, false); {
	case modern.Has(key.letter):
		g.mask, g.advance = modern.Glyph(key.letter)
		g.mask = bitmaps.Unsmooth(g.mask)
	case key.lender.Has(key.letter):
		g.mask, g.advance = key.lender.Unsmoothed(key.letter, pixels)
	default:
		return g, false
	}
	if cell := f.metrics.Cell * times; cell > 0 {
		if g.mask != nil {
			g.mask.Rect = g.mask.Rect.Add(image.Pt((cell-g.advance)/2, 0))
		}
		g.advance = cell
	}
	return g, true
}

// Magnified returns a borrowed letter drawn afresh at some times its size, since eight
// pixels cannot hold a Chinese character. For any other mask it returns nil.
func (f *Font) Magnified(mask *image.Alpha, times int) *image.Alpha {
	f.rare.Lock()
	defer f.rare.Unlock()
	key, borrowed := f.rare.borrowed[mask]
	if !borrowed {
		return nil
	}
	g, _ := f.borrow(key, times)
	return g.mask
}
