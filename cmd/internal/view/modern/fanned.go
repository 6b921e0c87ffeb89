package modern

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
)

// fannedSkin gives a smaller index to each card that shows too little of itself for its own.
type fannedSkin struct {
	*Skin
	showing map[image.Point]int // of the open card at a point, down to the next
}

// Fanned returns the skin for one frame of a table whose long piles close up.
func (s *Skin) Fanned(t *table.Table) table.Skin {
	showing := map[image.Point]int{}
	for i, pile := range t.Layout().Piles {
		for j := range t.Resting(i) - 1 {
			if slot, gap := pile.Cards[j], pile.Cards[j+1].At.Sub(pile.Cards[j].At); pile.Column && !slot.FaceDown && gap.X == 0 {
				showing[slot.At] = gap.Y
			}
		}
	}
	return fannedSkin{s, showing}
}

func (f fannedSkin) DrawCard(c *ui.Canvas, shown table.Shown) {
	f.drawCard(c, shown, f.showing[shown.At])
	delete(f.showing, shown.At) // what is drawn there again lies on top
}

// reprintIndex clears the top of a card and sets its index to fit the part that shows, if it does not.
func (d *deck) reprintIndex(c *ui.Canvas, slot table.Slot, showing int) {
	const (
		indexLayers = 4 // the last of a face: the rank at both ends, and then the pip
		leastWidth  = 36
		leastHeight = 6
	)
	margin := max(showing/7, 2)
	height, art := showing-2*margin+1, d.Face(slot.Card)
	if height < leastHeight || d.size.X < leastWidth {
		return
	}
	rank := art[len(art)-indexLayers]
	printed := rank.Mask.Rect.Add(rank.At)
	if printed.Max.Y <= showing {
		return
	}
	edge, radius := 1+d.size.X/220, d.size.X/13
	c.Round(ui.Box(slot.At.X, slot.At.Y, d.size.X, showing+2*radius).Inset(edge), radius, art[0].Color)
	height = min(height, printed.Dy())
	font := c.Font(ui.Style{Size: float64(height) * 5 / 4 / c.Zoom, Bold: true})
	pen := slot.At.Add(image.Pt(printed.Min.X, (showing+font.CapHeight())/2))
	c.Add(ui.Letters(font, pen, words.Card(slot.Card), rank.Color)...)
}
