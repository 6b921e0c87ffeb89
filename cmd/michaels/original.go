package main

import (
	"image"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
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

func (*originalLook) Shape(s snapshot, _ image.Point) shell.Shape {
	shape := shell.Shape{Design: period.Size, Pixels: 2, FootMargin: image.Pt(period.Screen.Min.X, 2*period.Cell), Spare: period.Size.Y - period.At(0, promptRow).Y}
	if s.Reviewing { // On a laptop's screen the panel would rather cover the foot of a long pile than blur the pixels.
		shape.Slack = 3 * period.Cell
	}
	return shape
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	in, l, marks := k.hand, k.hand.table.Layout(), table.Marks{}
	in.wake(c)
	c.Fill(c.Bounds(), inks.border)
	c.Fill(period.Screen, inks.table)
	for i, pile := range l.Piles {
		head := period.Cells(pile.At.Sub(image.Pt(0, period.Cell)), 4, 1)
		// A number straddles the two middle cells, as a custom character set allows.
		c.Write(period.Letters(), head.Min.Add(image.Pt(3*period.Cell/2, period.Cell-1)), words.Number(i+1), period.White)
		c.Spot(head, pileButton(i))
		if hidden := in.table.Resting(i) - originalFanned; hidden > 0 {
			reverse(c, image.Pt(pile.At.X, l.Bounds(l.End(i)).Max.Y), words.Data("%+3d", hidden), inks.table)
		}
	}
	k.drawPrompt(c, s)
	menu := drawControls(c, s)

	cards.AddCoachMark(marks, l, s, c.Theme)
	if in.step == atTo {
		marks[in.picked] = table.Mark{Kind: table.Tint, Color: inks.picked}
	}
	if in.step != atFrom && !in.table.Dragging() {
		reverse(c, l.Slot(in.picked).At.Sub(image.Pt(period.Cell, 0)), words.Data("→"), inks.table)
	}
	k.skin.style = k.settings.Dress().Style
	table.Draw(c, &in.table, &k.skin, marks)
	if pile, ok := in.spreadPile(s.Position); ok {
		c.OnTop(func() { k.drawSpread(c, s.Position, pile) })
	}
	if in.waiting {
		drawNotice(c, ui.Notice{Text: words.Text("Scoring. Please wait.")})
	}
	return shell.Stage{Avoid: cards.Avoid(l, marks), Notices: in.plan.area, MenuButton: menu, Border: inks.border, DrawNotice: drawNotice, FootTheme: reviewTheme, Finer: period.Letters()}
}

func (k *originalLook) drawSpread(c *ui.Canvas, p position, pile int) {
	spread, panel := k.hand.plan.spread(p.Pile(pile))
	c.Fill(panel, inks.band)
	for i, slot := range spread.Piles[0].Cards {
		k.skin.drawNarrow(c, slot)
		if k.hand.step != atFrom && k.hand.picked == (table.Spot{Pile: pile, Index: i}) {
			reverse(c, slot.At.Sub(image.Pt(0, period.Cell)), words.Data("↓"), inks.band)
		}
	}
}

// drawPrompt draws the prompt, the lamps, and between them the advice if it fits.
func (k *originalLook) drawPrompt(c *ui.Canvas, s snapshot) {
	word, advice := k.hand.words(s.Position)
	end := period.Columns
	c.Fill(period.Cells(period.At(0, promptRow), period.Columns, 1), inks.band)
	for _, lamp := range s.Lamps(c.Theme) {
		end -= period.Length(lamp.Wordings[0].String()) + 2
		reverse(c, period.At(end, promptRow), words.Data(" %v ", lamp.Wordings[0]), lamp.Color)
	}
	pen := image.Pt(reverse(c, period.At(1, promptRow), words.Data("%v:", word), inks.band).Max.X+period.Cell, period.At(0, promptRow).Y)
	if period.Cells(pen, period.Length(advice.String()), 1).Max.X <= period.At(end, 0).X {
		reverse(c, pen, advice, inks.band)
	}
}

// drawControls draws the words that can be clicked, each with its key picked out, and returns where MENU is.
func drawControls(c *ui.Canvas, s snapshot) (menu image.Rectangle) {
	columns, sound := [...]int{1, 9, 19, 28}, words.Text("Sound")
	if s.Options.Sound.On() {
		sound = words.Text("Mute")
	}
	control := func(label words.Message, key scene.Code) ui.Choice {
		return ui.Choice{Label: label, Key: ui.Plain(key), Intent: view.Key(key)}
	}
	for row, controls := range [][]ui.Choice{
		{control(words.Text("Oops"), 'o'), control(words.Text("Redo"), 'r'), control(words.Text("Spread"), 's'), control(words.Text("Help"), 'h')},
		{control(words.Text("End"), scene.F1), control(sound, scene.F3), {Label: words.Text("Menu"), Key: ui.Plain(scene.F10), Intent: view.ShowMenu}},
	} {
		for i, button := range controls {
			pen, key := period.At(columns[i], promptRow+1+row), ui.KeyName(button.Key)
			text := button.Label
			if !button.StartsWithKey() {
				text = words.Data("%v %v", key, text)
			}
			menu = reverse(c, pen, text, inks.table)
			reverse(c, pen, key, inks.key)
			c.Spot(menu, button)
		}
	}
	if number := s.Words.Number.With(s.Origin.Deal); s.Origin.Numbered() {
		reverse(c, period.At(period.Columns-1-period.Length(number.String()), promptRow+2), number, inks.table)
	}
	return menu
}

// drawNotice draws a band above the prompt, where it hides no index.
func drawNotice(c *ui.Canvas, n ui.Notice) {
	lines := ui.Wrap(period.Letters(), n.Text, (period.Columns-2)*period.Cell)
	buttons := c.ButtonRows((period.Columns-2)*period.Cell, n.Choices)
	rows := len(lines) + len(buttons) + 2
	band := period.Cells(period.At(0, promptRow-rows), period.Columns, rows)
	n.Frame(c, band, func() {
		c.Fill(band, inks.notice)
		for i, line := range lines {
			reverse(c, period.At((period.Columns-period.Length(line.String()))/2, promptRow-rows+1+i), line, inks.notice)
		}
		for i, row := range buttons {
			c.Buttons(period.Cells(period.At(1, promptRow-1-len(buttons)+i), period.Columns-2, 1), ui.Center, row...)
		}
	})
}
