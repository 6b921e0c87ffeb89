package fair

// precedence orders positions by a score, and equal scores by hash.
type precedence int64

func precedenceOf(s score, hash uint64) precedence { return precedence(s)<<32 | precedence(hash>>32) }

func (p precedence) score() score { return score(p >> 32) }

func (p precedence) with(s score) precedence { return precedenceOf(s, uint64(p)<<32) }

type waiting struct {
	precedence precedence
	node       nodeID
}

// queue is a binary heap with the highest precedence first.
type queue []waiting

func (q *queue) push(w waiting) {
	*q = append(*q, w)
	q.raise(len(*q)-1, w)
}

func (q queue) raise(hole int, w waiting) {
	for ; hole > 0 && q[(hole-1)/2].precedence < w.precedence; hole = (hole - 1) / 2 {
		q[hole] = q[(hole-1)/2]
	}
	q[hole] = w
}

func (q *queue) pop() nodeID {
	heap, last := *q, len(*q)-1
	first, hole := heap[0].node, 0
	for child := 1; child < last; child = 2*hole + 1 {
		child += count(heap[child+1].precedence > heap[child].precedence)
		heap[hole], hole = heap[child], child
	}
	if hole < last {
		heap.raise(hole, heap[last])
	}
	*q = heap[:last]
	return first
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
