// Features are the things that a rating counts. Most are shapes, which are seen
// in one column and its two neighbours; the rest depend only on how many tiles
// a colour has left.

package tiles

import "math/bits"

// Shapes that are counted for the prime, the second and the minor colours apart.
const (
	stacked      = iota // tiles under one of their colour
	abreast             // tiles beside one, for each side
	diagonal            // tiles that touch one only at a corner, for each corner
	knight              // tiles two rows from one in the next column, and no nearer
	gapped              // tiles that one other tile parts from one above
	wideGapped          // tiles that two others part from one above
	squared             // the lower tiles of two-by-two blocks
	chained             // tiles joined both upright and sideways
	bridging            // tiles joined to both sides
	single              // tiles in no group
	singleFar           // singles that no drop of one row, anywhere, would join
	singleRemote        // singles that no drop of two rows would join
	singleLow           // singles in the bottom row
	singleTop           // singles on top of their column
	stranded            // a colour's only tile in the three columns
	unshared            // colours of the column that neither neighbour has
	oneSided            // colours of the column that just one neighbour has
	present             // colours of the column
	solitary            // colours with just one tile in the column
	crowding            // pairs of one colour anywhere in the column, in fours
	flanking            // pairs of one colour in this column and the next, in eights
	altitude            // the sum of the tiles' rows, in fours
	singleHeight        // the sum of the singles' rows, in fours
	grounded            // tiles in the bottom row
	exposed             // tiles on top of their column
	outermost           // tiles in the first or last column
	outerSingle         // singles in the first or last column
	cleft               // colours that both neighbours have, and the column lacks
	unmatched           // runs that no run of the next column can ever join, for each side
	splitStack          // tiles that only prime tiles part from one above
	overPrime           // tiles that lie right on a prime tile
	underPrime          // tiles below the column's highest prime tile
	colorShapes
)

// Shapes of the column as a whole.
const (
	standing = 3*colorShapes + iota // the column itself
	tall                            // the square of its height, in eights
	step                            // its differences in height from its neighbours
	stump                           // whether it has one or two tiles
	frozen                          // whether it has no tile in a group
	shapes
)

// Features of a colour's count, again for the three kinds of colour apart.
const (
	promise = iota // the worth of zapping all its tiles at once, in units
	amount         // its tiles
	alive          // whether it has any
	lastOne        // whether it has just one, which forbids clearing
	lastFew        // whether it has two or three, which must go in one zap
	tallies
)

// The index of each group of features in a model.
const (
	firstTally = shapes
	ceiling    = firstTally + 3*tallies // the score plus every colour's promise, in units
	features   = ceiling + 1
)

// kind returns 0, 1 or 2 for the prime, the second and the minor colours.
func (r role) kind() int { return int(min(r, minor) - prime) }

func count(rows uint64) int32 { return int32(bits.OnesCount64(rows)) }

// some returns 1 if a mask of rows has any, and otherwise 0.
func some(rows uint64) int32 { return int32(-rows >> 63) }

func rowSum(rows uint64) int32 {
	return count(rows&0xaaaaaaaaaaaaaaaa) + 2*count(rows&0xcccccccccccccccc) + 4*count(rows&0xf0f0f0f0f0f0f0f0) +
		8*count(rows&0xff00ff00ff00ff00) + 16*count(rows&0xffff0000ffff0000) + 32*count(rows>>32)
}

// countShapes adds the shapes of the middle column to n. No role is above last.
func countShapes(n *[shapes]int32, left, middle, right column, last role) {
	filled := middle.filled()
	top := filled &^ (filled >> 1)
	outer := 1 - some(left.filled())&some(right.filled())
	primes := ^middle.differs(solid(prime))
	belowPrime := uint64(1) << bits.Len64(primes) >> 1
	belowPrime -= uint64(some(belowPrime))
	var singles uint64
	for r := prime; r <= last; r++ {
		s := solid(r)
		l, m, r2 := ^left.differs(s), ^middle.differs(s), ^right.differs(s)
		k := (*[colorShapes]int32)(n[r.kind()*colorShapes:])
		if m == 0 {
			k[cleft] += some(l) & some(r2)
			continue
		}
		sides, upright := l|r2, m<<1|m>>1
		nearLeft, nearRight := l|l<<1|l>>1, r2|r2<<1|r2>>1
		lone := m &^ (sides | upright)
		far := lone &^ (nearLeft | nearRight | m<<2 | m>>2)
		pairs, tiles := m&(m>>1), count(m)
		runs := m &^ (m << 1)
		singles |= lone

		k[stacked] += count(pairs)
		k[abreast] += count(m&l) + count(m&r2)
		k[diagonal] += count(m&^l&((l&^m)<<1|(l&^m)>>1)) + count(m&^r2&((r2&^m)<<1|(r2&^m)>>1))
		k[knight] += count(m&^nearLeft&(l<<2|l>>2)) + count(m&^nearRight&(r2<<2|r2>>2))
		k[gapped] += count(m & (m >> 2) &^ (m >> 1))
		k[wideGapped] += count(m & (m >> 3) &^ (m>>1 | m>>2))
		k[squared] += count(pairs&l&(l>>1)) + count(pairs&r2&(r2>>1))
		k[chained] += count(m & sides & upright)
		k[bridging] += count(m & l & r2)
		k[single] += count(lone)
		k[singleFar] += count(far)
		k[singleRemote] += count(far &^ (sides<<2 | sides>>2 | m<<3 | m>>3))
		k[singleLow] += int32(lone & 1)
		k[singleTop] += some(lone & top)
		k[stranded] += 1 - some(sides|m&(m-1))
		k[unshared] += 1 - some(sides)
		k[oneSided] += some(l) ^ some(r2)
		k[present]++
		k[solitary] += 1 - some(m&(m-1))
		k[crowding] += tiles * tiles / 4
		k[flanking] += tiles * (count(l) + count(r2)) / 8
		k[altitude] += rowSum(m) / 4
		k[singleHeight] += rowSum(lone) / 4
		k[grounded] += int32(m & 1)
		k[exposed] += some(m & top)
		k[outermost] += outer * tiles
		k[outerSingle] += outer * count(lone)
		k[unmatched] += max(count(runs)-count(l&^(l<<1)), 0) + max(count(runs)-count(r2&^(r2<<1)), 0)
		k[splitStack] += count((primes + m<<1&primes) &^ primes & m)
		k[overPrime] += count(m & (primes << 1))
		k[underPrime] += count(m & belowPrime)
	}
	height := count(filled)
	n[standing]++
	n[tall] += height * height / 8
	n[step] += count(filled^left.filled()) + count(filled^right.filled())
	n[stump] += 1 - some(filled>>2)
	n[frozen] += 1 - some(filled&^singles)
}

// promised returns the most that n tiles of one colour can score.
func promised(n int) int {
	n = max(n-2, 0)
	return n * n
}

// countTallies returns the features of a colour with n tiles left.
func countTallies(n int, unit float32) (t [tallies]float32) {
	t[promise], t[amount] = float32(promised(n))/unit, float32(n)
	if n > 0 {
		t[alive] = 1
	}
	switch n {
	case 1:
		t[lastOne] = 1
	case 2, 3:
		t[lastFew] = 1
	}
	return t
}
