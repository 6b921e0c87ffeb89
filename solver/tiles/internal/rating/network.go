// Package rating estimates what an X-Tiles board has still to earn, with a
// small neural network.
//
// The network has three rectified layers, each of which sums the one before.
//
//   - A tile's units see its own column and the two beside it: what lies within
//     three rows, and which matches it can still fall to meet. They see only which
//     tiles match it and which are prime or second, so one network serves any number
//     of colours.
//   - A column's units see the sum of its tiles and its outline, and give a [Term].
//   - The board's units see the sum of the terms, and each colour's count.
//
// A term depends on three columns alone. A move changes few columns, and the
// positions of a beam share most of theirs, so a [Rater] finds most terms in its
// cache and has only the last layer to compute.
//
// The command fit, beside this package, makes the weights.
package rating

import "xparlor/solver/tiles/internal/grid"

const (
	// Width is the number of units of a tile, and of a column.
	Width = 32
	// BoardUnits is the number of units of the board: as many as leave room for
	// a key in a cache entry of 32 bytes.
	BoardUnits = 14
	// LinearUnits is how many of those, the first, are not rectified.
	LinearUnits = 3
	// Kinds is the number of kinds of colour: prime, second and minor.
	Kinds = 3
	// ManyTiles is the count from which a colour's exact count has no weights of its own.
	ManyTiles = 7

	// TileScale is the integer that stands for 1 in a Row.
	TileScale = 1 << 10
	// TermScale is the integer that stands for 1 in a Term.
	TermScale = 1 << 10
	// PointScale is the number of points that an output of 1 stands for.
	PointScale = 256
	// CountScale is the number of tiles that an input of 1 stands for.
	CountScale = 64
	// usualTiles is about the size of the boards that are fitted on.
	usualTiles = 240
)

// A Row holds a number for each unit of a tile. Tiles are many, so these are small integers.
type Row [Width]int16

// A Vector holds a number for each unit of a column, or for each of the sum of its tiles.
type Vector [Width]float32

// A Head holds a number for each unit of the board, and zeros to fill two registers.
type Head [16]float32

// TilePatterns is the number of patterns that a tile may have.
const TilePatterns = Kinds * kindPatterns

// A Network is the weights.
type Network struct {
	Tile [TilePatterns]Row // by pattern
	Upper
}

// Upper is the weights above the tiles. It has nothing but float32s, which the fitter relies on.
type Upper struct {
	Outline [outlinePatterns]Vector    // by pattern
	Mix     [Width]Vector              // from the tiles' units to the column's
	Project [Width]Head                // from the column's units to the board's
	Few     [Kinds][ManyTiles + 1]Head // by a colour's count
	Each    [Kinds]Head                // for each tile
	Bias    Head
	// A unit's worth is Out[0], plus Out[1] for each prime tile and Out[2] for
	// each second one: a tile lost to a group costs more the larger the group.
	Out [3]Head
}

// Kind returns 0, 1 or 2 for the prime, the second and the minor colours.
func Kind(r grid.Role) int { return int(min(r-grid.Prime, Kinds-1)) }

// Stretch returns the factor for the bias of a board with so many tiles. It makes
// a large board look like several of the usual size, side by side.
func Stretch(tiles int) float32 { return max(1, float32(tiles)/usualTiles) }

// Tally returns what a colour with n tiles adds to the board's units.
func (w *Network) Tally(r grid.Role, n int) (h Head) {
	if n == 0 {
		return h
	}
	few, each := &w.Few[Kind(r)][min(n, ManyTiles)], &w.Each[Kind(r)]
	for i := range BoardUnits {
		h[i] = few[i] + each[i]*float32(n)/CountScale
	}
	return h
}

// Promise returns the most that n tiles of one colour can score.
func Promise(n int) int {
	n = max(n-2, 0)
	return n * n
}

// A Term is what one column adds to the board's units.
type Term struct {
	Units [BoardUnits]int16
	key   uint32 // of the three columns, in a cache
}

// A Trace is the way from a column to its term, which the fitter walks back.
type Trace struct {
	Tiles   [grid.Slots]Row
	Pool    Vector // the sum of Tiles
	Column  Vector
	Pattern Pattern
}
