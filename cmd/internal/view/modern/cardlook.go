package modern

import (
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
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
