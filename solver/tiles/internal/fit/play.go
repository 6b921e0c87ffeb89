// A player is a narrow beam that remembers every move it has rated, so that what
// it learns late in a game can be carried back to the boards before.

package main

import (
	"math/bits"
	"slices"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// A sample is a board and the points that it should be rated at.
type sample struct {
	columns []grid.Column
	census  grid.Census
	target  float32
	spread  float32 // the size of an ordinary error on such a board, in points
}

func sampleOf(b *grid.Board) sample {
	return sample{columns: slices.Clone(b.Columns[grid.Margin:b.End]), census: b.Census}
}

func (s *sample) load(b *grid.Board) {
	end := grid.Margin + copy(b.Columns[grid.Margin:], s.columns)
	clear(b.Columns[end:max(end, b.End)])
	b.End, b.Census = end, s.census
}

// A move leads from a board that was expanded to one that was rated.
type move struct {
	hash   uint64 // of the board after it; 0 if that is clear
	parent int32
	spot   grid.Spot
	gain   float32 // the move's own points
	score  float32 // those of the whole line
	rating float32
}

type player struct {
	course *course
	rater  rating.Rater
	board  grid.Board
	group  grid.Group

	next    []move   // the best of the moves that have just been rated, best first
	samples []sample // the boards expanded, in order
	hashes  []uint64 // of each sample
	moves   []move   // by parent
	targets map[uint64]float32
	best    float32
}

// cacheEntries holds most of the terms that a narrow beam will want again.
const cacheEntries = 1 << 13

// play searches from start, and returns a sample for each board that it expanded.
// They are valid until the next call.
func (p *player) play(w *rating.Network, start *grid.Board, width int) []sample {
	p.rater.Forget()
	p.rater.Reset(p.course.judge, w, start, cacheEntries)
	p.samples, p.hashes, p.moves, p.best = p.samples[:0], p.hashes[:0], p.moves[:0], lowest
	p.board = *start
	p.expand(move{}, width)
	for len(p.next) > 0 {
		chosen := p.next
		p.next = make([]move, 0, width+1)
		for _, m := range chosen {
			p.samples[m.parent].load(&p.board)
			p.board.Play(&p.group, m.spot)
			p.expand(m, width)
		}
	}
	p.backUp()
	return p.samples
}

const lowest = -1e9

// tight is the number of minor groups from which down a player may pay to take a lone tile.
const tight = 2

// expand rates every move of the board, which the given move has led to.
func (p *player) expand(from move, width int) {
	b, g, c := &p.board, &p.group, p.course
	s := sampleOf(b)
	s.target = -c.penalty * float32(b.Tiles())
	p.rater.Visit(b)
	try := func(spot grid.Spot, gain float32) {
		s.target = lowest
		m := move{parent: int32(len(p.samples)), spot: spot, gain: gain, score: from.score + gain, rating: c.bonus}
		if g.Size < b.Tiles() {
			m.rating = p.rater.Rate(g)
			m.hash = p.rater.Hash(g)
			p.next = admit(p.next, m, width)
		} else {
			p.best = max(p.best, m.score+c.bonus)
		}
		p.moves = append(p.moves, m)
	}
	minors := 0
	for spot := range b.Groups(g) {
		if g.Role >= grid.Minor {
			minors++
		}
		try(spot, c.gain(g.Size))
	}
	for x := grid.Margin; c.fee > 0 && minors <= tight && x < b.End; x++ {
		for lone := b.Columns[x].Filled() &^ b.Movable(x); lone != 0; lone &= lone - 1 {
			spot := grid.Spot{X: uint8(x), Y: uint8(bits.TrailingZeros64(lone))}
			b.Flood(g, spot)
			try(spot, -c.fee)
		}
	}
	p.best = max(p.best, from.score+s.target)
	p.samples, p.hashes = append(p.samples, s), append(p.hashes, from.hash)
}

// admit puts m in its place among the best, unless a better line reaches the same board.
func admit(best []move, m move, width int) []move {
	at := len(best)
	for at > 0 && best[at-1].score+best[at-1].rating < m.score+m.rating {
		at--
	}
	twin := func(other move) bool { return other.hash == m.hash }
	if at == width || slices.ContainsFunc(best[:at], twin) {
		return best
	}
	best = slices.Insert(slices.DeleteFunc(best, twin), at, m)
	return best[:min(len(best), width)]
}

// hindsight is the share of a move's worth that comes from playing on, not from its rating.
const hindsight = 0.8

// backUp sets each sample's target to the worth of its best move. A move to a
// board that was itself expanded is worth a blend of its rating and its target.
// Of the other moves only the best-rated counts: if any could stand in for one
// that turned out badly, bad news would never travel.
func (p *player) backUp() {
	clear(p.targets)
	moves := p.moves
	for i := len(p.samples) - 1; i >= 0; i-- {
		s, first := &p.samples[i], len(moves)
		var favourite float32 = lowest
		for ; first > 0 && moves[first-1].parent == int32(i); first-- {
			favourite = max(favourite, moves[first-1].gain+moves[first-1].rating)
		}
		for _, m := range moves[first:] {
			worth := m.gain + m.rating
			if target, expanded := p.targets[m.hash]; expanded && m.hash != 0 {
				s.target = max(s.target, worth+hindsight*(target-m.rating))
			} else if worth == favourite {
				s.target = max(s.target, worth)
			}
		}
		moves, p.targets[p.hashes[i]] = moves[:first], s.target
	}
}
