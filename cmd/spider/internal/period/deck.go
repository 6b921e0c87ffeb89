package period

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui/pixel"
	"xparlor/game/card"
)

// Where things lie on a card.
var (
	rankAt   = image.Pt(2, 3)
	suitAt   = image.Pt(2, 17)
	courtBox = image.Rect(12, 10, 59, 86)
	// A court's pip breaks its box, so that it shows above the next card of a pile.
	courtPipAt = image.Pt(13, 6)
)

// The middles of the pips' columns.
const left, middle, right = 21, 35, 49

// pips has the middles of each rank's pips: those that are repeated upside down
// in the lower half, and those that are not.
var pips = [...]struct{ twice, once []image.Point }{
	card.Ace: {once: []image.Point{{middle, 47}}},
	2:        {twice: []image.Point{{middle, 15}}},
	3:        {twice: []image.Point{{middle, 15}}, once: []image.Point{{middle, 47}}},
	4:        {twice: []image.Point{{left, 15}, {right, 15}}},
	5:        {twice: []image.Point{{left, 15}, {right, 15}}, once: []image.Point{{middle, 47}}},
	6:        {twice: []image.Point{{left, 15}, {right, 15}}, once: []image.Point{{left, 47}, {right, 47}}},
	7:        {twice: []image.Point{{left, 15}, {right, 15}}, once: []image.Point{{left, 47}, {right, 47}, {middle, 31}}},
	8:        {twice: []image.Point{{left, 15}, {right, 15}, {middle, 31}}, once: []image.Point{{left, 47}, {right, 47}}},
	9:        {twice: []image.Point{{left, 15}, {right, 15}, {left, 37}, {right, 37}}, once: []image.Point{{middle, 47}}},
	10:       {twice: []image.Point{{left, 15}, {right, 15}, {left, 37}, {right, 37}, {middle, 26}}},
}

// Inks are the colours of a deck.
type Inks struct {
	Suits       [4]color.NRGBA
	Paper, Gold color.NRGBA
}

// InksOf returns the colours of a style. With reduced colours there is no yellow.
func InksOf(style bitmaps.DeckStyle) Inks {
	inks := Inks{[4]color.NRGBA{card.Clubs: Black, card.Diamonds: Red, card.Hearts: Red, card.Spades: Black}, White, Yellow}
	switch style {
	case bitmaps.FourColor:
		inks.Suits[card.Clubs], inks.Suits[card.Diamonds] = color.NRGBA{0x00, 0x80, 0x00, 0xff}, Blue
	case bitmaps.Reduced:
		inks.Gold = Blue
	}
	return inks
}

// Deck makes cards, which share their masks. The zero value is ready for use.
type Deck struct {
	masks map[maskKey]*image.Alpha
}

type maskKey struct {
	name   string
	ink    byte
	turned bool
}

// mask returns one ink of a picture, which draw makes if it is not one of the files'.
func (d *Deck) mask(key maskKey, draw func() pixel.Picture) *image.Alpha {
	if d.masks == nil {
		d.masks = map[maskKey]*image.Alpha{}
	}
	if d.masks[key] == nil {
		d.masks[key] = draw().Mask(key.ink)
	}
	return d.masks[key]
}

// upright returns one ink of a named picture.
func (d *Deck) upright(name string, ink byte, at image.Point, with color.NRGBA) bitmaps.Layer {
	return bitmaps.Layer{Mask: d.mask(maskKey{name, ink, false}, func() pixel.Picture { return pictures()[name] }), At: at, Color: with}
}

// twice returns one ink of a named picture, and the same as seen from the card's other end.
func (d *Deck) twice(name string, ink byte, at image.Point, with color.NRGBA) bitmaps.Art {
	picture := pictures()[name]
	return bitmaps.Art{d.upright(name, ink, at, with),
		{Mask: d.mask(maskKey{name, ink, true}, picture.Turned), At: CardSize.Sub(at).Sub(picture.Size()), Color: with}}
}

// shape returns the pixels of a card for which a test holds.
func (d *Deck) shape(name string, inked func(x, y int) bool) *image.Alpha {
	return d.mask(maskKey{name: name, ink: '#'}, func() (p pixel.Picture) {
		for y := range CardSize.Y {
			row := []byte(strings.Repeat(".", CardSize.X))
			for x := range row {
				if inked(x, y) {
					row[x] = '#'
				}
			}
			p = append(p, string(row))
		}
		return p
	})
}

// depth returns how far a pixel lies inside the card's outline. Beyond a clipped corner it is negative.
func depth(x, y int) int {
	x, y = min(x, CardSize.X-1-x), min(y, CardSize.Y-1-y)
	return min(x, y, x+y-2)
}

// Ring returns a band of a width along the card's edge.
func (d *Deck) Ring(width int) *image.Alpha {
	return d.shape("ring "+strconv.Itoa(width), func(x, y int) bool { return depth(x, y) >= 0 && depth(x, y) < width })
}

func (d *Deck) blank(inks Inks) bitmaps.Art {
	return bitmaps.Art{{Mask: d.shape("paper", func(x, y int) bool { return depth(x, y) > 0 }), Color: inks.Paper}, {Mask: d.Ring(1), Color: Black}}
}

// Back returns the back of a card: dashes that lie along and across by turns, as in a weave.
func (d *Deck) Back(inks Inks) bitmaps.Art {
	return append(d.blank(inks), bitmaps.Layer{Color: Black, Mask: d.shape("lattice", func(x, y int) bool {
		along, across := x%4, y%4
		if (x/4+y/4)%2 == 1 {
			along, across = across, along
		}
		return x >= 4 && x < CardSize.X-3 && y >= 4 && y < CardSize.Y-4 && across == 1 && along < 3
	})})
}

// Face returns the front of a card.
func (d *Deck) Face(c card.Card, inks Inks) bitmaps.Art {
	name, ink, art := c.String(), inks.Suits[c.Suit()], d.blank(inks)
	rank, suit := name[:1], name[1:]
	art = append(art, d.twice("rank "+rank, '#', rankAt, ink)...)
	art = append(art, d.twice("small "+suit, '#', suitAt, ink)...)
	if int(c.Rank()) >= len(pips) {
		corner := courtBox.Min.Add(image.Pt(1, 1))
		art = append(art, bitmaps.Layer{Mask: d.shape("box", onCourtBox), Color: Black})
		art = append(art, d.twice(name, '#', corner, Black)...)
		art = append(art, d.twice(name, 'r', corner, Red)...)
		art = append(art, d.twice(name, 'y', corner, inks.Gold)...)
		return append(art, d.twice("pip "+suit, '#', courtPipAt, ink)...)
	}
	pip := "pip " + suit
	if c == card.New(card.Ace, card.Spades) {
		pip = "great spade"
	}
	half := pictures()[pip].Size().Div(2)
	for _, at := range pips[c.Rank()].twice {
		art = append(art, d.twice(pip, '#', at.Sub(half), ink)...)
	}
	for _, at := range pips[c.Rank()].once {
		art = append(art, d.upright(pip, '#', at.Sub(half), ink))
	}
	return art
}

// onCourtBox reports whether a pixel is on the line round a court, which leaves room for the two pips.
func onCourtBox(x, y int) bool {
	p, gap := image.Pt(x, y), image.Rect(-2, 0, 16, 17).Add(courtPipAt)
	return p.In(courtBox) && !p.In(courtBox.Inset(1)) && !p.In(gap) && !CardSize.Sub(p).Sub(image.Pt(1, 1)).In(gap)
}
