package spider

import (
	"context"
	"math/bits"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

type (
	runID  int32
	nodeID int32
)

// run is a span and, through below, the whole pile under it.
type run struct {
	hash   uint64
	family uint32
	below  runID
	cost   int32
	span
	breaks uint8
}

type node struct {
	hash   uint64
	family uint32
	cost   int32
	step   int32
}

type step struct {
	before int32
	move   move
}

type search struct {
	piles       int
	pack        card.Pile
	runs        []run
	nodes       []node
	tops        []runID
	trail       []step
	seen        []uint64
	crowd       []uint16
	open, exits queue
}

const (
	runCost, breakCost, floorCost = 100, 150, 40
	moveCost, crowdCost           = 5, 10
)

func (s *search) stack(on runID, sp span) run {
	b := &s.runs[on]
	if b.low == sp.high+rankStep {
		sp.high, on = b.high, b.below
	}
	return s.lay(on, sp)
}

func (s *search) lay(on runID, sp span) run {
	b := &s.runs[on]
	r := run{mix(b.hash + uint64(sp.high)<<8 + uint64(sp.low)), b.family, on, b.cost + runCost, sp, b.breaks}
	switch {
	case b.low == card.None:
		if sp.high.Rank() != card.King {
			r.cost += floorCost
		}
	case b.low.Rank() != sp.high.Rank()+1:
		r.breaks++
		r.cost += breakCost + 200/int32(r.breaks+1)
		r.family += uint32(mix(uint64(r.breaks)<<16 + uint64(b.low)<<8 + uint64(sp.high)))
	}
	return r
}

func (s *search) keep(r run) runID {
	s.runs = append(s.runs, r)
	return runID(len(s.runs) - 1)
}

func (s *search) topsOf(n nodeID) []runID { return s.tops[int(n)*s.piles:][:s.piles] }

func (s *search) after(tops []runID, m move) (left, grown run) {
	r := &s.runs[tops[m.from()]]
	if left = s.runs[r.below]; m.card() != r.high {
		left = s.lay(r.below, span{r.high, m.card() + rankStep})
	}
	if m.to() != out {
		grown = s.stack(tops[m.to()], span{m.card(), r.low})
	}
	return left, grown
}

func (s *search) expand(n nodeID, q *queue, fillOnly bool) {
	tops := s.topsOf(n)
	var ends [14]uint32
	for i, t := range tops {
		ends[s.runs[t].low.Rank()] |= 1 << i
	}
	empties := ends[0]
	if fillOnly || len(s.pack) == 0 {
		empties &= -empties
	}
	for from, t := range tops {
		r := &s.runs[t]
		if r.low == card.None {
			continue
		}
		base := s.nodes[n].cost - r.cost + moveCost
		if r.size() == suitSize && !fillOnly {
			q.push(newEntry(base+s.runs[r.below].cost, n, newMove(r.high, from, out)))
		}
		for c := r.low; c <= r.high; c += rankStep {
			var targets uint32
			if c.Rank() < card.King && !fillOnly {
				targets = ends[c.Rank()+1] &^ (1 << from)
			}
			if fillOnly && (c != r.high || int(r.below) >= s.piles) || !fillOnly && c == r.high {
				targets |= empties
			}
			for ; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros32(targets)
				m := newMove(c, from, to)
				left, grown := s.after(tops, m)
				q.push(newEntry(base+left.cost+grown.cost-s.runs[tops[to]].cost, n, m))
			}
		}
	}
}

func (s *search) visit(hash uint64) bool {
	mask := uint64(len(s.seen) - 1)
	i := hash & mask
	for ; s.seen[i] != 0; i = (i + 1) & mask {
		if s.seen[i] == hash {
			return false
		}
	}
	s.seen[i] = hash
	return true
}

