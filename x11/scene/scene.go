// Package scene is a frame and its input events, as plain data.
//
// A [Scene] is two lists of items, each painted in order. The still list is
// what seldom changes, and the display keeps it painted. The moving list goes
// on top, and costs only its own items to move. An [Item] is a comparable
// value, so the difference between two frames is found by comparing them; the
// masks, sprites and pictures that items point to are known by their addresses
// and never change. A [Painter] says what pixels a scene means.
package scene

import (
	"image"
	"image/color"
)

// Scene is one frame. Its still items must cover the whole window, and
// be opaque unless the window is translucent.
type Scene struct {
	Still, Moving []Item
	// Soon is not painted. A display may get its art ready, so that a later frame need not wait for that.
	Soon []Item
}

// Item is one thing to paint: a sprite, a picture, a colour through a mask, or
// with none of those a fill.
type Item struct {
	Bounds  image.Rectangle
	Color   color.NRGBA
	Advance int32 // how far right the next mask usually follows, which makes text cheap to send
	Mask    *image.Alpha
	Sprite  *Sprite
	Picture *image.RGBA
}

// Sprite is items that are composed once, on transparency, and then painted as one.
type Sprite struct {
	Size  image.Point
	Items []Item
}

// Fill paints a rectangle.
func Fill(r image.Rectangle, c color.NRGBA) Item { return Item{Bounds: r, Color: c} }

// Stamp paints a colour through a mask whose origin is put at a point.
func Stamp(mask *image.Alpha, at image.Point, c color.NRGBA) Item {
	return Item{Bounds: mask.Rect.Add(at), Color: c, Mask: mask}
}

// Place paints a sprite with its top left corner at a point.
func Place(s *Sprite, at image.Point) Item {
	return Item{Bounds: image.Rectangle{at, at.Add(s.Size)}, Sprite: s}
}

// Paper covers a rectangle with a picture, repeated from the window's corner.
func Paper(r image.Rectangle, picture *image.RGBA) Item { return Item{Bounds: r, Picture: picture} }
