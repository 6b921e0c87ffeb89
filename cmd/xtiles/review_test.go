package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/tiles"
)

// remaining is less than nothing by the best final score, found by trying every move.
func remaining(p position) int {
	least := math.MaxInt
	for _, c := range p.Moves() {
		next, _ := p.Apply(c)
		least = min(least, remaining(next))
	}
	if p.Over() {
		return -p.Score()
	}
	return least
}

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	small := func(random *rand.Rand) position {
		return tiles.Variant{Colors: 3, Columns: 5, Rows: 4}.Deal(game.Deal(random.IntN(1000)))
	}
	subject.TestReviews(t, small, remaining, func(position, tiles.Cell) int { return 0 })
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		board string
		line  []tiles.Cell
		want  string
	}{
		{"aabaa\naabaa", []tiles.Cell{{Column: 2}, {}}, "It joins two groups into 8."},
		{"aabaa\naabaa", []tiles.Cell{{}, {}, {}}, "It clears the board in 3 moves."},
		{"aabaac\naabaad", []tiles.Cell{{}, {}, {}}, "It scores 4 points, the most of any move in the line."},
		{"baaa\nbaaa", []tiles.Cell{{}, {}}, "It leads to a group of 6 next."},
		{"aaaa\naaaa", []tiles.Cell{{}}, "It clears the board."},
	} {
		lines, _ := game.ReadText(strings.NewReader(c.board))
		p, _ := tiles.Parse(lines)
		expect(t, reason(p, c.line) == c.want, "%q: %q", c.board, reason(p, c.line))
	}
}