func (s *search) next(q *queue) (nodeID, bool) {
	for len(*q) > 0 {
		e := q.pop()
		id, m := e.node(), e.move()
		n := s.nodes[id]
		var left, grown run
		if m != dealMove {
			tops := s.topsOf(id)
			left, grown = s.after(tops, m)
			for i, pile := range [2]int{m.from(), m.to()} {
				if pile != out {
					r, old := [2]*run{&left, &grown}[i], &s.runs[tops[pile]]
					n.hash += r.hash - old.hash
					n.family += r.family - old.family
					n.cost += r.cost - old.cost
				}
			}
			n.cost += moveCost
		}
		crowd := &s.crowd[int(n.family)&(len(s.crowd)-1)]
		if due := n.cost + crowdCost*int32(*crowd); due > e.cost()+crowdCost {
			q.push(newEntry(due, id, m))
			continue
		}
		if m != dealMove {
			if !s.visit(n.hash) {
				continue
			}
			s.trail = append(s.trail, step{n.step, m})
			n.step = int32(len(s.trail) - 1)
			s.nodes = append(s.nodes, n)
			s.tops = append(s.tops, s.topsOf(id)...)
			id = nodeID(len(s.nodes) - 1)
			s.topsOf(id)[m.from()] = s.keep(left)
			if m.to() != out {
				s.topsOf(id)[m.to()] = s.keep(grown)
			}
		}
		*crowd++
		return id, true
	}
	return 0, false
}

func (s *search) empties(n nodeID) (count int) {
	for _, t := range s.topsOf(n) {
		if s.runs[t].low == card.None {
			count++
		}
	}
	return count
}

type root struct {
	piles [][]span
	step  int32
}

func (s *search) begin(roots []root, dealt card.Pile) {
	s.runs, s.nodes, s.tops, s.open, s.exits = s.runs[:0], s.nodes[:0], s.tops[:0], s.open[:0], s.exits[:0]
	clear(s.seen)
	clear(s.crowd)
	for i := range s.piles {
		s.keep(run{hash: mix(uint64(1 + i*min(len(s.pack), 1)))})
	}
	for _, r := range roots {
		n := node{step: r.step}
		for i, pile := range r.piles {
			top := runID(i)
			for _, sp := range pile {
				top = s.keep(s.lay(top, sp))
			}
			if dealt != nil {
				top = s.keep(s.stack(top, span{dealt[i], dealt[i]}))
			}
			s.tops = append(s.tops, top)
			n.hash += s.runs[top].hash
			n.family += s.runs[top].family
			n.cost += s.runs[top].cost
		}
		s.visit(n.hash)
		s.open.push(newEntry(n.cost, nodeID(len(s.nodes)), dealMove))
		s.nodes = append(s.nodes, n)
	}
}

func (s *search) line(at int32) (moves []card.Move) {
	for ; at >= 0; at = s.trail[at].before {
		moves = append(moves, s.trail[at].move.unpack())
	}
	slices.Reverse(moves)
	return moves
}

// play searches each stage with a budget of nodes, and returns a winning line.
func play(ctx context.Context, p spider.Position, budget int) ([]card.Move, bool) {
	s := &search{piles: len(p.Piles()), pack: p.Pack()}
	s.seen = make([]uint64, 1<<bits.Len(uint(3*budget)))
	s.crowd = make([]uint16, len(s.seen))
	roots := []root{{step: -1}}
	for i := range s.piles {
		roots[0].piles = append(roots[0].piles, spansOf(p, i))
	}
	for s.begin(roots, nil); ; {
		for i := range budget {
			n, ok := s.next(&s.open)
			if i%256 == 0 && ctx.Err() != nil {
				return nil, false
			} else if !ok {
				break
			}
			if len(s.pack) == 0 && s.empties(n) == s.piles {
				return s.line(s.nodes[n].step), true
			}
			s.exits.push(newEntry(s.nodes[n].cost, n, dealMove))
			s.expand(n, &s.open, false)
		}
		if len(s.pack) == 0 {
			return nil, false
		}
		clear(s.crowd)
		roots = nil
		for i := 0; i < budget && len(roots) < budget/20; i++ {
			n, ok := s.next(&s.exits)
			if !ok || ctx.Err() != nil {
				break
			}
			if s.empties(n) > 0 {
				s.expand(n, &s.exits, true)
				continue
			}
			s.trail = append(s.trail, step{s.nodes[n].step, dealMove})
			r := root{make([][]span, s.piles), int32(len(s.trail) - 1)}
			for i, t := range s.topsOf(n) {
				for ; s.runs[t].low != card.None; t = s.runs[t].below {
					r.piles[i] = append(r.piles[i], s.runs[t].span)
				}
				slices.Reverse(r.piles[i])
			}
			roots = append(roots, r)
		}
		dealt := s.pack[:s.piles]
		s.pack = s.pack[s.piles:]
		s.begin(roots, dealt)
	}
}
