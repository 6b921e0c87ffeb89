package period

import (
	_ "embed"
	"image"
	"image/color"
	"image/draw"
	"sync"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui/pixel"
	"xparlor/game/card"
)

var (
	// CardSize is four cells by six. The first row of cells holds the whole index.
	CardSize = image.Pt(4*Cell, 6*Cell)
	// NarrowSize is that of a card in a spread.
	NarrowSize = image.Pt(3*Cell, 4*Cell)
)

// The sheet has the ranks under their own letters, the index's suits under "cdhs",
// the aces' under "CDHS", and the courts under "jqk".
//
//go:embed cards.txt
var cardSheet string

var pieces = sync.OnceValue(func() *pixel.Font { return pixel.NewFont(cardSheet, pixel.Metrics{}) })

func piece(name byte) *image.Alpha {
	mask, _ := pieces().Glyph(rune(name))
	return mask
}

func suitInk(s card.Suit, style bitmaps.DeckStyle) color.NRGBA {
	if style == bitmaps.FourColor {
		return [...]color.NRGBA{Green, LightBlue, Red, Black}[s]
	}
	return [...]color.NRGBA{Black, Red, Red, Black}[s]
}

func suitMask(s card.Suit) *image.Alpha { return letter([]rune("♣♦♥♠")[s]) }

func letter(r rune) *image.Alpha {
	mask, _ := Letters().Glyph(r)
	return mask
}

// Face returns a card. Its edge shares cells with its index, and so its ink.
func Face(of card.Card, style bitmaps.DeckStyle) bitmaps.Art {
	ink := suitInk(of.Suit(), style)
	art := append(bitmaps.Art{{Mask: outline(), Color: ink}}, Index(of, ink)...)
	switch rank := of.Rank(); {
	case rank == card.Ace:
		art = append(art, bitmaps.Layer{Mask: piece("CDHS"[of.Suit()]), At: image.Pt(5, 17), Color: ink})
	case rank >= card.Jack:
		figure := courts()[rank-card.Jack]
		art = append(art, bitmaps.Layer{Mask: figure.rest, Color: ink},
			bitmaps.Layer{Mask: figure.crown, Color: [...]color.NRGBA{Green, Orange, Orange}[rank-card.Jack]},
			bitmaps.Layer{Mask: figure.robe, Color: [...]color.NRGBA{Green, LightBlue, Purple, Blue}[of.Suit()]})
	default:
		for _, pen := range pips[rank] {
			art = append(art, bitmaps.Layer{Mask: suitMask(of.Suit()), At: pen, Color: ink})
		}
	}
	return art
}

// Index returns a card's rank and suit, as they lie in its first row of cells.
func Index(of card.Card, ink color.NRGBA) bitmaps.Art {
	rank := piece(of.String()[0])
	return bitmaps.Art{{Mask: rank, At: image.Pt(14-rank.Rect.Max.X, 2), Color: ink}, {Mask: piece("cdhs"[of.Suit()]), At: image.Pt(17, 2), Color: ink}}
}

// Narrow returns a card of a spread, whose first column of cells has rank over suit.
func Narrow(of card.Card, style bitmaps.DeckStyle) bitmaps.Art {
	ink := suitInk(of.Suit(), style)
	return bitmaps.Art{{Mask: narrowOutline(), Color: ink},
		{Mask: letter([]rune("A23456789⑩JQK")[of.Rank()-card.Ace]), At: image.Pt(1, 2*Cell-1), Color: ink},
		{Mask: suitMask(of.Suit()), At: image.Pt(1, 3*Cell), Color: ink}}
}

// The pips' pens: three across, and the rows of cards with three and with four down.
const (
	left, middle, right = 3, 12, 21
	top, centre, bottom = 18, 31, 44
	upper, lower        = 27, 35
)

var pips = [...][]image.Point{
	2:  {{middle, top + 2}, {middle, bottom - 2}},
	3:  {{middle, top}, {middle, centre}, {middle, bottom}},
	4:  {{left + 2, top + 2}, {right - 1, top + 2}, {left + 2, bottom - 2}, {right - 1, bottom - 2}},
	5:  {{left, top}, {right, top}, {middle, centre}, {left, bottom}, {right, bottom}},
	6:  {{left + 2, top}, {right - 1, top}, {left + 2, centre}, {right - 1, centre}, {left + 2, bottom}, {right - 1, bottom}},
	7:  {{left, top}, {right, top}, {middle, 24}, {left, centre}, {right, centre}, {left, bottom}, {right, bottom}},
	8:  {{left, top}, {right, top}, {middle, 24}, {left, centre}, {right, centre}, {middle, 38}, {left, bottom}, {right, bottom}},
	9:  {{left, top}, {right, top}, {left, upper}, {right, upper}, {middle, centre}, {left, lower}, {right, lower}, {left, bottom}, {right, bottom}},
	10: {{left, top}, {right, top}, {middle, 22}, {left, upper}, {right, upper}, {left, lower}, {right, lower}, {middle, 40}, {left, bottom}, {right, bottom}},
}

var (
	outline = sync.OnceValue(func() *image.Alpha { return edge(CardSize) })
	// The letters are as wide as their cells, so a narrow card's edge makes way for them.
	narrowOutline = sync.OnceValue(func() *image.Alpha {
		mask := edge(NarrowSize)
		draw.Draw(mask, image.Rect(0, Cell-2, 1, 3*Cell+2), image.Transparent, image.Point{}, draw.Src)
		return mask
	})
)

// edge returns a card's edge, which is thicker in the corners so that they seem round.
func edge(size image.Point) *image.Alpha {
	mask := image.NewAlpha(image.Rectangle{Max: size})
	draw.Draw(mask, mask.Rect, image.Opaque, image.Point{}, draw.Src)
	for _, margin := range []image.Point{{1, 2}, {2, 1}} {
		draw.Draw(mask, image.Rectangle{margin, size.Sub(margin)}, image.Transparent, image.Point{}, draw.Src)
	}
	return mask
}

// court is a figure, cut along the cells. Those that hold none of the card's edge can have inks of their own.
type court struct{ crown, robe, rest *image.Alpha }

var courts = sync.OnceValue(func() (all [3]court) {
	for i := range all {
		rest := image.NewAlpha(image.Rectangle{Max: CardSize})
		draw.Draw(rest, rest.Rect, piece("jqk"[i]), image.Pt(-2, -Cell), draw.Src)
		cut := func(row int) *image.Alpha {
			part := image.NewAlpha(Cells(image.Pt(Cell, row*Cell), 2, 1))
			draw.Draw(part, part.Rect, rest, part.Rect.Min, draw.Src)
			draw.Draw(rest, part.Rect, image.Transparent, image.Point{}, draw.Src)
			return part
		}
		all[i] = court{cut(1), cut(4), rest}
	}
	return all
})
