// The patterns of a column's tiles in plain Go. The assembly code computes the same.

package rating

import (
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
)

// lowRows is how many rows a neighbour's prime tiles may keep its other tiles from falling to.
const lowRows = 8

// masks holds some rows of each column of a trio. They are raised by reach, so that a
// shift by a row gives the window round it.
type masks [3]uint64

func having(columns *[3]grid.Column, r grid.Role) masks {
	return masks{columns[left].Having(r) << reach, columns[middle].Having(r) << reach, columns[right].Having(r) << reach}
}

// around packs the eight cells round a row.
func (m *masks) around(row uint) uint64 {
	row = (row + reach - 1) % 64
	own := m[middle] >> row
	return m[left]>>row&7 | m[right]>>row&7<<3 | own&1<<6 | own&4<<5
}

// some returns 1 if a mask of rows has any, and otherwise 0.
func some(rows uint64) uint64 { return -rows >> 63 }

func count(rows uint64) uint64 { return uint64(bits.OnesCount64(rows)) }

// A colour is what the tiles of one role have in common, in the middle of a trio.
type colour struct {
	role                      grid.Role
	own, rival, third, parted masks
}

func (p *Pattern) setTilesPlain(t *trio) (s ties) {
	var parted [3]grid.Column
	var primesAlone masks
	var ceilings [3][lowRows]uint64
	for i, primes := range t.primes {
		parted[i], primesAlone[i] = t.columns[i].Without(primes), (1<<(count(primes)%64)-1)<<reach
		for y := range ceilings[i] {
			ceilings[i][y], primes = (primes-1)&^primes<<reach, primes&(primes-1)
		}
	}
	primes, seconds := having(&t.columns, grid.Prime), having(&t.columns, grid.Second)
	for rest := t.columns[middle].Filled(); rest != 0; {
		c := colour{role: t.columns[middle].At(uint8(bits.TrailingZeros64(rest))), rival: primes, third: seconds}
		c.own, c.parted = having(&t.columns, c.role), having(&parted, c.role)
		if c.role == grid.Prime {
			c.rival, c.parted = seconds, primesAlone
		}
		if c.role < grid.Minor {
			c.third = having(&t.columns, grid.NoTile)
		}
		p.setColour(t, &c, &ceilings)
		s.left |= roleSet(some(c.own[middle]&c.own[left])) << c.role
		s.right |= roleSet(some(c.own[middle]&c.own[right])) << c.role
		rest &^= c.own[middle] >> reach
	}
	for rest := t.columns[left].Filled(); rest != 0; {
		r := t.columns[left].At(uint8(bits.TrailingZeros64(rest)))
		own := having(&t.columns, r)
		s.cleft |= roleSet(some(own[right])&^some(own[middle])) << r
		rest &^= own[left] >> reach
	}
	return s
}

// setColour sets the patterns of the tiles of one colour. The ceilings are the rows of
// each column from which a tile can fall to each low row.
func (p *Pattern) setColour(t *trio, c *colour, ceilings *[3][lowRows]uint64) {
	kind := uint64(Kind(c.role) * kindPatterns)
	counts := min(count(c.own[left]), 4) + 5*min(count(c.own[right]), 4) + 25*min(count(c.own[middle]), 4)
	own, primes, loose := c.own[middle]>>reach, t.primes[middle], t.loose[middle]<<2
	for rows := own; rows != 0; rows &= rows - 1 {
		y := uint(bits.TrailingZeros64(rows)) % 64
		below := uint64(1)<<y - 1
		floor := count(primes & below)
		slack := uint64(y) - floor
		rowParted := slack
		if c.role == grid.Prime {
			rowParted = floor
		}
		side := func(i int) (mates, fall uint64) {
			can := c.own[i] &^ (1<<((floor+reach)%64) - 1)
			if y < lowRows {
				can &= ceilings[i][y]
			}
			step := min(max(count(t.primes[i]&below)+2, floor)-floor, 3)
			fall = step + min(count(t.loose[i]&below), 3)<<2
			fall += some(can>>y&0x70)<<4 + some(can>>y>>7)<<5 + some(can>>y&7)<<6 + some(can&below)<<7
			return some(can) + some(can&(can-1)), fall
		}
		matesLeft, fallLeft := side(left)
		matesRight, fallRight := side(right)
		over := primes >> y >> 1
		mateAbove, mateBelow := some(own>>y>>1&(over-1)&^over), (primes&below-own&below)>>63
		set := func(pair int, a, b uint64) { p.Tiles[pair][y] = [2]uint16{uint16(kind + a), uint16(kind + b)} }
		set(0, sideTable+c.own[left]>>y&127, sideTable+c.own[right]>>y&127)
		set(1, ownTable+(c.own[middle]>>y&127^t.grouped>>y&1<<reach), countTable+counts)
		set(2, rivalTable+c.rival.around(y), thirdTable+c.third.around(y))
		set(3, apartTable+c.parted.around(uint(rowParted)), looseTable+loose>>y&31+min(count(loose&below), 3)<<5)
		set(4, fallTable+fallLeft, fallTable+fallRight)
		set(5, placeTable+uint64(min(y, 15)+min(uint(p.Height)-1-y, 7)<<4),
			mateTable+matesLeft+matesRight<<2+mateAbove<<4+mateBelow<<5+min(slack, 3)<<6)
	}
}
