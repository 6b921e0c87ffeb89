package main

import (
	"image"
	"image/color"
	"math"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/spider/internal/period"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// The measures of the original's lines and messages.
const (
	lineWidth     = 2
	messageWidth  = 360
	messageHeight = 60
	messageMargin = 10
	messageInset  = 7
	buttonHeight  = 21
)

// The ground, as it is over a picture and where none can show through.
var glassGround, darkGround = ui.Faded(period.Black, 0x80), ui.RGB(0x101010)

// television is the theme of a video recorder's menus.
var television = &ui.Theme{
	Font: func(int, bool) ui.Font { return period.Font() },

	Panel:  ui.Surface{Face: period.Black, Edge: period.Red, Ink: period.White},
	Title:  ui.Surface{Face: period.Cyan, Ink: period.Black},
	Button: ui.Surface{Face: period.White, Edge: period.Black, Ink: period.Black},
	Field:  ui.Surface{Face: period.Black, Ink: period.White},
	Focus:  ui.Surface{Face: period.Blue, Ink: period.White},
	Notice: ui.Surface{Face: period.White, Edge: period.Red, Ink: period.Black},

	Muted: period.Cyan, Disabled: ui.RGB(0x808080), Accent: period.Yellow, Rule: period.Blue,
	Good: period.Green, Bad: period.Red, Unsure: period.Yellow, Hint: period.Yellow,
}

// fourColors returns the palette of an OSD with reduced colours.
func fourColors() *ui.Palette {
	return ui.NewPalette(period.Black, period.White, period.Red, period.Blue)
}

// inFourColors returns a theme for that palette, in which grey would come out as red.
func inFourColors(theme ui.Theme) *ui.Theme {
	theme.Disabled = period.Blue
	return &theme
}

var reducedTelevision = inFourColors(*television)

// originalLook is the plug-in on a television's on-screen display.
type originalLook struct {
	hand     *input
	settings modern.Settings
	palette  *ui.Palette
	skin     originalSkin
	hands    ui.Memo[color.NRGBA, *scene.Sprite]
}

func (*originalLook) Voice() sound.Voice { return sound.Snap }

func (k *originalLook) Theme() *ui.Theme {
	if k.hand.setup.reduced() {
		return reducedTelevision
	}
	return television
}

func (k *originalLook) Shape(s snapshot, _ image.Point) shell.Shape {
	shape := k.hand.setup.shape(max(math.Round(s.Scale), 1))
	shape.Pixels = 1
	return shape
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	in, l, marks := k.hand, k.hand.table.Layout(), table.Marks{}
	stage, hand := shell.Stage{Notices: c.Bounds(), NoticesAtTop: true, Border: darkGround}, period.Blue
	k.skin.slot = darkGround
	if s.Translucent {
		k.skin.slot, stage.Border = color.NRGBA{}, glassGround
	}
	k.skin.style = k.settings.Dress().Style
	if in.setup.reduced() {
		k.skin.style, k.skin.slot, stage.Border, stage.Palette = bitmaps.Reduced, period.Black, period.Blue, k.palette
	} else if in.selected > 0 {
		hand = period.Yellow
	}
	c.Fill(c.Bounds(), stage.Border)
	c.Frame(c.Bounds(), lineWidth, period.Red)
	k.drawSuitSlots(c, l, s.Position)
	cards.AddCoachMark(marks, l, s, c.Theme)
	markUnnamed(marks, l, s.Position, c.Theme)
	table.Draw(c, &in.table, &k.skin, marks)
	if !in.table.Dragging() && !s.Reviewing {
		sprite := k.hands.Get(hand, func(fill color.NRGBA) *scene.Sprite { return handSprite(fill) })
		c.Add(scene.Place(sprite, ui.Centered(l.Bounds(in.cursor.spot(l)), sprite.Size.X, sprite.Size.Y).Min))
	}
	foot := c.Bounds().Inset(2 * lineWidth)
	foot.Min.Y = foot.Max.Y - buttonHeight
	s.DrawLamps(c, foot)

	in.namer.draw(c, image.Rect(0, 0, c.Size.X, foot.Min.Y), s)
	var marked []image.Rectangle
	for spot := range marks {
		if l.Slot(spot).Card == card.Unknown {
			continue // the question about it lies at the bottom
		}
		marked = append(marked, l.Bounds(spot))
	}
	if len(marked) == 0 && s.Quiz != (play.Quiz{}) { // a question is about all the cards
		for pile := range s.Position.Piles() {
			marked = append(marked, l.Extent(pile))
		}
	}
	stage.Avoid, stage.DrawNotice = cards.Avoid(l, marks), func(c *ui.Canvas, n ui.Notice) {
		if n.Result {
			n.Text = words.Paragraph(n.Text, words.Text("Press Ok for a new game."))
		}
		drawMessage(c, n, marked)
	}
	return stage
}

// handSprite gives the yellow hand a blue rim, without which it is lost on a court.
func handSprite(fill color.NRGBA) *scene.Sprite {
	if fill == period.Yellow {
		return rimmed(period.Hand(fill), period.HandSize, lineWidth, period.Blue)
	}
	return ui.Sprite(period.Hand(fill), period.HandSize)
}

// drawSuitSlots ends each slot where the next covers it, since a ground that is seen through hides nothing.
func (k *originalLook) drawSuitSlots(c *ui.Canvas, l table.Layout, p position) {
	slots := suitSlots(p, l, l.Extent(packOf(l)), c.Size.X-l.CardSize.X)
	for i, at := range slots {
		slot := image.Rectangle{at, at.Add(l.CardSize)}
		if i+1 < len(slots) {
			slot.Max.X = min(slot.Max.X, slots[i+1].X+lineWidth)
		}
		k.skin.drawSlot(c, slot)
	}
}

// drawMessage draws the original's box, which grows if it must. While the coach points
// at cards it goes to the bottom, where it hides least, unless it would hide those only there.
func drawMessage(c *ui.Canvas, n ui.Notice, marked []image.Rectangle) {
	font, width := period.Font(), min(messageWidth, c.Size.X)
	rows := c.ButtonRows(width-2*messageInset, n.Choices)
	buttons := len(rows) * (buttonHeight + messageInset)
	lines := ui.Wrap(font, n.Text, width-2*messageInset)
	text := len(lines) * font.LineHeight()
	box := ui.Box((c.Size.X-width)/2, messageMargin, width, max(messageHeight, text+buttons+2*messageInset))
	low := box.Add(image.Pt(0, c.Size.Y-messageMargin-box.Max.Y))
	if len(marked) > 0 && low.Min.Y > box.Min.Y && (slices.ContainsFunc(marked, box.Overlaps) || !slices.ContainsFunc(marked, low.Overlaps)) {
		box = low
	}
	n.Frame(c, box, func() {
		c.Fill(box, c.Theme.Notice.Face)
		c.Frame(box, lineWidth, c.Theme.Notice.Edge)
		inner := box.Inset(messageInset)
		for i, line := range lines {
			top := inner.Min.Y + (inner.Dy()-buttons-text)/2 + i*font.LineHeight()
			c.Text(ui.Box(inner.Min.X, top, inner.Dx(), font.LineHeight()), line, ui.Style{Color: c.Theme.Notice.Ink, Align: ui.Center})
		}
		for i, row := range rows {
			c.Buttons(ui.Box(inner.Min.X, inner.Max.Y-buttons+messageInset+i*(buttonHeight+messageInset), inner.Dx(), buttonHeight), ui.Center, row...)
		}
	})
}
