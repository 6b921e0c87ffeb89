package bitmaps

import (
	"image"
	"image/color"

	"xparlor/game/card"
)

// DeckStyle is a choice of colours for the cards.
type DeckStyle uint8

// The styles.
const (
	TwoColor  DeckStyle = iota // red and black suits
	FourColor                  // clubs are green and diamonds blue
	Reduced                    // only white, black and one red, for a four-colour display
)

const reducedRed rgb = 0xcc0000

func (style DeckStyle) suitColor(s card.Suit) color.NRGBA {
	const ink, red, green, blue = 0x16161d, 0xcf1526, 0x0b7a35, 0x1450cc
	switch style {
	case FourColor:
		return [...]rgb{green, blue, red, ink}[s].color()
	case Reduced:
		return [...]rgb{black, reducedRed, reducedRed, black}[s].color()
	default:
		return [...]rgb{ink, red, red, ink}[s].color()
	}
}

// pick chooses between a full colour and its stand-in for a reduced deck.
func (style DeckStyle) pick(full, reduced rgb) color.NRGBA {
	if style == Reduced {
		return reduced.color()
	}
	return full.color()
}

// Deck is the cards at one size. It draws each mask when it is first needed,
// and then shares it among all the cards that show it.
type Deck struct {
	size  image.Point
	style DeckStyle

	faces [(card.King + 1) * 4]Art
	backs [starsBack + 1]Art

	body, edge, outline *image.Alpha
	emblems             [4]*image.Alpha
	court               *court
	marks               map[mark]*image.Alpha
}

// NewDeck returns a deck whose cards fill (0,0)-size.
func NewDeck(size image.Point, style DeckStyle) *Deck {
	return &Deck{size: image.Pt(max(size.X, 0), max(size.Y, 0)), style: style, marks: map[mark]*image.Alpha{}}
}

// Face returns the front of a card. What is no card has a blank face.
func (d *Deck) Face(c card.Card) Art {
	if c.Rank() < card.Ace || c.Rank() > card.King {
		return d.blank()
	}
	if d.faces[c] == nil {
		d.faces[c] = clipped(d.drawFace(c))
	}
	return d.faces[c]
}

// Back returns the back of a card in a design. What is no design is the classic one.
func (d *Deck) Back(design BackDesign) Art {
	if int(design) >= len(backs) {
		design = classicBack
	}
	if d.backs[design] == nil {
		d.backs[design] = clipped(d.drawBack(design))
	}
	return d.backs[design]
}

// clipped drops spare capacity, so that callers who append do not share it.
func clipped(a Art) Art { return a[:len(a):len(a)] }

// Body returns the card's filled, rounded shape.
func (d *Deck) Body() *image.Alpha {
	if d.body == nil {
		d.body = d.inset(0).mask(d.box())
	}
	return d.body
}

// Outline returns a ring just inside the card's edge.
func (d *Deck) Outline() *image.Alpha {
	if d.outline == nil {
		d.outline = d.ring(max(1.5, float64(round(float64(d.size.X)/20))))
	}
	return d.outline
}

// Emblem returns a large pip in the middle of the card.
func (d *Deck) Emblem(s card.Suit) *image.Alpha {
	if d.emblems[s] == nil {
		d.emblems[s] = pipIn(d.centred(pipSize(d.part(0.42), d.size.X)), s).mask(d.box())
	}
	return d.emblems[s]
}

func (d *Deck) box() image.Rectangle { return image.Rectangle{Max: d.size} }

// part returns a fraction of the card's height in whole pixels. A card that is
// narrower than usual counts as shorter, so that what is sized by it still fits.
func (d *Deck) part(fraction float64) int {
	return round(fraction * min(float64(d.size.Y), 1.4*float64(d.size.X)))
}

func (d *Deck) centred(size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(d.size.Sub(size).Div(2))
}

// inset is the card's shape, shrunk on every side.
func (d *Deck) inset(by float64) path {
	size, margin := pointOf(d.size), point{by, by}
	radius := 0.075 * size.x
	return roundedBox(margin, size.sub(margin), max(radius-by, radius/3))
}

func (d *Deck) ring(width float64) *image.Alpha {
	return d.inset(0).minus(d.inset(width)).mask(d.box())
}

// blank is a card with nothing printed on it.
func (d *Deck) blank() Art {
	if d.edge == nil {
		d.edge = d.ring(min(float64(d.size.X)/16, float64(1+d.size.X/220)))
	}
	return make(Art, 0, 16).over(d.Body(), white.color()).over(d.edge, d.style.pick(0x7d8088, black))
}
