// A player takes the best-rated move each time, and notes how far each changed
// the rating.

package main

import (
	"math/bits"
	"slices"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// A turn is a board of a game, and what its move did.
type turn struct {
	columns     []grid.Column
	census      grid.Census
	first, last int     // the columns that the move changed
	emptied     int     // how many of those it left empty
	surprise    float32 // the points of the move and the rating after it, less the rating before
	slope       float32 // of the loss, against the rating before
}

func (t *turn) stretch() float32 {
	return float32(rating.Stretch(int(t.census[grid.NoTile]))) / rating.One
}

func points(r rating.Rating) float32 { return float32(r) / rating.Point }

var noColumn grid.Column

func (t *turn) column(x int) *grid.Column {
	if x < 0 || x >= len(t.columns) {
		return &noColumn
	}
	return &t.columns[x]
}

func turnAt(b *grid.Board) turn {
	return turn{columns: slices.Clone(b.Columns[grid.Margin:b.End]), census: b.Census}
}

type player struct {
	course *course
	rater  rating.Rater
	board  grid.Board
	group  grid.Group
	groups []grid.Group
}

// cacheEntries holds most of the terms that a game will want again.
const cacheEntries = 1 << 11

// play returns the turns of a game from start, and its score.
func (p *player) play(w *rating.Network, start *grid.Board) (turns []turn, score float32) {
	b, g, c := &p.board, &p.group, p.course
	p.rater.Reset(c.model, w, rating.Adjustment{}, start, cacheEntries)
	for *b = *start; b.Tiles() > 0; b.Zap(g) {
		t, rated := turnAt(b), points(p.rater.Visit(b))
		best, ok := p.choose()
		if !ok {
			penalty := c.penalty * float32(b.Tiles())
			t.surprise = -penalty - rated
			return append(turns, t), score - penalty
		}
		b.Flood(g, best.spot)
		t.first, t.last, t.surprise = g.First-grid.Margin, g.Last-grid.Margin, best.worth-rated
		for x := g.First; x <= g.Last; x++ {
			if g.Rows[x] == b.Columns[x].Filled() {
				t.emptied++
			}
		}
		turns, score = append(turns, t), score+best.gain
	}
	return turns, score + c.bonus
}

type move struct {
	spot  grid.Spot
	gain  float32 // its own points
	worth float32 // those and the rating after it
}

// tight is the number of minor groups from which down a player may pay to take a lone tile.
const tight = 2

// choose returns the best-rated move of the board, if it has any.
func (p *player) choose() (best move, ok bool) {
	b, c := &p.board, p.course
	try := func(g *grid.Group, gain float32) {
		m := move{spot: g.Spot, gain: gain, worth: gain + c.bonus}
		if g.Size < b.Tiles() {
			m.worth = gain + points(p.rater.Rate(g))
		}
		if !ok || m.worth > best.worth {
			best, ok = m, true
		}
	}
	minors := 0
	p.groups = b.Groups(p.groups)
	for i := range p.groups {
		g := &p.groups[i]
		if g.Role >= grid.Minor {
			minors++
		}
		try(g, c.gain(g.Size))
	}
	for x := grid.Margin; c.fee > 0 && minors <= tight && x < b.End; x++ {
		for lone := b.Columns[x].Filled() &^ b.Movable(x); lone != 0; lone &= lone - 1 {
			b.Flood(&p.group, grid.Spot{X: uint8(x), Y: uint8(bits.TrailingZeros64(lone))})
			try(&p.group, -c.fee)
		}
	}
	return best, ok
}
