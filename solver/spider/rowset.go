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

// reset empties the set, and keeps its memory if there is little to clear.
func (s *rowSet) reset() {
	const little = 64 << shardBits // slots
	if s.slots > little {
		*s = rowSet{width: s.width}
	}
	for i := range s.shards {
		if part := &s.shards[i]; part.used > 0 {
			clear(part.slots)
			part.used = 0
		}
	}
	s.count = 0
}

func (s *rowSet) shardOf(row []uint32) (part *shard, hash uint32) {
	var sum uint64
	for _, word := range row {
		sum = (sum + uint64(word)) * goldenRatio
	}
	sum = mix(sum)
	return &s.shards[sum>>(64-shardBits)], max(uint32(sum), 1)
}

// slotOf returns the slot that a row has, or would have.
func (s *rowSet) slotOf(part *shard, hash uint32, row []uint32) *slot {
	for i := hash; ; i++ {
		at := &part.slots[i&uint32(len(part.slots)-1)]
		if at.hash == 0 || at.hash == hash && slices.Equal(s.row(at.row), row) {
			return at
		}
	}
}

func (s *rowSet) find(row []uint32) (n uint32, found bool) {
	part, hash := s.shardOf(row)
	if part.used == 0 {
		return 0, false
	}
	at := s.slotOf(part, hash, row)
	return at.row, at.hash != 0
}

// add returns the number of a row, which it copies if it is new.
func (s *rowSet) add(row []uint32) (n uint32, isNew bool) {
	part, hash := s.shardOf(row)
	if 4*part.used >= 3*len(part.slots) {
		s.grow(part)
	}
	at := s.slotOf(part, hash, row)
	if at.hash != 0 {
		return at.row, false
	}
	n = s.count
	if int(n/pageRows) == len(s.pages) {
		s.pages = append(s.pages, make([]uint32, pageRows*s.width))
	}
	copy(s.row(n), row)
	*at = slot{hash, n}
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
