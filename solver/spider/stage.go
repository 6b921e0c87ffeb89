package spider

// A stage is the play between two deals, searched best first.
//
// A pile is a linked list of runs, and a position, or node, is the last run of
// each pile. So positions share all that a move leaves alone, and each run
// carries the hash and cost of its whole pile: a move is priced in constant
// time, and becomes a node only when its turn comes.
//
// A break is a card that lies on anything but the next higher rank. Only a deal
// makes breaks, so undoing one is progress, and positions with the same breaks,
// a family, differ only by shuffling. Each visit to a family makes its other
// members wait longer, which keeps the search from drowning in one of them.
//
// Nothing here is a proof. Positions are told apart by their hashes alone, some
// legal moves are never offered, and a stage stops when its budget is spent.

import (
	"math"
	"math/bits"
	"slices"

	"xparlor/game/card"
)

// runID is an index into a stage's runs. The first few are the piles' floors,
// which have no cards.
type runID int32

// run is a span and, through below, the pile under it. Its other fields describe
// all of that pile.
type run struct {
	hash   uint64
	cards  cardSet
	family uint32 // a hash of the breaks
	cost   cost
	below  runID
	span
	height uint8 // in cards
	depth  uint8 // in runs, up to deepestPriced
}

func (r *run) hashWith(s span) uint64 { return mix(r.hash + uint64(s.high)<<8 + uint64(s.low)) }

// breaks reports whether c would make a break on the pile.
func (r *run) breaks(c card.Card) bool { return r.low != card.None && r.low.Rank() != c.Rank()+1 }

type nodeID int32

const noNode nodeID = -1

type node struct {
	hash   uint64
	family uint32
	cost   cost
	step   stepID
	length int32 // of the line that leads here
}

// setting is what a stage is told.
type setting struct {
	piles    int
	pack     card.Pile
	thorough bool // offer the moves that seldom help, too
	spread   cost // how many times over the penalty on crowding is added
	toll     cost // on a move, for each doubling of its plays
	budget   int  // nodes to search
	capacity int  // nodes in all, with those that fill empty piles for a deal
	trail    *trail
}

type stage struct {
	setting
	prices

	runs   []run
	nodes  []node
	tops   []runID        // the piles of each node in turn
	seen   []uint32       // half of each node's hash, in a slot that the other half picks
	visits []uint8        // by family; families may share a count
	plays  [1 << 14]uint8 // by move and the pile that it leaves; these may share a count too
	moves  queue          // ways on within the stage
	exits  queue          // ways to the next deal
}

// The room that a stage keeps for each node.
const (
	slotsPerNode = 2
	exitsPerNode = 2
)

func runsPerNode(piles int) int  { return 2 + piles/6 }
func movesPerNode(piles int) int { return 1 + piles/2 }

func bytesPerNode(piles int) int {
	return sizeOf[node]() + piles*sizeOf[runID]() + runsPerNode(piles)*sizeOf[run]() +
		slotsPerNode*sizeOf[uint32]() + sizeOf[uint8]() + movesPerNode(piles)*sizeOf[offer]()
}

// reset empties the stage and makes room for its nodes.
func (s *stage) reset() {
	s.runs = emptied(s.runs, s.runLimit())
	s.nodes = emptied(s.nodes, s.capacity)
	s.tops = emptied(s.tops, s.capacity*s.piles)
	s.seen = zeroed(s.seen, slotsPerNode*s.capacity)
	s.visits = zeroed(s.visits, s.capacity)
	clear(s.plays[:])
	for pile := range s.piles {
		// With no deal to come, the order of the piles means nothing.
		s.runs = append(s.runs, run{hash: mix(uint64(1 + pile*min(len(s.pack), 1)))})
	}
}

// runLimit allows for the floors, and for two positions of the most runs: the
// first root, and the root that overruns the limit of canSearch.
func (s *stage) runLimit() int { return runsPerNode(s.piles)*s.capacity + maxPiles + 2*maxCards }

// canSearch reports whether another node is within the budget. A filling takes
// up to two runs, so their room is spared.
func (s *stage) canSearch() bool {
	return len(s.nodes) < s.budget && len(s.runs)+2*(s.capacity-s.budget)+maxCards <= s.runLimit()
}

// canFill reports whether there is room to fill another empty pile.
func (s *stage) canFill() bool { return len(s.nodes) < s.capacity && len(s.runs)+2 <= s.runLimit() }

func (s *stage) topsOf(n nodeID) []runID { return s.tops[int(n)*s.piles:][:s.piles] }

func (s *stage) isFloor(r runID) bool { return int(r) < s.piles }

func (s *stage) visitsTo(family uint32) *uint8 { return &s.visits[scaled(family, len(s.visits))] }

// playsOf counts how often an offer's move has been made from the same pile, whatever the
// other piles held. Without a toll on that, a search makes the same few moves in every family.
func (s *stage) playsOf(o offer) *uint8 {
	from := &s.runs[s.topsOf(o.from)[o.move.from()]]
	return &s.plays[mix(from.hash+uint64(o.move))%uint64(len(s.plays))]
}

// countUp adds one to a count, unless it is full.
func countUp(n *uint8) { *n = min(*n, math.MaxUint8-1) + 1 }

// scaled maps a hash to an index below n.
func scaled(hash uint32, n int) int { return int(uint64(hash) * uint64(n) >> 32) }

