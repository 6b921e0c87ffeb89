package fair

import "slices"

// index finds a number by a hash, which it trusts: of 64 bits, two in one search
// will not be equal by chance. It is several times as fast as a map.
type index struct {
	slots, spare []slot
	used         int
}

type slot struct {
	hash   uint64
	number int32 // 0 in a free slot
}

// firstSlots is small because most searches are, and each must clear them.
const firstSlots = 512

func (x *index) reset() {
	x.slots, x.used = cleared(x.slots, firstSlots), 0
}

func cleared[S ~[]E, E any](slots S, size int) S {
	slots = slices.Grow(slots[:0], size)[:size]
	clear(slots)
	return slots
}

// find returns the slot of a hash, or the free slot where it belongs.
func (x *index) find(hash uint64) *slot {
	for i := hash; ; i++ {
		if s := &x.slots[i&uint64(len(x.slots)-1)]; s.hash == hash || s.number == 0 {
			return s
		}
	}
}

// fill takes the free slot that find has just returned.
func (x *index) fill(s *slot, hash uint64, number int32) {
	*s = slot{hash, number}
	x.used++
	if 2*x.used < len(x.slots) {
		return
	}
	x.slots, x.spare = cleared(x.spare, 4*len(x.slots)), x.slots
	for _, old := range x.spare {
		if old.number != 0 {
			*x.find(old.hash) = old
		}
	}
}
