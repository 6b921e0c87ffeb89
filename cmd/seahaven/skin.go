package main

import (
	"image"
	"image/color"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/seahaven/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// The inks of the suits, in a deck of two colours and of four.
var (
	twoInks  = [4]color.NRGBA{card.Clubs: ui.Black, card.Diamonds: red, card.Hearts: red, card.Spades: ui.Black}
	fourInks = [4]color.NRGBA{card.Clubs: ui.RGB(0x008000), card.Diamonds: blue, card.Hearts: red, card.Spades: ui.Black}
)

const (
	ringWidth     = 2
	mostPrintings = 3 * 52 // plain, reversed and on coloured paper
)

// bitmapSkin paints the original look's cards, each one ink on one paper. A
// glow is coloured paper, and a tint is reverse video within a ring.
type bitmapSkin struct {
	fourColor bool
	sprites   ui.Memo[printing, *scene.Sprite]
}

// printing is a card in some colours.
type printing struct {
	card       card.Card
	paper, ink color.NRGBA
}

// sprite makes one item of a card, so that a step of a drag is cheap to send.
func (p printing) sprite() *scene.Sprite {
	r := image.Rectangle{Max: period.CardSize}
	return &scene.Sprite{Size: r.Max, Items: []scene.Item{
		scene.Fill(r, p.ink), scene.Fill(r.Inset(1), p.paper), scene.Stamp(period.Face(p.card), r.Min, p.ink)}}
}

func (k *bitmapSkin) DrawPlace(c *ui.Canvas, r image.Rectangle, pile table.Pile, bare bool, mark table.Mark) {
	if pile.Well == table.WorkWell {
		c.Fill(r.Inset(-1), lime)
		c.Fill(r, darkGreen)
	}
	if bare && mark.Kind != table.Unmarked {
		c.Frame(r.Inset(-ringWidth), ringWidth, mark.Color)
	}
}

func (k *bitmapSkin) DrawCard(c *ui.Canvas, shown table.Shown) {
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
	k.sprites.Limit = mostPrintings
	c.Add(scene.Place(k.sprites.Get(printing{shown.Card, paper, ink}, printing.sprite), r.Min))
}
