// The trail is a beam's memory. Every position that was expanded keeps its
// parent and its move, which is enough to tell the winning line. Only the
// latest ones keep their boards too: most moves are small, so a parent is
// nearly always recent, and an older one is played out again from the start.

package beam

import (
	"slices"

	"xparlor/solver/tiles/internal/grid"
)

// A node numbers a position on the trail, in the order of expansion.
type node int32

// root is the node of the starting position.
const root node = 0

// shortColumn is the height up to which a column packs into one word.
const shortColumn = 16

type trail struct {
	start   *grid.Board
	parents []node
	moves   []grid.Spot

	// A ring of the latest boards.
	censuses []grid.Census
	words    []uint64
	stride   int // words a board
	short    bool

	path []grid.Spot // scratch
}

// packing returns how many words hold b or any board that follows from it.
func packing(b *grid.Board) (words int, short bool) {
	words = b.End - grid.Margin
	if slices.ContainsFunc(b.Columns[:b.End], func(c grid.Column) bool { return c.Filled()>>shortColumn != 0 }) {
		return 4 * words, false
	}
	return words, true
}

// newTrail returns a trail with room for so many nodes and so many boards.
func newTrail(start *grid.Board, nodes, boards int) trail {
	t := trail{start: start, parents: make([]node, 0, nodes), moves: make([]grid.Spot, 0, nodes)}
	t.stride, t.short = packing(start)
	t.censuses, t.words = make([]grid.Census, boards), make([]uint64, boards*t.stride)
	return t
}

func (t *trail) slot(n node) (*grid.Census, []uint64) {
	i := int(uint32(n) % uint32(len(t.censuses)))
	return &t.censuses[i], t.words[i*t.stride:][:t.stride]
}

// next returns the number that the next node will have.
func (t *trail) next() node { return node(len(t.parents)) }

// add records that a move from parent gives b.
func (t *trail) add(parent node, move grid.Spot, b *grid.Board) node {
	n := t.next()
	t.parents, t.moves = append(t.parents, parent), append(t.moves, move)
	census, words := t.slot(n)
	*census = b.Census
	if t.short {
		for i, c := range b.Columns[grid.Margin:][:len(words)] {
			words[i] = c.P0 | c.P1<<shortColumn | c.P2<<(2*shortColumn) | c.P3<<(3*shortColumn)
		}
		return n
	}
	for i, c := range b.Columns[grid.Margin:][:len(words)/4] {
		*(*[4]uint64)(words[4*i:]) = [4]uint64{c.P0, c.P1, c.P2, c.P3}
	}
	return n
}

// load sets b to the board of node n, with g as scratch.
func (t *trail) load(b *grid.Board, g *grid.Group, n node) {
	if int(t.next()-n) > len(t.censuses) {
		*b = *t.start
		for _, move := range t.line(n) {
			b.Play(g, move)
		}
		return
	}
	census, words := t.slot(n)
	b.Census = *census
	if t.short {
		const plane = 1<<shortColumn - 1
		columns := b.Columns[grid.Margin:][:len(words)]
		for i, w := range words {
			columns[i] = grid.Column{P0: w & plane, P1: w >> shortColumn & plane, P2: w >> (2 * shortColumn) & plane, P3: w >> (3 * shortColumn)}
		}
	} else {
		for i := range len(words) / 4 {
			w := (*[4]uint64)(words[4*i:])
			b.Columns[grid.Margin+i] = grid.Column{P0: w[0], P1: w[1], P2: w[2], P3: w[3]}
		}
	}
	for b.End = t.start.End; b.Columns[b.End-1].Filled() == 0; {
		b.End--
	}
}

// line returns the moves from the start to n. They are valid until the next call.
func (t *trail) line(n node) []grid.Spot {
	t.path = t.path[:0]
	for ; n != root; n = t.parents[n] {
		t.path = append(t.path, t.moves[n])
	}
	slices.Reverse(t.path)
	return t.path
}
