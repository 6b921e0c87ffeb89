package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/game/tiles"
)

// The original's twelve hues, and last its background, in each of its modes.
var (
	plainHues   = []uint32{0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xbcbcbc, 0xbc00ff, 0xff8b00, 0xff00ff, 0x00ffff, 0x00bcff, 0xbc8b00, 0x00ffbc, 0xbcbcbc}
	pastelHues  = []uint32{0xe18b8b, 0x8be18b, 0x8b8be1, 0xe1e18b, 0xbcbcbc, 0xbc8be1, 0xe1a68b, 0xe18be1, 0x8be1e1, 0x8bbce1, 0xa68b66, 0x8be1bc, 0xbcbcbc}
	darkerHues  = []uint32{0xd60000, 0x00d600, 0x0000d6, 0xd6d600, 0x9d9d9d, 0x9d00d6, 0xd67400, 0xd600d6, 0x00d6d6, 0x009dd6, 0x9d7400, 0x00d69d, 0x9d9d9d}
	lighterHues = []uint32{0xff9d9d, 0x9dff9d, 0x9d9dff, 0xffff9d, 0xd6d6d6, 0xd69dff, 0xffbc9d, 0xff9dff, 0x9dffff, 0x9dd6ff, 0xffbc00, 0x9dffd6, 0xd6d6d6}
)

const (
	// Distances between colours, in CIE Lab: what is aimed for; where a darker
	// ground becomes the lesser evil; and below which two hues need more than
	// their colour to tell them apart.
	wellApart  = 60
	lastResort = 36
	tooAlike   = 28
	// Among more colours than this, the eye needs them further apart.
	manyColors = 8
	// groundShade darkens the ground behind grey tiles, but leaves black lettering legible.
	groundShade = 0.38
	// pictureShare is the part of a picture that may look like a hue in use.
	pictureShare = 0.1
)

// shades is a colour mode: which of the original's tables the hues come from.
type shades struct {
	pastel     bool
	brightness int // -1 for darker, 1 for lighter, and a step further for their bevels
}

// hues returns the twelve hues, and last the background.
func (m shades) hues() (hues []color.NRGBA) {
	const darkerBy, lighterBy = 0.165, 0.25 // as the original's tables are
	table, further := [][]uint32{darkerHues, plainHues, lighterHues}[min(max(m.brightness, -1), 1)+1], m.brightness/2
	if m.pastel {
		table, further = pastelHues, m.brightness
	}
	towards, by := ui.White, lighterBy*float64(further)
	if further < 0 {
		towards, by = ui.Black, darkerBy*float64(-further)
	}
	for _, hex := range table {
		hues = append(hues, ui.Mix(ui.RGB(hex), towards, by))
	}
	return hues
}

// scheme is all that a choice of hues depends on, besides the picture.
type scheme struct {
	shades
	bw, reduced bool
	soft        bool // for the modern look's shaded tiles
	colors      int
	seed        game.Deal
	turn        int // how often other hues have been asked for
}

// coloring is how the board is coloured. Its arrays are indexed by tile colour.
type coloring struct {
	hue               [tiles.MaxColors + 1]int // also the pattern and the symbol
	face, light, dark [tiles.MaxColors + 1]color.NRGBA
	alike             [tiles.MaxColors + 1]bool // it resembles an earlier one
	background        color.NRGBA
	veiled            bool // the picture resembles a tile, and must be dimmed
	bw                bool
}

// choose picks hues. With no seed and at the first turn it follows the original's
// order, as far as that keeps them apart. An order that leaves two hues alike is
// shuffled a few times, in case another does not.
func (s scheme) choose(picture image.Image) (l coloring) {
	all := s.hues()
	hues, background := all[:tiles.MaxColors], all[tiles.MaxColors]
	inPicture, random := resemblance(picture, hues), rand.New(rand.NewPCG(uint64(s.turn), uint64(s.seed)))
	for try := range 8 {
		order := random.Perm(len(hues))
		if s.turn+try == 0 && s.seed == 0 {
			slices.Sort(order)
		}
		if next := s.pick(order, hues, background, inPicture); try == 0 || next.clashes() < l.clashes() {
			l = next
		}
		if l.clashes() == 0 || s.colors == len(hues) {
			break
		}
	}
	light, dark := shades{s.pastel, s.brightness + 1}.hues(), shades{s.pastel, s.brightness - 1}.hues()
	for kind, hue := range l.hue {
		l.light[kind], l.dark[kind] = light[hue], dark[hue]
		if s.bw || s.reduced {
			l.light[kind], l.dark[kind] = ui.White, ui.Black
		}
	}
	l.bw = s.bw
	if s.bw {
		l.background = ui.White
	}
	return l
}

