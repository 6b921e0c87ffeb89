// Package scenery paints the landscapes that lie under X-Tiles' board.
//
// Each is made for its size from a seed, of flat bands and small masks, which cost
// a tenth of what its pixels would to send. Their colours are muted, so that tiles
// stand out, and the best of each is in the upper right, which is uncovered first.
package scenery

import (
	"image"
	"math"
	"math/rand/v2"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Names lists the landscapes.
var Names = []words.Message{words.Name("peaks"), words.Name("sea"), words.Name("dunes"), words.Name("aurora")}

var painters = []func(*easel){peaks, sea, dunes, aurora}

// Paint returns the landscape with an index into [Names].
func Paint(kind int, seed uint64, size image.Point) *scene.Sprite {
	e := &easel{size: size, random: rand.New(rand.NewPCG(seed, uint64(kind)))}
	painters[kind](e)
	return &scene.Sprite{Size: size, Items: e.items}
}

func peaks(e *easel) {
	e.gradient(0, 0.72, 0x1f2748, 0x463d6b, 0x8d5a78, 0xd88c78, 0xf0c08c)
	e.stars(40, 0.25)
	e.orb(0.68*e.width(), 0.4, 0.075, ui.RGB(0xffe9bd))
	for i, hex := range []uint32{0xa8737f, 0x7f5a76, 0x584568, 0x383353} {
		far := float64(3 - i)
		e.land(e.crags(0.8-0.09*far, 0.1+0.025*far, 2.2+0.5*far), ui.RGB(hex))
	}
	e.land(e.pines(e.swells(0.95, 0.03, 1.5), 0.11), ui.RGB(0x1b1c33))
}

func sea(e *easel) {
	const horizon = 0.6
	moon, silver := 0.7*e.width(), ui.RGB(0xf1eedb)
	e.gradient(0, horizon, 0x0b1330, 0x16294f, 0x2b4d74, 0x5b83a0)
	e.stars(130, horizon-0.1)
	e.orb(moon, 0.24, 0.07, silver)
	for i, hex := range []uint32{0x35567a, 0x1d3354} {
		crags, reach := e.crags(0.2-0.07*float64(i), 0.1, 4), (0.58-0.2*float64(i))*e.width()
		e.land(func(x float64) float64 { return horizon - crags(x)*math.Sqrt(max(1-x/reach, 0))*(1-x/reach) }, ui.RGB(hex))
	}
	e.gradient(horizon, 1, 0x2f5576, 0x173352, 0x0a162e)
	for i := range 420 {
		near := math.Pow(e.random.Float64(), 1.7)
		x, light := e.random.Float64()*e.width(), ui.Faded(ui.RGB(0x7fa8c9), 0x24)
		if i >= 200 {
			x, light = moon+e.random.NormFloat64()*(0.022+0.06*near), ui.Faded(silver, 0x68)
		}
		length := (0.012 + 0.07*near) * (0.4 + e.random.Float64())
		e.items = append(e.items, scene.Fill(e.box(x-length/2, horizon+near*(1-horizon), length, 0.001+0.003*near), light))
	}
	e.boat(moon-0.2, horizon+0.13, 0.13, ui.RGB(0xc9d3dc), ui.RGB(0x081022))
}

func dunes(e *easel) {
	e.gradient(0, 0.66, 0x1c3547, 0x3c6470, 0x8f9484, 0xe3b587)
	e.stars(25, 0.2)
	e.orb(0.72*e.width(), 0.36, 0.09, ui.RGB(0xfff0d0))
	for i, hex := range []uint32{0xc4946f, 0xab7659, 0x8c5a47, 0x69413a, 0x452b2e} {
		near := float64(i)
		crest := e.swells(0.6+0.075*near, 0.025+0.011*near, 2.4-0.3*near)
		e.land(crest, ui.Faded(ui.RGB(0xffd9a8), 0x60))
		e.land(func(x float64) float64 { return max(crest(x+0.012), crest(x)) + 0.002 }, ui.RGB(hex))
	}
}

func aurora(e *easel) {
	e.gradient(0, 0.8, 0x090e22, 0x101f3c, 0x1a3c52, 0x2c6068)
	e.stars(160, 0.65)
	e.curtain(e.swells(0.3, 0.09, 1.3), 0.2, ui.Faded(ui.RGB(0xa47bdc), 0x80))
	e.curtain(e.swells(0.45, 0.11, 1.6), 0.28, ui.Faded(ui.RGB(0x6fe8b8), 0xb0))
	snow := e.crags(0.68, 0.15, 3)
	e.land(snow, ui.RGB(0x8aa9ba))
	rock := e.crags(0.03, 0.04, 22)
	e.land(func(x float64) float64 { return snow(x) + max(rock(x), 0.002) }, ui.RGB(0x2b475f))
	e.land(e.pines(e.swells(0.85, 0.025, 2), 0.07), ui.RGB(0x162b40))
	e.land(e.pines(e.swells(0.97, 0.025, 1.4), 0.15), ui.RGB(0x08131f))
}
