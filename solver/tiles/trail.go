// The trail is a beam's memory. Every position that was expanded keeps its
// parent and its move, which is enough to tell the winning line. Only the
// latest ones keep their boards too: most moves are small, so a parent is
// nearly always recent, and an older one is played out again from the start.

package tiles

import "slices"

// A node numbers a position on the trail, in the order of expansion.
type node int32

// root is the node of the starting position.
const root node = 0

// shortColumn is the height up to which a column packs into one word.
const shortColumn = 16

type trail struct {
	start   *board
	parents []node
	moves   []spot

	// A ring of the latest boards.
	censuses []census
	words    []uint64
	stride   int // words a board
	short    bool

	path []spot // scratch
}

// packing returns how many words hold b or any board that follows from it.
func packing(b *board) (words int, short bool) {
	words = b.end - margin
	if slices.ContainsFunc(b.columns[:b.end], func(c column) bool { return c.filled()>>shortColumn != 0 }) {
		return 4 * words, false
	}
	return words, true
}

// newTrail returns a trail with room for so many nodes and so many boards.
func newTrail(start *board, nodes, boards int) trail {
	t := trail{start: start, parents: make([]node, 0, nodes), moves: make([]spot, 0, nodes)}
	t.stride, t.short = packing(start)
	t.censuses, t.words = make([]census, boards), make([]uint64, boards*t.stride)
	return t
}

func (t *trail) slot(n node) (*census, []uint64) {
	i := int(uint32(n) % uint32(len(t.censuses)))
	return &t.censuses[i], t.words[i*t.stride:][:t.stride]
}

// next returns the number that the next node will have.
func (t *trail) next() node { return node(len(t.parents)) }

// add records that a move from parent gives b.
func (t *trail) add(parent node, move spot, b *board) node {
	n := t.next()
	t.parents, t.moves = append(t.parents, parent), append(t.moves, move)
	census, words := t.slot(n)
	*census = b.census
	if t.short {
		for i, c := range b.columns[margin:][:len(words)] {
			words[i] = c.p0 | c.p1<<shortColumn | c.p2<<(2*shortColumn) | c.p3<<(3*shortColumn)
		}
		return n
	}
	for i, c := range b.columns[margin:][:len(words)/4] {
		*(*[4]uint64)(words[4*i:]) = [4]uint64{c.p0, c.p1, c.p2, c.p3}
	}
	return n
}

// load sets b to the board of node n, with g as scratch.
func (t *trail) load(b *board, g *group, n node) {
	if int(t.next()-n) > len(t.censuses) {
		*b = *t.start
		for _, move := range t.line(n) {
			b.play(g, move)
		}
		return
	}
	census, words := t.slot(n)
	b.census = *census
	if t.short {
		const plane = 1<<shortColumn - 1
		columns := b.columns[margin:][:len(words)]
		for i, w := range words {
			columns[i] = column{w & plane, w >> shortColumn & plane, w >> (2 * shortColumn) & plane, w >> (3 * shortColumn)}
		}
	} else {
		for i := range len(words) / 4 {
			w := (*[4]uint64)(words[4*i:])
			b.columns[margin+i] = column{w[0], w[1], w[2], w[3]}
		}
	}
	for b.end = t.start.end; b.columns[b.end-1].filled() == 0; {
		b.end--
	}
}

// line returns the moves from the start to n. They are valid until the next call.
func (t *trail) line(n node) []spot {
	t.path = t.path[:0]
	for ; n != root; n = t.parents[n] {
		t.path = append(t.path, t.moves[n])
	}
	slices.Reverse(t.path)
	return t.path
}
