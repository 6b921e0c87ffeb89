// Features are the things that a rating counts. Most are shapes, which are seen
// in one column and its two neighbours; the rest depend only on how many tiles
// a colour has left.

package tiles

import "math/bits"

// Shapes that are counted for the prime, the second and the minor colours apart.
// A run is tiles of one colour that lie right on one another.
const (
	stacked        = iota // tiles under one of their colour
	abreast               // tiles beside one, for each side
	diagonal              // tiles that touch one only at a corner, for each corner
	knight                // tiles two rows from one in the next column, and no nearer
	gapped                // tiles that one other tile parts from one above
	wideGapped            // tiles that two others part from one above
	squared               // the lower tiles of two-by-two blocks
	chained               // tiles joined both upright and sideways
	bridging              // tiles joined to both sides
	single                // tiles in no group
	singleFar             // singles that no drop of one row, anywhere, would join
	singleRemote          // singles that no drop of two rows would join
	singleLow             // singles in the bottom row
	singleTop             // singles on top of their column
	stranded              // a colour's only tile in the three columns
	unshared              // colours of the column that neither neighbour has
	oneSided              // colours of the column that just one neighbour has
	present               // colours of the column
	solitary              // colours with just one tile in the column
	crowding              // pairs of one colour anywhere in the column, in fours
	flanking              // pairs of one colour in this column and the next, in eights
	altitude              // the sum of the tiles' rows, in fours
	singleHeight          // the sum of the singles' rows, in fours
	grounded              // tiles in the bottom row
	exposed               // tiles on top of their column
	outermost             // tiles in the first or last column
	outerSingle           // singles in the first or last column
	cleft                 // colours that both neighbours have, and the column lacks
	unmatched             // runs that no run of the next column can ever join, for each side
	splitStack            // tiles that only prime tiles part from one above
	overPrime             // tiles that lie right on a prime tile
	underPrime            // tiles below the column's highest prime tile
	gappedLoosely         // gapped tiles whose gap is in a group
	dropping              // tiles one row above a match in the next column, and over a group
	singlePinned          // singles with no group below them
	singleUnshared        // singles whose colour neither neighbour has
	singleSolitary        // singles that are their colour's only tile in the column
	touching              // neighbours that the column's tiles of a colour touch
	colorShapes
)

