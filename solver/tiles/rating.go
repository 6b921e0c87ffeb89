// A rating says how likely a position is to lie on the best line, among those
// with as many tiles left. It is a weighted sum of features. Each weight is
// given for four stages of the game and blended between them.
//
// A move changes the shapes of only a few columns, and the positions of a beam
// share most of theirs. So the shapes of each three columns are weighed once,
// for all stages together, and then looked up.

package tiles

import "math/bits"

const stages = 4

// stageTiles is the number of tiles left at each stage.
var stageTiles = [stages]int{0, 50, 120, 220}

// A model holds each feature's weight at each stage.
type model [features][stages]int16

// lanes holds a signed 16-bit number for each stage, so that one addition or
// multiplication serves all of them. A lane borrows from the next when negative.
type lanes uint64

func (l lanes) at(stage int) float32 {
	const bias = 0x8000_8000_8000_8000
	return float32(int(uint16((l+bias)>>(16*stage%64))) - 0x8000)
}

// A blend places a number of tiles between a stage and the next.
type blend struct {
	stage int
	next  float32 // the share of the next stage
}

func blendAt(tiles int) blend {
	stage := 0
	for stage < stages-2 && tiles > stageTiles[stage+1] {
		stage++
	}
	return blend{stage, min(1, float32(tiles-stageTiles[stage])/float32(stageTiles[stage+1]-stageTiles[stage]))}
}

type weighed struct {
	key    uint64
	weight lanes
}

// A rater rates the positions that follow from one start.
type rater struct {
	shapeWeights [shapes]lanes
	pointWeight  [stages]float32
	tallyWeights [roles][][stages]float32 // by role and count
	blends       []blend                  // by tiles left
	last         role
	cache        []weighed
	cacheShift   uint

	// The position whose moves are being rated.
	board  *board
	keys   [slots]uint64
	before [slots]lanes // the weight of the columns to the left
	base   [stages]float32

	// The columns that the last move rated has changed, with a margin each side.
	window     [slots]column
	windowKeys [slots]uint64
	windowEnd  int
}

// pointUnit scales points so that one model suits boards of all sizes: a tile
// of the commonest colour is always worth about the same number of units.
func pointUnit(c *census) float32 {
	var most int16
	for _, n := range c[prime:] {
		most = max(most, n)
	}
	return float32(most + 10)
}

// newRater returns a rater whose cache has at least the given number of entries.
func newRater(m *model, start *board, entries int) *rater {
	order := bits.Len(uint(entries - 1))
	r := &rater{cache: make([]weighed, 1<<order), cacheShift: uint(64 - order)}
	unit := pointUnit(&start.census)
	for stage := range stages {
		r.pointWeight[stage] = float32(m[ceiling][stage]) / unit
		for i := range shapes {
			r.shapeWeights[i] += lanes(m[i][stage]) << (16 * stage)
		}
	}
	for role := prime; role < roles; role++ {
		if start.census[role] > 0 {
			r.last = role
		}
		r.tallyWeights[role] = make([][stages]float32, start.census[role]+1)
		for n := range r.tallyWeights[role] {
			sum, counts := &r.tallyWeights[role][n], countTallies(n, unit)
			for stage := range stages {
				sum[stage] = counts[promise] * float32(m[ceiling][stage])
				for i, count := range counts {
					sum[stage] += count * float32(m[firstTally+role.kind()*tallies+i][stage])
				}
			}
		}
	}
	r.blends = make([]blend, start.tiles())
	for tiles := range r.blends {
		r.blends[tiles] = blendAt(tiles)
	}
	return r
}

// weigh returns the weight of the shapes of column x.
func (r *rater) weigh(columns *[slots]column, keys *[slots]uint64, x uint) lanes {
	key := bits.RotateLeft64(keys[(x-1)%slots], 21) + keys[x%slots] + 5*keys[(x+1)%slots]
	entry := &r.cache[key>>(r.cacheShift%64)]
	if entry.key != key {
		*entry = weighed{key, r.weighAfresh(columns, x)}
	}
	return entry.weight
}

func (r *rater) weighAfresh(columns *[slots]column, x uint) (sum lanes) {
	if columns[x].filled() == 0 {
		return 0
	}
	var counts [shapes]int32
	countShapes(&counts, columns[x-1], columns[x], columns[x+1], r.last)
	for i := range counts {
		sum += lanes(counts[i]) * r.shapeWeights[i]
	}
	return sum
}

// visit prepares to rate the moves of b.
func (r *rater) visit(b *board) {
	r.board = b
	for x := margin; x < b.end; x++ {
		r.keys[x] = b.columns[x].key()
	}
	clear(r.keys[b.end:][:margin])
	var s0, s1, s2, s3 float32
	for x := margin; x < b.end; x++ {
		w := r.weigh(&b.columns, &r.keys, uint(x))
		r.before[x+1] = r.before[x] + w
		s0, s1, s2, s3 = s0+w.at(0), s1+w.at(1), s2+w.at(2), s3+w.at(3)
	}
	r.before[b.end+1] = r.before[b.end]
	for role := prime; role <= r.last; role++ {
		w := &r.tallyWeights[role][b.census[role]]
		s0, s1, s2, s3 = s0+w[0], s1+w[1], s2+w[2], s3+w[3]
	}
	r.base = [stages]float32{s0, s1, s2, s3}
}

// rate returns the rating after zapping g, which brings the score to that given.
func (r *rater) rate(g *group, score int) float32 {
	b, end := r.board, uint(0)
	keep := func(x uint) {
		r.window[end%slots], r.windowKeys[end%slots] = b.columns[x%slots], r.keys[x%slots]
		end++
	}
	first, last := uint(g.first), uint(g.last)
	keep(first - 2)
	keep(first - 1)
	for x := first; x <= last; x++ {
		c := b.columns[x%slots].without(g.rows[x%slots])
		r.window[end%slots], r.windowKeys[end%slots] = c, c.key()
		end += uint(some(c.filled()))
	}
	keep(last + 1)
	keep(last + 2)
	r.windowEnd = int(end)

	change := r.before[(first-1)%slots] - r.before[(last+2)%slots]
	for x := uint(1); x < end-1; x++ {
		change += r.weigh(&r.window, &r.windowKeys, x)
	}
	n, weights := int(b.census[g.role]), r.tallyWeights[g.role]
	was, is := &weights[n], &weights[n-g.size]
	blend := r.blends[b.tiles()-g.size]
	at := func(stage int) float32 {
		stage &= stages - 1
		return r.base[stage] + change.at(stage) + is[stage] - was[stage] + float32(score)*r.pointWeight[stage]
	}
	low := at(blend.stage)
	return low + blend.next*(at(blend.stage+1)-low)
}

// hash returns the hash of the board after g, which must be the last group rated.
func (r *rater) hash(g *group) (h uint64) {
	fold := func(keys []uint64) {
		for _, key := range keys {
			h = (bits.RotateLeft64(h, 29) + key) * 0x9e3779b97f4a7c15
		}
	}
	fold(r.keys[margin:g.first])
	fold(r.windowKeys[margin : r.windowEnd-margin])
	fold(r.keys[g.last+1 : r.board.end])
	return h
}
