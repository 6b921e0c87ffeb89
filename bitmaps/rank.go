package bitmaps

import (
	"image"
	"math"

	"xparlor/game/card"
)

// rankLetter is the skeleton of a rank's lettering, in a box 100 units square.
type rankLetter struct {
	aspect   float64 // width over height
	skeleton string
}

var rankLetters = [...]rankLetter{
	card.Ace:   {0.84, "M0 100 L46 0 54 0 100 100 M15 71 L85 71"},
	2:          {0.70, "M2 22 C6 7 26 0 50 0 C78 0 96 11 96 28 C96 55 14 66 0 100 L100 100"},
	3:          {0.70, "M6 0 L92 0 42 39 C78 38 100 50 100 69 C100 89 78 100 49 100 C26 100 8 94 0 82"},
	4:          {0.78, "M76 100 L76 0 68 0 0 68 0 72 100 72"},
	5:          {0.70, "M90 0 L16 0 8 46 C20 39 34 36 50 36 C80 36 100 49 100 68 C100 88 78 100 48 100 C26 100 8 94 0 83"},
	6:          {0.72, "M86 5 Q74 0 58 0 C18 0 0 24 0 58 C0 86 18 100 51 100 C80 100 100 87 100 69 C100 50 80 39 53 39 C28 39 6 48 1 64"},
	7:          {0.68, "M0 0 L100 0 C64 30 42 62 36 100"},
	8:          {0.72, "M50 46 C22 46 7 37 7 23 C7 9 24 0 50 0 C76 0 93 9 93 23 C93 37 78 46 50 46 C20 46 0 56 0 73 C0 90 20 100 50 100 C80 100 100 90 100 73 C100 56 80 46 50 46"},
	9:          {0.72, "M14 95 Q26 100 42 100 C82 100 100 76 100 42 C100 14 82 0 49 0 C20 0 0 13 0 31 C0 50 20 61 47 61 C72 61 94 52 99 36"},
	10:         {1.14, "M0 13 Q9 9 14 0 L16 0 16 100 M73 0 C93 0 100 20 100 50 C100 80 93 100 73 100 C53 100 46 80 46 50 C46 20 53 0 73 0Z"},
	card.Jack:  {0.64, "M48 0 L100 0 100 68 C100 89 82 100 50 100 C18 100 0 90 0 72"},
	card.Queen: {0.88, "M47 0 C78 0 94 20 94 49 C94 78 78 98 47 98 C16 98 0 78 0 49 C0 20 16 0 47 0Z M56 68 L100 102"},
	card.King:  {0.78, "M0 0 L0 100 M92 0 L2 62 M36 41 L100 100"},
}

func rankWidth(r card.Rank, height int) int {
	return round(rankLetters[r].aspect * float64(height))
}

// rankShape letters a rank so that its strokes end on the edges of a box,
// which keeps them crisp.
func rankShape(box image.Rectangle, r card.Rank) path {
	size := pointOf(box.Size())
	weight := max(size.y*0.165, min(1, size.y/4))
	if whole := math.Round(weight); math.Abs(whole-weight) < 0.25 {
		weight = whole
	}
	g := grid{
		origin: pointOf(box.Min).add(point{weight / 2, weight / 2}),
		x:      point{(size.x - weight) / 100, 0},
		y:      point{0, (size.y - weight) / 100},
	}
	return g.path(rankLetters[r].skeleton).stroked(weight)
}
