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
// All of it is in integers, so a rating is exactly the same on every machine, with
// and without the assembly code.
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

	// PointScale is the number of points that an output of 1 stands for.
	PointScale = 256
	// usualTiles is about the size of the boards that are fitted on.
	usualTiles = 240
)

// The integers that stand for 1.
const (
	TileScale   = 1 << tileBits   // in a tile's weights and units
	WeightScale = 1 << weightBits // in the weights above the tiles
	ColumnScale = 1 << columnBits // in a column's inputs and units
	TermScale   = 1 << termBits   // in the board's units
	CountScale  = 64              // in a number of tiles, as an input
	outputScale = TermScale * WeightScale * CountScale

	tileBits, weightBits, columnBits, termBits = 10, 12, 9, 10
)

// A Row holds a number for each unit of a tile, or of a column.
type Row = [Width]int16

// TilePatterns is the number of patterns that a tile may have.
const TilePatterns = Kinds * kindPatterns

// HeadSize is BoardUnits, padded to fill a register.
const HeadSize = 16

// Weights are what is fitted. The solver has them as integers, and the fitter as floats.
type Weights[N int16 | float32] struct {
	Tile    [TilePatterns][Width]N            // by pattern
	Outline [outlinePatterns][Width]N         // by pattern
	Mix     [Width][Width]N                   // from the tiles' units to the column's
	Project [Width][HeadSize]N                // from the column's units to the board's
	Few     [Kinds][ManyTiles + 1][HeadSize]N // by a colour's count
	Each    [Kinds][HeadSize]N                // for each tile
	Bias    [HeadSize]N
	// A unit's worth is Out[0], plus Out[1] for each prime tile and Out[2] for
	// each second one: a tile lost to a group costs more the larger the group.
	Out [3][HeadSize]N
}

// A Network is weights that are ready for use.
type Network struct {
	Weights[int16]

	// The assembly code multiplies two inputs at once, and needs their weights side by side.
	mixPairs     [Width / 2][Width][2]int16
	projectPairs [Width / 2][HeadSize][2]int16
	outPairs     [HeadSize][2]int16
	outBase      sum // Out[0] times CountScale
}

// Prepare must follow any change to the weights.
func (w *Network) Prepare() {
	for j := range Width {
		for i, weight := range w.Mix[j] {
			w.mixPairs[j/2][i][j%2] = weight
		}
		for i, weight := range w.Project[j] {
			w.projectPairs[j/2][i][j%2] = weight
		}
	}
	for i := range BoardUnits {
		w.outBase[i], w.outPairs[i] = int32(w.Out[0][i])*CountScale, [2]int16{w.Out[1][i], w.Out[2][i]}
	}
}

// Kind returns 0, 1 or 2 for the prime, the second and the minor colours.
func Kind(r grid.Role) int { return int(min(r-grid.Prime, Kinds-1)) }

// Stretch returns how many boards of the usual size, side by side, one with so many
// tiles looks like. It is the factor for the bias.
func Stretch(tiles int) Factor { return Factor(max(One, One*tiles/usualTiles)) }

// bias returns what the board's units start from, with so many tiles.
func (w *Network) bias(tiles int) (s sum) {
	for i := range BoardUnits {
		s[i] = Times(int32(w.Bias[i]), Stretch(tiles)) / (WeightScale / TermScale)
	}
	return s
}

// tally returns what a colour with n tiles adds to the board's units.
func (w *Network) tally(r grid.Role, n int) (s sum) {
	if n == 0 {
		return s
	}
	few, each := &w.Few[Kind(r)][min(n, ManyTiles)], &w.Each[Kind(r)]
	for i := range BoardUnits {
		s[i] = (int32(few[i]) + int32(each[i])*int32(n)/CountScale) / (WeightScale / TermScale)
	}
	return s
}

// CountUnits returns what the board's units have from the numbers of tiles alone.
func (w *Network) CountUnits(c *grid.Census) [HeadSize]int32 {
	units := w.bias(int(c[grid.NoTile]))
	for r := grid.Prime; r < grid.Roles; r++ {
		for i, unit := range w.tally(r, int(c[r])) {
			units[i] += unit
		}
	}
	return units
}

// MostPoints returns the most that n tiles of one colour can score.
func MostPoints(n int) int {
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
	Pool    Row // the sum of Tiles
	Column  Row
	Pattern Pattern
}
