package main

import (
	"image"
	"image/color"

	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/seahaven/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// The inks of the suits, in a deck of two colours and of four.
var (
	twoInks  = [4]color.NRGBA{card.Clubs: ui.Black, card.Diamonds: red, card.Hearts: red, card.Spades: ui.Black}
	fourInks = [4]color.NRGBA{card.Clubs: ui.RGB(0x008000), card.Diamonds: blue, card.Hearts: red, card.Spades: ui.Black}
)

const ringWidth = 2

// bitmapSkin paints the original look's cards, each one ink on one paper. A
// glow is coloured paper, and a tint is reverse video within a ring.
type bitmapSkin struct {
	fourColor bool
}

func (k bitmapSkin) DrawPlace(c *ui.Canvas, r image.Rectangle, pile table.Pile, bare bool, mark table.Mark) {
	if pile.Well == table.WorkWell {
		c.Fill(r.Inset(-1), lime)
		c.Fill(r, darkGreen)
	}
	if bare && mark.Kind != table.Unmarked {
		c.Frame(r.Inset(-ringWidth), ringWidth, mark.Color)
	}
}

func (k bitmapSkin) DrawCard(c *ui.Canvas, shown table.Shown) {
	r, paper, ink := shown.Bounds(), ui.White, twoInks[shown.Card.Suit()]
	if k.fourColor {
		ink = fourInks[shown.Card.Suit()]
	}
	switch shown.Mark.Kind {
	case table.Found:
		c.Fill(r, blue)
		return
	case table.Glow:
		paper = shown.Mark.Color
	case table.Tint:
		paper, ink = ink, paper
		fallthrough
	case table.Ring:
		c.Frame(r.Inset(-ringWidth), ringWidth, shown.Mark.Color)
	}
	c.Fill(r, ui.Black)
	c.Fill(r.Inset(1), paper)
	c.Add(scene.Stamp(period.Face(shown.Card), r.Min, ink))
}
