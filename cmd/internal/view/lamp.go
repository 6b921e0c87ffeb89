package view

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

// Lamp is a sign and a few words that stay in sight.
type Lamp struct {
	Sign     bitmaps.Sign
	Color    color.NRGBA
	Wordings []string // the fullest first
}

// Lamps returns the light if it is on, and a warning while anything is unsaved.
func (r Record) Lamps(theme *ui.Theme) (lamps []Lamp) {
	if r.Light != nil {
		lamps = append(lamps, r.light(theme))
	}
	if r.Unsaved {
		lamps = append(lamps, Lamp{bitmaps.Cross, theme.Bad, []string{"not saved", "!"}})
	}
	return lamps
}

func (r Record) light(theme *ui.Theme) (lamp Lamp) {
	switch {
	case r.Won:
		return Lamp{bitmaps.Check, theme.Good, r.Words.Won}
	case !r.Light.Known:
		return Lamp{bitmaps.Ellipsis, theme.Muted, []string{"thinking"}}
	case r.Light.Verdict == solver.Solved:
		lamp = Lamp{bitmaps.Check, theme.Good, r.Words.Winnable}
	case r.Light.Verdict == solver.Impossible:
		lamp = Lamp{bitmaps.Cross, theme.Bad, r.Words.Lost}
	default:
		lamp = Lamp{bitmaps.Question, theme.Unsure, r.Words.Unknown}
	}
	filled := make([]string, len(lamp.Wordings))
	for i, wording := range lamp.Wordings {
		filled[i] = strings.ReplaceAll(wording, "{score}", strconv.Itoa(r.Light.Score))
	}
	lamp.Wordings = filled
	return lamp
}

// DrawLamps draws the lamps from the right of an area, and returns what is left of it.
func (r Record) DrawLamps(c *ui.Canvas, area image.Rectangle) image.Rectangle {
	style, height := ui.Style{Size: 12, Color: c.Theme.Panel.Ink}, min(c.Px(20), area.Dy())
	for _, lamp := range r.Lamps(c.Theme) {
		text := ui.Fitting(c.Font(style), (area.Dx()-height-c.Px(7))*5/4, lamp.Wordings...)
		width := min(height+c.Font(style).Width(text)+c.Px(10), area.Dx())
		pill, radius := ui.Box(area.Max.X-width, area.Min.Y+(area.Dy()-height)/2, width, height), int(float64(height/2)*c.Theme.Roundness)
		c.Plate(pill, radius, ui.Surface{Face: c.Theme.Panel.Face, Edge: lamp.Color})
		bulb := ui.Box(pill.Min.X, pill.Min.Y, height, height)
		c.Round(bulb, radius, lamp.Color)
		c.Sign(lamp.Sign, bulb, height*3/5, c.Theme.Field.Face)
		c.Text(ui.Box(bulb.Max.X+c.Px(3), pill.Min.Y, width-height-c.Px(7), height), text, style)
		area.Max.X = max(pill.Min.X-c.Px(6), area.Min.X)
	}
	return area
}

// DrawMenuButton draws the button that opens the menu, and returns where it is.
func DrawMenuButton(c *ui.Canvas, r image.Rectangle) image.Rectangle {
	c.Button(r, "", ShowMenu)
	c.Sign(bitmaps.MenuBars, r, min(r.Dx(), r.Dy())*4/7, c.Theme.Button.Ink)
	return r
}
