package grid

import (
	"math/bits"

	"xparlor/game/tiles"
)

// A Role is a colour renamed for the part that it plays in one search.
type Role uint8

// The roles.
const (
	NoTile Role = iota
	Prime       // saved up for one great zap
	Second      // saved up as far as the prime colour allows
	Minor       // this role and those above are spent to gather the others
	Roles  = tiles.MaxColors + 1
)

// A Column holds in bit y of each word one bit of the role in row y.
type Column struct{ P0, P1, P2, P3 uint64 }

// Filled returns the rows that have a tile.
func (c Column) Filled() uint64 { return c.P0 | c.P1 | c.P2 | c.P3 }

// Differs returns the rows in which c and d are unlike.
func (c Column) Differs(d Column) uint64 {
	return (c.P0 ^ d.P0) | (c.P1 ^ d.P1) | (c.P2 ^ d.P2) | (c.P3 ^ d.P3)
}

// Lowered returns c without its bottom row.
func (c Column) Lowered() Column { return Column{c.P0 >> 1, c.P1 >> 1, c.P2 >> 1, c.P3 >> 1} }

// At returns the role in a row.
func (c Column) At(row uint8) Role {
	row %= 64
	return Role(c.P0>>row&1 | c.P1>>row&1<<1 | c.P2>>row&1<<2 | c.P3>>row&1<<3)
}

// solid returns an endless column of one role.
func solid(r Role) Column {
	w := uint64(r)
	return Column{-(w & 1), -(w >> 1 & 1), -(w >> 2 & 1), -(w >> 3)}
}

// Having returns the rows of one role.
func (c Column) Having(r Role) uint64 { return ^c.Differs(solid(r)) }

// Without returns c after the given rows are zapped and the rest have fallen.
func (c Column) Without(rows uint64) Column {
	for rows != 0 {
		lowest := rows & -rows
		below := lowest - 1
		run := uint(bits.TrailingZeros64(rows+lowest)-bits.TrailingZeros64(rows)) % 64
		c.P0 = c.P0&below | c.P0>>run&^below
		c.P1 = c.P1&below | c.P1>>run&^below
		c.P2 = c.P2&below | c.P2>>run&^below
		c.P3 = c.P3&below | c.P3>>run&^below
		rows = rows >> run &^ below
	}
	return c
}

// Key hashes a column. Only the empty column has the key 0, bar accidents.
func (c Column) Key() uint64 {
	// Without the turns, the top rows of all four words would share a few bits.
	sum := c.P0*0x9e3779b97f4a7c15 + bits.RotateLeft64(c.P1*0xc2b2ae3d27d4eb4f, 16) +
		bits.RotateLeft64(c.P2*0xd6e8feb86659fd93, 32) + bits.RotateLeft64(c.P3*0xa0761d6478bd642f, 48)
	hi, lo := bits.Mul64(sum, 0xe7037ed1a0b428db)
	return hi ^ lo
}
