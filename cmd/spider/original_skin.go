package main

import (
	"image"
	"image/color"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/spider/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

const (
	ringWidth   = 3
	spritesKept = 160 // a deck on each of its three papers
)

// originalSkin paints the bitmap cards. An OSD cannot tint, so a marked card is printed on coloured paper.
type originalSkin struct {
	style   bitmaps.DeckStyle
	slot    color.NRGBA // inside an empty place
	deck    period.Deck
	sprites ui.Memo[printing, *scene.Sprite]
}

type printing struct {
	card card.Card // None is the back
	inks period.Inks
}

func (s *originalSkin) drawSlot(c *ui.Canvas, r image.Rectangle) {
	if !r.Overlaps(c.Bounds()) {
		return
	}
	c.Fill(r, s.slot)
	c.Frame(r, lineWidth, period.White)
}

func (s *originalSkin) DrawPlace(c *ui.Canvas, r image.Rectangle, pile table.Pile, bare bool, mark table.Mark) {
	if bare && pile.Place != card.Out {
		s.drawSlot(c, r)
	}
	if mark.Kind != table.Unmarked && r.Overlaps(c.Bounds()) {
		s.drawRing(c, r.Min, mark)
	}
}

func (s *originalSkin) DrawCard(c *ui.Canvas, shown table.Shown) {
	p, mark := printing{shown.Card, period.InksOf(s.style)}, shown.Mark
	if shown.FaceDown {
		p.card = card.None
	}
	switch {
	case s.style == bitmaps.Reduced:
	case mark.Kind == table.Found:
		p.inks.Paper, mark = period.Cyan, table.Mark{}
	case mark.Kind == table.Tint && mark.Color == period.Yellow:
		p.inks.Paper, mark = period.Yellow, table.Mark{}
	}
	s.sprites.Limit = spritesKept
	c.Add(scene.Place(s.sprites.Get(p, s.print), shown.At))
	if mark.Kind != table.Unmarked {
		s.drawRing(c, shown.At, mark)
	}
}

func (s *originalSkin) print(p printing) *scene.Sprite {
	if p.card == card.None {
		return ui.Sprite(s.deck.Back(p.inks), period.CardSize)
	}
	return ui.Sprite(s.deck.Face(p.card, p.inks), period.CardSize)
}

// drawRing is red with reduced colours, since the others are those of the card and the ground.
func (s *originalSkin) drawRing(c *ui.Canvas, at image.Point, mark table.Mark) {
	if s.style == bitmaps.Reduced {
		mark.Color = period.Red
	}
	c.Add(scene.Stamp(s.deck.Ring(ringWidth), at, mark.Color))
}
