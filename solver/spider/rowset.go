package spider

import "slices"

// rowSet numbers rows of equal width in the order in which they first come. It
// grows in small parts, so that no one step takes long or doubles its memory.
type rowSet struct {
	width  int
	count  uint32
	pages  [][]uint32
	shards [1 << shardBits]shard
	slots  int // in all shards
}

const (
	pageRows  = 256
	shardBits = 6
)

// shard is an open-addressed table of the rows whose hashes start alike.
type shard struct {
	slots []slot
	used  int
}

// slot is free if its hash is 0.
type slot struct{ hash, row uint32 }

func (s *rowSet) row(n uint32) []uint32 {
	return s.pages[n/pageRows][int(n%pageRows)*s.width:][:s.width]
}

func (s *rowSet) bytes() int { return len(s.pages)*pageRows*s.width*4 + s.slots*8 }

// add returns the number of a row, which it copies if it is new.
func (s *rowSet) add(row []uint32) (n uint32, isNew bool) {
	var sum uint64
	for _, word := range row {
		sum = (sum + uint64(word)) * goldenRatio
	}
	sum = mix(sum)
	part, hash := &s.shards[sum>>(64-shardBits)], max(uint32(sum), 1)
	if 4*part.used >= 3*len(part.slots) {
		s.grow(part)
	}
	mask := uint32(len(part.slots) - 1)
	i := hash & mask
	for ; part.slots[i].hash != 0; i = (i + 1) & mask {
		if at := part.slots[i]; at.hash == hash && slices.Equal(s.row(at.row), row) {
			return at.row, false
		}
	}
	if n = s.count; n%pageRows == 0 {
		s.pages = append(s.pages, make([]uint32, pageRows*s.width))
	}
	copy(s.row(n), row)
	part.slots[i] = slot{hash, n}
	part.used++
	s.count++
	return n, true
}

func (s *rowSet) grow(part *shard) {
	old := part.slots
	part.slots = make([]slot, max(2*len(old), 8))
	s.slots += len(part.slots) - len(old)
	mask := uint32(len(part.slots) - 1)
	for _, at := range old {
		if at.hash == 0 {
			continue
		}
		i := at.hash & mask
		for part.slots[i].hash != 0 {
			i = (i + 1) & mask
		}
		part.slots[i] = at
	}
}
