package main

import (
	"image"
	"strings"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/seahaven/internal/period"
	"xparlor/x11/scene"
)

// The window of 1991, in pixels.
var (
	originalDesign = image.Pt(700, 550)
	originalGrid   = grid{card: period.CardSize, left: 10, pitch: 70, upper: 10, lower: 100, foot: scoreTop - 2, step: 22, leastStep: 22}
	scoreAt        = [2]image.Point{{10, 474}, {360, 474}}
	nameEnd        = image.Pt(690, 474)
	lampArea       = image.Rect(260, buttonTop, 530, buttonTop+buttonHeight)
	noticeArea     = image.Rect(0, 0, 700, scoreTop)
)

// slack is the bare table that is given up, so that a window of 1000 lines can double the rest.
const slack = 50

// lift returns how far all below the piles has moved up for that.
func lift(s view.Surroundings) image.Point {
	if s.Reviewing { // whose panel lies over it
		return image.Pt(0, scoreTop-s.Size.Y)
	}
	return image.Pt(0, originalDesign.Y-s.Size.Y)
}

func originalGridFor(s view.Surroundings) grid {
	g := originalGrid
	g.foot -= lift(s).Y
	return g
}

const scoreTop, buttonTop, buttonHeight, buttonBaseline = 464, 526, 20, 540

var originalButtons = []struct {
	left, right int
	ui.Choice
}{
	{10, 63, ui.Choice{Label: words.Text("Undo"), Key: ui.Plain('u'), Intent: view.Undo}},
	{68, 121, ui.Choice{Label: words.Text("Redo"), Key: ui.Plain('r'), Intent: view.Redo}},
	{126, 179, ui.Choice{Label: words.Text("Autoplay"), Intent: view.GiveUp{FromStart: true, AtOnce: true}}},
	{536, 583, ui.Choice{Label: words.Text("Restart"), Intent: view.Restart}},
	{588, 658, ui.Choice{Label: words.Text("New Game"), Intent: view.NewGame}},
	{663, 692, ui.Choice{Label: words.Text("Quit"), Intent: view.Quit}},
}

var (
	red, blue, lime, yellow, darkGreen = ui.RGB(0xff0000), ui.RGB(0x0000ff), ui.RGB(0x00ff00), ui.RGB(0xffff00), ui.RGB(0x006400)

	plainBox      = ui.Surface{Face: ui.White, Edge: ui.Black, Ink: ui.Black}
	originalTheme = &ui.Theme{
		Font: func(_ int, bold bool) ui.Font {
			if bold {
				return period.NewBold()
			}
			return period.Sans()
		},
		Panel: plainBox, Button: plainBox, Field: plainBox, Notice: plainBox,
		Focus: ui.Surface{Face: lime, Edge: ui.Black, Ink: ui.Black},
		Muted: ui.Black, Disabled: ui.RGB(0x808080), Accent: ui.Black, Rule: felt,
		Good: darkGreen, Bad: red, Unsure: blue, Hint: yellow, Praise: lime, Played: yellow,
	}
	originalMarks = markStyle{next: table.Mark{Kind: table.Glow, Color: ui.RGB(0x00ffff)}, cursor: table.Mark{Kind: table.Ring, Color: ui.Black}, held: ui.Black}
)

type originalLook struct {
	hand     *input
	settings settings
	skin     bitmapSkin
}

func (*originalLook) Theme() *ui.Theme   { return originalTheme }
func (*originalLook) Voice() sound.Voice { return sound.Snap }

func (*originalLook) Shape(snapshot, image.Point) shell.Shape {
	return shell.Shape{Design: originalDesign, Pixels: 1, Slack: slack, Spare: originalDesign.Y - scoreTop}
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	font, up := period.Sans(), lift(s.Surroundings)
	write := func(pen image.Point, text words.Message) { c.Write(font, pen.Sub(up), text, ui.Black) }
	c.Fill(c.Bounds(), felt)
	for column, lines := range scoreLines(s.Stats.Totals, s.Verdict) {
		for i, line := range lines {
			write(scoreAt[column].Add(image.Pt(0, i*font.LineHeight())), line)
		}
	}
	name := strings.ToLower(s.Name().String())
	write(nameEnd.Sub(image.Pt(font.Width(name), 0)), words.Data("%s", name))
	boxes, grown := buttonBoxes(font)
	for i, b := range originalButtons {
		box := boxes[i].Sub(up)
		c.Frame(box, 1, ui.Black)
		write(image.Pt((box.Min.X+box.Max.X+1-font.Width(b.Caption().String()))/2, buttonBaseline), b.Caption())
		c.Spot(box, b.Choice)
	}
	s.DrawLamps(c, image.Rect(lampArea.Min.X+grown[0], lampArea.Min.Y, lampArea.Max.X-grown[1], lampArea.Max.Y).Sub(up))

	l, marks := k.hand.table.Layout(), originalMarks.marks(k.hand, s, k.settings, c.Theme)
	k.skin.fourColor = k.settings.FourColor.On()
	table.Draw(c, &k.hand.table, &k.skin, marks)
	if cursor := k.hand.cursor; cursor.visible(s) {
		c.Add(scene.Stamp(period.Pointer(), l.Slot(cursor.at).At, yellow))
	}
	return shell.Stage{Notices: image.Rectangle{Max: noticeArea.Max.Sub(up)}, Avoid: cards.Avoid(l, marks), Border: felt, Busy: s.GivingUp}
}

// buttonBoxes returns where the buttons lie, and how far the left and the right three have grown inwards to hold their labels.
func buttonBoxes(font ui.Font) (boxes [6]image.Rectangle, grown [2]int) {
	lack := func(i int) int {
		b := originalButtons[i]
		if lacking := font.Width(b.Caption().String()) + 2 - (b.right - b.left); lacking > 0 {
			return lacking + 3
		}
		return 0
	}
	for i := range 3 {
		left, right := originalButtons[i], originalButtons[5-i]
		more := [2]int{grown[0] + lack(i), grown[1] + lack(5-i)}
		boxes[i] = image.Rect(left.left+grown[0], buttonTop, left.right+more[0], buttonTop+buttonHeight)
		boxes[5-i] = image.Rect(right.left-more[1], buttonTop, right.right-grown[1], buttonTop+buttonHeight)
		grown = more
	}
	return boxes, grown
}

// scoreLines returns the two columns of the score. A streak of none has no line, and Autoplay's verdict comes after the streaks.
func scoreLines(s play.Totals, verdict words.Message) (columns [2][]words.Message) {
	wins := words.Plural("%5d win", "%5d wins").With(s.Wins)
	if s.Assisted > 0 {
		wins = words.Plural("%5d win, and %d assisted", "%5d wins, and %d assisted").With(s.Wins, s.Assisted)
	}
	columns[0] = []words.Message{wins, words.Plural("%5d loss", "%5d losses").With(s.Losses), words.Plural("%5d game", "%5d games").With(s.Games())}
	streak := func(n int, text words.Message) {
		if n > 0 {
			columns[1] = append(columns[1], text.With(n))
		}
	}
	streak(s.Streak, words.Plural("%5d win in a row now", "%5d wins in a row now"))
	streak(-s.Streak, words.Plural("%5d loss in a row now", "%5d losses in a row now"))
	streak(s.LongestWinning, words.Plural("%5d win in the longest winning streak", "%5d wins in the longest winning streak"))
	streak(s.LongestLosing, words.Plural("%5d loss in the longest losing streak", "%5d losses in the longest losing streak"))
	if !verdict.IsZero() {
		columns[1] = append(columns[1], words.Data("    %v", verdict))
	}
	return columns
}
