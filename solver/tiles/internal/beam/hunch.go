// A move changes a rating by about the same amount wherever it is played among
// the same columns. So a beam remembers that amount, and does not rate a move
// that would fall well short of a layer that has already overflowed.

package beam

import "math"

// A hunch is how much a move changed the rating when it was last rated.
type hunch struct {
	key    uint32
	change float32
}

// hunches is a cache, small enough to stay near the processor.
type hunches [1 << 15]hunch

// hunchLife is the number of layers that share their hunches.
const hunchLife = 16

// A guess is a move's key, and the hunch that was found in its place.
type guess struct {
	key   uint64
	found hunch
}

func (t *hunches) place(key uint64) *hunch { return &t[key>>40%uint64(len(t))] }

// about looks up a move from a row of the given surroundings that leaves so many tiles.
func (t *hunches) about(surroundings uint64, row uint8, left int) guess {
	key := (surroundings + uint64(row) + uint64(left)/hunchLife<<8) * 0xd6e8feb86659fd93
	return guess{key, *t.place(key)}
}

func (t *hunches) note(g *guess, change float32) { *t.place(g.key) = hunch{uint32(g.key >> 8), change} }

func (g *guess) known() bool { return g.found.key == uint32(g.key>>8) }

// utmost returns the most that a known change is likely to be this time, in a beam
// with the given toll.
func (g *guess) utmost(toll float32) float32 {
	return g.found.change + math.Float32frombits(math.Float32bits(g.found.change)<<1>>1)/12 + toll
}
