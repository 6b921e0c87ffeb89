package bitmaps

import (
	"image"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"xparlor/game/card"
)

// Measures of the Go fonts, in their own units.
const (
	em        = 2048
	xHeight   = 1086
	capHeight = 1480
	ascender  = 1579
	descender = 395
)

// Font is a Go font at one size. Its glyphs are fitted to the pixel grid, and
// drawn when first needed.
type Font struct {
	pixels int
	hinter hinter
	source *sfnt.Font
	buffer sfnt.Buffer
	filler filler
	glyphs map[rune]glyph

	bold     bool
	lender   *SystemFont
	borrowed map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

// NewFont returns the font whose em is so many pixels.
func NewFont(pixels int, bold bool) *Font {
	ttf := goregular.TTF
	if bold {
		ttf = gobold.TTF
	}
	source, err := sfnt.Parse(ttf)
	if err != nil {
		panic("bitmaps: the built-in font is damaged: " + err.Error())
	}
	pixels = max(pixels, 1)
	return &Font{pixels: pixels, hinter: newHinter(pixels, bold), source: source, bold: bold, glyphs: map[rune]glyph{}}
}

// Glyph returns a rune's mask, whose origin is the pen on the baseline, and how
// far the pen then moves. The mask is nil if there is no ink. A rune that the
// font lacks is borrowed from the [Lender], or else shows as a box.
func (f *Font) Glyph(r rune) (mask *image.Alpha, advance int) {
	g, ok := f.glyphs[r]
	switch {
	case ok:
	case f.Has(r):
		f.draw(r)
		g = f.glyphs[r]
	default:
		g = f.borrow(r)
	}
	return g.mask, g.advance
}

// Has reports whether the font has a rune of its own.
func (f *Font) Has(r rune) bool { return hasGlyph(f.source, &f.buffer, r) }

func (f *Font) borrow(r rune) glyph {
	if lender := Lender(); f.borrowed == nil || f.lender != lender {
		f.lender, f.borrowed = lender, map[rune]glyph{}
	}
	g, ok := f.borrowed[r]
	switch {
	case ok:
	case f.lender.Has(r):
		g = glyph{f.lender.sharpest(r, f.pixels, f.bold), f.lender.advance(r, f.pixels)}
	default:
		g = f.drawLetter(r)
	}
	f.borrowed[r] = g
	return g
}

// Width returns the sum of the advances of s.
func (f *Font) Width(s string) int {
	width := 0
	for _, r := range s {
		if g, drawn := f.glyphs[r]; drawn {
			width += g.advance
		} else if lender := Lender(); lender.Has(r) && !f.Has(r) { // costly to draw, and perhaps only measured
			width += lender.advance(r, f.pixels)
		} else {
			_, advance := f.Glyph(r)
			width += advance
		}
	}
	return width
}

// CapHeight returns the height of a capital letter.
func (f *Font) CapHeight() int { return f.hinter.capHeight }

// LineHeight returns the distance from one baseline to the next.
func (f *Font) LineHeight() int { return round(1.3 * float64(f.pixels)) }

// draw adds a rune to f.glyphs.
func (f *Font) draw(r rune) {
	switch suit := slices.Index([]rune("♣♦♥♠"), r); {
	case suit >= 0:
		f.glyphs[r] = f.drawPip(card.Suit(suit))
	case r == '·':
		f.glyphs[r] = f.drawMiddleDot()
	case '0' <= r && r <= '9':
		f.drawDigits()
	default:
		f.glyphs[r] = f.drawLetter(r)
	}
}

func (f *Font) drawLetter(r rune) glyph {
	form, advance := f.load(r)
	if len(form) == 0 {
		// Rounded down, a small space would be hardly wider than the gaps within words.
		return glyph{nil, round(advance*f.hinter.scale + 0.25)}
	}
	if r == '0' {
		form = form.withoutSlash()
	}
	fitted := f.hinter.fit(form)
	mask := cropped(f.filler.fill(fitted, fitted.bounds()))
	lo, hi := form.extent()
	inkLo, inkHi := fitted.extent()
	left, right := f.hinter.bearings(lo.x, advance-hi.x)
	g := glyph{advance: max(1, left+round(inkHi.x)-round(inkLo.x)+right)}
	if !mask.Rect.Empty() {
		mask.Rect = mask.Rect.Add(image.Pt(left-round(inkLo.x), 0))
		g.mask = mask
	}
	return g
}

// drawDigits gives all ten one advance, so that a changing number keeps still.
func (f *Font) drawDigits() {
	var digits [10]glyph
	widest := 0
	for i := range digits {
		digits[i] = f.drawLetter('0' + rune(i))
		if digits[i].mask != nil {
			widest = max(widest, digits[i].mask.Rect.Dx())
		}
	}
	advance := max(digits[0].advance, widest+1)
	for i, g := range digits {
		if m := g.mask; m != nil {
			m.Rect = m.Rect.Add(image.Pt((advance-m.Rect.Dx())/2-m.Rect.Min.X, 0))
		}
		f.glyphs['0'+rune(i)] = glyph{g.mask, advance}
	}
}

// drawPip stands in for the font's own suits, which are small and unlike the cards'.
func (f *Font) drawPip(s card.Suit) glyph {
	height := f.CapHeight() + 1
	size, margin := pipSize(height, 1), max(1, f.pixels/14)
	box := image.Rectangle{Max: size}.Add(image.Pt(margin, f.pixels/40-height))
	return glyph{pipIn(box, s).mask(box), size.X + 2*margin}
}

// drawMiddleDot stands in for the font's own, which sits too high between small letters.
func (f *Font) drawMiddleDot() glyph {
	size, margin := max(2, round(float64(f.pixels)/7)), max(1, f.pixels/12)
	dot := disc(size)
	dot.Rect = dot.Rect.Add(image.Pt(margin, -round(0.3*float64(f.pixels)+float64(size)/2)))
	return glyph{dot, size + 2*margin}
}

// load returns a rune's outline and advance in font units, or nothing if the
// font cannot draw it.
func (f *Font) load(r rune) (letterform, float64) {
	index, err := f.source.GlyphIndex(&f.buffer, r)
	if err != nil {
		return nil, 0
	}
	advance, err := f.source.GlyphAdvance(&f.buffer, index, em, font.HintingNone)
	if err != nil {
		return nil, 0
	}
	segments, err := f.source.LoadGlyph(&f.buffer, index, em, nil)
	if err != nil {
		return nil, 0
	}
	return letterformOf(segments), float64(advance)
}
