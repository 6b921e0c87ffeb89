package seahaven

import (
	"context"
	"sync/atomic"
)

// hashMultiplier mixes the bits of what it multiplies: it is 2^64 over the golden ratio.
const hashMultiplier = 0x9e37_79b9_7f4a_7c15

// table remembers a small value for each key, until another key takes its slot.
// An entry is one word that holds the whole key, so goroutines share a table
// without locks, and an answer is never another key's.
type table struct {
	entries   []uint64
	shift     uint8 // takes a hash down to an index
	valueBits uint8
}

func (t *table) entry(key uint64) *uint64 {
	return &t.entries[key*hashMultiplier>>(t.shift&63)]
}

// get returns the value for a key, or 0.
func (t *table) get(key uint64) uint64 {
	value := atomic.LoadUint64(t.entry(key)) ^ key<<(t.valueBits&63)
	if value>>(t.valueBits&63) != 0 {
		return 0
	}
	return value
}

func (t *table) put(key, value uint64) {
	atomic.StoreUint64(t.entry(key), key<<(t.valueBits&63)|value)
}

// copyTo fills a larger table that nobody uses yet. It gives up if ctx ends.
func (t *table) copyTo(ctx context.Context, larger *table) {
	for i := range t.entries {
		if i%(1<<14) == 0 && ctx.Err() != nil {
			return
		}
		if e := atomic.LoadUint64(&t.entries[i]); e != 0 {
			*larger.entry(e >> t.valueBits) = e
		}
	}
}
