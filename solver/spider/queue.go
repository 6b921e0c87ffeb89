package spider

// entry is a move from a node, with its priority in the top bits.
type entry uint64

const (
	nodeBits = 24
	costBias = 1 << 23
)

func newEntry(cost int32, from nodeID, m move) entry {
	return entry(cost+costBias)<<(nodeBits+16) | entry(from)<<16 | entry(m)
}

func (e entry) cost() int32  { return int32(e>>(nodeBits+16)) - costBias }
func (e entry) node() nodeID { return nodeID(e >> 16 & (1<<nodeBits - 1)) }
func (e entry) move() move   { return move(e) }

// queue is a binary heap with the cheapest entry first.
type queue []entry

func (q *queue) push(e entry) {
	*q = append(*q, e)
	q.rise(len(*q)-1, e)
}

func (q queue) rise(i int, e entry) {
	for i > 0 && q[(i-1)/2] > e {
		q[i] = q[(i-1)/2]
		i = (i - 1) / 2
	}
	q[i] = e
}

func (q *queue) pop() entry {
	h := *q
	n := len(h) - 1
	first, last, i := h[0], h[n], 0
	for c := 1; c < n; c = 2*i + 1 {
		right := 0
		if h[c+1] < h[c] {
			right = 1
		}
		h[i] = h[c+right]
		i = c + right
	}
	h.rise(i, last)
	*q = h[:n]
	return first
}
