// The sizes of a beam's tables, and the memory that they add up to.

package beam

import (
	"math/bits"
	"slices"
	"sort"
	"unsafe"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// widest keeps the sizes within an int32 on any board.
const widest = 1 << 18

// nodes returns the most positions that the beam expands.
func (p Pass) nodes() int { return p.Width*p.Start.Tiles() + 1 }

// recentBoards returns how many boards the trail holds, which is those of eight layers or more.
func (p Pass) recentBoards() int { return min(p.nodes(), max(8*p.Width, 2048)) }

// cachedTerms returns the size of the rater's cache. Up to the usual size, a larger one
// saves more in ratings than it costs in waits for memory.
func (p Pass) cachedTerms() int {
	const small, usual = 1 << 15, 1 << 17
	return max(32*min(p.nodes(), small/32), min(2*p.nodes(), usual), 16*p.Width)
}

// countedColumns returns the size of the table of columns, which is a power of two.
func (p Pass) countedColumns() int { return 1 << bits.Len(uint(12*p.Width+255)) }

// layerRoom returns how many candidates a layer gathers before it is trimmed.
func layerRoom(width int) int { return 2*width + 8 }

// Memory returns about the most bytes that the beam may need.
func (p Pass) Memory() int64 {
	bytes := func(n int, each uintptr) int64 { return int64(n) * int64(each) }
	words, _ := packing(p.Start)
	open := int(slices.Max(p.Start.Census[grid.Prime:])) + 1 // no move skips more layers
	return bytes(open*2*p.Width, unsafe.Sizeof(candidate{})) +
		bytes(p.nodes(), unsafe.Sizeof(root)+unsafe.Sizeof(grid.Spot{})) +
		bytes(p.recentBoards(), 8*uintptr(words)+unsafe.Sizeof(grid.Census{})) +
		bytes(p.cachedTerms(), unsafe.Sizeof(rating.Term{})) +
		bytes(mostEstimates, unsafe.Sizeof(estimate{})) +
		bytes(p.countedColumns(), unsafe.Sizeof(int32(0))) +
		bytes(p.Width, 8*uintptr(p.Start.End)+80) // a layer's columns, and the trimmer
}

// Fit narrows the beam until it needs no more than so much memory, or has a width of 1.
func (p *Pass) Fit(memory int64) {
	p.Width = 1 + sort.Search(p.Width-1, func(i int) bool { return Pass{Start: p.Start, Width: i + 2}.Memory() > memory })
}
