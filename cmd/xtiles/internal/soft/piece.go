package soft

import (
	"image"
	"math"
	"slices"
)

// piece is a ninth of a tile, with the joins that shape it.
type piece struct {
	right, down            int // from -1 to 1
	beside, over, diagonal bool
}

func pieceOf(right, down int, joins Joins) piece {
	joined := func(right, down int) bool { return right == 0 && down == 0 || joins&Towards(right, down) != 0 }
	return piece{right, down, joined(right, 0), joined(0, down), joined(right, down)}
}

// The plates of a tile, in the order of painting.
const (
	seamPlate = iota
	facePlate
	lightPlate
	shadePlate
	plateCount
)

// layer is a piece's part of a plate. With no mask it is all of the piece.
type layer struct {
	plate int
	mask  *image.Alpha
}

func (s *Set) bounds(p piece) image.Rectangle {
	cuts := [4]int{0, s.corner, s.side - s.corner, s.side}
	return image.Rect(cuts[p.right+1], cuts[p.down+1], cuts[p.right+2], cuts[p.down+2])
}

// depth returns how far a point of a piece lies inside the slab's outline.
func (s *Set) depth(p piece, x, y float64) float64 {
	side, seam := float64(s.side), float64(s.seam)
	x, y = min(x, side-x), min(y, side-y)
	switch {
	case p.beside && p.over:
		return math.Sqrt(x*x+y*y) - seam
	case p.beside:
		return y - seam
	case p.over:
		return x - seam
	}
	return cornerDepth(x-seam, y-seam, float64(s.Radius()))
}

// cornerDepth is the depth in a rounded corner, of a point at distances from its two sides.
func cornerDepth(x, y, radius float64) float64 {
	if x >= radius || y >= radius {
		return min(x, y)
	}
	return radius - math.Sqrt((radius-x)*(radius-x)+(radius-y)*(radius-y))
}

// shade returns the layers of a piece, lit from above and a little to the left.
func (s *Set) shade(p piece) (layers []layer) {
	const lightX, lightY, nudge = 0.45, 0.89, 0.25
	if p.beside && p.over && p.diagonal {
		return []layer{{plate: facePlate}}
	}
	box, bevel := s.bounds(p), float64(s.side)*bevelPart
	var masks [plateCount]*image.Alpha
	for i := range masks {
		masks[i] = image.NewAlpha(box)
	}
	for i := range box.Dx() * box.Dy() {
		x, y := float64(box.Min.X+i%box.Dx())+0.5, float64(box.Min.Y+i/box.Dx())+0.5
		depth := s.depth(p, x, y)
		facing := (lightX*(s.depth(p, x+nudge, y)-depth) + lightY*(s.depth(p, x, y+nudge)-depth)) / nudge
		inside, slope := unit(depth+0.5), unit(1-depth/bevel)
		masks[seamPlate].Pix[i] = level(depth + float64(s.seam) + 0.5)
		masks[facePlate].Pix[i] = level(inside)
		masks[lightPlate].Pix[i] = level(inside * slope * slope * slope * facing)
		masks[shadePlate].Pix[i] = level(inside * slope * (2 - slope) * slope * -facing)
	}
	for plate, mask := range masks {
		switch {
		case box.Empty() || slices.Max(mask.Pix) == 0:
		case slices.Min(mask.Pix) == 0xff:
			layers = append(layers, layer{plate: plate})
		default:
			layers = append(layers, layer{plate, mask})
		}
	}
	return layers
}

func unit(t float64) float64 { return min(max(t, 0), 1) }

func level(t float64) uint8 { return uint8(0xff*unit(t) + 0.5) }
