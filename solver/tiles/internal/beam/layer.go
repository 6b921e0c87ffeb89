// A layer gathers the candidates that have the same number of tiles left, and
// keeps the best. Equal boards always meet in one layer, where only the one
// with the highest score stays: their futures are the same, so that loses
// nothing. Boards count as equal when their 64-bit hashes are.

package beam

import (
	"math"
	"math/bits"

	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// A candidate is a position that is rated but not yet built.
type candidate struct {
	hash   uint64
	rating rating.Rating
	score  int32
	parent node
	move   grid.Spot
	reach  uint8 // the last column that the move changes; its spot is in the first
}

type layer struct {
	candidates []candidate
	bar        rating.Rating // the rating to beat, once the layer has overflowed
}

const noBar = math.MinInt32

// A trimmer is the scratch space for trimming layers.
type trimmer struct {
	seen    []int32 // an open hash table of indexes, counted from 1
	ratings []rating.Rating
}

// trim merges equal boards and keeps the best width of them, in their order.
func (t *trimmer) trim(l *layer, width int) {
	l.candidates = t.merge(l.candidates)
	if len(l.candidates) <= width {
		return
	}
	t.ratings = t.ratings[:0]
	for i := range l.candidates {
		t.ratings = append(t.ratings, l.candidates[i].rating)
	}
	l.bar = nthHighest(t.ratings, width-1)
	ties := 0
	for _, r := range t.ratings[:width] {
		if r == l.bar {
			ties++
		}
	}
	kept := l.candidates[:0]
	for _, c := range l.candidates {
		if c.rating == l.bar && ties > 0 {
			ties--
		} else if c.rating <= l.bar {
			continue
		}
		kept = append(kept, c)
	}
	l.candidates = kept
}

func (t *trimmer) merge(all []candidate) []candidate {
	order := bits.Len(uint(2 * len(all)))
	if len(t.seen) < 1<<order {
		t.seen = make([]int32, 1<<order)
	}
	seen := t.seen[:1<<order]
	clear(seen)
	kept := all[:0]
	for _, c := range all {
		i := int(c.hash >> (64 - order))
		for seen[i] != 0 && kept[seen[i]-1].hash != c.hash {
			i = (i + 1) & (len(seen) - 1)
		}
		if seen[i] == 0 {
			kept = append(kept, c)
			seen[i] = int32(len(kept))
		} else if twin := &kept[seen[i]-1]; c.score > twin.score {
			*twin = c
		}
	}
	return kept
}

// nthHighest returns the value that sorting from high to low would put at
// index n, and moves the values that would precede it to the front.
func nthHighest(v []rating.Rating, n int) rating.Rating {
	for lo, hi := 0, len(v)-1; lo < hi; {
		pivot, i, j := v[n], lo, hi
		for i <= j {
			for v[i] > pivot {
				i++
			}
			for v[j] < pivot {
				j--
			}
			if i <= j {
				v[i], v[j] = v[j], v[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			lo = i
		}
		if n < i {
			hi = j
		}
	}
	return v[n]
}
