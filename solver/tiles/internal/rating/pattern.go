// The network's inputs are patterns: small numbers, each of which picks one
// vector of weights from a table.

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
	apartTable   = rivalTable + 256 // matches around it, were the prime tiles parted from the rest
	looseTable   = apartTable + 256 // tiles of its column that can go now, near it and below it
	placeTable   = looseTable + 128 // its distances from the bottom and the top
	countTable   = placeTable + 128 // its colour's count in each of the three columns
	kindPatterns = countTable + 128
)

// Where the tables of a column's outline begin.
const (
	leftStepTable   = 0                   // its height against its neighbour's, or the edge
	rightStepTable  = leftStepTable + 16  // the same to the right
	touchTable      = rightStepTable + 16 // the sides on which it joins prime and second tiles
	csideTable      = touchTable + 16     // colours that only its neighbours both have, and its height
	outlinePatterns = csideTable + 64
)

// A Pattern is all that the network sees of a column between its neighbours.
type Pattern struct {
	Height  int
	Outline [4]uint16
	Tiles   [grid.Slots][8]uint16
}

// A Profile is a column sorted by role. The zero value is an empty column.
type Profile struct {
	column grid.Column
	height int
	roles  uint16 // the set of those present
	counts [16]uint8

	// Masks are raised by reach, so that a shift by a row gives the window round it.
	rows  [16]uint64
	apart [16]uint64 // as if the prime tiles stood in a column of their own
}

// Set makes p the profile of c, in which no role is above last.
func (p *Profile) Set(c grid.Column, last grid.Role) {
	const mostCounted = 4
	primes := c.Having(grid.Prime)
	sortRows(&p.rows, c, last)
	sortRows(&p.apart, c.Without(primes), last)
	p.apart[grid.Prime] = (1<<(bits.OnesCount64(primes)%64) - 1) << reach
	p.column, p.height = c, bits.Len64(c.Filled())
	var roles uint16
	for r := last % 16; r > grid.NoTile; r-- {
		p.counts[r] = uint8(min(bits.OnesCount64(p.rows[r]), mostCounted))
		roles = (roles | uint16(some(p.rows[r]))) << 1
	}
	p.roles = roles
}

func sortRows(rows *[16]uint64, c grid.Column, last grid.Role) {
	p0, p1, p2, p3 := c.P0<<reach, c.P1<<reach, c.P2<<reach, c.P3<<reach
	zero, one, two, three := ^(p0 | p1), p0&^p1, p1&^p0, p0&p1
	low := ^(p2 | p3)
	rows[1], rows[2], rows[3] = one&low, two&low, three&low
	rows[4], rows[5], rows[6], rows[7] = zero&p2&^p3, one&p2, two&p2, three&p2
	if last >= 8 {
		rows[8], rows[9], rows[10], rows[11], rows[12] = zero&p3&^p2, one&p3, two&p3, three&p3, p2&p3
	}
}

// some returns 1 if a mask of rows has any, and otherwise 0.
func some(rows uint64) uint64 { return -rows >> 63 }

// around packs the eight cells round a row, from raised masks.
func around(left, own, right uint64, row uint) uint64 {
	row = (row + reach - 1) % 64
	own >>= row
	return left>>row&7 | right>>row&7<<3 | own&1<<6 | own&4<<5
}

// Set makes p the pattern of the middle column.
func (p *Pattern) Set(left, middle, right *Profile) {
	p.setOutline(left, middle, right)
	c := middle.column
	up := c.Filled() &^ c.Differs(c.Lowered())
	grouped := up | up<<1 | c.Filled()&^(c.Differs(left.column)&c.Differs(right.column))
	loose := grouped << reach &^ middle.rows[grid.Prime]
	var primesBelow, looseBelow uint64
	p.Height = middle.height
	for y := range uint(middle.height) {
		y %= grid.Slots
		r := c.P0&1 | c.P1&1<<1 | c.P2&1<<2 | c.P3&1<<3
		c = c.Lowered()
		isPrime := (r - 2) >> 63
		kind := (min(r, Kinds) - 1) * kindPatterns
		rival := (1 + isPrime) % 16
		rowApart := primesBelow&-isPrime | (uint64(y)-primesBelow)&(isPrime-1)
		nearLoose := loose >> y >> 1 & 31

		t := &p.Tiles[y]
		t[0] = uint16(kind + ownTable + (middle.rows[r]>>y&127 ^ grouped&1<<reach))
		t[1] = uint16(kind + sideTable + left.rows[r]>>y&127)
		t[2] = uint16(kind + sideTable + right.rows[r]>>y&127)
		t[3] = uint16(kind + rivalTable + around(left.rows[rival], middle.rows[rival], right.rows[rival], y))
		t[4] = uint16(kind + apartTable + around(left.apart[r], middle.apart[r], right.apart[r], uint(rowApart)))
		t[5] = uint16(kind + looseTable + nearLoose + min(looseBelow, 3)<<5)
		t[6] = uint16(kind + placeTable + uint64(min(y, 15)+min(uint(middle.height)-1-y, 7)<<4))
		t[7] = uint16(kind + countTable + uint64(left.counts[r]+5*right.counts[r]+25*middle.counts[r]))
		primesBelow, looseBelow, grouped = primesBelow+isPrime, looseBelow+nearLoose&1, grouped>>1
	}
}

func (p *Pattern) setOutline(left, middle, right *Profile) {
	step := func(side *Profile) uint16 {
		return uint16(min(side.height, 1) * (8 + min(max(side.height-middle.height, -7), 7)))
	}
	touch := func(r grid.Role) uint16 {
		return uint16(some(middle.rows[r]&left.rows[r]) | some(middle.rows[r]&right.rows[r])<<1)
	}
	cleft := left.roles & right.roles &^ middle.roles
	minors, height := min(bits.OnesCount16(cleft>>grid.Minor), 3), min(middle.height-1, 3)
	p.Outline = [4]uint16{
		leftStepTable + step(left),
		rightStepTable + step(right),
		touchTable + touch(grid.Prime) + touch(grid.Second)<<2,
		csideTable + cleft>>grid.Prime&3 + uint16(minors<<2+height<<4),
	}
}
