package modern

import (
	"image"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
)

// CardLook is what the modern looks of the card games have in common.
type CardLook struct {
	Skin     Skin
	backdrop Backdrop
}

// Theme is part of [view.Look].
func (*CardLook) Theme() *ui.Theme { return ui.Modern }

// Voice is part of [view.Look].
func (*CardLook) Voice() sound.Voice { return sound.Snap }

// DrawCloth begins a frame. The skin paints the rest of it in the same dress.
func (k *CardLook) DrawCloth(c *ui.Canvas, dress Dress) {
	k.Skin.Dress = dress
	k.backdrop.Draw(c, c.Bounds(), dress.Cloth)
}

// Sketch is a picture of a card game: some cards that go on another, and the run that all should end in.
type Sketch struct {
	Moved, Onto card.Pile
	Last        card.Card // of the run: an ace or a king
}

// DrawSketch draws one in an area.
func (k *CardLook) DrawSketch(c *ui.Canvas, area image.Rectangle, dress Dress, s Sketch) {
	k.Skin.Dress = dress
	c.Round(area, c.Radius(6), dress.Cloth.Face)
	size := image.Pt(min(area.Dy()*4/7, area.Dx()/8), 0)
	size.Y = size.X * 11 / 8
	at, step := area.Min.Add(image.Pt(size.X/3, (area.Dy()-size.Y)/2)), size.X*2/5
	fan := func(pile card.Pile, step int) {
		for _, each := range pile {
			k.Skin.DrawCard(c, table.Shown{Slot: table.Slot{Card: each, At: at, Size: size}})
			at.X += step
		}
		at.X += size.X - step
	}
	fan(s.Moved, step)
	c.Sign(bitmaps.Pointer, ui.Box(at.X, at.Y, size.X*3/4, size.Y), size.X*2/5, dress.Cloth.Glow)
	at.X += size.X * 3 / 4
	fan(s.Onto, step)
	c.Fill(ui.Box(at.X+size.X/3, at.Y, 1, size.Y), dress.Cloth.Edge)
	at.X += size.X * 2 / 3
	var run card.Pile
	for r := card.Ace; r <= card.King; r++ {
		run = append(run, card.New(r, s.Last.Suit()))
	}
	if s.Last.Rank() == card.Ace {
		slices.Reverse(run)
	}
	fan(run, (area.Max.X-size.X*4/3-at.X)/(len(run)-1))
}
