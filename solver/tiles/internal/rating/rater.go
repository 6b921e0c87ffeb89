package rating

import (
	"math/bits"
	"slices"

	"xparlor/solver/tiles/internal/grid"
)

const (
	margin = grid.Margin
	slots  = grid.Slots
)

// A Rater rates the boards that follow from one start. The zero value is ready for Reset.
type Rater struct {
	trace   Trace
	network *Network
	last    grid.Role
	tallies [grid.Roles][]sum    // by count
	savings [grid.Roles][]Rating // by count
	biases  []sum                // by tiles left
	weights []Factor             // of the network's output, by tiles left
	powers  [slots]uint64        // of hashBase

	cache []Term

	// The board whose moves are being rated.
	board  *grid.Board
	saved  Rating
	keys   [slots]uint64
	prefix [slots]uint64 // the hash of the columns to the left
	before [slots]sum    // the tallies, and the terms of the columns to the left

	// The columns that the last move rated has changed. Their keys have those of
	// the margin's columns on each side.
	window     [slots]grid.Column
	windowKeys [slots]uint64
	windowEnd  int

	terms [slots]Term // scratch
}

// Reset prepares r for boards that follow from start, whatever roles its colours are
// given, with an empty cache of about so many terms. Nothing is kept from before, since
// two keys may collide, and a rating would then depend on what had been rated earlier.
func (r *Rater) Reset(m Model, w *Network, a Adjustment, start *grid.Board, entries int) {
	r.cache = append(r.cache[:0], make([]Term, 1<<(bits.Len(uint(entries))-1))...)
	r.network, r.last = w, start.LastRole()
	counts := int(slices.Max(start.Census[grid.Prime:])) + 1
	for role := grid.Prime; role <= r.last; role++ {
		r.tallies[role], r.savings[role] = slices.Grow(r.tallies[role][:0], counts), r.savings[role][:0]
		for n := range counts {
			r.tallies[role] = append(r.tallies[role], w.tally(role, n))
			r.savings[role] = append(r.savings[role], a.saved(m, role, n))
		}
	}
	r.powers[0] = 1
	for i := 1; i < slots; i++ {
		r.powers[i] = r.powers[i-1] * hashBase
	}
	r.biases, r.weights = slices.Grow(r.biases[:0], start.Tiles()+1), r.weights[:0]
	for tiles := range start.Tiles() + 1 {
		r.biases, r.weights = append(r.biases, w.bias(tiles)), append(r.weights, a.Weight(tiles))
	}
}

// entry returns the cache's entry for three columns, and the key that it has if it is theirs.
func (r *Rater) entry(left, middle, right uint64) (*Term, uint32) {
	key := bits.RotateLeft64(left, 21) + middle + 5*right
	return &r.cache[int(key>>32)&(len(r.cache)-1)], uint32(key)
}

// fetch copies the terms of columns from to end-1, and returns the set of those that the
// cache lacks. With no branch in it, the waits for memory overlap.
func (r *Rater) fetch(keys *[slots]uint64, from, end uint) (missing uint64) {
	for x := from; x < end; x++ {
		entry, key := r.entry(keys[(x-1)%slots], keys[x%slots], keys[(x+1)%slots])
		r.terms[x%slots] = *entry
		missing |= some(uint64(entry.key^key)) << (x % slots)
	}
	return missing
}

// weigh computes the term of column x, which is the middle of three, and caches it.
func (r *Rater) weigh(keys *[slots]uint64, x uint, left, middle, right *grid.Column) {
	entry, key := r.entry(keys[(x-1)%slots], keys[x%slots], keys[(x+1)%slots])
	*entry = Term{key: key}
	if middle.Filled() != 0 {
		r.trace.Pattern.Set(left, middle, right)
		r.network.Weigh(&r.trace, entry)
	}
	r.terms[x%slots] = *entry
}