// Shapes of the column as a whole.
const (
	standing       = iota // the column itself
	tall                  // the square of its height, in eights
	step                  // its differences in height from its neighbours
	stump                 // whether it has one or two tiles
	frozen                // whether it has no group but prime ones
	primeDistance         // the rows between its prime tiles and the nearest in each neighbour
	primeOffset           // the rows between its lowest prime tile and each neighbour's
	primeRuns             // the square of its number of prime runs
	primeIsles            // prime runs that touch no other
	primeIsleTiles        // the tiles of those
	barren                // its tiles, if none is prime
	barrenSingles         // its singles, if no tile is prime
	barrenGap             // its tiles, if none is prime and both neighbours have some
	plinth                // tiles below the lowest prime tile
	plinthSingles         // singles there
	wedgedSingles         // singles between prime tiles
	spendable             // the square of its number of other tiles, in fours
	spendableStep         // its differences in that number from its neighbours
	columnShapes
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

// kinds is the number of kinds of colour: prime, second and minor.
const kinds = 3

// shapes holds a value for each shape.
type shapes[T any] struct {
	color  [colorShapes][kinds]T
	column [columnShapes]T
}

// kind returns 0, 1 or 2 for the prime, the second and the minor colours.
func (r role) kind() uint8 { return min(uint8(r-prime), kinds-1) }

func count(rows uint64) int32 { return int32(bits.OnesCount64(rows)) }

// some returns 1 if a mask of rows has any, and otherwise 0.
func some(rows uint64) int32 { return int32(-rows >> 63) }

func rowSum(rows uint64) int32 {
	return count(rows&0xaaaaaaaaaaaaaaaa) + 2*count(rows&0xcccccccccccccccc) + 4*count(rows&0xf0f0f0f0f0f0f0f0) +
		8*count(rows&0xff00ff00ff00ff00) + 16*count(rows&0xffff0000ffff0000) + 32*count(rows>>32)
}

// A triple is a column between its neighbours, with what several shapes ask of it.
type triple struct {
	left, right column
	outer       int32 // 1 if a neighbour is missing
	filled, top uint64
	primes      uint64
	belowPrime  uint64 // rows under the highest prime tile
	singles     uint64 // tiles in no group, but for prime ones
	loose       uint64 // tiles in a group, but for prime ones
	pinned      uint64 // rows under the lowest loose tile
}

// countShapes adds the shapes of the middle column to n. No role is above last.
func countShapes(n *shapes[int32], left, middle, right column, last role) {
	t := triple{left: left, right: right, filled: middle.filled(), primes: middle.having(prime)}
	t.outer = 1 - some(left.filled())&some(right.filled())
	t.top = t.filled &^ (t.filled >> 1)
	t.belowPrime = (1<<bits.Len64(t.primes) - 1) >> 1
	up := t.filled &^ middle.differs(middle.lowered())
	t.singles = t.filled &^ t.primes &^ (up | up<<1) & middle.differs(left) & middle.differs(right)
	t.loose = t.filled &^ t.primes &^ t.singles
	t.pinned = t.loose&-t.loose - 1

	for r := prime; r <= last; r++ {
		s := solid(r)
		t.countColor(n, r.kind(), ^left.differs(s), ^middle.differs(s), ^right.differs(s))
	}
	height := count(t.filled)
	n.column[standing]++
	n.column[tall] += height * height / 8
	n.column[step] += count(t.filled^left.filled()) + count(t.filled^right.filled())
	n.column[stump] += 1 - some(t.filled>>2)
	n.column[frozen] += 1 - some(t.loose)
	t.countGathering(n)
}

// countColor counts the shapes of a colour of kind k, which has the rows l, m and
// r in the left, middle and right column.
func (t *triple) countColor(n *shapes[int32], k uint8, l, m, r uint64) {
	k = min(k, kinds-1) // spares the bounds checks
	if m == 0 {
		n.color[cleft][k] += some(l) & some(r)
		return
	}
	sides, upright := l|r, m<<1|m>>1
	nearLeft, nearRight := l|l<<1|l>>1, r|r<<1|r>>1
	lone := m &^ (sides | upright)
	far := lone &^ (nearLeft | nearRight | m<<2 | m>>2)
	pairs, tiles := m&(m>>1), count(m)
	runs := m &^ (m << 1)

	n.color[stacked][k] += count(pairs)
	n.color[abreast][k] += count(m&l) + count(m&r)
	n.color[diagonal][k] += count(m&^l&((l&^m)<<1|(l&^m)>>1)) + count(m&^r&((r&^m)<<1|(r&^m)>>1))
	n.color[knight][k] += count(m&^nearLeft&(l<<2|l>>2)) + count(m&^nearRight&(r<<2|r>>2))
	n.color[gapped][k] += count(m & (m >> 2) &^ (m >> 1))
	n.color[wideGapped][k] += count(m & (m >> 3) &^ (m>>1 | m>>2))
	n.color[squared][k] += count(pairs&l&(l>>1)) + count(pairs&r&(r>>1))
	n.color[chained][k] += count(m & sides & upright)
	n.color[bridging][k] += count(m & l & r)
	n.color[single][k] += count(lone)
	n.color[singleFar][k] += count(far)
	n.color[singleRemote][k] += count(far &^ (sides<<2 | sides>>2 | m<<3 | m>>3))
	n.color[singleLow][k] += int32(lone & 1)
	n.color[singleTop][k] += some(lone & t.top)
	n.color[stranded][k] += 1 - some(sides|m&(m-1))
	n.color[unshared][k] += 1 - some(sides)
	n.color[oneSided][k] += some(l) ^ some(r)
	n.color[present][k]++
	n.color[solitary][k] += 1 - some(m&(m-1))
	n.color[crowding][k] += tiles * tiles / 4
	n.color[flanking][k] += tiles * (count(l) + count(r)) / 8
	n.color[altitude][k] += rowSum(m) / 4
	n.color[singleHeight][k] += rowSum(lone) / 4
	n.color[grounded][k] += int32(m & 1)
	n.color[exposed][k] += some(m & t.top)
	n.color[outermost][k] += t.outer * tiles
	n.color[outerSingle][k] += t.outer * count(lone)
	n.color[unmatched][k] += max(count(runs)-count(l&^(l<<1)), 0) + max(count(runs)-count(r&^(r<<1)), 0)
	n.color[splitStack][k] += count((t.primes + m<<1&t.primes) &^ t.primes & m)
	n.color[overPrime][k] += count(m & (t.primes << 1))
	n.color[underPrime][k] += count(m & t.belowPrime)
	n.color[gappedLoosely][k] += count(m & (m >> 2) & (t.loose &^ m >> 1))
	n.color[dropping][k] += count(m &^ t.pinned & (l<<1&^l | r<<1&^r) &^ (m << 1))
	n.color[singlePinned][k] += count(lone & t.pinned)
	n.color[singleUnshared][k] += count(lone) * (1 - some(sides))
	n.color[singleSolitary][k] += some(lone) &^ some(m&(m-1))
	n.color[touching][k] += some(m&l) + some(m&r)
}

// countGathering counts the shapes that tell how near the prime tiles are to joining.
func (t *triple) countGathering(n *shapes[int32]) {
	filled, primes, singles, height := t.filled, t.primes, t.singles, count(t.filled)
	others := count(filled &^ primes)
	n.column[spendable] += others * others / 4
	var flanks uint64
	flanked := int32(1)
	for _, side := range [...]column{t.left, t.right} {
		beside := side.having(prime)
		flanks, flanked = flanks|beside, flanked&some(beside)
		n.column[spendableStep] += abs(others - count(side.filled()&^beside))
		if primes != 0 && beside != 0 {
			n.column[primeOffset] += abs(int32(bits.TrailingZeros64(primes) - bits.TrailingZeros64(beside)))
			for near := primes; near&beside == 0; near |= near<<1 | near>>1 {
				n.column[primeDistance]++
			}
		}
	}
	if primes == 0 {
		n.column[barren] += height
		n.column[barrenSingles] += count(singles)
		n.column[barrenGap] += flanked * height
		return
	}
	runs, under := primes&^(primes<<1), primes&-primes-1
	isles := primes &^ spread(primes&flanks, primes&(primes>>1))
	n.column[primeRuns] += count(runs) * count(runs)
	n.column[primeIsles] += count(runs & isles)
	n.column[primeIsleTiles] += count(isles)
	n.column[plinth] += count(under)
	n.column[plinthSingles] += count(singles & under)
	n.column[wedgedSingles] += count(singles & t.belowPrime &^ under)
}

func abs(n int32) int32 { return max(n, -n) }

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
