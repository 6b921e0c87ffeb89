package rating

import "xparlor/solver/tiles/internal/grid"

// laneRows is the height of the tallest column whose masks fit in a lane.
const laneRows = 31 - reach

// setTiles sets the patterns of the middle's tiles. The assembly code has a lane for
// each of eight roles, so it leaves a trio with more to plain Go.
func (p *Pattern) setTiles(t *trio) ties {
	l, m, r := &t.columns[left], &t.columns[middle], &t.columns[right]
	if !vectors || l.P3|m.P3|r.P3|(l.Filled()|m.Filled()|r.Filled())>>laneRows != 0 {
		return p.setTilesPlain(t)
	}
	sets := setTilesAVX2(p, t, &constants)
	return ties{roleSet(uint8(sets)), roleSet(uint8(sets >> 8)), roleSet(uint8(sets >> 16))}
}

// setTilesAVX2 returns the ties, a byte for each set.
//
//go:noescape
func setTilesAVX2(p *Pattern, t *trio, c *laneConstants) uint32

// lanes is a register of eight rows, or of eight roles.
type lanes [8]uint32

type laneConstants struct {
	// By role.
	plane        [3]lanes // all ones where the role has that bit
	kind         lanes    // in both halves
	rival, third lanes

	row     lanes
	stairs  [2]lanes // zeros and then all ones
	nibbles lanes    // the number of bits in each
	tables  [Pairs]lanes

	n1, n2, n3, n4, n5, n7, n8, n15, n25, n31, n112, n127 lanes
	lowNibbles, byteOnes, wordOnes                        lanes
}

func all(n uint32) lanes { return lanes{n, n, n, n, n, n, n, n} }

func both(a, b uint32) lanes { return all(a | b<<16) }

const (
	on                = 1<<32 - 1
	prime, second     = uint32(grid.Prime), uint32(grid.Second)
	secondKind, minor = kindPatterns * 0x10001, 2 * kindPatterns * 0x10001
)

var constants = laneConstants{
	plane:   [3]lanes{{0, on, 0, on, 0, on, 0, on}, {0, 0, on, on, 0, 0, on, on}, {0, 0, 0, 0, on, on, on, on}},
	kind:    lanes{0, 0, secondKind, minor, minor, minor, minor, minor},
	rival:   lanes{prime, second, prime, prime, prime, prime, prime, prime},
	third:   lanes{0, 0, 0, second, second, second, second, second},
	row:     lanes{0, 1, 2, 3, 4, 5, 6, 7},
	stairs:  [2]lanes{1: all(on)},
	nibbles: lanes{0x02010100, 0x03020201, 0x03020201, 0x04030302, 0x02010100, 0x03020201, 0x03020201, 0x04030302},
	tables: [Pairs]lanes{
		both(sideTable, sideTable), both(ownTable, countTable), both(rivalTable, thirdTable),
		both(apartTable, looseTable), both(fallTable, fallTable), both(placeTable, mateTable),
	},
	n1: all(1), n2: all(2), n3: all(3), n4: all(4), n5: all(5), n7: all(7), n8: all(8),
	n15: all(15), n25: all(25), n31: all(31), n112: all(112), n127: all(127),
	lowNibbles: all(0x0f0f0f0f), byteOnes: all(0x01010101), wordOnes: all(0x00010001),
}
