// Package beam searches an X-Tiles board once, at a given width.
//
// Positions are sorted into layers by the number of tiles left, so that equal
// boards meet. A beam visits the layers from the most tiles to the fewest, and
// expands the best of each. "Best" is the score, plus a network's rating of what is
// to come and a share of the groups that stand ready, less a penalty for being like the
// positions before it. It leaves positions out in three ways:
//
//   - Of equal boards, only the one with the highest score goes on. That loses
//     nothing.
//   - A position goes if it could not beat the best line known even by zapping
//     each colour whole and, unless a colour is down to one tile, clearing the
//     board. That loses no better line. When the aim is only to clear, a
//     colour's last tile is the whole test.
//   - A layer that overflows drops its worst. That may lose anything, so it
//     forfeits the proof: a beam is exhaustive only if no layer overflowed.
//
// A beam works in integers and keeps nothing from another, so its outcome depends on
// its [Pass] alone, unless it is stopped.
package beam

import (
	"slices"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// endgame is the number of tiles below which the penalty fades, as ratings draw together.
	endgame = 100
	// pollSteps is how many positions are handled between asking whether to stop.
	pollSteps = 16
)

type beam struct {
	Pass
	stopped  func() bool
	clearing bool // whether points count for nothing, and the first clear ends the search
	trail    trail
	layers   []layer
	spare    [][]candidate

	board   grid.Board
	group   grid.Group
	groups  []grid.Group
	lookups []lookup // for each of the groups

	rater     rating.Rater
	estimates estimates
	trimmer   trimmer
	columns   columnCounts
	penalty   rating.Rating             // in the layer being expanded
	standing  [grid.Roles]rating.Rating // for each point that a group would score

	best     Line
	work     Work
	steps    int
	mayClear bool // whether a line cleared, or the score bound cut one that might
}

func newBeam(p Pass, stopped func() bool) *beam {
	b := &beam{
		Pass:      p,
		stopped:   stopped,
		clearing:  p.Model == rating.Clearing,
		trail:     newTrail(p.Start, p.nodes(), p.recentBoards()),
		layers:    make([]layer, p.Start.Tiles()),
		board:     *p.Start,
		best:      Line{Score: NoScore},
		estimates: newEstimates(p.nodes()),
		columns:   columnCounts{guide: p.Guide, counts: make([]int32, p.countedColumns())},
		work:      setupWork,
	}
	b.rater.Reset(p.Model, p.Model.Network(), p.Adjustment, p.Start, p.cachedTerms())
	for r := range b.standing {
		b.standing[r] = rating.Times(b.counted(1), p.Model.Standing(grid.Role(r), p.Start.Tiles()))
	}
	for i := range b.layers {
		b.layers[i].bar = noBar
	}
	return b
}

// run searches, and reports whether it was exhaustive.
func (b *beam) run() bool {
	exhaustive := true
	b.expand(b.trail.add(root, grid.Spot{}, &b.board), 0, 0)
	for left := len(b.layers) - 1; left > 0; left-- {
		l := &b.layers[left]
		if len(l.candidates) == 0 {
			continue
		}
		b.trimmer.trim(l, b.Width)
		exhaustive = exhaustive && l.bar == noBar
		if !b.advance(l.candidates, left) {
			return false
		}
		b.work += Work(len(l.candidates)) * positionWork(left)
		b.spare, l.candidates = append(b.spare, l.candidates[:0]), nil
	}
	return exhaustive
}

// advance builds and expands the positions that a layer has kept, unless it is time to stop.
func (b *beam) advance(chosen []candidate, left int) bool {
	first := b.trail.next()
	b.columns.nextLayer(len(chosen))
	for _, c := range chosen {
		if b.mustStop() {
			return false
		}
		b.trail.load(&b.board, &b.group, c.parent)
		b.board.Link(int(c.move.X), int(c.reach)+1)
		b.board.Flood(&b.group, c.move)
		b.board.Zap(&b.group)
		b.trail.add(c.parent, c.move, &b.board)
		b.columns.add(&b.board)
	}
	b.penalty = b.Penalty * rating.Rating(min(left, endgame)) / endgame
	for i, common := range b.columns.ofBoards() {
		if b.mustStop() {
			return false
		}
		b.trail.load(&b.board, &b.group, first+node(i))
		b.expand(first+node(i), int(chosen[i].score), -b.price(common))
	}
	return true
}

