package shell

import (
	"image"
	"math"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// FinaleTime is how long a win's finale lasts, at the default speed.
const FinaleTime = 4200 * time.Millisecond

// The acts of the finale, as parts of its time.
const (
	lastLaunch = 0.30 // the pieces leave their places one after another
	joining    = 0.16 // and each takes this long to reach the dance
	parting    = 0.82 // from when all fly outwards
)

// Piece is a card or a tile for the finale, and where its top left corner sets out from.
type Piece struct {
	Sprite func() *scene.Sprite // not called until it sets out, since to make them all at once would drop frames
	At     image.Point
}

// drawFinale has the pieces stream into a wheel, which winds itself into a figure
// of eight, and then bursts out of the window.
func drawFinale(c *ui.Canvas, pieces []Piece, area image.Rectangle, t float64) {
	smooth := func(x float64) float64 {
		x = min(max(x, 0), 1)
		return x * x * (3 - 2*x)
	}
	centre := area.Min.Add(area.Size().Div(2))
	twist, burst := smooth((t-0.46)/0.2), math.Pow(max(t-parting, 0)/(1-parting), 2)
	c.Moving(func() {
		for i, piece := range pieces {
			order := float64(i) / float64(len(pieces))
			joined := smooth((t - order*lastLaunch) / joining)
			if joined == 0 {
				continue
			}
			sprite := piece.Sprite()
			size := sprite.Size
			angle := 2 * math.Pi * (1.1*t - order)
			reachX, reachY := float64(area.Dx()-size.X)*0.46, float64(area.Dy()-size.Y)*0.46
			x := math.Cos(angle) * (min(reachX, 1.25*reachY)*(1-twist) + reachX*twist)
			y := reachY * (math.Sin(angle)*(1-twist) + 0.8*math.Sin(2*angle)*twist)
			away := burst * float64(max(c.Size.X, c.Size.Y))
			x, y = x+away*math.Cos(angle), y+away*math.Sin(angle)
			place := centre.Sub(size.Div(2)).Add(image.Pt(int(x), int(y)))
			if item := scene.Place(sprite, ui.Between(piece.At, place, joined)); item.Bounds.Overlaps(c.Bounds()) {
				c.Add(item)
			}
		}
	})
}
