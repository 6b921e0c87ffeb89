// The network's inputs are patterns: small numbers, each of which picks one
// vector of weights from a table.
//
// A tile's floor is the number of prime tiles under it. While those are saved it
// can fall no lower, so it can only ever meet some of the tiles beside it.

package rating

import (
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
)

// reach is how many rows a tile sees, up and down.
const reach = 3

// Where the tables of a tile's patterns begin, within those of its kind.
const (
	ownTable     = 0                // matches in its column, and whether it is in a group
	sideTable    = ownTable + 128   // matches to the left, and again to the right
	rivalTable   = sideTable + 128  // prime tiles around it, or second ones around a prime tile
	thirdTable   = rivalTable + 256 // second tiles around a minor one, or else empty cells
	apartTable   = thirdTable + 256 // matches around it, were the prime tiles parted from the rest
	looseTable   = apartTable + 256 // tiles of its column that can go now, near it and below it
	placeTable   = looseTable + 128 // its distances from the bottom and the top
	countTable   = placeTable + 128 // its colour's count in each of the three columns
	mateTable    = countTable + 128 // matches that it can meet in each direction, and how far it can fall
	fallTable    = mateTable + 256  // for each side: its floor there, what can go below, where the matches are
	kindPatterns = fallTable + 256
)

// Where the tables of a column's outline begin.
const (
	leftStepTable   = 0                   // its height against its neighbour's, or the edge
	rightStepTable  = leftStepTable + 16  // the same to the right
	touchTable      = rightStepTable + 16 // the sides on which it joins prime and second tiles
	cleftTable      = touchTable + 16     // colours that only its neighbours both have, and its height
	outlinePatterns = cleftTable + 64
)

// Pairs is half the number of a tile's patterns. Two fill a lane of a register.
const Pairs = 6

// A Pattern is all that the network sees of a column between its neighbours.
type Pattern struct {
	Tiles   [Pairs][grid.Slots][2]uint16
	Outline [4]uint16
	Height  int
}

// The places in a trio.
const (
	left = iota
	middle
	right
)

// A trio is a column between its neighbours.
type trio struct {
	columns [3]grid.Column
	primes  [3]uint64
	loose   [3]uint64 // the others that are seen to be in a group
	grouped uint64    // the tiles of the middle that are in a group
}

// A roleSet has a bit for each role.
type roleSet uint16

// ties says how the middle of a trio stands to its neighbours.
type ties struct {
	left, right roleSet // it touches tiles of their own colour on that side
	cleft       roleSet // it has none, but both its neighbours have
}

// Set makes p the pattern of the middle column, which must have a tile.
func (p *Pattern) Set(l, m, r *grid.Column) {
	var t trio
	t.set(l, m, r)
	p.Height = bits.Len64(m.Filled())
	p.setOutline(&t, p.setTiles(&t))
}

func (t *trio) set(l, m, r *grid.Column) {
	stacked := func(c *grid.Column) uint64 {
		up := c.Filled() &^ c.Differs(c.Lowered())
		return up | up<<1
	}
	toLeft, toRight := m.Filled()&^m.Differs(*l), m.Filled()&^m.Differs(*r)
	t.columns[left], t.columns[middle], t.columns[right] = *l, *m, *r
	t.primes[left], t.primes[middle], t.primes[right] = l.Having(grid.Prime), m.Having(grid.Prime), r.Having(grid.Prime)
	t.grouped = stacked(m) | toLeft | toRight
	t.loose[left] = (stacked(l) | toLeft) &^ t.primes[left]
	t.loose[middle] = t.grouped &^ t.primes[middle]
	t.loose[right] = (stacked(r) | toRight) &^ t.primes[right]
}

func (p *Pattern) setOutline(t *trio, s ties) {
	step := func(side int) uint16 {
		height := bits.Len64(t.columns[side].Filled())
		return uint16(min(height, 1) * (8 + min(max(height-p.Height, -7), 7)))
	}
	minors, height := min(bits.OnesCount16(uint16(s.cleft>>grid.Minor)), 3), min(p.Height-1, 3)
	p.Outline[0], p.Outline[1] = leftStepTable+step(left), rightStepTable+step(right)
	p.Outline[2] = touchTable + uint16(s.left>>grid.Prime&3+s.right>>grid.Prime&3<<2)
	p.Outline[3] = cleftTable + uint16(s.cleft>>grid.Prime&3) + uint16(minors<<2+height<<4)
}
