package table

import (
	"image"
	"math"

	"xparlor/game/card"
)

// Stack returns cards that lie squarely on each other.
func Stack(cards card.Pile, at image.Point, faceDown bool) []Slot {
	slots := make([]Slot, len(cards))
	for i, c := range cards {
		slots[i] = Slot{Card: c, At: at, FaceDown: faceDown}
	}
	return slots
}

// IndexStep returns the least step of a fan that shows each card's index whole.
func IndexStep(cardSize image.Point) float64 {
	if cardSize.X < 36 { // small cards have a larger index
		return 0.39 * float64(cardSize.Y)
	}
	return 0.25 * float64(cardSize.Y)
}

// Fan returns cards fanned downwards by step, so that the last starts no further
// down than room. To fit, it closes up what tells least first: face-down cards,
// then the middle of runs, then all. The first keep room for their number.
func Fan(cards card.Pile, faceDown int, at image.Point, step float64, room int) []Slot {
	const hidden, inRun, other = 0, 1, 2
	kind := func(i int) int {
		switch {
		case i < faceDown:
			return hidden
		case i > faceDown && cards[i].Precedes(cards[i-1]) && cards[i+1].Precedes(cards[i]):
			return inRun
		}
		return other
	}
	var counts [3]float64
	for i := range len(cards) - 1 {
		counts[kind(i)]++
	}
	steps, least := [3]float64{step / 3, step, step}, [3]float64{min(step*2/3/max(counts[hidden], 1), step/3), step / 3, step}
	length := func() float64 { return counts[0]*steps[0] + counts[1]*steps[1] + counts[2]*steps[2] }
	for k, n := range counts {
		if excess := length() - float64(room); excess > 0 && n > 0 {
			steps[k] = max(steps[k]-excess/n, least[k])
		}
	}
	squeeze := min(float64(max(room, 0))/max(length(), 1), 1)

	slots, y := make([]Slot, len(cards)), 0.0
	for i, c := range cards {
		if i > 0 {
			y += steps[kind(i-1)] * squeeze
		}
		slots[i] = Slot{Card: c, At: at.Add(image.Pt(0, int(math.Round(y)))), FaceDown: i < faceDown}
	}
	return slots
}
