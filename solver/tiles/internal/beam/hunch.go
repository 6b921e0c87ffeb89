// A move changes a rating by about the same amount wherever it is played among
// the same columns. So a beam remembers that amount, and does not rate a move
// that would fall well short of a layer that has already overflowed.

package beam

// A hunch is how much a move changed the rating when it was last rated.
type hunch struct {
	key    uint32
	change float32
}

// hunches is a cache, small enough to stay near the processor.
type hunches [1 << 15]hunch

// hunchLife is the number of layers that share their hunches.
const hunchLife = 16

// about returns the hunch for a move from a row of the given surroundings that
// leaves so many tiles, and whether it is known. If not, the caller must set it.
func (t *hunches) about(surroundings uint64, row uint8, left int) (*hunch, bool) {
	key := (surroundings + uint64(row) + uint64(left)/hunchLife<<8) * 0xd6e8feb86659fd93
	h := &t[key>>40%uint64(len(t))]
	known := h.key == uint32(key>>8)
	h.key = uint32(key >> 8)
	return h, known
}

// utmost returns the most that the change is likely to be this time, in a beam
// with the given toll.
func (h *hunch) utmost(toll float32) float32 { return h.change + max(h.change, -h.change)/12 + toll }
