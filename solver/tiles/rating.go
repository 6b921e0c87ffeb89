// A rating says how likely a position is to lie on the best line, among those
// with as many tiles left. It is a weighted sum of features.
//
// A move changes the shapes of only a few columns, and the positions of a beam
// share most of theirs. So the shapes of each three columns are weighed once,
// for all stages together, and then looked up.

package tiles

import (
	"math"
	"math/bits"
)

// paired holds two stages' weights in each word, to halve the multiplying.
type paired struct{ late, early int64 }

func pair(s staged) paired {
	return paired{int64(s[0]) + int64(s[1])<<32, int64(s[2]) + int64(s[3])<<32}
}

func (p paired) plus(n int32, q paired) paired {
	return paired{p.late + int64(n)*q.late, p.early + int64(n)*q.early}
}

// weighed is the cached weight of the shapes of one column between two others.
type weighed struct {
	key    uint64
	weight staged
}

// A rater rates the positions that follow from one start.
type rater struct {
	shapeWeights shapes[paired]
	pointWeight  [stages]float32
	tallyWeights [roles][][stages]float32 // by role and count
	blends       []blend                  // by tiles left
	last         role
	cache        []weighed
	cacheShift   uint

	// The position whose moves are being rated.
	board  *board
	keys   [slots]uint64
	prefix [slots]uint64        // the hash of the columns to the left
	before [slots][stages]int32 // their weight
	base   [stages]float32

	// The columns that the last move rated has changed. Their keys have those of
	// the margin's columns on each side.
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

// newRater returns a rater whose cache has at most the given number of entries.
func newRater(m *model, start *board, entries int) *rater {
	order := bits.Len(uint(entries)) - 1
	r := &rater{cache: make([]weighed, 1<<order), cacheShift: uint(64 - order)}
	unit := pointUnit(&start.census)
	for stage := range stages {
		r.pointWeight[stage] = float32(m.ceiling[stage]) / coarseness / unit
	}
	for i, weights := range m.shapes.color {
		for kind, weight := range weights {
			r.shapeWeights.color[i][kind] = pair(weight)
		}
	}
	for i, weight := range m.shapes.column {
		r.shapeWeights.column[i] = pair(weight)
	}
	for role := prime; role < roles; role++ {
		if start.census[role] > 0 {
			r.last = role
		}
		r.tallyWeights[role] = make([][stages]float32, start.census[role]+1)
		for n := range r.tallyWeights[role] {
			sum, counts := &r.tallyWeights[role][n], countTallies(n, unit)
			for stage := range stages {
				sum[stage] = counts[promise] * float32(m.ceiling[stage])
				for i, count := range counts {
					sum[stage] += count * float32(m.tallies[i][role.kind()][stage])
				}
				sum[stage] /= coarseness
			}
		}
	}
	r.blends = make([]blend, start.tiles())
	for tiles := range r.blends {
		r.blends[tiles] = blendAt(tiles)
	}
	return r
}

// lookUp returns the cache's entry for three columns, and whether it was theirs
// already. If not, the caller must set its weight.
func (r *rater) lookUp(left, middle, right uint64) (*weighed, bool) {
	key := bits.RotateLeft64(left, 21) + middle + 5*right
	entry := &r.cache[key>>(r.cacheShift%64)]
	if entry.key == key {
		return entry, true
	}
	entry.key = key
	return entry, false
}

// weigh returns the weight of the shapes of the middle column.
func (r *rater) weigh(left, middle, right *column) staged {
	if middle.filled() == 0 {
		return staged{}
	}
	var counts shapes[int32]
	countShapes(&counts, *left, *middle, *right, r.last)
	var sum paired
	for i := range counts.color {
		n, w := &counts.color[i], &r.shapeWeights.color[i]
		sum = sum.plus(n[0], w[0]).plus(n[1], w[1]).plus(n[2], w[2])
	}
	for i := range counts.column {
		sum = sum.plus(counts.column[i], r.shapeWeights.column[i])
	}
	narrow := func(sum int64) int16 { return int16(min(max(int32(sum)/coarseness, math.MinInt16), math.MaxInt16)) }
	return staged{narrow(sum.late), narrow(sum.late >> 32), narrow(sum.early), narrow(sum.early >> 32)}
}

// visit prepares to rate the moves of b.
func (r *rater) visit(b *board) {
	r.board = b
	for x := margin; x < b.end; x++ {
		r.keys[x] = b.columns[x].key()
	}
	r.keys[b.end], r.keys[b.end+1] = 0, 0
	var w0, w1, w2, w3 int32
	for x := margin; x < b.end; x++ {
		entry, known := r.lookUp(r.keys[x-1], r.keys[x], r.keys[x+1])
		if !known {
			entry.weight = r.weigh(&b.columns[x-1], &b.columns[x], &b.columns[x+1])
		}
		w, sum := &entry.weight, &r.before[x+1]
		w0, w1, w2, w3 = w0+int32(w[0]), w1+int32(w[1]), w2+int32(w[2]), w3+int32(w[3])
		sum[0], sum[1], sum[2], sum[3] = w0, w1, w2, w3
		r.prefix[x+1] = r.prefix[x]*hashBase + r.keys[x]
	}
	r.before[b.end+1] = r.before[b.end]
	s0, s1, s2, s3 := float32(w0), float32(w1), float32(w2), float32(w3)
	for role := prime; role <= r.last; role++ {
		w := &r.tallyWeights[role][b.census[role]]
		s0, s1, s2, s3 = s0+w[0], s1+w[1], s2+w[2], s3+w[3]
	}
	r.base = [stages]float32{s0, s1, s2, s3}
}

// rate returns the rating after zapping g, which brings the score to that given.
func (r *rater) rate(g *group, score int) float32 {
	b, keys := r.board, &r.windowKeys
	first, last := uint(g.first), uint(g.last)
	keys[0], keys[1] = r.keys[(first-2)%slots], r.keys[(first-1)%slots]
	end := uint(margin)
	for x := first; x <= last; x++ {
		c := b.columns[x%slots].without(g.rows[x%slots])
		r.window[end%slots], keys[end%slots] = c, c.key()
		end += uint(some(c.filled()))
	}
	keys[end%slots], keys[(end+1)%slots] = r.keys[(last+1)%slots], r.keys[(last+2)%slots]
	r.windowEnd = int(end)

	blend := r.blends[b.tiles()-g.size]
	late, early := uint(blend.stage)%stages, uint(blend.stage+1)%stages
	from, to := &r.before[(first-1)%slots], &r.before[(last+2)%slots]
	lateChange, earlyChange := from[late]-to[late], from[early]-to[early]
	for x := uint(1); x <= end; x++ {
		entry, known := r.lookUp(keys[(x-1)%slots], keys[x%slots], keys[(x+1)%slots])
		if !known {
			entry.weight = r.weigh(r.inWindow(g, x-1), r.inWindow(g, x), r.inWindow(g, x+1))
		}
		lateChange, earlyChange = lateChange+int32(entry.weight[late]), earlyChange+int32(entry.weight[early])
	}
	n, weights, points := int(b.census[g.role]), r.tallyWeights[g.role], float32(score)
	was, is := &weights[n], &weights[n-g.size]
	lateRating := r.base[late] + float32(lateChange) + is[late] - was[late] + points*r.pointWeight[late]
	earlyRating := r.base[early] + float32(earlyChange) + is[early] - was[early] + points*r.pointWeight[early]
	return lateRating + blend.next*(earlyRating-lateRating)
}

// inWindow returns column x of the window, whose margins are still on the board.
func (r *rater) inWindow(g *group, x uint) *column {
	switch x := int(x); {
	case x < margin:
		return &r.board.columns[g.first-margin+x]
	case x >= r.windowEnd:
		return &r.board.columns[g.last+1+x-r.windowEnd]
	default:
		return &r.window[x]
	}
}

// A board's hash is the polynomial in hashBase that has its columns' keys for
// coefficients, so the columns that a move leaves alone cost nothing.
const hashBase = 0x9e3779b97f4a7c15

var hashPowers = func() (powers [slots]uint64) {
	powers[0] = 1
	for i := 1; i < slots; i++ {
		powers[i] = powers[i-1] * hashBase
	}
	return powers
}()

// hash returns the hash of the board after g, which must be the last group rated.
func (r *rater) hash(g *group) uint64 {
	h, end := r.prefix[g.first], r.board.end
	for _, key := range r.windowKeys[margin:r.windowEnd] {
		h = h*hashBase + key
	}
	return (h-r.prefix[g.last+1])*hashPowers[end-g.last-1] + r.prefix[end]
}
