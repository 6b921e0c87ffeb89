package modern

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// Found is the colour of the card that the middle or right button finds.
var Found = ui.RGB(0x1848ff)

var (
	restShadow = ui.Faded(ui.Black, 0x68)
	liftShadow = ui.Faded(ui.Black, 0x70) // under half, so that a server that cannot blend leaves it out
	shade      = ui.Faded(ui.RGB(0x16202c), 0x42)
	workWell   = ui.Faded(ui.Black, 0x28) // on top of the cloth's own
)

const tintAlpha = 0x50

// Dress is the player's choices of how cards and their places look.
type Dress struct {
	Cloth Cloth
	Style bitmaps.DeckStyle
	Back  bitmaps.BackDesign
}

// Skin paints the modern cards. Set its dress before each frame.
type Skin struct {
	Dress
	decks ui.Memo[deckKey, *deck]
	blurs ui.Memo[blurKey, *scene.Sprite]
}

type blurKey struct {
	size  image.Point
	blur  int
	color color.NRGBA
}

type deckKey struct {
	size  image.Point
	style bitmaps.DeckStyle
	back  bitmaps.BackDesign
}

// deck is the art of one size of card. Its sprites have a margin for the shadow.
type deck struct {
	*bitmaps.Deck
	deckKey
	margin  image.Point
	shadow  scene.Item
	blank   *scene.Sprite
	sprites map[card.Card]*scene.Sprite // None is the back
}

func (s *Skin) deck(size image.Point) *deck {
	s.decks.Limit = 3 // the table's cards, small ones and a preview; more are left over from a resize
	return s.decks.Get(deckKey{size, s.Style, s.Back}, func(k deckKey) *deck {
		blur := max(size.X/28, 2)
		margin := image.Pt(blur, blur).Mul(2)
		return &deck{Deck: bitmaps.NewDeck(size, k.style), deckKey: k, margin: margin,
			shadow: scene.Stamp(softBox(size, blur), margin.Add(image.Pt(0, margin.Y/5)), restShadow), sprites: map[card.Card]*scene.Sprite{}}
	})
}

func (d *deck) sprite(slot table.Slot) *scene.Sprite {
	if slot.FaceDown {
		slot.Card = card.None
	}
	sprite, ok := d.sprites[slot.Card]
	if !ok {
		if slot.FaceDown {
			sprite = d.print(d.shadow, d.Back(d.back))
		} else { // the largest layers are those of a blank card, and are composed once for all
			blank := d.Face(card.None)
			if d.blank == nil {
				d.blank = d.print(d.shadow, blank)
			}
			sprite = d.print(scene.Place(d.blank, image.Point{}), d.Face(slot.Card)[len(blank):])
		}
		d.sprites[slot.Card] = sprite
	}
	return sprite
}

// print returns a card's sprite, with art on top of a ground.
func (d *deck) print(ground scene.Item, art bitmaps.Art) *scene.Sprite {
	items := append(make([]scene.Item, 0, 1+len(art)), ground)
	for _, layer := range art {
		items = append(items, scene.Stamp(layer.Mask, layer.At.Add(d.margin), layer.Color))
	}
	return &scene.Sprite{Size: d.size.Add(d.margin.Mul(2)), Items: items}
}

// softBox returns a rounded box of a size, whose edge fades over twice a distance.
func softBox(size image.Point, blur int) *image.Alpha {
	mask, radius := image.NewAlpha(image.Rectangle{Max: size}.Inset(-blur)), max(0.075*float64(size.X), float64(blur))
	// beyond is how far a pixel lies past the box's straight part, along one axis.
	beyond := func(at, length int) float64 {
		return max(math.Abs(float64(at)+0.5-float64(length)/2)-float64(length)/2+radius, 0)
	}
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row, down := mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()], beyond(y, size.Y)
		for i := range row {
			across := beyond(mask.Rect.Min.X+i, size.X)
			t := min(max(0.5-(math.Sqrt(across*across+down*down)-radius)/float64(2*blur), 0), 1)
			row[i] = uint8(255 * t * t * (3 - 2*t))
		}
	}
	return mask
}

// DrawPlace is part of [table.Skin].
func (s *Skin) DrawPlace(c *ui.Canvas, r image.Rectangle, pile table.Pile, bare bool, mark table.Mark) {
	if !bare || !r.Overlaps(c.Bounds()) {
		return
	}
	d := s.deck(r.Size())
	stamp := func(mask *image.Alpha, with color.NRGBA) {
		if with.A > 0 {
			c.Add(scene.Stamp(mask, r.Min, with))
		}
	}
	stamp(d.Body(), s.Cloth.Well)
	if pile.Well == table.WorkWell {
		stamp(d.Body(), workWell)
	}
	stamp(d.Outline(), s.Cloth.Edge)
	if pile.Emblem != card.None {
		stamp(d.Emblem(pile.Emblem.Suit()), s.Cloth.Emblem)
	}
	if mark.Kind == table.Glow {
		s.DrawHalo(c, r, ui.Faded(s.markColor(mark), 0x60))
	}
	s.drawMark(c, d, r.Min, mark)
}

// DrawCard is part of [table.Skin].
func (s *Skin) DrawCard(c *ui.Canvas, shown table.Shown) { s.drawCard(c, shown, 0) }