// Visit prepares to rate the moves of b, and returns b's own rating: the points
// that it has still to earn.
func (r *Rater) Visit(b *grid.Board) Rating {
	r.board = b
	for x := margin; x < b.End; x++ {
		r.keys[x] = b.Columns[x].Key()
		r.prefix[x+1] = r.prefix[x]*hashBase + r.keys[x]
	}
	r.keys[b.End], r.keys[b.End+1] = 0, 0
	for missing := r.fetch(&r.keys, margin, uint(b.End)); missing != 0; missing &= missing - 1 {
		x := uint(bits.TrailingZeros64(missing))
		r.weigh(&r.keys, x, &b.Columns[x-1], &b.Columns[x], &b.Columns[x+1])
	}
	r.terms[margin-1], r.terms[b.End] = Term{}, Term{}
	tallies := &r.before[margin-1]
	*tallies, r.saved = sum{}, 0
	for role := grid.Prime; role <= r.last; role++ {
		r.saved += r.savings[role][b.Census[role]]
		for i, unit := range r.tallies[role][b.Census[role]][:BoardUnits] {
			tallies[i] += unit
		}
	}
	accumulate(r.before[margin-1:], r.terms[margin-1:b.End+1])
	none := &r.before[0]
	c := change{plus: [4]*sum{&r.before[b.End], &r.biases[b.Tiles()], none, none}, minus: [2]*sum{none, none}}
	return r.saved + r.points(&c, b.Tiles(), int(b.Census[grid.Prime]), int(b.Census[grid.Second]))
}

func (r *Rater) points(c *change, left, primes, seconds int) Rating {
	c.counts = [2]int16{int16(primes), int16(seconds)}
	return Rating(Times(r.network.output(c)/(outputScale/(PointScale*Point)), r.weights[left]))
}

// Rate returns the rating of the board that zapping g would leave.
func (r *Rater) Rate(g *grid.Group) Rating {
	b, keys := r.board, &r.windowKeys
	first, last := uint(g.First), uint(g.Last)
	keys[0], keys[1] = r.keys[(first-2)%slots], r.keys[(first-1)%slots]
	end := uint(margin)
	for x := first; x <= last; x++ {
		c := b.Columns[x%slots].Without(g.Rows[x%slots])
		r.window[end%slots], keys[end%slots] = c, c.Key()
		end += uint(some(c.Filled()))
	}
	keys[end%slots], keys[(end+1)%slots] = r.keys[(last+1)%slots], r.keys[(last+2)%slots]
	r.windowEnd = int(end)

	for missing := r.fetch(keys, 1, end+1); missing != 0; missing &= missing - 1 {
		x := uint(bits.TrailingZeros64(missing))
		r.weigh(keys, x, r.inWindow(g, x-1), r.inWindow(g, x), r.inWindow(g, x+1))
	}
	count, tallies := int(b.Census[g.Role]), r.tallies[g.Role]
	var c change
	c.plus[0], c.plus[1], c.minus[0] = &r.before[b.End], &r.before[(first-1)%slots], &r.before[(last+2)%slots]
	c.plus[2], c.plus[3], c.minus[1] = &r.biases[b.Tiles()-g.Size], &tallies[count-g.Size], &tallies[count]
	c.terms = r.terms[1 : end+1]
	counts := [Kinds]int{int(b.Census[grid.Prime]), int(b.Census[grid.Second])}
	counts[Kind(g.Role)] -= g.Size
	savings := r.savings[g.Role]
	return r.saved + savings[count-g.Size] - savings[count] + r.points(&c, b.Tiles()-g.Size, counts[0], counts[1])
}

// inWindow returns column x of the window, whose margins are still on the board.
func (r *Rater) inWindow(g *grid.Group, x uint) *grid.Column {
	switch x := int(x); {
	case x < margin:
		return &r.board.Columns[g.First-margin+x]
	case x >= r.windowEnd:
		return &r.board.Columns[g.Last+1+x-r.windowEnd]
	default:
		return &r.window[x]
	}
}

// A board's hash is the polynomial in hashBase that has its columns' keys for
// coefficients, so the columns that a move leaves alone cost nothing.
const hashBase = 0x9e3779b97f4a7c15

// Hash returns the hash of the board after g, which must be the last group rated.
func (r *Rater) Hash(g *grid.Group) uint64 {
	h, end := r.prefix[g.First], r.board.End
	for _, key := range r.windowKeys[margin:r.windowEnd] {
		h = h*hashBase + key
	}
	return (h-r.prefix[g.Last+1])*r.powers[end-g.Last-1] + r.prefix[end]
}

// Changed returns the keys of the columns that g lies in, before and after it is zapped. It must be the last group rated.
func (r *Rater) Changed(g *grid.Group) (before, after []uint64) {
	return r.keys[g.First : g.Last+1], r.windowKeys[margin:r.windowEnd]
}

// Surroundings returns the hash of the columns that g lies in, and of one on each side.
func (r *Rater) Surroundings(g *grid.Group) uint64 {
	first, end := uint(g.First-1), uint(min(g.Last+2, r.board.End))
	return r.prefix[end%slots] - r.prefix[first%slots]*r.powers[(end-first)%slots]
}
