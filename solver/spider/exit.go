package spider

// An exit is a position to deal from. Every node is offered as one, but its empty
// piles must be filled first, and that is a small best-first search of its own.

import "slices"

// choosyFillings is the most empty piles whose filling is worth a search.
const choosyFillings = 2

// nextExit returns the best position not yet dealt from, or noNode. It fills
// greedily where the ways to fill could use up the stage's room and finish none.
func (s *stage) nextExit() nodeID {
	for s.canFill() {
		id, c := s.next(&s.exits, exitCrowding)
		if id == noNode {
			break
		}
		empties := s.emptiesOf(id)
		if empties > 0 && empties <= choosyFillings && len(s.nodes) < (s.budget+s.capacity)/2 {
			s.fillings(id, c, func(o offer) { s.exits.push(id, o.move, o.cost, 0) })
			continue
		}
		for ; empties > 0 && id != noNode; empties-- {
			id = s.fillGreedily(id)
		}
		if id != noNode {
			return id
		}
	}
	return noNode
}

func (s *stage) emptiesOf(id nodeID) (count int) {
	for _, t := range s.topsOf(id) {
		if s.isFloor(t) {
			count++
		}
	}
	return count
}

// fillGreedily makes the best filling, unless it leads nowhere new.
func (s *stage) fillGreedily(id nodeID) nodeID {
	best := offer{move: stay}
	s.fillings(id, 0, func(o offer) {
		if best.move == stay || o.cost < best.cost {
			best = o
		}
	})
	if best.move == stay || !s.canFill() {
		return noNode
	}
	return s.play(best, s.familyAfter(best))
}

// fillings lists moves to a node's first empty pile, priced as exits. A run is
// split only to spare its last card, or where the deal will continue the rest.
func (s *stage) fillings(id nodeID, exitCost cost, yield func(offer)) {
	tops := s.topsOf(id)
	to := slices.IndexFunc(tops, s.isFloor)
	floor := &s.runs[tops[to]]
	exitCost += s.weight[anyMove] - s.exit(to, span{})
	for from, t := range tops {
		if s.isFloor(t) {
			continue
		}
		r := &s.runs[t]
		below := &s.runs[r.below]
		for c := r.low; c <= r.high; c += rankStep {
			lifted, rest := span{c, r.low}, span{r.high, c + rankStep}
			var left cost
			switch {
			case c == r.high && !s.isFloor(r.below):
				left = s.pile(from, below) + s.exit(from, below.span)
			case c != r.high && (c == r.low || c.Rank() == s.pack[from].Rank() || s.thorough):
				left = s.pileWith(from, below, rest) + s.exit(from, rest)
			default:
				continue
			}
			change := left - s.pile(from, r) - s.exit(from, r.span) + s.pileWith(to, floor, lifted) + s.exit(to, lifted)
			yield(offer{from: id, move: newMove(c, from, to), cost: exitCost + change})
		}
	}
}
