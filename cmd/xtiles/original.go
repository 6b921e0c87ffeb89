package main

import (
	"image"
	"math"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/period"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

const (
	// A picture with a side over smallPicture sets the window's size, within these sides of a tile.
	smallPicture              = 256
	smallestTile, largestTile = 12, 100

	textLeft    = 10
	smileyBevel = 3
	// The baselines of the score and of the small line under it, from the strip's top.
	scoreBaseline, noteBaseline = 15, 33
)

// undoButton is what the smiley does.
var undoButton = ui.Choice{Label: words.Text("Undo"), Key: ui.Plain('u'), Intent: view.Undo}

var originalSmiley, originalGrey = ui.RGB(0xffff00), ui.RGB(0xbcbcbc)

// originalLook is X-Tiles as it was in 1997.
type originalLook struct {
	hand *input
	boardArt
	smileys ui.Memo[smiley, *scene.Sprite]
}

func (*originalLook) Theme() *ui.Theme   { return period.Theme }
func (*originalLook) Voice() sound.Voice { return sound.Pop }

// pictureWindow returns the window that a large picture asks for, or else zero. As
// in the original, the rows share out the picture's height and the strip's.
func pictureWindow(v tiles.Variant, picture image.Image) image.Point {
	if picture == nil {
		return image.Point{}
	}
	size := picture.Bounds().Size()
	width, height := min(size.X/v.Columns, largestTile), min((size.Y+stripHeight)/v.Rows, largestTile)
	if max(size.X, size.Y) <= smallPicture || min(width, height) < smallestTile || width*v.Columns < narrowest {
		return image.Point{}
	}
	return image.Pt(width*v.Columns, height*v.Rows+stripHeight)
}

func (k *originalLook) Shape(s snapshot, monitor image.Point) shell.Shape {
	k.wallpaper.Screen = monitor
	v := variantOf(s)
	room := monitor.Div(max(int(math.Round(s.Scale)), 1))
	design := pictureWindow(v, k.hand.background)
	if design == (image.Point{}) || design.X > room.X || design.Y > room.Y-shell.FrameRoom {
		design = snugWindow(v, 1, room)
	}
	return shell.Shape{Design: design, Pixels: 1}
}

// originalGrid starts the board at the window's corner. Only a picture makes its tiles oblong.
func originalGrid(v tiles.Variant, size image.Point, picture image.Image) grid {
	g := grid{columns: v.Columns, rows: v.Rows, strip: ui.Box(0, size.Y-stripHeight, size.X, stripHeight)}
	g.cell, g.bevel = image.Pt(max(size.X/v.Columns, 1), max(g.strip.Min.Y/v.Rows, 1)), 2
	if size != pictureWindow(v, picture) {
		g.cell = image.Pt(g.tile(), g.tile())
	}
	g.board = ui.Box(0, 0, g.cell.X*v.Columns, g.cell.Y*v.Rows)
	return g
}

func (k *originalLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	b := k.hand.board(s, k.hand.grid(s))
	k.drawPlainGround(c, b)
	k.drawAtRest(c, b, k.slabs)
	group := k.hand.aimed(s, b.grid)
	c.Moving(func() {
		if len(group) > 1 {
			c.Add(sunken(b, group)...)
		}
		k.hand.drawFlatMarks(c, b, s)
	})
	k.drawStrip(c, b, s, len(group))
	stage := k.stage(b, s)
	stage.Border, stage.DrawNotice = b.coloring.background, func(c *ui.Canvas, n ui.Notice) {
		if n.Result {
			n.Draw(c, stage.Notices, true)
		} else {
			drawNotice(c, b.grid, n)
		}
	}
	if s.Position.Over() {
		line := period.Plain().LineHeight() + 2
		choices := []ui.Choice{keyed(words.Text("replay"), 'r'), keyed(words.Text("new"), 'n'), keyed(words.Text("quit"), 'q')}
		c.Fill(ui.Box(0, 0, widthOf(choices)-period.Plain().Width(" ")+7, line), b.coloring.background)
		drawChoices(c, image.Pt(4, 11), choices)
		stage.Notices.Min.Y += line
	}
	return stage
}

// drawChoices draws words in a line. A click on one stands for the key in its brackets.
func keyed(label words.Message, key scene.Code) ui.Choice {
	return ui.Choice{Label: label, Key: ui.Plain(key), Intent: view.Key(key)}
}

// bracketed has a choice's key in brackets, as in "(q)uit".
func bracketed(b ui.Choice) words.Message {
	if b.StartsWithKey() {
		return words.Data("(%c)%s", b.Key.Code, string([]rune(b.Label.String())[1:]))
	}
	return words.Data("(%c) %v", b.Key.Code, b.Label)
}

func widthOf(choices []ui.Choice) (width int) {
	for _, b := range choices {
		width += period.Plain().Width(bracketed(b).String() + " ")
	}
	return width
}

// drawChoices draws words in a line. A click on one stands for its key.
func drawChoices(c *ui.Canvas, pen image.Point, choices []ui.Choice) {
	font := period.Plain()
	for i, b := range choices {
		at := pen.Add(image.Pt(widthOf(choices[:i]), 0))
		c.Write(font, at, bracketed(b), ui.Black)
		c.Spot(ui.Box(at.X-2, at.Y-font.CapHeight()-2, font.Width(bracketed(b).String())+4, font.LineHeight()+2), b)
	}
}

func (k *originalLook) drawStrip(c *ui.Canvas, b board, s snapshot, aimed int) {
	strip, p := b.grid.strip, s.Position
	if b.coloring.bw { // which is only about the tiles
		b.coloring.background = originalGrey
	}
	c.Fill(strip, b.coloring.background)
	button := ui.Box(strip.Max.X-stripHeight, strip.Min.Y, stripHeight, stripHeight)
	k.drawSmiley(c, button, b)

	score, note := words.Number(p.Score()), image.Pt(textLeft, strip.Min.Y+noteBaseline)
	lamps := image.Rect(textLeft, note.Y-13, button.Min.X-4, note.Y+4)
	switch {
	case k.hand.askedToQuit:
		score = words.Text("Quit?")
		answers := []ui.Choice{keyed(words.YesNo(true), 'y'), keyed(words.YesNo(false), 'n')}
		drawChoices(c, note, answers)
		lamps.Min.X += widthOf(answers)
	case p.Over():
		score = words.Text("Final %d", p.Score())
		if best, known := k.hand.bestHere(s); known {
			text := words.Text("best %d", best).As("the player's own score")
			c.Write(period.Plain(), note, text, ui.Black)
			lamps.Min.X += period.Plain().Width(text.String() + " ")
		}
	case aimed > 2:
		score = words.Data("%d (+%d)", p.Score(), tiles.Worth(aimed))
	}
	if par, shown := k.hand.par(s); shown && !p.Over() && !k.hand.askedToQuit {
		c.Write(period.Plain(), note, par, ui.Black)
		lamps.Min.X += period.Plain().Width(par.String() + " ")
	}
	s.DrawLamps(c, lamps)
	// No hover then has to send a letter.
	c.Prepare(ui.Letters(period.Bold(), note, words.Data("(+%d)", 1234567890), ui.Black)...)
	c.Moving(func() {
		pen := image.Pt(textLeft, strip.Min.Y+scoreBaseline)
		c.Add(ui.Letters(period.Bold(), pen.Add(image.Pt(1, 1)), score, ui.White)...)
		c.Write(period.Bold(), pen, score, ui.Black)
	})
}

func (k *originalLook) drawSmiley(c *ui.Canvas, button image.Rectangle, b board) {
	for i := range smileyBevel {
		c.Fill(ui.Box(button.Min.X, button.Min.Y+i, button.Dx()-i, 1), ui.White)
		c.Fill(ui.Box(button.Min.X+i, button.Min.Y, 1, button.Dy()-i), ui.White)
	}
	face := k.smileys.Get(smiley{period.SmileySide, moodOf(b.position)}, func(s smiley) *scene.Sprite {
		return ui.Sprite(period.Smiley(s.mood, originalSmiley), image.Pt(s.size, s.size))
	})
	c.Add(scene.Place(face, ui.Centered(button, period.SmileySide, period.SmileySide).Min.Add(image.Pt(1, 1))))
	c.Spot(button, undoButton)
}
