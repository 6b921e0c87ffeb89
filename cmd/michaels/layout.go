package main

import (
	"cmp"
	"image"
	"math"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

// plan is how a look lays any position out in a window. A pile runs down a lane,
// may carry on in a second beside that, and is piled up where the lanes end.
type plan struct {
	cells          bool            // it is made of characters
	area           image.Rectangle // between the piles' numbers and the controls
	card           image.Point
	left, pitch    float64 // of the piles
	step           float64 // of a fan that has room
	room           int     // for a fan, down to the top of its last card
	lanes, perLane int
	gathered       bool // the empty piles lie at the right, where they leave room for a win's result
}

// originalFanned is how many cards the original fans. Later ones are piled on the last of them.
const originalFanned = 15

// originalPlan gives a pile five cells, of which the first is for the arrow, and each covered card a row.
var originalPlan = plan{
	cells: true, area: period.Cells(period.At(0, 1), period.Columns, promptRow-1), card: period.CardSize,
	left: float64(period.At(3, 0).X), pitch: 5 * period.Cell,
	step: period.Cell, room: (originalFanned - 1) * period.Cell, lanes: 1, perLane: originalFanned,
}

var design = image.Pt(800, 520)

// The modern look's measures.
const (
	headHeight, footMargin = 34, 8 // at scale 1
	cardAspect             = 1.375
	legibleWidth           = 40   // pixels: rather than make cards smaller, it piles them up
	laneShift              = 0.72 // of a card's width, which leaves the first lane's indexes in sight
	roomyStep              = 0.29 // of a card's height
	// An index, with its margins, takes some pixels and a share of a card's height.
	indexPixels, indexShare = 4, 0.185
)

// modernPlan takes the largest cards with which the longest pile that the rules allow shows whole.
func modernPlan(size image.Point, zoom float64) plan {
	top := ui.Scaled(headHeight, zoom)
	area := ui.Box(0, top, size.X, modern.BarArea(view.Surroundings{Size: size, Zoom: zoom}).Min.Y-top-ui.Scaled(footMargin, zoom))
	// widest returns the width of card with which some lanes of some cards fit, and the pitch that those need.
	widest := func(lanes, perLane int) (width, pitch float64) {
		shift, steps := laneShift*float64(lanes-1), float64(perLane-1)
		pitch = max(1.12+shift, 1.3)
		height := (float64(area.Dy()) - steps*indexPixels) / (1 + steps*indexShare)
		return min(float64(size.X)/(michaels.Piles*pitch+shift), height/cardAspect), pitch
	}
	p := plan{area: area, lanes: 2}
	width, pitch := widest(2, (michaels.MaxPile+1)/2)
	if w, single := widest(1, michaels.MaxPile); w > width {
		p.lanes, width, pitch = 1, w, single
	}
	whole := width >= legibleWidth
	if !whole {
		p.lanes, pitch = 1, 1.3
		width = min(float64(size.X)/(michaels.Piles*pitch), float64(area.Dy())/cardAspect/5.5)
	}
	p.card = image.Pt(max(int(width), 1), max(int(width*cardAspect), 1))
	p.pitch = min((float64(size.X)-width*laneShift*float64(p.lanes-1))/michaels.Piles, (pitch+0.5)*width)
	p.left = (float64(size.X-p.card.X) - (michaels.Piles-1)*p.pitch) / 2
	p.room = area.Dy() - p.card.Y
	least := indexPixels + indexShare*float64(p.card.Y)
	if !whole { // the count needs room below
		p.room, least = p.room-p.card.Y/3, table.IndexStep(p.card)
	}
	p.step, p.perLane = max(roomyStep*float64(p.card.Y), least), max(int(float64(p.room)/least)+1, 1)
	return p
}

// fanned returns how many cards of a pile can be seen.
func (p plan) fanned() int { return p.lanes * p.perLane }

func (p plan) lay(at position) table.Layout {
	order := []int{0, 1, 2, 3, 4, 5, 6}
	if p.gathered {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(at.Pile(b)), len(at.Pile(a))) })
	}
	l := table.Layout{CardSize: p.card}
	for i := range michaels.Piles {
		base := image.Pt(int(math.Round(p.left+float64(slices.Index(order, i))*p.pitch)), p.area.Min.Y)
		l.Piles = append(l.Piles, table.Pile{Place: card.Place(i), At: base, Cards: p.layPile(at.Pile(i), base), Column: true})
	}
	return l
}

func (p plan) layPile(pile card.Pile, at image.Point) (slots []table.Slot) {
	for lane := range slices.Chunk(pile[:min(len(pile), p.fanned())], p.perLane) {
		step := min(p.step, float64(p.room)/float64(max(len(lane)-1, 1)))
		slots = append(slots, table.Fan(lane, 0, at, step, p.room)...)
		at.X += int(laneShift * float64(p.card.X))
	}
	if len(pile) > len(slots) {
		slots = append(slots, table.Stack(pile[len(slots):], slots[len(slots)-1].At, false)...)
	}
	return slots
}
