package main

import (
	"image"
	"math"
	"slices"

	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
)

const (
	frameWidth = 2
	tabHeight  = 17
	footHeight = 53
)

// geometry is all that a layout depends on, besides the position.
type geometry struct {
	size        image.Point
	scale, zoom float64
	topRow      float64 // how far the top row is in, from 0 to 1
}

func (g geometry) px(length float64) int { return ui.Scaled(length, g.zoom) }

// inside returns the window less its frame.
func (g geometry) inside() image.Rectangle {
	return image.Rectangle{Max: g.size}.Inset(ui.Scaled(frameWidth, g.scale))
}

// table returns the part above the buttons.
func (g geometry) table() image.Rectangle {
	r := g.inside()
	return ui.Box(r.Min.X, r.Min.Y, r.Dx(), r.Dy()-g.px(footHeight))
}

// lay returns the columns, then the pack, then the removed suits.
func lay(p position, g geometry) table.Layout {
	area, piles, gap := g.table(), len(p.Piles()), g.px(5)
	full := 71 * max(g.scale, min(float64(g.size.X)/720, float64(g.size.Y)/576))
	across := float64(area.Dx() - gap)
	width := min(full, across/float64(piles)*0.94, float64(area.Dy())/3.4*71/96)
	pitch := min(across/float64(piles), 1.4*width)
	l := table.Layout{CardSize: image.Pt(ui.Scaled(width, 1), ui.Scaled(width, 96.0/71))}

	rowHeight := l.CardSize.Y + gap
	rowTop := area.Min.Y + gap - int(math.Round((1-g.topRow)*float64(rowHeight+2*gap)))
	top := max(rowTop+rowHeight+gap/2, area.Min.Y+g.px(tabHeight)+gap)
	for i, pile := range p.Piles() {
		at := image.Pt(int(math.Round(float64(g.size.X)/2+(float64(i)-float64(piles-1)/2)*pitch-width/2)), top)
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: at, Column: true,
			Cards: table.Fan(pile, p.FaceDown(i), at, table.IndexStep(l.CardSize), area.Max.Y-gap/2-l.CardSize.Y-top)})
	}

	// With few piles, the top row is wider than they are.
	left := max(min(l.Piles[0].At.X, g.size.X/2-3*l.CardSize.X), area.Min.X+gap/2)
	right := g.size.X - left - l.CardSize.X
	pack := table.Pile{Place: card.Pack, At: image.Pt(left, rowTop), Closed: true}
	for i, c := range slices.Backward(p.Pack()) {
		deal := (len(p.Pack()) - 1 - i) / piles
		pack.Cards = append(pack.Cards, table.Slot{Card: c, At: pack.At.Add(image.Pt(deal*max(l.CardSize.X/9, 1), 0)), FaceDown: true})
	}
	out := table.Pile{Place: card.Out, At: image.Pt(right, rowTop), Closed: g.topRow < 1}
	stride := min(l.CardSize.X*2/3, (right-left)/2/max(len(p.Removed()), 1))
	for i, suit := range p.Removed() {
		at := out.At.Sub(image.Pt((len(p.Removed())-1-i)*stride, 0))
		for r := card.Ace; r <= card.King; r++ {
			out.Cards = append(out.Cards, table.Slot{Card: card.New(r, suit), At: at})
		}
	}
	l.Piles = append(l.Piles, pack, out)
	return l
}

func packOf(l table.Layout) int { return len(l.Piles) - 2 }

// packBox returns where the pack lies, which is above the window while the top row is hidden.
func packBox(l table.Layout) image.Rectangle {
	return l.Bounds(table.Spot{Pile: packOf(l), Index: -1}).Union(l.Bounds(l.End(packOf(l))))
}

// tabBox returns where the tab is that stands for the hidden pack.
func tabBox(l table.Layout, g geometry) image.Rectangle {
	return ui.Box(packBox(l).Min.X, g.inside().Min.Y, min(g.px(96), g.size.X*2/3), g.px(tabHeight))
}
