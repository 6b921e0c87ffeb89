package bitmaps

import "image"

// Icon names a game's icon.
type Icon uint8

// The icons.
const (
	SeahavenIcon Icon = iota
	TilesIcon
	SpiderIcon
	MichaelsIcon
)

// Art returns the icon within (0,0)-(size,size).
func (i Icon) Art(size int) Art {
	return NewDeck(image.Pt(size*3/4, size), TwoColor).Face(4 + 3)
}