// drawCard draws a card of which so many rows of pixels will show, or all if that is 0.
func (s *Skin) drawCard(c *ui.Canvas, shown table.Shown, showing int) {
	d := s.deck(shown.Size)
	if !shown.Lifted.Empty() {
		blur := max(shown.Size.X/9, 3)
		s.drawSoftBox(c, shown.Lifted.Add(image.Pt(blur-blur/3, blur+blur/4)), blur, liftShadow)
	}
	if shown.Turned > 0 {
		c.Add(d.turning(shown))
		return
	}
	if shown.Mark.Kind == table.Glow {
		s.DrawHalo(c, shown.Bounds(), s.markColor(shown.Mark))
	}
	c.Add(scene.Place(d.sprite(shown.Slot), shown.At.Sub(d.margin)))
	if showing > 0 {
		d.reprintIndex(c, shown.Slot, showing)
	}
	if shown.Shaded && !shown.FaceDown && shown.Mark.Kind == table.Unmarked {
		c.Add(scene.Stamp(d.Body(), shown.At, shade))
	}
	if shown.Mark.Kind != table.Glow {
		s.drawMark(c, d, shown.At, shown.Mark)
	}
}

// turning narrows a card by leaving out its middle, which the server can do
// without being sent a pixel. At this speed the eye takes it for a turn.
func (d *deck) turning(shown table.Shown) scene.Item {
	if shown.Turned < 0.5 {
		shown.FaceDown = !shown.FaceDown
	}
	whole := d.sprite(shown.Slot)
	half := d.margin.X + max(int(float64(d.size.X)/2*math.Abs(math.Cos(math.Pi*shown.Turned))), 1)
	right := &scene.Sprite{Size: image.Pt(half, whole.Size.Y), Items: []scene.Item{scene.Place(whole, image.Pt(half-whole.Size.X, 0))}}
	left := &scene.Sprite{Size: right.Size, Items: []scene.Item{scene.Place(whole, image.Point{})}}
	both := &scene.Sprite{Size: image.Pt(2*half, whole.Size.Y), Items: []scene.Item{scene.Place(left, image.Point{}), scene.Place(right, image.Pt(half, 0))}}
	return scene.Place(both, shown.At.Add(image.Pt(d.size.X/2-half, -d.margin.Y)))
}

func (s *Skin) markColor(mark table.Mark) color.NRGBA {
	if mark.Kind == table.Found {
		return Found
	}
	return cmp.Or(mark.Color, s.Cloth.Glow)
}

// DrawHalo lights the cloth round a card or a run, before that is drawn.
func (s *Skin) DrawHalo(c *ui.Canvas, r image.Rectangle, with color.NRGBA) {
	reach := max(r.Dx()/12, 3)
	s.drawSoftBox(c, r.Inset(-reach*2/3), reach, with)
}

// drawSoftBox has the server piece a box together from tiles. Few of them differ,
// so that a drag need not wait for a mask as large as the cards.
func (s *Skin) drawSoftBox(c *ui.Canvas, r image.Rectangle, blur int, with color.NRGBA) {
	const side = 24
	c.Add(scene.Place(s.blurs.Get(blurKey{r.Size(), blur, with}, func(k blurKey) *scene.Sprite {
		whole, tiles := softBox(k.size, k.blur), map[string]*image.Alpha{}
		sprite := &scene.Sprite{Size: whole.Rect.Size()}
		for y := 0; y < sprite.Size.Y; y += side {
			for x := 0; x < sprite.Size.X; x += side {
				tile := image.NewAlpha(image.Rect(0, 0, side, side))
				draw.Draw(tile, tile.Rect, whole, whole.Rect.Min.Add(image.Pt(x, y)), draw.Src)
				if tiles[string(tile.Pix)] == nil {
					tiles[string(tile.Pix)] = tile
				}
				item := scene.Stamp(tiles[string(tile.Pix)], image.Pt(x, y), k.color)
				item.Advance = side
				sprite.Items = append(sprite.Items, item)
			}
		}
		return sprite
	}), r.Min.Sub(image.Pt(blur, blur))))
}

func (s *Skin) drawMark(c *ui.Canvas, d *deck, at image.Point, mark table.Mark) {
	if mark.Kind == table.Tint || mark.Kind == table.Found {
		c.Add(scene.Stamp(d.Body(), at, ui.Faded(s.markColor(mark), tintAlpha)))
	}
	if mark.Kind != table.Unmarked {
		c.Add(scene.Stamp(d.Outline(), at, s.markColor(mark)))
	}
}

// Prepare makes ready one more of a layout's cards with each frame, since all at once would drop frames.
func (s *Skin) Prepare(c *ui.Canvas, l table.Layout) {
	d := s.deck(l.CardSize)
	for _, pile := range l.Piles {
		for _, slot := range pile.Cards {
			_, made := d.sprites[slot.Card]
			if c.Prepare(scene.Place(d.sprite(slot), slot.At)); !made {
				return
			}
		}
	}
}

// Finale returns the open cards of a layout for a win's finale, from the top of each pile down.
func (s *Skin) Finale(l table.Layout) (pieces []shell.Piece) {
	const most = 52 // more would hide each other
	d := s.deck(l.CardSize)
	for i, pile := range l.Piles {
		for j := len(pile.Cards) - 1; j >= 0 && len(pieces) < most; j-- {
			slot := l.Slot(table.Spot{Pile: i, Index: j})
			pieces = append(pieces, shell.Piece{Sprite: func() *scene.Sprite { return d.sprite(slot) }, At: slot.At.Sub(d.margin)})
		}
	}
	return pieces
}