func (l coloring) clashes() (n int) {
	for _, alike := range l.alike {
		if alike {
			n++
		}
	}
	return n
}

// pick takes hues in an order: first those that are well apart, then ever nearer ones.
func (s scheme) pick(order []int, hues []color.NRGBA, background color.NRGBA, inPicture []float64) coloring {
	var chosen []int
	nearest := func(i int) float64 {
		least := math.Inf(1)
		for _, j := range chosen {
			least = min(least, distance(hues[i], hues[j]))
		}
		return least
	}
	l := coloring{background: background}
	for apart := float64(wellApart); len(chosen) < s.colors; apart -= 4 {
		for _, i := range order {
			fades := distance(hues[i], background) < tooAlike
			hidden := inPicture[i] > pictureShare
			if len(chosen) == s.colors || slices.Contains(chosen, i) ||
				!s.bw && (nearest(i) < apart || (fades || hidden) && apart > lastResort) {
				continue
			}
			n := len(chosen) + 1
			l.hue[n], l.face[n] = i, hues[i]
			if s.soft {
				l.face[n] = softened(hues[i])
			}
			l.alike[n] = slices.ContainsFunc(l.face[1:n], func(other color.NRGBA) bool {
				d := distance(l.face[n], other)
				return d < tooAlike || s.colors > manyColors && d < lastResort
			})
			chosen, l.veiled = append(chosen, i), l.veiled || hidden
			if fades {
				l.background = ui.Mix(background, ui.Black, groundShade)
			}
		}
	}
	return l
}

// softened returns a colour with its hue, but less glaring. Green glares the most.
func softened(c color.NRGBA) color.NRGBA {
	most, least := float64(max(c.R, c.G, c.B)), float64(min(c.R, c.G, c.B))
	if most == least {
		return c
	}
	strength := max(2*(most-least)/0xff-1, 0) // pale colours are left alone
	green := max(float64(c.G)-max(float64(c.R), float64(c.B)/2), 0) / 0xff
	blue := max(float64(c.B)-float64(max(c.R, c.G)), 0) / 0xff
	top, bottom := most-(20+48*green)*strength, least+(58+18*blue)*strength
	level := func(v uint8) uint8 { return uint8(bottom + (top-bottom)*(float64(v)-least)/(most-least)) }
	warmth := strength * max(float64(min(c.R, c.G))-float64(c.B), 0) / 14 // without which a dimmed yellow looks green
	return color.NRGBA{level(c.R), level(c.G) - uint8(warmth), level(c.B), 0xff}
}

// resemblance returns, for each hue, the part of a picture that looks like it.
func resemblance(picture image.Image, hues []color.NRGBA) []float64 {
	const samples = 24
	shares := make([]float64, len(hues))
	if picture == nil {
		return shares
	}
	box := picture.Bounds()
	for n := range samples * samples {
		at := picture.At(box.Min.X+n%samples*box.Dx()/samples, box.Min.Y+n/samples*box.Dy()/samples)
		c := color.NRGBAModel.Convert(at).(color.NRGBA)
		for i, hue := range hues {
			if c.A > 0x80 && distance(c, hue) < tooAlike {
				shares[i] += 1.0 / (samples * samples)
			}
		}
	}
	return shares
}

func distance(a, b color.NRGBA) float64 {
	p, q := lab(a), lab(b)
	return math.Hypot(p[0]-q[0], math.Hypot(p[1]-q[1], p[2]-q[2]))
}

func lab(c color.NRGBA) [3]float64 {
	linear := func(v uint8) float64 { // close to sRGB's curve, and cheap
		t := float64(v) / 255
		return t * t * (0.75 + 0.25*t)
	}
	bend := func(t float64) float64 { return math.Cbrt(max(t, 0.0026)) }
	r, g, b := linear(c.R), linear(c.G), linear(c.B)
	x, y, z := bend(0.434*r+0.376*g+0.190*b), bend(0.213*r+0.715*g+0.072*b), bend(0.018*r+0.109*g+0.873*b)
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}
