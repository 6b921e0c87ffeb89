// A board is a row of columns, and a column is four words: bit y of each word
// is one bit of the colour in row y. So one comparison matches two whole
// columns, a group is a mask for each column that it touches, and tiles fall by
// shifting, at any size and with any number of colours.

package tiles

import (
	"cmp"
	"math/bits"
	"slices"

	"xparlor/game/tiles"
)

const (
	// margin is the number of empty columns on each side of a board, which
	// spare every loop a test for the edge.
	margin = 2
	// slots is a power of two above the widest board with its margins.
	slots = 64
)

// A role is a colour renamed for the part that it plays in one search.
type role uint8

const (
	noTile role = iota
	prime       // saved up for one great zap
	second      // saved up as far as the prime colour allows
	minor       // this role and those above are spent to gather the others
	roles  = tiles.MaxColors + 1
)

// A census counts the tiles of each role, and at noTile those of all roles.
type census [roles]int16

type column struct{ p0, p1, p2, p3 uint64 }

func (c column) filled() uint64 { return c.p0 | c.p1 | c.p2 | c.p3 }

// differs returns the rows in which c and d are unlike.
func (c column) differs(d column) uint64 {
	return (c.p0 ^ d.p0) | (c.p1 ^ d.p1) | (c.p2 ^ d.p2) | (c.p3 ^ d.p3)
}

func (c column) lowered() column { return column{c.p0 >> 1, c.p1 >> 1, c.p2 >> 1, c.p3 >> 1} }

func (c column) at(row uint8) role {
	row %= 64
	return role(c.p0>>row&1 | c.p1>>row&1<<1 | c.p2>>row&1<<2 | c.p3>>row&1<<3)
}

// solid returns an endless column of one role.
func solid(r role) column {
	w := uint64(r)
	return column{-(w & 1), -(w >> 1 & 1), -(w >> 2 & 1), -(w >> 3)}
}

// having returns the rows of one role.
func (c column) having(r role) uint64 { return ^c.differs(solid(r)) }

// without returns c after the given rows are zapped and the rest have fallen.
func (c column) without(rows uint64) column {
	for rows != 0 {
		below := rows&-rows - 1
		bottom := bits.TrailingZeros64(rows)
		run := uint(bits.TrailingZeros64(^(rows|below))-bottom) % 64
		c.p0 = c.p0&below | c.p0>>run&^below
		c.p1 = c.p1&below | c.p1>>run&^below
		c.p2 = c.p2&below | c.p2>>run&^below
		c.p3 = c.p3&below | c.p3>>run&^below
		rows = rows >> run &^ below
	}
	return c
}

// key hashes a column. Only the empty column has the key 0, bar accidents.
func (c column) key() uint64 {
	// Without the turns, the top rows of all four words would share a few bits.
	sum := c.p0*0x9e3779b97f4a7c15 + bits.RotateLeft64(c.p1*0xc2b2ae3d27d4eb4f, 16) +
		bits.RotateLeft64(c.p2*0xd6e8feb86659fd93, 32) + bits.RotateLeft64(c.p3*0xa0761d6478bd642f, 48)
	hi, lo := bits.Mul64(sum, 0xe7037ed1a0b428db)
	return hi ^ lo
}

// A spot is a cell of a board, whose columns count from margin.
type spot struct{ x, y uint8 }

func (s spot) cell() tiles.Cell { return tiles.Cell{Column: int(s.x) - margin, Row: int(s.y)} }

type board struct {
	columns [slots]column
	end     int // the first empty column on the right
	census  census

	// Set by link: the tiles that match the one above, and the one to the right.
	up, right [slots]uint64
}

// newBoard packs p, with each colour's own number for its role.
func newBoard(p tiles.Position) *board {
	b := &board{end: margin}
	for ; p.At(tiles.Cell{Column: b.end - margin}) != 0; b.end++ {
		for at := (tiles.Cell{Column: b.end - margin}); p.At(at) != 0; at.Row++ {
			b.put(b.end, 1<<at.Row, role(p.At(at)))
		}
	}
	return b
}

