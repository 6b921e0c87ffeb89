package view

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
)

// Lamp is a sign and a few words that stay in sight.
type Lamp struct {
	Sign      bitmaps.Sign
	Wide      bool // it fills its area, whatever it says
	Off       bool // it shows an unlit bulb, and no sign
	Bars      int  // if set, it shows so many of a gauge's bars, and no sign
	Color     color.NRGBA
	Wordings  []words.Message // the fullest first
	Face, Ink color.NRGBA     // if not those of the theme's panel
}

// Lamps returns the light if it is on, and a warning while anything is unsaved.
func (r Record) Lamps(theme *ui.Theme) (lamps []Lamp) {
	if r.Light != nil {
		lamps = append(lamps, r.light(theme))
	}
	if r.Unsaved {
		lamps = append(lamps, Lamp{Sign: bitmaps.Cross, Color: theme.Bad, Wordings: []words.Message{words.Text("not saved"), words.Data("!")}})
	}
	return lamps
}

func (r Record) light(theme *ui.Theme) (lamp Lamp) {
	switch {
	case r.Won:
		return Lamp{Sign: bitmaps.Check, Color: theme.Good, Wordings: r.Words.Won}
	case !r.Light.Known:
		return Lamp{Sign: bitmaps.Ellipsis, Color: theme.Muted, Wordings: []words.Message{words.Text("thinking")}}
	case r.Light.Chance.Known:
		return chanceLamp(r.Light.Chance, theme)
	case r.Light.Verdict == solver.Solved:
		lamp = Lamp{Sign: bitmaps.Check, Color: theme.Good, Wordings: r.Words.Winnable}
	case r.Light.Verdict == solver.Impossible:
		lamp = Lamp{Sign: bitmaps.Cross, Color: theme.Bad, Wordings: r.Words.Lost}
	default:
		lamp = Lamp{Sign: bitmaps.Question, Color: theme.Unsure, Wordings: r.Words.Unknown}
	}
	filled := make([]words.Message, len(lamp.Wordings))
	for i, wording := range lamp.Wordings {
		filled[i] = wording.With(r.Light.Score)
	}
	if lamp.Wordings = filled; r.Peeking {
		peeking := words.Text("peeking")
		lamp.Wordings = []words.Message{words.Series(filled[0], peeking), peeking}
	}
	return lamp
}

const gaugeBars = 3

func chanceLamp(chance coach.Chance, theme *ui.Theme) Lamp {
	n := chance.Percent
	lamp := Lamp{Bars: 1 + min(n*gaugeBars/100, gaugeBars-1), Wordings: []words.Message{words.Text("%d%% chance", n), words.Text("%d%%", n)}}
	lamp.Color = [...]color.NRGBA{theme.Bad, theme.Unsure, theme.Good}[lamp.Bars-1]
	if chance.Rough {
		lamp.Wordings = []words.Message{words.Text("roughly %d%%", n), words.Data("~%v", lamp.Wordings[1])}
	}
	return lamp
}

// DrawLamps draws the lamps from the right of an area, and returns what is left of it.
func (r Record) DrawLamps(c *ui.Canvas, area image.Rectangle) image.Rectangle {
	for _, lamp := range r.Lamps(c.Theme) {
		area.Max.X = max(lamp.Draw(c, area).Min.X-c.Px(6), area.Min.X)
	}
	return area
}

// Draw draws a lamp at the right of an area, and returns where it lies.
func (l Lamp) Draw(c *ui.Canvas, area image.Rectangle) (pill image.Rectangle) {
	style, height := ui.Style{Size: 12, Color: cmp.Or(l.Ink, c.Theme.Panel.Ink)}, min(c.Px(20), area.Dy())
	text := ui.Fitting(c.Font(style), area.Dx()-height-c.Px(7), append(slices.Clip(l.Wordings), words.Message{})...)
	width, radius := min(height+c.Width(text, style)+c.Px(11), area.Dx()), int(float64(height/2)*c.Theme.Roundness)
	if l.Wide {
		width = area.Dx()
	} else if text.IsZero() {
		width = height
	}
	pill = ui.Box(area.Max.X-width, area.Min.Y+(area.Dy()-height)/2, width, height)
	c.Plate(pill, radius, ui.Surface{Face: cmp.Or(l.Face, c.Theme.Panel.Face), Edge: l.Color})
	bulb := ui.Box(pill.Min.X, pill.Min.Y, height, height)
	c.Round(bulb, radius, l.Color)
	for i, unit := 0, max(height/7, 1); i < l.Bars; i++ {
		gauge := ui.Centered(bulb, 4*unit+unit/2, 4*unit)
		c.Fill(ui.Box(gauge.Min.X+i*(unit+(unit+1)/2), gauge.Max.Y-(i+2)*unit, unit, (i+2)*unit), c.Theme.Field.Face)
	}
	if l.Off {
		drawUnlit(c, bulb, style.Color)
	} else if l.Bars == 0 {
		c.Sign(l.Sign, bulb, height*3/5, c.Theme.Field.Face)
	}
	c.Text(ui.Box(bulb.Max.X+c.Px(4), pill.Min.Y, width-height-c.Px(7), height), text, style)
	return pill
}

// drawUnlit draws a light bulb: its glass, its neck and its cap.
func drawUnlit(c *ui.Canvas, r image.Rectangle, with color.NRGBA) {
	unit := max(r.Dy()/10, 1)
	glass := ui.Centered(r, 5*unit, 7*unit)
	glass.Max.Y = glass.Min.Y + glass.Dx()
	c.Round(glass, glass.Dx()/2, with)
	neck := ui.Box(glass.Min.X+unit*3/2, glass.Max.Y-unit, glass.Dx()-unit*3/2*2, unit*3/2)
	c.Fill(neck, with)
	c.Fill(ui.Box(neck.Min.X, neck.Max.Y+max(unit/2, 1), neck.Dx(), unit), with)
}
