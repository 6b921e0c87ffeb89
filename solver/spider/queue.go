package spider

import "math/bits"

// offer is a move that waits to be tried.
type offer struct {
	from nodeID
	cost cost  // of the position that it leads to
	next int32 // the offer below it in its stack, or -1
	move move
}

// stay is the move of an offer that stands for its own node.
const stay = dealMove

// queue gives out the offer of lowest priority first, and among equals the
// latest. It has a stack for each priority, counted down from worst.
type queue struct {
	offers []offer
	stacks []int32
	free   int32    // the first of a list of offers that are done with, or -1
	used   []uint64 // a bit for each stack that holds an offer
	best   int      // no later word of used has a bit set
	worst  cost     // worse priorities count as this one
}

func (q *queue) reset(capacity int, worst cost) {
	*q = queue{offers: emptied(q.offers, capacity), stacks: q.stacks[:0], used: q.used[:0], free: -1, best: -1, worst: worst}
}

// clear drops all offers.
func (q *queue) clear() {
	clear(q.used)
	q.offers, q.free, q.best = q.offers[:0], -1, -1
}

// push adds an offer, or drops it if the queue is full.
func (q *queue) push(from nodeID, m move, c, penalty cost) {
	i := q.free
	switch {
	case i >= 0:
		q.free = q.offers[i].next
	case len(q.offers) < cap(q.offers):
		i = int32(len(q.offers))
		q.offers = q.offers[:i+1]
	default:
		return
	}
	q.offers[i] = offer{from: from, cost: c, move: m}
	q.file(i, c+penalty)
}

// release frees the room of an offer that was popped and not filed again.
func (q *queue) release(i int32) { q.offers[i].next, q.free = q.free, i }

// file puts an offer on the stack for a priority.
func (q *queue) file(i int32, priority cost) {
	stack := uint(max(q.worst-priority, 0))
	for stack >= uint(len(q.stacks)) {
		q.stacks, q.used = append(q.stacks, make([]int32, 64)...), append(q.used, 0)
	}
	word, bit := &q.used[stack/64], uint64(1)<<(stack%64)
	next := q.stacks[stack]
	if *word&bit == 0 {
		next = -1
	}
	q.offers[i].next, q.stacks[stack] = next, i
	*word |= bit
	q.best = max(q.best, int(stack/64))
}

// pop returns the index of the next offer and its priority, or -1.
func (q *queue) pop() (i int32, priority cost) {
	for ; q.best >= 0; q.best-- {
		if word := q.used[q.best]; word != 0 {
			bit := bits.Len64(word) - 1
			stack := q.best*64 + bit
			i = q.stacks[stack]
			q.stacks[stack] = q.offers[i].next
			if q.stacks[stack] < 0 {
				q.used[q.best] &^= 1 << bit
			}
			return i, q.worst - cost(stack)
		}
	}
	return -1, 0
}
