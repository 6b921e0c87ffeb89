package main

import (
	"fmt"
	"image"
	"strings"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/x11/scene"
)

// promptRow is the first of the last three rows. The controls take the other two.
const promptRow = period.Rows - 3

// originalLook is the game as we suppose that the Commodore 64 showed it.
type originalLook struct {
	hand     *input
	settings modern.Settings
	skin     cellSkin
}

func (*originalLook) Voice() sound.Voice { return sound.Burst }

func (*originalLook) Theme() *ui.Theme { return cellTheme }

func (*originalLook) Shape(snapshot, image.Point) shell.Shape {
	return shell.Shape{Design: period.Size, Pixels: 2, Spare: period.Size.Y - period.At(0, promptRow).Y}
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	in, l, marks := k.hand, k.hand.table.Layout(), table.Marks{}
	in.wake(c)
	c.Fill(c.Bounds(), inks.border)
	c.Fill(period.Screen, inks.table)
	for i, pile := range l.Piles {
		head := period.Cells(pile.At.Sub(image.Pt(0, period.Cell)), 4, 1)
		// A number straddles the two middle cells, as a custom character set allows.
		c.Add(ui.Letters(period.Letters(), head.Min.Add(image.Pt(3*period.Cell/2, period.Cell-1)), pile.Place.String(), period.White)...)
		c.Spot(head, view.Key('1'+i))
		if hidden := in.table.Resting(i) - originalFanned; hidden > 0 {
			reverse(c, image.Pt(pile.At.X, l.Bounds(l.End(i)).Max.Y), fmt.Sprintf("%+3d", hidden), inks.table)
		}
	}
	k.drawPrompt(c, s)
	menu := drawControls(c, s)

	cards.AddCoachMark(marks, l, s.Mark, c.Theme)
	if in.step == atTo {
		marks[in.picked] = table.Mark{Kind: table.Tint, Color: inks.picked}
	}
	if in.step != atFrom && !in.table.Dragging() {
		reverse(c, l.Slot(in.picked).At.Sub(image.Pt(period.Cell, 0)), "→", inks.table)
	}
	k.skin.style = k.settings.Dress().Style
	table.Draw(c, &in.table, &k.skin, marks)
	if pile, ok := in.spreadPile(s.Position); ok {
		c.OnTop(func() { k.drawSpread(c, s.Position, pile) })
	}
	if in.waiting {
		c.OnTop(func() { drawNotice(c, ui.Notice{Text: "Scoring. Please wait."}) })
	}
	return shell.Stage{Avoid: cards.Avoid(l, marks), Notices: in.plan.area, MenuButton: menu, Border: inks.border, DrawNotice: drawNotice}
}

func (k *originalLook) drawSpread(c *ui.Canvas, p position, pile int) {
	spread, panel := k.hand.plan.spread(p.Pile(pile))
	c.Fill(panel, inks.band)
	for i, slot := range spread.Piles[0].Cards {
		k.skin.drawNarrow(c, slot)
		if k.hand.step != atFrom && k.hand.picked == (table.Spot{Pile: pile, Index: i}) {
			reverse(c, slot.At.Sub(image.Pt(0, period.Cell)), "↓", inks.band)
		}
	}
}

// drawPrompt draws the prompt, the lamps, and between them the advice if it fits.
func (k *originalLook) drawPrompt(c *ui.Canvas, s snapshot) {
	word, advice := k.hand.words(s.Position)
	end := period.Columns
	c.Fill(period.Cells(period.At(0, promptRow), period.Columns, 1), inks.band)
	for _, lamp := range s.Lamps(c.Theme) {
		end -= period.Length(lamp.Wordings[0]) + 2
		reverse(c, period.At(end, promptRow), " "+lamp.Wordings[0]+" ", lamp.Color)
	}
	pen := image.Pt(reverse(c, period.At(1, promptRow), word+":", inks.band).Max.X+period.Cell, period.At(0, promptRow).Y)
	if period.Cells(pen, period.Length(advice), 1).Max.X <= period.At(end, 0).X {
		reverse(c, pen, advice, inks.band)
	}
}

// drawControls draws the words that can be clicked, each with its key picked out, and returns where MENU is.
func drawControls(c *ui.Canvas, s snapshot) (menu image.Rectangle) {
	type control struct {
		key, rest string
		intent    ui.Intent
	}
	columns, sound := [...]int{1, 9, 19, 28}, " sound"
	if s.Options.Sound.On() {
		sound = " mute"
	}
	for row, controls := range [][]control{
		{{"O", "ops", view.Key('o')}, {"R", "edo", view.Key('r')}, {"S", "pread", view.Key('s')}, {"H", "elp", view.Key('h')}},
		{{"F1", " end", view.Key(scene.F1)}, {"F3", sound, view.Key(scene.F3)}, {"F10", " menu", view.ShowMenu}},
	} {
		for i, word := range controls {
			pen := period.At(columns[i], promptRow+1+row)
			key := reverse(c, pen, word.key, inks.key)
			menu = key.Union(reverse(c, image.Pt(key.Max.X, pen.Y), word.rest, inks.table))
			c.Spot(menu, word.intent)
		}
	}
	if number := fmt.Sprintf(s.Words.Number, s.Origin.Deal); s.Origin.Numbered() {
		reverse(c, period.At(period.Columns-1-period.Length(number), promptRow+2), number, inks.table)
	}
	return menu
}

// drawNotice draws a band above the prompt, where it hides no index.
func drawNotice(c *ui.Canvas, n ui.Notice) {
	lines := ui.Wrap(period.Letters(), strings.TrimSpace(n.Text), (period.Columns-2)*period.Cell)
	rows := len(lines) + 2
	if len(n.Choices) > 0 {
		rows++
	}
	band := period.Cells(period.At(0, promptRow-rows), period.Columns, rows)
	c.Fill(band, inks.notice)
	for i, line := range lines {
		reverse(c, period.At((period.Columns-period.Length(line))/2, promptRow-rows+1+i), line, inks.notice)
	}
	c.Buttons(period.Cells(period.At(1, promptRow-2), period.Columns-2, 1), ui.Center, n.Choices...)
}
