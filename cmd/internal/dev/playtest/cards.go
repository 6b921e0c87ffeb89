package playtest

import (
	"image"

	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
)

// On returns a point on the part of a card that shows however its pile is fanned.
func On(l table.Layout, s table.Spot) image.Point {
	return l.Slot(s).At.Add(image.Pt(l.CardSize.X/2, l.CardSize.Y/30))
}

// AimCards is [Subject.Aim] for a drag on a table.
func AimCards(l table.Layout, m card.Move) (from, to image.Point) {
	source, _ := l.Source(m)
	target, _ := l.Target(m)
	return On(l, source), On(l, target)
}

// Move returns a card move from its text.
func Move(text string) card.Move {
	m, err := card.ParseMove(text)
	if err != nil {
		panic(err)
	}
	return m
}