// mustStop counts a step, and now and then looks whether it is time to stop.
func (b *beam) mustStop() bool {
	b.steps++
	return b.steps%pollSteps == 0 && (b.stopped() || b.clearing && b.best.Clears)
}

// expand offers every move of the board, which is node n, to its layer, with a
// bias added to its rating.
func (b *beam) expand(n node, score int, bias rating.Rating) {
	at := &b.board
	b.groups, b.lookups = at.Groups(b.groups), b.lookups[:0]
	if len(b.groups) == 0 {
		b.finish(n, score-at.Tiles())
		return
	}
	base, own := bias+b.counted(score), b.rater.Visit(at)
	most, doomed := 0, false
	for _, count := range at.Census[grid.Prime:] {
		most += rating.MostPoints(int(count))
		doomed = doomed || count == 1
	}
	for i := range b.groups { // in a loop of their own, the waits for memory overlap
		g := &b.groups[i]
		base += b.standing[g.Role] * rating.Rating(tiles.Worth(g.Size))
		b.lookups = append(b.lookups, b.estimates.lookUp(b.rater.Surroundings(g), g.Spot.Y, at.Tiles()-g.Size))
	}
	for i := range b.groups {
		g, estimate := &b.groups[i], &b.lookups[i]
		worth, left, count := tiles.Worth(g.Size), at.Tiles()-g.Size, int(at.Census[g.Role])
		if left == 0 {
			b.mayClear = true
			b.finish(n, score+worth+tiles.ClearBonus, g.Spot)
			continue
		}
		if b.hopeless(score+worth+most-rating.MostPoints(count)+rating.MostPoints(count-g.Size), doomed || count-g.Size == 1) {
			continue
		}
		l := &b.layers[left]
		if estimate.known() && base+own+estimate.utmost(b.Penalty) < l.bar {
			continue
		}
		after := b.counted(worth) - b.standing[g.Role]*rating.Rating(worth) + b.rater.Rate(g)
		replaced, made := b.rater.Changed(g)
		after -= b.price(b.columns.ofMove(replaced, made))
		b.estimates.note(estimate, after-own)
		if base+after > l.bar {
			b.columns.expect(made)
			b.offer(l, candidate{b.rater.Hash(g), base + after, int32(score + worth), n, g.Spot, uint8(g.Last)})
		}
	}
}

// price returns what a commonness takes off a rating.
func (b *beam) price(c commonness) rating.Rating { return b.penalty * rating.Rating(c) / doubling }

// counted returns what some points add to a rating.
func (b *beam) counted(points int) rating.Rating {
	if b.clearing {
		return 0
	}
	return rating.Rating(points) * rating.Point
}

// hopeless reports whether to drop a position whose zaps can bring the score to
// no more than ceiling.
func (b *beam) hopeless(ceiling int, doomed bool) bool {
	switch {
	case b.clearing:
		return doomed
	case doomed:
		return ceiling-1 <= b.ToBeat
	case ceiling+tiles.ClearBonus <= b.ToBeat:
		b.mayClear = true
		return true
	}
	return false
}

func (b *beam) offer(l *layer, c candidate) {
	if last := len(b.spare) - 1; l.candidates == nil && last >= 0 {
		l.candidates, b.spare = b.spare[last], b.spare[:last]
	}
	room := layerRoom(b.Width)
	if n := len(l.candidates); n == cap(l.candidates) { // append would overshoot the room
		l.candidates = append(make([]candidate, 0, max(n+1, min(4*n+16, room))), l.candidates...)
	}
	l.candidates = append(l.candidates, c)
	if len(l.candidates) >= room {
		b.trimmer.trim(l, b.Width)
	}
}

// finish notes a game that ends at node n, or with a move from it that clears.
func (b *beam) finish(n node, score int, clearing ...grid.Spot) {
	e := Line{Score: score, Clears: len(clearing) > 0}
	if !e.Beats(b.best, b.clearing) {
		return
	}
	e.Moves = slices.Concat(b.trail.line(n), clearing)
	b.best, b.ToBeat = e, max(b.ToBeat, score)
}
