// A beam visits the layers from the most tiles to the fewest, and expands the
// best-rated positions of each. It leaves positions out in three ways:
//
//   - Of equal boards, only the one with the highest score goes on. That loses
//     nothing.
//   - A position goes if it could not beat the best line known even by zapping
//     each colour whole and, unless a colour is down to one tile, clearing the
//     board. That loses no better line. When the aim is only to clear, a
//     colour's last tile is the whole test.
//   - A layer that overflows drops its worst. That may lose anything, so it
//     forfeits the proof: a beam is exhaustive only if no layer overflowed.

package tiles

import (
	"math"
	"math/bits"
	"slices"
	"time"
	"unsafe"

	"xparlor/game/tiles"
)

const (
	clearBonus = 1000

	noScore = math.MinInt32

	// recentLayers is how many layers' boards the trail holds at the least.
	recentLayers = 8
	// cachePerWidth is how many entries the rater's cache has for each
	// position of a layer, and minCache how many for the narrowest beam.
	cachePerWidth, minCache = 48, 1 << 16
	// pollSteps is how many positions are handled between looks at the clock.
	pollSteps = 16
)

// A pass says what a beam is to do.
type pass struct {
	start    *board
	model    *model
	width    int
	clearing bool // whether to stop at the first line that clears
	toBeat   int  // a score that is known to be in reach from the start
	meter    *meter
	finishBy time.Time // unless zero, the beam narrows to end by then
	stopped  func() bool
}

type beam struct {
	pass
	trail  trail
	rater  *rater
	sieve  sieve
	crowd  crowd
	layers []layer
	spare  [][]candidate

	board board
	group group

	best     ending
	steps    int
	mayClear bool // whether a line cleared, or the score bound cut one that might
}

// layerRoom returns how many candidates a layer gathers before it is trimmed.
func layerRoom(width int) int { return 2*width + 8 }

// widest returns the greatest width of a beam from start that fits in memory.
func widest(start *board, memory int) int {
	words, _ := packing(start)
	open := int(slices.Max(start.census[prime:])) + 1 // no move skips more layers
	each := 2*open*int(unsafe.Sizeof(candidate{})) +
		start.tiles()*int(unsafe.Sizeof(root)+unsafe.Sizeof(spot{})) +
		recentLayers*(8*words+int(unsafe.Sizeof(census{}))) +
		cachePerWidth*int(unsafe.Sizeof(weighed{})) +
		8*start.end + 80 // the crowd and the sieve
	return max(1, (memory-minCache*int(unsafe.Sizeof(weighed{})))/each)
}

func newBeam(p pass) *beam {
	tiles := p.start.tiles()
	nodes := p.width*tiles + 1
	b := &beam{
		pass:   p,
		trail:  newTrail(p.start, nodes, min(nodes, max(recentLayers*p.width, 2048))),
		rater:  newRater(p.model, p.start, min(8*nodes, max(cachePerWidth*p.width, minCache))),
		layers: make([]layer, tiles),
		board:  *p.start,
		best:   ending{score: noScore},
	}
	for i := range b.layers {
		b.layers[i].bar = noBar
	}
	return b
}

// run searches, and reports whether it was exhaustive.
func (b *beam) run() bool {
	limit, exhaustive := b.width, true
	b.expand(b.trail.add(root, spot{}, &b.board), 0, 0)
	for left := len(b.layers) - 1; left > 0; left-- {
		l := &b.layers[left]
		if len(l.candidates) == 0 {
			continue
		}
		began := time.Now()
		b.width = min(limit, b.meter.affords(left, b.finishBy))
		b.sieve.trim(l, b.width)
		exhaustive = exhaustive && l.bar == noBar
		if !b.advance(l.candidates, left) {
			return false
		}
		b.meter.note(len(l.candidates), left, time.Since(began))
		b.spare, l.candidates = append(b.spare, l.candidates[:0]), nil
	}
	return exhaustive
}