// put fills empty rows of column x.
func (b *board) put(x int, rows uint64, r role) {
	c, s := b.columns[x], solid(r)
	b.columns[x] = column{c.p0 | s.p0&rows, c.p1 | s.p1&rows, c.p2 | s.p2&rows, c.p3 | s.p3&rows}
	b.census[r] += int16(count(rows))
	b.census[noTile] += int16(count(rows))
}

// ledBy returns b with the roles given out afresh: from the commonest colour to
// the rarest, but that the colour of the given rank, counted from 0, is prime.
func (b *board) ledBy(rank int) *board {
	var order []role
	for r := prime; r < roles; r++ {
		order = append(order, r)
	}
	slices.SortStableFunc(order, func(r, s role) int { return cmp.Compare(b.census[s], b.census[r]) })
	order[0], order[rank] = order[rank], order[0]
	recast := &board{end: b.end}
	for i, was := range order {
		for x := margin; x < b.end; x++ {
			recast.put(x, b.columns[x].having(was), prime+role(i))
		}
	}
	return recast
}

func (b *board) tiles() int { return int(b.census[noTile]) }

// link prepares flood and movable for groups that lie in columns from to end-1.
func (b *board) link(from, end int) {
	b.right[from-1] = 0
	for x := uint(from); x < uint(end); x++ {
		c := b.columns[x%slots]
		filled := c.filled()
		b.up[x%slots] = filled &^ c.differs(c.lowered())
		b.right[x%slots] = filled &^ c.differs(b.columns[(x+1)%slots])
	}
}

// movable returns the tiles of column x that belong to a group.
func (b *board) movable(x int) uint64 { return b.up[x] | b.up[x]<<1 | b.right[x] | b.right[x-1] }

// A group is the tiles that one move zaps.
type group struct {
	rows        [slots]uint64 // zero outside first to last
	first, last int           // columns
	size        int
	role        role
}

// spread returns the whole runs that rows lie in, given which tiles match the
// one above.
func spread(rows, up uint64) uint64 {
	rows |= (rows&up + up) ^ up // the carry climbs each run
	for rows>>1&up&^rows != 0 {
		rows |= rows >> 1 & up
	}
	return rows
}

// flood makes g the group at s.
func (b *board) flood(g *group, s spot) {
	for x := g.first; x <= g.last; x++ {
		g.rows[uint(x)%slots] = 0
	}
	g.rows[s.x%slots] = 1 << (s.y % 64)
	var reached uint64
	for grown := uint64(1) << (s.x % slots); grown != 0; {
		x := uint(bits.TrailingZeros64(grown)) % slots
		left, right := (x-1)%slots, (x+1)%slots
		reached |= grown
		grown &= grown - 1
		rows := spread(g.rows[x], b.up[x])
		g.rows[x] = rows
		toLeft, toRight := rows&b.right[left]&^g.rows[left], rows&b.right[x]&^g.rows[right]
		g.rows[left] |= toLeft
		g.rows[right] |= toRight
		grown |= -toLeft>>63<<left | -toRight>>63<<right // a mask never has its top bit set
	}
	g.first, g.last = bits.TrailingZeros64(reached), bits.Len64(reached)-1
	g.role = b.columns[s.x%slots].at(s.y)
	g.size = 0
	for x := g.first; x <= g.last; x++ {
		g.size += bits.OnesCount64(g.rows[uint(x)%slots])
	}
}

// zap removes a group, and leaves the board to be linked again.
func (b *board) zap(g *group) {
	to := g.first
	for x := g.first; x <= g.last; x++ {
		if c := b.columns[x].without(g.rows[x]); c.filled() != 0 {
			b.columns[to] = c
			to++
		}
	}
	if to <= g.last {
		end := to + copy(b.columns[to:], b.columns[g.last+1:b.end])
		clear(b.columns[end:b.end])
		b.end = end
	}
	b.census[g.role] -= int16(g.size)
	b.census[noTile] -= int16(g.size)
}

// play zaps the group at s, which it leaves in g.
func (b *board) play(g *group, s spot) {
	b.link(margin, b.end)
	b.flood(g, s)
	b.zap(g)
}
