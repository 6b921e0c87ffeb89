package period

import (
	_ "embed"
	"image"
	"image/draw"
	"slices"
	"sync"

	"xparlor/cmd/internal/ui/pixel"
	"xparlor/game/card"
)

// CardSize is the size of every card.
var CardSize = image.Pt(48, 66)

// The sheets have the form of a font's. In marks.txt the ranks go by their
// letters and the small suits by their signs; cdhs are the pips, and CDHS those of the aces.
// A sheet of courts has the upper half of each suit's figure.
var (
	//go:embed marks.txt
	marksSheet string
	//go:embed jacks.txt
	jacksSheet string
	//go:embed queens.txt
	queensSheet string
	//go:embed kings.txt
	kingsSheet string

	marks  = lazily(marksSheet)
	courts = map[card.Rank]func() *pixel.Font{card.Jack: lazily(jacksSheet), card.Queen: lazily(queensSheet), card.King: lazily(kingsSheet)}
)

func lazily(sheet string) func() *pixel.Font {
	return sync.OnceValue(func() *pixel.Font { return pixel.NewFont(sheet, pixel.Metrics{}) })
}

// The middles of the pips' columns and rows. The figures are an odd number of
// pixels wide, so the design is 47 wide, and its middle is the pixel 23.
const (
	left, middle, right = 15, 23, 31
	top, centre         = 11, 33
)

// pips are the middles of a rank's pips: those that are repeated upside down, and those that are not.
var pips = map[card.Rank]struct{ twice, once []image.Point }{
	2:  {twice: []image.Point{{middle, top}}},
	3:  {[]image.Point{{middle, top}}, []image.Point{{middle, centre}}},
	4:  {twice: []image.Point{{left, top}, {right, top}}},
	5:  {[]image.Point{{left, top}, {right, top}}, []image.Point{{middle, centre}}},
	6:  {[]image.Point{{left, top}, {right, top}}, []image.Point{{left, centre}, {right, centre}}},
	7:  {[]image.Point{{left, top}, {right, top}}, []image.Point{{left, centre}, {right, centre}, {middle, 22}}},
	8:  {[]image.Point{{left, top}, {right, top}, {middle, 22}}, []image.Point{{left, centre}, {right, centre}}},
	9:  {[]image.Point{{left, 9}, {right, 9}, {left, 25}, {right, 25}}, []image.Point{{middle, centre}}},
	10: {twice: []image.Point{{left, 9}, {right, 9}, {left, 25}, {right, 25}, {middle, 17}}},
}

var (
	rankAt, suitAt = image.Pt(2, 2), image.Pt(2, 13)
	courtBox       = image.Rect(10, 4, 37, 62)
)

// Face draws the ink of a card's face, without its edge.
func Face(c card.Card) *image.Alpha {
	face := image.NewAlpha(image.Rect(0, 0, CardSize.X-1, CardSize.Y))
	stamp := func(sheet *pixel.Font, name rune, at image.Point) {
		mask, _ := sheet.Glyph(name)
		draw.Draw(face, mask.Rect.Add(at), mask, mask.Rect.Min, draw.Over)
	}
	centred := func(name rune, middles ...image.Point) {
		mask, _ := marks().Glyph(name)
		for _, at := range middles {
			stamp(marks(), name, at.Sub(mask.Rect.Min).Sub(mask.Rect.Size().Div(2)))
		}
	}
	rank, suit := c.Rank(), c.Suit()
	pip, letter := rune("cdhs"[suit]), rune("CDHS"[suit])
	stamp(marks(), rune(rank.String()[0]), rankAt)
	stamp(marks(), []rune("♣♦♥♠")[suit], suitAt)
	centred(pip, pips[rank].twice...)
	if sheet, ok := courts[rank]; ok {
		stamp(sheet(), letter, courtBox.Inset(1).Min)
		box := courtBox
		for _, edge := range []image.Rectangle{{box.Min, image.Pt(box.Max.X, box.Min.Y+1)}, {box.Min, image.Pt(box.Min.X+1, box.Max.Y)}} {
			draw.Draw(face, edge, image.Opaque, image.Point{}, draw.Src)
		}
	}
	// Read backwards, the pixels are the card turned half round.
	turned := slices.Clone(face.Pix)
	slices.Reverse(turned)
	for i, ink := range turned {
		face.Pix[i] |= ink
	}
	centred(pip, pips[rank].once...)
	if rank == card.Ace {
		centred(letter, image.Pt(middle, centre))
	}
	return face
}