// advance builds and expands the chosen of a layer, unless it is time to stop.
func (b *beam) advance(chosen []candidate, left int) bool {
	first := b.trail.next()
	b.crowd.reset(len(chosen))
	for _, c := range chosen {
		if b.due() {
			return false
		}
		b.trail.load(&b.board, &b.group, c.parent)
		b.board.link(int(c.move.x), int(c.reach)+1)
		b.board.flood(&b.group, c.move)
		b.board.zap(&b.group)
		b.trail.add(c.parent, c.move, &b.board)
		b.crowd.add(&b.board)
	}
	weight := b.model.crowded.at(left)
	for i, commonness := range b.crowd.commonness() {
		if b.due() {
			return false
		}
		b.trail.load(&b.board, &b.group, first+node(i))
		b.expand(first+node(i), int(chosen[i].score), weight*commonness)
	}
	return true
}

// due counts a step, and now and then looks whether it is time to stop.
func (b *beam) due() bool {
	b.steps++
	return b.steps%pollSteps == 0 && (b.stopped() || b.clearing && b.best.clears)
}

// expand offers every move of the board, which is node n, to its layer, with a
// bias added to its rating.
func (b *beam) expand(n node, score int, bias float32) {
	at, g := &b.board, &b.group
	at.link(margin, at.end)
	b.rater.visit(at)
	promise, doomed := 0, false
	for _, count := range at.census[prime : b.rater.last+1] {
		promise += promised(int(count))
		doomed = doomed || count == 1
	}
	var taken [slots]uint64
	stuck := true
	for x := margin; x < at.end; x++ {
		for free := at.movable(x) &^ taken[x]; free != 0; free &^= taken[x] {
			stuck = false
			move := spot{uint8(x), uint8(bits.TrailingZeros64(free))}
			at.flood(g, move)
			for i := x; i <= g.last; i++ {
				taken[i%slots] |= g.rows[i%slots]
			}
			score, left, count := score+tiles.Worth(g.size), at.tiles()-g.size, int(at.census[g.role])
			if left == 0 {
				b.mayClear = true
				b.finish(n, score+clearBonus, move)
				continue
			}
			if b.hopeless(score+promise-promised(count)+promised(count-g.size), doomed || count-g.size == 1) {
				continue
			}
			l := &b.layers[left]
			if rating := b.rater.rate(g, score) + bias; rating > l.bar {
				b.offer(l, candidate{b.rater.hash(g), rating, int32(score), n, move, uint8(g.last)})
			}
		}
	}
	if stuck {
		b.finish(n, score-at.tiles())
	}
}

// hopeless reports whether to drop a position whose zaps can bring the score to
// no more than ceiling.
func (b *beam) hopeless(ceiling int, doomed bool) bool {
	switch {
	case b.clearing:
		return doomed
	case doomed:
		return ceiling-1 <= b.toBeat
	case ceiling+clearBonus <= b.toBeat:
		b.mayClear = true
		return true
	}
	return false
}

func (b *beam) offer(l *layer, c candidate) {
	if last := len(b.spare) - 1; l.candidates == nil && last >= 0 {
		l.candidates, b.spare = b.spare[last], b.spare[:last]
	}
	room := layerRoom(b.width)
	if n := len(l.candidates); n == cap(l.candidates) { // append would overshoot the room
		l.candidates = append(make([]candidate, 0, max(n+1, min(4*n+16, room))), l.candidates...)
	}
	if l.candidates = append(l.candidates, c); len(l.candidates) >= room {
		b.sieve.trim(l, b.width)
	}
}

// finish notes a game that ends at node n, or with a move from it that clears.
func (b *beam) finish(n node, score int, clearing ...spot) {
	e := ending{score: score, clears: len(clearing) > 0}
	if !e.beats(b.best, b.clearing) {
		return
	}
	e.moves = slices.Concat(b.trail.line(n), clearing)
	b.best, b.toBeat = e, max(b.toBeat, score)
}
