package modern

import (
	"cmp"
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
	barMargin   = 6
	barGap      = 5
	buttonRow   = 27
	statusRow   = 24
	buttonInset = 10
)

var barTheme = struct{ face, line, button, ink, faint, idle, prompt color.NRGBA }{
	face: ui.Faded(ui.RGB(0x0b0f14), 0xc4), line: ui.Faded(ui.White, 0x24), button: ui.RGB(0x39424d),
	ink: ui.White, faint: ui.RGB(0xc9d1da), idle: ui.RGB(0x252b33), prompt: ui.RGB(0xffe14a),
}

// Button is a button of the bar. One with no intent is greyed out.
type Button struct {
	ui.Choice
	Short     words.Message // for a narrow window, if it differs from the label
	Face, Ink color.NRGBA   // if not the usual
}

// NewButton returns a button of the usual colours. Its key may be zero.
func NewButton(label words.Message, key scene.Code, intent ui.Intent) Button {
	return Button{Choice: ui.Choice{Label: label, Key: ui.Plain(key), Intent: intent}}
}

// Or gives the button a shorter label, for a narrow window.
func (b Button) Or(short words.Message) Button {
	b.Short = short
	return b
}

// wordings returns the ways to label the button, the fullest first.
func (b Button) wordings() [3]words.Message {
	if b.Short.IsZero() {
		b.Short = b.Label
	}
	if b.Key.Code == 0 {
		return [...]words.Message{b.Label, b.Short, b.Short}
	}
	return [...]words.Message{b.Caption(), b.Label, b.Short}
}

// Bar is the strip along the bottom of the window. Besides a game's own buttons
// and status it has Hint, the light, the clock and the menu button.
type Bar struct {
	// Wide is the width, at scale 1, from which all fits in one row.
	Wide float64
}

// Contents is what a game puts on the bar.
type Contents struct {
	Left, Right []Button
	// Prompt, if set, stands out at the left, and moves the status to the right. Advice follows it if there is room.
	Prompt, Advice words.Message
	Status         []words.Message // the fullest first
}

func (b Bar) oneRow(s view.Surroundings) bool { return float64(s.Size.X) >= b.Wide*s.Zoom }

// Area returns where the bar lies.
func (b Bar) Area(s view.Surroundings) image.Rectangle {
	height := 2*barMargin + buttonRow + statusRow - 2.0
	if b.oneRow(s) {
		height = 2*barMargin + buttonRow
	}
	if s.Reviewing { // the review's panel takes its place
		return ui.Box(0, s.Size.Y, s.Size.X, 0)
	}
	return ui.Box(0, s.Size.Y-ui.Scaled(height, s.Zoom), s.Size.X, ui.Scaled(height, s.Zoom))
}

// Draw draws the bar over the cloth, and returns where its menu button is.
func (b Bar) Draw(c *ui.Canvas, r view.Record, s view.Surroundings, contents Contents) (menu image.Rectangle) {
	area, margin, gap := b.Area(s), c.Px(barMargin), c.Px(barGap)
	if area.Empty() {
		return area
	}
	DrawStrip(c, area)
	row := ui.Box(margin, area.Max.Y-margin-c.Px(buttonRow), area.Dx()-2*margin, c.Px(buttonRow))
	menu = ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy())
	DrawMenuButton(c, menu)
	row.Max.X = menu.Min.X - gap

	hint := NewButton(words.Text("Hint"), 0, ui.If(!r.Won, view.Hint))
	between := DrawButtons(c, row, append(contents.Left[:len(contents.Left):len(contents.Left)], hint), contents.Right)
	line := ui.Box(between.Min.X+gap, row.Min.Y, between.Dx()-2*gap, row.Dy())
	if !b.oneRow(s) {
		line = ui.Box(margin+c.Px(2), area.Min.Y+c.Px(3), area.Dx()-2*margin-c.Px(2), row.Min.Y-area.Min.Y-c.Px(5))
	}
	line = DrawClock(c, DrawLight(c, line, r), r, s, barTheme.ink)
	style := ui.Style{Size: 12.5, Color: barTheme.faint}
	if bold := (ui.Style{Size: 15, Bold: true, Color: barTheme.prompt}); !contents.Prompt.IsZero() {
		c.Text(line, contents.Prompt, bold)
		line.Min.X += c.Width(contents.Prompt, bold) + 2*gap
		status := ui.Fitting(c.Font(style), line.Dx(), contents.Status...)
		c.Text(line, ui.Fitting(c.Font(style), line.Dx()-c.Width(status, style)-3*gap, contents.Advice, words.Message{}), style)
		style.Align = ui.Right
	}
	c.Text(line, ui.Fitting(c.Font(style), line.Dx(), contents.Status...), style)
	return menu
}

