package modern

import (
	"image"
	"image/color"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// The bar's measures, at scale 1.
const (
	thinBar, tallBar = 40, 60
	barMargin        = 6
	barGap           = 4
	buttonRow        = 28
	lightWidth       = 124
	// From these widths the light and the clock are in the row of buttons, a thin bar has one row, and the status can join them.
	roomyBar, oneRowBar, wideBar = 480, 640, 1120
)

var barTheme = struct{ face, line, button, ink, faint, idle, prompt color.NRGBA }{
	face: ui.Faded(ui.RGB(0x0b0f14), 0xc4), line: ui.Faded(ui.White, 0x24), button: ui.RGB(0x39424d),
	ink: ui.White, faint: ui.RGB(0xc9d1da), idle: ui.RGB(0x252b33), prompt: ui.RGB(0xffe14a),
}

// Bar is what a game adds to the strip along the bottom of the window. All else on it is the
// same in every game, and where it lies depends only on the size of the window.
type Bar struct {
	Keys   map[ui.Intent]scene.Code // the game's own, for the common buttons
	Extras []ui.Choice              // its own buttons
	// Lead stands out at the left of the status, as a score or a prompt. Advice follows it if there is room.
	Lead, Advice words.Message
	Status       words.Message // said after the game's name and moves
}

// BarArea returns where the bar lies. A review's panel takes its place.
func BarArea(s view.Surroundings) image.Rectangle {
	height := ui.Scaled(tallBar, s.Zoom)
	if width := float64(s.Size.X) / s.Zoom; s.Reviewing {
		height = 0
	} else if width >= wideBar || width < roomyBar {
		height = ui.Scaled(thinBar, s.Zoom)
	}
	return ui.Box(0, s.Size.Y-height, s.Size.X, height)
}

// button is one of those that every bar has.
type button struct {
	ui.Choice
	sign bitmaps.Sign
}

func (b Bar) common(r view.Record) []button {
	made := func(sign bitmaps.Sign, label words.Message, key scene.Code, intent ui.Intent, possible bool) button {
		return button{ui.Choice{Label: label, Key: ui.Ctrl(key), Intent: ui.If(possible, intent), Tip: tip(label, ui.Ctrl(key), ui.Plain(b.Keys[intent]))}, sign}
	}
	all := []button{
		made(bitmaps.Undo, words.Text("Undo"), 'z', view.Undo, r.Moves > 0), made(bitmaps.Redo, words.Text("Redo"), 'y', view.Redo, r.CanRedo),
		made(bitmaps.Sparkle, words.Text("Hint"), 'h', view.Hint, !r.Won), made(bitmaps.Restart, words.Text("Restart"), 'r', view.Restart, r.Moves > 0),
		made(bitmaps.Plus, words.Text("New"), 'o', view.ChooseGame, true),
	}
	all[len(all)-1].Tip = words.List(tip(words.Text("Choose a game"), ui.Ctrl('o')), tip(words.Text("New game"), ui.Ctrl('n'), ui.Plain(b.Keys[view.NewGame])))
	return all
}

// tip names a button's keys.
func tip(label words.Message, keys ...scene.Key) words.Message {
	var names []words.Message
	for _, key := range keys {
		names = append(names, ui.KeyName(key))
	}
	return words.WithKey(label, words.Series(names...))
}

// Draw draws the bar in an area, and returns where its menu button is.
func (b Bar) Draw(c *ui.Canvas, area image.Rectangle, r view.Record, s view.Surroundings) (menu image.Rectangle) {
	if area.Empty() {
		return area
	}
	c.Fill(area, barTheme.face)
	c.Fill(ui.Box(0, area.Min.Y, area.Dx(), max(int(c.Zoom), 1)), barTheme.line)
	margin, gap, thin := min(c.Px(barMargin), area.Dx()/60), min(c.Px(barGap), area.Dx()/80), area.Dy() < c.Px((thinBar+tallBar)/2)
	oneRow := thin && area.Dx() >= c.Px(oneRowBar)
	row := ui.Box(margin, area.Max.Y-c.Px(barMargin+buttonRow), area.Dx()-2*margin, c.Px(buttonRow))
	if thin && !oneRow {
		row = ui.Box(margin, area.Max.Y-c.Px(23), row.Dx(), c.Px(21))
	}
	line := image.Rect(margin+c.Px(2), area.Min.Y+c.Px(2), area.Max.X-margin-c.Px(2), row.Min.Y-c.Px(1))

	menu = takeRight(&row, min(row.Dy(), row.Dx()/8), gap)
	drawButton(c, menu, button{ui.Choice{Label: words.Text("Menu"), Key: ui.Plain(scene.F10), Intent: view.ShowMenu, Tip: tip(words.Text("Menu"), ui.Plain(scene.F10))}, bitmaps.MenuBars}, false)
	b.drawCommon(c, &row, r, gap, oneRow && area.Dx() < c.Px(wideBar))
	if area.Dx() >= c.Px(roomyBar) {
		drawClock(c, &row, r, s)
	} else {
		drawClock(c, &line, r, s)
	}
	drawLight(c, &row, r, gap)
	if oneRow {
		line = row
		line.Min.X += b.drawExtras(c, ui.Box(row.Min.X+2*gap, row.Min.Y, row.Dx()-c.Px(260), row.Dy()), gap) + 5*gap
	} else {
		b.drawExtras(c, ui.Box(row.Min.X+2*gap, row.Min.Y, row.Dx()-2*gap, row.Dy()), gap)
	}
	b.drawStatus(c, line, r)
	return menu
}

// takeRight cuts a width from the right of a row, and a gap after that.
func takeRight(row *image.Rectangle, width, gap int) image.Rectangle {
	taken := ui.Box(row.Max.X-width, row.Min.Y, width, row.Dy())
	row.Max.X = max(taken.Min.X-gap, row.Min.X)
	return taken
}

var buttonStyle = ui.Style{Size: 13, Align: ui.Center}

// drawCommon draws from the left of a row. Where their words would crowd the rest out, the buttons have only signs.
func (b Bar) drawCommon(c *ui.Canvas, row *image.Rectangle, r view.Record, gap int, crowded bool) {
	all, total := b.common(r), 0
	widths := make([]int, len(all))
	for i, each := range all {
		widths[i] = c.Width(each.Label, buttonStyle) + c.Px(39)
		total += widths[i] + gap
	}
	worded := !crowded && total+c.Px(lightWidth+50) <= row.Dx()
	for i, each := range all {
		if !worded {
			widths[i] = min(c.Px(36), row.Dx()/(len(all)+1-i)-gap)
		}
		drawButton(c, ui.Box(row.Min.X, row.Min.Y, widths[i], row.Dy()), each, worded)
		row.Min.X += widths[i] + gap
	}
}

// drawExtras draws as many of the game's own buttons as fit, and returns their width. The menu has them all.
func (b Bar) drawExtras(c *ui.Canvas, room image.Rectangle, gap int) (used int) {
	for _, extra := range b.Extras {
		box := ui.Box(room.Min.X+used, room.Min.Y, c.Width(extra.Label, buttonStyle)+c.Px(20), room.Dy())
		if box.Max.X > room.Max.X {
			break
		}
		style := buttonStyle
		if style.Color = barTheme.faint; extra.Intent == nil {
			style.Color = c.Theme.Disabled
		}
		c.Plate(box, c.Radius(6), ui.Surface{Face: barTheme.idle, Edge: barTheme.button})
		c.Text(box, extra.Label, style)
		if extra.Tip.IsZero() {
			extra.Tip = extra.Label
		}
		extra.Tip = tip(extra.Tip, extra.Key)
		c.Spot(box, extra)
		used += box.Dx() + gap
	}
	return used
}

func drawButton(c *ui.Canvas, r image.Rectangle, b button, worded bool) {
	face, style, sign := barTheme.button, buttonStyle, r
	if style.Color = barTheme.ink; b.Intent == nil {
		face, style.Color = barTheme.idle, c.Theme.Disabled
	}
	c.Round(r, c.Radius(6), face)
	if worded {
		sign = ui.Box(r.Min.X+c.Px(5), r.Min.Y, c.Px(22), r.Dy())
		c.Text(image.Rect(sign.Max.X, r.Min.Y, r.Max.X-c.Px(8), r.Max.Y), b.Label, style)
	}
	c.Sign(b.sign, sign, min(c.Px(14), r.Dy()*2/3, r.Dx()*2/3), style.Color)
	c.Spot(r, b.Choice)
}

func (b Bar) drawStatus(c *ui.Canvas, line image.Rectangle, r view.Record) {
	style, bold := ui.Style{Size: 12.5, Color: barTheme.faint, Align: ui.Right}, ui.Style{Size: 14, Bold: true, Color: barTheme.prompt}
	if r.Unsaved {
		line.Max.X = r.Lamps(c.Theme)[len(r.Lamps(c.Theme))-1].Draw(c, line).Min.X - c.Px(6)
	}
	if !b.Lead.IsZero() {
		c.Moving(func() { c.Text(line, b.Lead, bold) })
		line.Min.X = min(line.Min.X+max(c.Width(b.Lead, bold), c.Px(44))+c.Px(8), line.Max.X)
	}
	status := ui.Fitting(c.Font(style), line.Dx(), words.List(r.Status(), b.Status), r.Status(), r.GradedName(), words.Message{})
	c.Text(line, status, style)
	style.Align = ui.Left
	c.Moving(func() {
		c.Text(line, ui.Fitting(c.Font(style), line.Dx()-c.Width(status, style)-c.Px(12), b.Advice, words.Message{}), style)
	})
}

// drawLight draws the light, on or off, at the right of a row. A click switches it.
func drawLight(c *ui.Canvas, row *image.Rectangle, r view.Record, gap int) {
	lamp := view.Lamp{Off: true, Color: barTheme.button, Wordings: []words.Message{words.Text("Light: off"), words.Text("Light")}, Face: barTheme.idle, Ink: barTheme.faint}
	if r.Light != nil {
		lamp = r.Lamps(c.Theme)[0]
	}
	lamp.Wide = true
	pill := lamp.Draw(c, takeRight(row, min(c.Px(lightWidth), row.Dx()), gap))
	c.Spot(pill, ui.Choice{Label: lamp.Wordings[0], Key: ui.Ctrl('l'), Intent: view.ToggleLight, Tip: tip(r.Words.LightTip, ui.Ctrl('l'))})
}

// drawClock draws the time played at the right of a row, unless it is hidden. It asks for a frame at each second.
func drawClock(c *ui.Canvas, row *image.Rectangle, r view.Record, s view.Surroundings) {
	style := ui.Style{Size: 13, Bold: true, Color: barTheme.ink, Align: ui.Center}
	if !s.Options.Clock.On() || row.Dx() < c.Px(lightWidth) {
		return
	}
	c.Text(takeRight(row, c.Px(50), 0), words.Clock(r.Played), style)
	if r.Ticking {
		c.WakeAt(c.Now.Add(time.Second - r.Played%time.Second))
	}
}
