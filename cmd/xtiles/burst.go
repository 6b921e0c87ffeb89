package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
)

const (
	burstTime = 800 * time.Millisecond
	// mostSparks bounds the work for a huge group.
	mostSparks = 90
)

// burst is a zapped group: its tiles pop, sparks fly, and its points float up.
type burst struct {
	ui.Span
	group []tiles.Cell
	at    tiles.Cell
	kind  tiles.Color
}

func (z burst) draw(c *ui.Canvas, g grid, face color.NRGBA) {
	t := c.Progress(z.Span)
	if t >= 1 {
		return
	}
	if left := 1 - part(t, 0, 0.22); left > 0 {
		const steps = 8 // so that few sizes of corner are made
		side := g.tile() * int(math.Ceil(left*steps)) / steps
		for _, cell := range z.group {
			c.Round(ui.Centered(g.bounds(cell), side, side), g.tile()/5, ui.Mix(face, ui.White, 0.75-0.5*left))
		}
	}
	if flown := part(t, 0.05, 0.65); flown > 0 && flown < 1 {
		z.drawSparks(c, g, flown, ui.Faded(ui.Mix(face, ui.White, 0.35), uint8(0xff*(1-flown*flown))))
	}
	if points := tiles.Worth(len(z.group)); points > 0 {
		z.drawPoints(c, g, t, words.Text("+%d", points))
	}
}

func (z burst) drawSparks(c *ui.Canvas, g grid, t float64, with color.NRGBA) {
	random := rand.New(rand.NewPCG(uint64(z.at.Column), uint64(z.at.Row))) // the same sparks in every frame
	tile, sparks := float64(g.tile()), min(4*len(z.group), mostSparks)
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		reach, side := tile*(0.5+random.Float64())*ui.Ease(t), ui.Scaled(tile*(0.08+0.09*random.Float64()), 1-t/2)
		spark := ui.Centered(g.bounds(z.group[i*len(z.group)/sparks]), side, side)
		c.Fill(spark.Add(image.Pt(int(reach*cos), int(reach*sin+0.7*tile*t*t))).Intersect(g.field()), with)
	}
}

// drawPoints writes larger for a larger group, in an outline that shows on any tile.
func (z burst) drawPoints(c *ui.Canvas, g grid, t float64, text words.Message) {
	size := max(float64(g.tile())*0.5/c.Zoom, 15) * (1 + 0.3*float64(min(len(z.group)/8, 2)))
	font, cell := c.Font(ui.Style{Size: size, Bold: true}), g.bounds(z.at)
	width, rim := font.Width(text.String()), max(font.CapHeight()/12, 1)
	rise := int(float64(font.CapHeight()) * 1.6 * ui.Ease(t))
	pen := image.Pt(max(min(cell.Min.X+(cell.Dx()-width)/2, c.Size.X-width-rim), rim), max(cell.Min.Y+cell.Dy()/2-rise, font.CapHeight()+2*rim))
	left := 1 - part(t, 0.7, 1)
	for n := range 9 {
		c.Add(ui.Letters(font, pen.Add(image.Pt(n%3-1, n/3-1).Mul(rim)), text, ui.Faded(modernTheme.seam, uint8(0xff*left*left*left)))...)
	}
	c.Add(ui.Letters(font, pen, text, ui.Faded(ui.White, uint8(0xff*left)))...)
}
