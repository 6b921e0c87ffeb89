package pixel

import (
	"fmt"
	"image"
	"strings"
)

// Metrics are a font's measures, in pixels.
type Metrics struct {
	Ascent     int // the rows of a glyph's picture that lie above the baseline
	CapHeight  int
	LineHeight int
	Gap        int // after each glyph
	Space      int // the advance of a space
	Cell       int // the side of the square that each glyph must stay in, if there is one
}

// Font is lettering of one size.
type Font struct {
	metrics Metrics
	glyphs  map[rune]glyph
	rare    rareGlyphs
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

// NewFont reads a sheet of glyphs. It has blocks with a blank line between them.
// A block's first line lists its characters, and the rest draws them side by
// side in "#" and ".", with spaces between. All start at the same row:
//
//	iT
//	# ###
//	. .#.
//	# .#.
func NewFont(sheet string, m Metrics) *Font {
	f := &Font{metrics: m, glyphs: map[rune]glyph{' ': {advance: m.Space}}}
	for block := range strings.SplitSeq(strings.TrimSpace(sheet), "\n\n") {
		head, body, _ := strings.Cut(strings.TrimSpace(block), "\n")
		letters := []rune(strings.Join(strings.Fields(head), ""))
		drawn := make([]string, len(letters))
		for row := range strings.Lines(body) {
			parts := strings.Fields(row)
			if len(parts) != len(letters) {
				panic(fmt.Sprintf("pixel: a row of %q has %d glyphs", head, len(parts)))
			}
			for i, part := range parts {
				drawn[i] += part + "\n"
			}
		}
		for i, letter := range letters {
			picture := Read(drawn[i])
			mask := picture.Mask('#')
			if mask != nil {
				mask.Rect = mask.Rect.Sub(image.Pt(0, m.Ascent))
			}
			f.glyphs[letter] = glyph{mask, picture.Size().X + m.Gap}
		}
	}
	return f
}

// Glyph returns a rune's mask, whose origin is the pen on the baseline, and how
// far the pen then moves. For a rune that the sheet lacks, see [Font.Extended].
func (f *Font) Glyph(r rune) (mask *image.Alpha, advance int) {
	g, ok := f.glyphs[r]
	if !ok {
		g = f.rareGlyph(r)
	}
	return g.mask, g.advance
}

// Width returns the sum of the advances of some text.
func (f *Font) Width(text string) (width int) {
	for _, r := range text {
		_, advance := f.Glyph(r)
		width += advance
	}
	return width
}

// CapHeight returns the height of a capital letter.
func (f *Font) CapHeight() int { return f.metrics.CapHeight }

// LineHeight returns the distance from one baseline to the next.
func (f *Font) LineHeight() int { return f.metrics.LineHeight }
