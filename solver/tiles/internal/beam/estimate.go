// A move changes a rating by about the same amount wherever it is played among
// the same columns. So a beam remembers that amount, and does not rate a move
// that would fall well short of a layer that has already overflowed.

package beam

import (
	"math/bits"

	"xparlor/solver/tiles/internal/rating"
)

// An estimate is how much a move changed the rating when it was last rated.
type estimate struct {
	key    uint32
	change rating.Rating
}

// estimates is a cache, whose length is a power of two.
type estimates []estimate

const (
	// mostEstimates keeps the cache small enough to stay near the processor.
	mostEstimates = 1 << 15
	// estimateLife is the number of layers that share their estimates.
	estimateLife = 16
)

// newEstimates returns a cache for a beam of so many nodes.
func newEstimates(nodes int) estimates {
	return make(estimates, 8<<bits.Len(uint(min(nodes, mostEstimates/8-1))))
}

// A lookup is a move's key, and the estimate that was found in its place.
type lookup struct {
	key   uint64
	found estimate
}

func (e estimates) place(key uint64) *estimate { return &e[int(key>>40)&(len(e)-1)] }

// lookUp finds a move from a row of the given surroundings that leaves so many tiles.
func (e estimates) lookUp(surroundings uint64, row uint8, left int) lookup {
	key := (surroundings + uint64(row) + uint64(left)/estimateLife<<8) * 0xd6e8feb86659fd93
	return lookup{key, *e.place(key)}
}

func (e estimates) note(l *lookup, change rating.Rating) {
	*e.place(l.key) = estimate{uint32(l.key >> 8), change}
}

func (l *lookup) known() bool { return l.found.key == uint32(l.key>>8) }

// utmost returns the most that a known change is likely to be this time, in a beam
// with the given penalty.
func (l *lookup) utmost(penalty rating.Rating) rating.Rating {
	return l.found.change + max(l.found.change, -l.found.change)/12 + penalty
}