// lay returns the pile with sp on top as a run of its own.
func (s *stage) lay(on runID, sp span) runID {
	b := &s.runs[on]
	r := run{
		hash:   b.hashWith(sp),
		cards:  b.cards | sp.cards(),
		family: b.family,
		cost:   s.stacked(b, sp),
		below:  on,
		span:   sp,
		height: b.height + uint8(sp.size()),
		depth:  min(b.depth+1, deepestPriced),
	}
	if b.breaks(sp.high) {
		r.family += uint32(mix(uint64(b.low)<<8 + uint64(sp.high)))
	}
	s.runs = append(s.runs, r)
	return runID(len(s.runs) - 1)
}

// join returns what to lay, and where, so that sp joins a run that it continues.
func (s *stage) join(on runID, sp span) (runID, span) {
	if b := &s.runs[on]; b.low == sp.high+rankStep {
		return b.below, span{b.high, sp.low}
	}
	return on, sp
}

// isNew records a position's hash, and reports whether it was unknown.
func (s *stage) isNew(hash uint64) bool {
	i, mark := scaled(uint32(hash>>32), len(s.seen)), uint32(hash)|1
	for s.seen[i] != 0 {
		if s.seen[i] == mark {
			return false
		}
		i++
		if i == len(s.seen) {
			i = 0
		}
	}
	s.seen[i] = mark
	return true
}

// addRoot makes a starting position of the piles last appended to tops.
func (s *stage) addRoot(step stepID, length int32) {
	id, n := nodeID(len(s.nodes)), node{step: step, length: length, cost: cost(length) * s.weight[pastMove]}
	open, empties := rankSet(0), 0
	for pile, t := range s.topsOf(id) {
		r := &s.runs[t]
		n.hash += r.hash
		n.family += r.family
		n.cost += s.pile(pile, r)
		open |= 1 << r.low.Rank()
		if s.isFloor(t) {
			empties++
		}
	}
	n.cost += s.room(open, empties)
	if id == 0 {
		// Positions this much worse than the best root need no order.
		hopeless := 2048 * (1 + s.spread)
		s.moves.reset(movesPerNode(s.piles)*s.capacity, n.cost+hopeless)
		if len(s.pack) > 0 {
			s.exits.reset(exitsPerNode*s.capacity, n.cost+hopeless)
		}
	}
	s.isNew(n.hash)
	s.nodes = append(s.nodes, n)
	s.moves.push(id, stay, n.cost, 0)
}

// patience is how stale an offer's penalty may be. Filing it anew at every visit
// to its family would take most of the time.
const patience = 80

// next takes the best offer that leads somewhere new, and returns its node and
// cost. Crowding is weighed by penalty.
func (s *stage) next(q *queue, penalty feature) (nodeID, cost) {
	for {
		i, priority := q.pop()
		if i < 0 {
			return noNode, 0
		}
		o := q.offers[i]
		family := s.familyAfter(o)
		visits := s.visitsTo(family)
		due, tolled := o.cost+s.crowded(penalty, *visits), s.toll != 0 && q == &s.moves && o.move != stay
		if tolled {
			due += s.toll * cost(bits.Len8(*s.playsOf(o)))
		}
		if due = min(due, q.worst); due > priority+patience*(1+s.spread) {
			q.file(i, due)
			continue
		}
		q.release(i)
		id := o.from
		if o.move != stay {
			id = s.play(o, family)
			if id == noNode {
				continue
			}
		}
		countUp(visits)
		if tolled {
			countUp(s.playsOf(o))
		}
		return id, o.cost
	}
}

func (s *stage) familyAfter(o offer) uint32 {
	family := s.nodes[o.from].family
	if r := &s.runs[s.topsOf(o.from)[o.move.from()]]; o.move != stay && r.high == o.move.card() {
		family += s.runs[r.below].family - r.family
	}
	return family
}

// play makes the node that an offer leads to, unless it is known.
func (s *stage) play(o offer, family uint32) nodeID {
	parent, tops := &s.nodes[o.from], s.topsOf(o.from)
	c, from, to := o.move.card(), o.move.from(), o.move.to()
	r := &s.runs[tops[from]]
	left, rest, splits := r.below, span{r.high, c + rankStep}, c != r.high

	hash := parent.hash - r.hash
	if splits {
		hash += s.runs[left].hashWith(rest)
	} else {
		hash += s.runs[left].hash
	}
	var on runID
	var laid span
	if to != out {
		on, laid = s.join(tops[to], span{c, r.low})
		hash += s.runs[on].hashWith(laid) - s.runs[tops[to]].hash
	}
	if !s.isNew(hash) {
		return noNode
	}

	id := nodeID(len(s.nodes))
	s.nodes = append(s.nodes, node{hash, family, o.cost, s.trail.add(parent.step, o.move), parent.length + 1})
	s.tops = append(s.tops, tops...)
	if splits {
		left = s.lay(left, rest)
	}
	s.topsOf(id)[from] = left
	if to != out {
		s.topsOf(id)[to] = s.lay(on, laid)
	}
	return id
}

// trace gives a node's piles to an outline.
func (s *stage) trace(n nodeID, o *outline) {
	o.piles = s.piles
	for pile, t := range s.topsOf(n) {
		runs := o.runs[pile][:0]
		for ; !s.isFloor(t); t = s.runs[t].below {
			runs = append(runs, s.runs[t].span)
		}
		slices.Reverse(runs)
		o.runs[pile] = runs
	}
}

// runsOf counts the runs on the table, which is a measure that no weight sways.
func (s *stage) runsOf(n nodeID) (count int) {
	for _, t := range s.topsOf(n) {
		for ; !s.isFloor(t); t = s.runs[t].below {
			count++
		}
	}
	return count
}
