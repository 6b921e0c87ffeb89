// Package soft draws the modern look's tiles, which flow together into rounded slabs.
//
// A tile's outline depends on which of its eight neighbours it joins. Cut in nine
// pieces, each piece depends on at most three, so a few small masks make every
// tile of every colour. They are shaded from each pixel's depth inside the outline.
package soft

import (
	"image"
	"image/color"
	"math"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// Joins is the neighbours that a tile is of one slab with.
type Joins uint16

// Towards returns the neighbour that is a step right and down, each from -1 to 1.
func Towards(right, down int) Joins { return 1 << (3*(down+1) + right + 1) }

// Inks are the colours of a tile, and the shape that tells it from others to those who cannot tell the colours.
type Inks struct {
	Face, Light, Shade, Seam, Engraving color.NRGBA
	Symbol                              int // as for [bitmaps.Symbol]
}

// The parts of a tile's side that these take.
const (
	seamPart   = 0.03
	radiusPart = 0.19
	bevelPart  = 0.13
)

// Set is the tiles of one size.
type Set struct {
	side, seam, corner int
	cushion            *image.Alpha
	symbols            ui.Memo[int, *image.Alpha]
	pieces             map[piece][]layer
	tiles              map[tile]*scene.Sprite
}

type tile struct {
	joins Joins
	inks  Inks
}

// NewSet returns the tiles with a side.
func NewSet(side int) *Set {
	s := &Set{side: side, seam: ui.Scaled(float64(side), seamPart), pieces: map[piece][]layer{}, tiles: map[tile]*scene.Sprite{}}
	s.corner = min(s.seam+ui.Scaled(float64(side), radiusPart), side/2)
	s.cushion = s.makeCushion()
	return s
}

// Seam returns how far a slab's outline lies inside its cells.
func (s *Set) Seam() int { return s.seam }

// Radius returns that of a slab's corners.
func (s *Set) Radius() int { return s.corner - s.seam }

// Glow returns a tile's middle, lit in a colour. Every tile wears this mask
// faintly, so the server already has it when the pointer comes.
func (s *Set) Glow(at image.Point, with color.NRGBA) scene.Item {
	return scene.Stamp(s.cushion, at, with)
}

// Tile returns a tile.
func (s *Set) Tile(joins Joins, inks Inks) *scene.Sprite {
	for _, right := range []int{-1, 1} {
		for _, down := range []int{-1, 1} {
			if sides := Towards(right, 0) | Towards(0, down); joins&sides != sides {
				joins &^= Towards(right, down) // it makes no difference
			}
		}
	}
	sprite, made := s.tiles[tile{joins, inks}]
	if !made {
		sprite = s.compose(joins, inks)
		s.tiles[tile{joins, inks}] = sprite
	}
	return sprite
}

func (s *Set) compose(joins Joins, inks Inks) *scene.Sprite {
	const faint = 0x30
	var plates [plateCount][]scene.Item
	colors := [plateCount]color.NRGBA{inks.Seam, inks.Face, inks.Light, inks.Shade}
	for n := range 9 {
		p := pieceOf(n%3-1, n/3-1, joins)
		if _, made := s.pieces[p]; !made {
			s.pieces[p] = s.shade(p)
		}
		for _, l := range s.pieces[p] {
			item := scene.Fill(s.bounds(p), colors[l.plate])
			if l.mask != nil {
				item = scene.Stamp(l.mask, image.Point{}, colors[l.plate])
			}
			plates[l.plate] = append(plates[l.plate], item)
		}
	}
	sprite := &scene.Sprite{Size: image.Pt(s.side, s.side)}
	for _, items := range plates {
		sprite.Items = append(sprite.Items, items...)
	}
	sprite.Items = append(sprite.Items, s.Glow(image.Point{}, ui.Faded(ui.White, faint)))
	size := max(s.side*2/5, 1)
	symbol, at := s.symbols.Get(inks.Symbol, func(kind int) *image.Alpha { return bitmaps.Symbol(kind, size) }), image.Pt(s.side-size, s.side-size).Div(2)
	sprite.Items = append(sprite.Items, scene.Stamp(symbol, at.Add(image.Pt(0, s.seam)), ui.Faded(ui.White, 2*faint)), scene.Stamp(symbol, at, inks.Engraving))
	return sprite
}

// makeCushion returns a rounded square that is brightest at its top and its rim.
func (s *Set) makeCushion() *image.Alpha {
	side := float64(s.side)
	inset := int(side * 0.13)
	half, radius, rim := side/2-float64(inset), side*0.13, max(side*0.045, 1.5)
	mask := image.NewAlpha(image.Rect(0, 0, s.side, s.side).Inset(inset))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		v := float64(y) + 0.5 - side/2
		fill := 0.38 - 0.2*v/half
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			depth := cornerDepth(half-math.Abs(float64(x)+0.5-side/2), half-math.Abs(v), radius)
			mask.Pix[mask.PixOffset(x, y)] = level(unit(depth+0.5) * (fill + (1-fill)*unit(1.5-depth/rim)))
		}
	}
	return mask
}