// DrawStrip draws the ground of a bar, for a game that lays out its own.
func DrawStrip(c *ui.Canvas, area image.Rectangle) {
	c.Fill(area, barTheme.face)
	c.Fill(ui.Box(0, area.Min.Y, area.Dx(), max(int(c.Zoom), 1)), barTheme.line)
}

// DrawMenuButton draws the button that opens the menu.
func DrawMenuButton(c *ui.Canvas, r image.Rectangle) {
	drawButton(c, r, NewButton(words.Text("Menu"), scene.F10, view.ShowMenu), words.Message{})
	c.Sign(bitmaps.MenuBars, r, r.Dx()*4/7, barTheme.ink)
}

// DrawButtons draws two groups at the ends of a row, and returns the room between
// them. Where they are tight, all take shorter labels, and then lose their margins.
func DrawButtons(c *ui.Canvas, row image.Rectangle, left, right []Button) (between image.Rectangle) {
	all, font, gap := append(left, right...), c.Font(buttonStyle), c.Px(barGap)
	labels, letters := make([]words.Message, len(all)), 0
	for shorter := range 3 {
		letters = 0
		for i, b := range all {
			labels[i] = b.wordings()[shorter]
			letters += font.Width(labels[i].String())
		}
		if letters+len(all)*(c.Px(buttonInset)+gap) <= row.Dx() {
			break
		}
	}
	spare := row.Dx() - letters - gap*len(all)
	if spare < c.Px(4)*len(all) {
		gap = max(gap/3, 1)
	}
	width := func(i int) int {
		if padding := min(spare/len(all), 2*c.Px(buttonInset)); padding >= c.Px(4) {
			return font.Width(labels[i].String()) + padding
		}
		return (font.Width(labels[i].String()) + c.Px(4)) * (row.Dx() - gap*len(all)) / (letters + c.Px(4)*len(all))
	}
	for i := range left {
		drawButton(c, ui.Box(row.Min.X, row.Min.Y, width(i), row.Dy()), all[i], labels[i])
		row.Min.X += width(i) + gap
	}
	for i := len(all) - 1; i >= len(left); i-- {
		drawButton(c, ui.Box(row.Max.X-width(i), row.Min.Y, width(i), row.Dy()), all[i], labels[i])
		row.Max.X -= width(i) + gap
	}
	return ui.Box(row.Min.X, row.Min.Y, row.Max.X-row.Min.X, row.Dy())
}

var buttonStyle = ui.Style{Size: 13, Align: ui.Center}

func drawButton(c *ui.Canvas, r image.Rectangle, b Button, label words.Message) {
	face, style := cmp.Or(b.Face, barTheme.button), buttonStyle
	style.Color = cmp.Or(b.Ink, barTheme.ink)
	if b.Intent == nil {
		face, style.Color = barTheme.idle, c.Theme.Disabled
	}
	c.Round(r, c.Radius(6), face)
	c.Text(r.Inset(c.Px(1)), label, style)
	c.Spot(r, b.Choice)
}

// DrawLight draws the light, on or off, and any other lamp at the right of an
// area, and returns what is left of it. A click switches the light.
func DrawLight(c *ui.Canvas, area image.Rectangle, r view.Record) image.Rectangle {
	lamps := r.Lamps(c.Theme)
	if r.Light == nil {
		off := view.Lamp{Off: true, Color: barTheme.button, Wordings: []words.Message{words.Text("Light: off"), words.Text("Light"), words.Message{}},
			Face: barTheme.idle, Ink: barTheme.faint}
		lamps = append([]view.Lamp{off}, lamps...)
	}
	for i, lamp := range lamps {
		pill := lamp.Draw(c, area)
		if i == 0 {
			c.Spot(pill, ui.Choice{Label: lamp.Wordings[0], Key: ui.Ctrl('l'), Intent: view.ToggleLight})
		}
		area.Max.X = max(pill.Min.X-c.Px(8), area.Min.X)
	}
	return area
}

// DrawClock draws the time played at the right of an area, unless it is hidden,
// and returns what is left of the area. It asks for a frame at each second.
func DrawClock(c *ui.Canvas, area image.Rectangle, r view.Record, s view.Surroundings, ink color.NRGBA) image.Rectangle {
	style := ui.Style{Size: 13, Bold: true, Color: ink, Align: ui.Right}
	text := words.Clock(r.Played)
	width := max(c.Width(text, style), c.Width(words.Data("00:00"), style))
	if !s.Options.Clock.On() || area.Dx() < width {
		return area
	}
	c.Text(area, text, style)
	if r.Ticking {
		c.WakeAt(c.Now.Add(time.Second - r.Played%time.Second))
	}
	area.Max.X = max(area.Max.X-width-c.Px(8), area.Min.X)
	return area
}
