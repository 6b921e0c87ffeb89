// Package modern is what the modern looks of all four games share: the cloth, the
// cards' shadows and glows, the bar, and the choice of tables and backs.
package modern

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// weaveSide is the side of the patch that is repeated: small enough to send at once, too large to be seen repeating.
const weaveSide = 96

// Weave is a cloth's texture.
type Weave uint8

// The weaves.
const (
	Smooth Weave = iota
	Felt
	Linen
	Grain
)

// Cloth is a table's surface, and the colours that show on it.
type Cloth struct {
	Face  color.NRGBA
	Weave Weave
	Depth int // how much darker its edges are, of 255

	Ink, Well, Edge, Emblem color.NRGBA // lettering, and an empty place
	Glow                    color.NRGBA // of a place that will take the cards in hand
}

// DarkCloth returns a cloth of a colour on which white shows.
func DarkCloth(face color.NRGBA, weave Weave) Cloth {
	return Cloth{Face: face, Weave: weave, Depth: 46, Ink: ui.White, Well: ui.Faded(ui.Black, 0x30),
		Edge: ui.Faded(ui.White, 0x48), Emblem: ui.Faded(ui.White, 0x50), Glow: ui.RGB(0xfff3a0)}
}

// tables are the cloths to choose from, of which the first is each game's own.
var tables = []Cloth{
	1: DarkCloth(ui.RGB(0x74203a), Felt),
	2: DarkCloth(ui.RGB(0x6b4429), Grain),
	3: {Face: ui.RGB(0xe3dac6), Weave: Linen, Depth: 24, Ink: ui.Ink, Well: ui.Faded(ui.Black, 0x1c),
		Edge: ui.Faded(ui.Black, 0x50), Emblem: ui.Faded(ui.Black, 0x40), Glow: ui.RGB(0x1673ff)},
	4: {Face: ui.Black, Ink: ui.White, Edge: ui.White, Emblem: ui.Faded(ui.White, 0xc0), Glow: ui.RGB(0x00f0ff)},
}

// Backdrop paints cloths. All that it keeps is art.
type Backdrop struct{ patches ui.Memo[Cloth, *image.RGBA] }

// Draw covers an area with a cloth that is lit in the middle.
func (b *Backdrop) Draw(c *ui.Canvas, area image.Rectangle, cloth Cloth) {
	if cloth.Weave == Smooth {
		c.Fill(area, cloth.Face)
	} else if !area.Empty() {
		c.Add(scene.Paper(area, b.patches.Get(cloth, weave)))
	}
	// Bands that differ by one level show no steps, and cost a few bytes each.
	edge := func(level, length int) int {
		return int(float64(length) / 2 * (1 - math.Pow(float64(level)/float64(cloth.Depth+1), 0.42)))
	}
	for level := 1; level <= cloth.Depth; level++ {
		shade := ui.Faded(ui.Black, uint8(level))
		x0, x1, y0, y1 := edge(level+1, area.Dx()), edge(level, area.Dx()), edge(level+1, area.Dy()), edge(level, area.Dy())
		c.Fill(ui.Box(area.Min.X+x0, area.Min.Y, x1-x0, area.Dy()), shade)
		c.Fill(ui.Box(area.Max.X-x1, area.Min.Y, x1-x0, area.Dy()), shade)
		c.Fill(ui.Box(area.Min.X, area.Min.Y+y0, area.Dx(), y1-y0), shade)
		c.Fill(ui.Box(area.Min.X, area.Max.Y-y1, area.Dx(), y1-y0), shade)
	}
}

// weave returns a patch of a cloth whose edges meet.
func weave(cloth Cloth) *image.RGBA {
	random := rand.New(rand.NewPCG(7, 7))
	var noise [weaveSide][weaveSide]float64
	for i := range weaveSide * weaveSide {
		noise[i/weaveSide][i%weaveSide] = random.Float64() - 0.5
	}
	// smeared averages the noise over a block, and keeps its strength.
	smeared := func(x, y, across, down int) (sum float64) {
		for i := range across * down {
			sum += noise[(y+i/across)%weaveSide][(x+i%across)%weaveSide]
		}
		return sum / math.Sqrt(float64(across*down))
	}
	patch := image.NewRGBA(image.Rect(0, 0, weaveSide, weaveSide))
	for i := range weaveSide * weaveSide {
		x, y, light := i%weaveSide, i/weaveSide, 1.0
		switch cloth.Weave {
		case Felt:
			light += 0.07*noise[y][x] + 0.045*smeared(x, y, 2, 2)
		case Linen:
			light += 0.025*smeared(x, y, 7, 1) + 0.025*smeared(y, x, 7, 1) + 0.015*noise[y][x]
		case Grain:
			light += 0.09*smeared(x, y, 40, 1) + 0.09*noise[y][0] + 0.07*smeared(1, y, 1, 4)
		}
		lit := func(level uint8) uint8 { return uint8(min(max(float64(level)*light+12*(light-1), 0), 255)) }
		patch.SetRGBA(x, y, color.RGBA{lit(cloth.Face.R), lit(cloth.Face.G), lit(cloth.Face.B), 0xff})
	}
	return patch
}
