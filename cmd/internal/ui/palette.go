package ui

import (
	"image"
	"image/color"

	"xparlor/x11/scene"
)

// Palette redraws scenes in a few colours, with nothing blended.
type Palette struct {
	colors []color.NRGBA

	masks   Memo[*image.Alpha, *image.Alpha]
	sprites Memo[*scene.Sprite, *scene.Sprite]
}

// NewPalette returns a palette of some colours.
func NewPalette(colors ...color.NRGBA) *Palette {
	p := &Palette{colors: colors}
	p.masks.Limit, p.sprites.Limit = 2000, 200
	return p
}

// Reduce changes a scene in place. Tints vanish; pictures stay as they are.
func (p *Palette) Reduce(s scene.Scene) scene.Scene {
	return scene.Scene{Still: p.reduce(s.Still[:0], s.Still), Moving: p.reduce(s.Moving[:0], s.Moving), Soon: p.reduce(s.Soon[:0], s.Soon)}
}

func (p *Palette) reduce(out, items []scene.Item) []scene.Item {
	for _, item := range items {
		switch {
		case item.Picture != nil:
		case item.Sprite != nil:
			item.Sprite = p.sprites.Get(item.Sprite, func(s *scene.Sprite) *scene.Sprite {
				return &scene.Sprite{Size: s.Size, Items: p.reduce(nil, s.Items)}
			})
		case item.Color.A < 0x80:
			continue
		default:
			item.Color = p.nearest(item.Color)
			if item.Mask != nil {
				item.Mask = p.masks.Get(item.Mask, Harden)
			}
		}
		out = append(out, item)
	}
	return out
}

func (p *Palette) nearest(c color.NRGBA) (best color.NRGBA) {
	least := 1 << 30
	for _, candidate := range p.colors {
		r, g, b := int(c.R)-int(candidate.R), int(c.G)-int(candidate.G), int(c.B)-int(candidate.B)
		if distance := 3*r*r + 4*g*g + 2*b*b; distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// Harden returns a mask of one bit. It leans towards ink, so that thin strokes survive.
func Harden(soft *image.Alpha) *image.Alpha {
	hard := image.NewAlpha(soft.Rect)
	for y := soft.Rect.Min.Y; y < soft.Rect.Max.Y; y++ {
		for x := soft.Rect.Min.X; x < soft.Rect.Max.X; x++ {
			if soft.AlphaAt(x, y).A >= 0x68 {
				hard.SetAlpha(x, y, color.Alpha{0xff})
			}
		}
	}
	return hard
}
