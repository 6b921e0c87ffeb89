package bitmaps

import (
	"image"
	"io"
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
)

// SystemFont is a font from a file, which lends the letters that the Go fonts lack.
type SystemFont struct {
	source   *sfnt.Font
	advances sync.Map // of runes, in the Go fonts' units
}

// OpenSystemFont reads a font of a collection, or the only one of a plain file. The file must stay open.
func OpenSystemFont(file io.ReaderAt, index int) (*SystemFont, error) {
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil, err
	}
	source, err := collection.Font(index)
	return &SystemFont{source: source}, err
}

var lender atomic.Pointer[SystemFont]

// BorrowFrom sets the font from which all lettering of the process borrows. Nil is none.
func BorrowFrom(s *SystemFont) { lender.Store(s) }

// Lender returns the font that [BorrowFrom] has set.
func Lender() *SystemFont { return lender.Load() }

// Has reports whether the font can draw a rune. The nil font can draw none.
func (s *SystemFont) Has(r rune) bool { return s != nil && hasGlyph(s.source, nil, r) }

func hasGlyph(source *sfnt.Font, buffer *sfnt.Buffer, r rune) bool {
	index, err := source.GlyphIndex(buffer, r)
	return err == nil && index != 0
}

// advance returns how far the pen moves over a rune, in a font of so many pixels.
func (s *SystemFont) advance(r rune, pixels int) int {
	units, known := s.advances.Load(r)
	if !known {
		index, _ := s.source.GlyphIndex(nil, r)
		width, _ := s.source.GlyphAdvance(nil, index, em, font.HintingNone)
		units = float64(width)
		s.advances.Store(r, units)
	}
	return round(units.(float64) * float64(pixels) / em)
}

// shape returns a rune's outline in pixels.
func (s *SystemFont) shape(r rune, pixels float64) (shape path) {
	var buffer sfnt.Buffer
	index, _ := s.source.GlyphIndex(&buffer, r)
	segments, _ := s.source.LoadGlyph(&buffer, index, em, nil) // a damaged glyph has no ink
	for _, segment := range segments {
		arg := func(i int) point {
			return point{float64(segment.Args[i].X), float64(segment.Args[i].Y)}.times(pixels / em)
		}
		switch last := len(shape) - 1; segment.Op {
		case sfnt.SegmentOpMoveTo:
			shape = append(shape, contour{points: []point{arg(0)}})
		case sfnt.SegmentOpLineTo:
			shape[last].lineTo(arg(0))
		case sfnt.SegmentOpQuadTo:
			shape[last].quadTo(arg(0), arg(1))
		case sfnt.SegmentOpCubeTo:
			shape[last].cubeTo(arg(0), arg(1), arg(2))
		}
	}
	return shape
}

// sharpest draws a rune at the fraction of a pixel at which most of its strokes lie on whole pixels.
func (s *SystemFont) sharpest(r rune, pixels int, bold bool) (best *image.Alpha) {
	shape := s.shape(r, float64(pixels))
	if len(shape) == 0 {
		return nil
	}
	if bold {
		shape = union(shape, shape.mapped(point{float64(pixels) / 28, 0}.add))
	}
	var f filler
	most, at := -1, point{}
	try := func(offset point) {
		moved := shape.mapped(offset.add)
		mask, contrast := f.fill(moved, moved.bounds()), 0
		for _, coverage := range mask.Pix {
			contrast += int(coverage) * int(coverage)
		}
		if contrast > most {
			most, at, best = contrast, offset, cropped(mask)
		}
	}
	for _, y := range []float64{0, -0.25, 0.25, -0.5} {
		try(point{0, y})
	}
	for _, x := range []float64{-0.25, 0.25, 0.5} {
		try(point{x, at.y})
	}
	return best
}

// Unsmoothed returns a rune in solid pixels, as [Font.Glyph] does in smooth ones.
func (s *SystemFont) Unsmoothed(r rune, pixels int) (mask *image.Alpha, advance int) {
	return Unsmooth(s.sharpest(r, pixels, false)), s.advance(r, pixels)
}

// Unsmooth returns lettering in solid pixels. A stroke that is thinner than a pixel
// may cover none by half, and so keeps the one that it covers most.
func Unsmooth(smooth *image.Alpha) *image.Alpha {
	if smooth == nil {
		return nil
	}
	const solid, stroke = 0xa0, 0x70
	hard := image.NewAlpha(smooth.Rect)
	at := func(x, y int) int { return int(smooth.AlphaAt(x, y).A) }
	for y := hard.Rect.Min.Y; y < hard.Rect.Max.Y; y++ {
		for x := hard.Rect.Min.X; x < hard.Rect.Max.X; x++ {
			here := at(x, y)
			ridge := func(before, after int) bool {
				return here > before && here >= after && here+max(before, after) >= stroke && here >= stroke*2/3
			}
			if here >= solid || ridge(at(x-1, y), at(x+1, y)) || ridge(at(x, y-1), at(x, y+1)) {
				hard.Pix[hard.PixOffset(x, y)] = 0xff
			}
		}
	}
	return hard
}
