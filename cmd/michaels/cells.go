package main

import (
	"image"
	"image/color"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// inks are the original look's colours. All that is not white is some cell's ink.
var inks = struct{ border, table, band, notice, key, picked, found color.NRGBA }{
	border: period.LightBlue, table: period.Blue, band: period.Black, notice: period.Purple, key: period.Purple, picked: period.Purple, found: period.LightBlue,
}

var cellTheme = &ui.Theme{
	Font: func(int, bool) ui.Font { return period.Letters() },
	Grid: ui.Grid{Area: period.Screen, Cell: period.Cell},

	Panel:  ui.Surface{Face: period.White, Edge: period.Black, Ink: period.Blue},
	Title:  ui.Surface{Ink: period.Purple},
	Button: ui.Surface{Face: period.Grey, Ink: period.White},
	Field:  ui.Surface{Face: period.White, Ink: period.Black},
	Focus:  ui.Surface{Face: period.Purple, Ink: period.White},
	Notice: ui.Surface{Face: inks.notice, Ink: period.White},

	Muted: period.Grey, Disabled: period.Grey, Accent: period.Purple, Ringed: period.Black, Rule: period.LightBlue,
	Good: period.Green, Bad: period.Red, Unsure: period.Orange, Hint: period.Green,
}

// reviewTheme goes on from the table, in white on its blue.
var reviewTheme = &ui.Theme{
	Font: cellTheme.Font, Grid: cellTheme.Grid, Button: cellTheme.Button,
	Panel: ui.Surface{Face: inks.table, Edge: inks.table, Ink: period.White},
	Field: ui.Surface{Face: period.Black}, Focus: ui.Surface{Face: period.Purple, Ink: period.White},
	Muted: period.LightBlue, Disabled: period.Black, Accent: period.White, Rule: period.Grey, Good: period.Green, Bad: period.LightRed, Unsure: period.Yellow,
}

// reverse writes white letters on an ink, and returns the cells that they take.
func reverse(c *ui.Canvas, at image.Point, text words.Message, ink color.NRGBA) image.Rectangle {
	cells := period.Cells(at, period.Length(text.String()), 1)
	c.Fill(cells, ink)
	c.Text(cells, text, ui.Style{Color: period.White})
	return cells
}

// cellSkin paints cards made of characters. It highlights as the machine does, by reversing cells.
type cellSkin struct {
	style   bitmaps.DeckStyle
	sprites ui.Memo[cellCard, *scene.Sprite]
}

type cellCard struct {
	card   card.Card
	style  bitmaps.DeckStyle
	narrow bool
}

func (s *cellSkin) sprite(of card.Card, narrow bool) *scene.Sprite {
	s.sprites.Limit = 4 * 52 // both sizes, in both styles
	return s.sprites.Get(cellCard{of, s.style, narrow}, func(k cellCard) *scene.Sprite {
		sprite := ui.Sprite(period.Face(k.card, k.style), period.CardSize)
		if k.narrow {
			sprite = ui.Sprite(period.Narrow(k.card, k.style), period.NarrowSize)
		}
		sprite.Items = slices.Insert(sprite.Items, 0, scene.Fill(image.Rectangle{Max: sprite.Size}, period.White))
		return sprite
	})
}

// DrawPlace is part of [table.Skin]. An empty pile is bare table.
func (*cellSkin) DrawPlace(c *ui.Canvas, r image.Rectangle, _ table.Pile, bare bool, mark table.Mark) {
	if bare && mark.Kind == table.Ring {
		reverse(c, r.Min, words.Text("here"), mark.Color)
	}
}

// DrawCard is part of [table.Skin]. A card that is face down has yet to be dealt.
func (s *cellSkin) DrawCard(c *ui.Canvas, shown table.Shown) {
	if shown.FaceDown {
		return
	}
	c.Add(scene.Place(s.sprite(shown.Card, false), shown.At))
	switch shown.Mark.Kind {
	case table.Found:
		shown.Mark.Color = inks.found
		fallthrough
	case table.Tint:
		c.Fill(period.Cells(shown.At, 4, 1), shown.Mark.Color)
		for _, layer := range period.Index(shown.Card, period.White) {
			c.Add(scene.Stamp(layer.Mask, layer.At.Add(shown.At), layer.Color))
		}
	case table.Ring:
		reverse(c, shown.At.Add(image.Pt(0, period.CardSize.Y-period.Cell)), words.Text("here"), shown.Mark.Color)
	}
}

func (s *cellSkin) drawNarrow(c *ui.Canvas, slot table.Slot) {
	c.Add(scene.Place(s.sprite(slot.Card, true), slot.At))
}
