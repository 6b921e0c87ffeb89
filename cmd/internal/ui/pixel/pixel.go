// Package pixel makes true bitmaps of pictures that are drawn as text, a
// character to a pixel. The original looks' cards and lettering are made so.
//
// A picture is lines of one length. Blank lines and white space around a line
// are passed over, so "." is the usual character for no ink. The pictures are
// part of the program, so a fault in one is a panic.
package pixel

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"xparlor/bitmaps"
)

// Picture is rows of characters, the top one first.
type Picture []string

// Read returns the picture that some text draws.
func Read(text string) Picture {
	rows := strings.Fields(text)
	for _, row := range rows {
		if len(row) != len(rows[0]) {
			panic("pixel: this row is not as long as the first: " + row)
		}
	}
	return rows
}

// Size returns the picture's width and height.
func (p Picture) Size() image.Point {
	if len(p) == 0 {
		return image.Point{}
	}
	return image.Pt(len(p[0]), len(p))
}

// Turned returns the picture turned half round, as for the lower half of a card.
func (p Picture) Turned() Picture {
	turned := make(Picture, len(p))
	for y, row := range p {
		backwards := []byte(row)
		slices.Reverse(backwards)
		turned[len(p)-1-y] = string(backwards)
	}
	return turned
}

// Mask returns the pixels that are drawn in one character, cropped to them. It is nil if there are none.
func (p Picture) Mask(ink byte) *image.Alpha {
	var box image.Rectangle
	for y, row := range p {
		if first := strings.IndexByte(row, ink); first >= 0 {
			box = box.Union(image.Rect(first, y, strings.LastIndexByte(row, ink)+1, y+1))
		}
	}
	if box.Empty() {
		return nil
	}
	mask := image.NewAlpha(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if p[y][x] == ink {
				mask.SetAlpha(x, y, color.Alpha{0xff})
			}
		}
	}
	return mask
}

// Art returns a layer for each of some inks, with the picture's corner at a point.
func (p Picture) Art(at image.Point, inks map[byte]color.NRGBA) (art bitmaps.Art) {
	for _, ink := range slices.Sorted(maps.Keys(inks)) {
		if mask := p.Mask(ink); mask != nil {
			art = append(art, bitmaps.Layer{Mask: mask, At: at, Color: inks[ink]})
		}
	}
	return art
}
