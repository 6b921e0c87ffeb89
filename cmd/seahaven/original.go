package main

import (
	"fmt"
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
	verdictAt      = image.Pt(185, buttonBaseline)
	lampArea       = image.Rect(260, buttonTop, 530, buttonTop+buttonHeight)
	noticeArea     = image.Rect(0, 0, 700, scoreTop)
)

const scoreTop, buttonTop, buttonHeight, buttonBaseline = 464, 526, 20, 540

var originalButtons = []struct {
	left, right int
	label       string
	intent      ui.Intent
}{
	{10, 63, "Undo (U)", view.Undo}, {68, 121, "Redo (R)", view.Redo}, {126, 179, "Autoplay", view.GiveUp{FromStart: true, AtOnce: true}},
	{536, 583, "Restart", view.Restart}, {588, 658, "New Game", view.NewGame}, {663, 692, "Quit", view.Quit},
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
	return shell.Shape{Design: originalDesign, Pixels: 1, Spare: originalDesign.Y - scoreTop}
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	font := period.Sans()
	write := func(pen image.Point, text string) { c.Add(ui.Letters(font, pen, text, ui.Black)...) }
	c.Fill(c.Bounds(), felt)
	for column, lines := range scoreLines(s.Stats.Totals) {
		for i, line := range lines {
			write(scoreAt[column].Add(image.Pt(0, i*font.LineHeight())), line)
		}
	}
	name := strings.ToLower(s.Name())
	write(nameEnd.Sub(image.Pt(font.Width(name), 0)), name)
	for _, b := range originalButtons {
		box := image.Rect(b.left, buttonTop, b.right, buttonTop+buttonHeight)
		c.Frame(box, 1, ui.Black)
		write(image.Pt((b.left+b.right+1-font.Width(b.label))/2, buttonBaseline), b.label)
		c.Spot(box, b.intent)
	}
	write(verdictAt, s.Verdict)
	s.DrawLamps(c, lampArea)

	l, marks := k.hand.table.Layout(), originalMarks.marks(k.hand, s, k.settings, c.Theme)
	k.skin.fourColor = k.settings.FourColor.On()
	table.Draw(c, &k.hand.table, &k.skin, marks)
	if cursor := k.hand.cursor; cursor.visible(s) {
		c.Add(scene.Stamp(period.Pointer(), l.Slot(cursor.at).At, yellow))
	}
	return shell.Stage{Notices: noticeArea, Avoid: cards.Avoid(l, marks), Border: felt, Busy: s.GivingUp}
}

// scoreLines returns the two columns of the score. A streak of none leaves its line blank.
func scoreLines(s play.Totals) [2][3]string {
	line := func(n int, one, other string) string { return words.Plural{One: one, Other: other}.With(n) }
	streak := func(n int, format string) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprintf(format, n)
	}
	wins, current := line(s.Wins, "%5d win", "%5d wins"), streak(s.Streak, "%5d game winning streak")
	if s.Assisted > 0 {
		wins = words.Plural{One: "%5d win, and %d assisted", Other: "%5d wins, and %d assisted"}.With(s.Wins, s.Assisted)
	}
	if s.Streak < 0 {
		current = streak(-s.Streak, "%5d game losing streak")
	}
	return [2][3]string{
		{wins, line(s.Losses, "%5d loss", "%5d losses"), line(s.Games(), "%5d game", "%5d games")},
		{current, streak(s.LongestWinning, "%5d longest winning streak"), streak(s.LongestLosing, "%5d longest losing streak")},
	}
}
