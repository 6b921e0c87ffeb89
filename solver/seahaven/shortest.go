package seahaven

import (
	"context"
	"slices"

	"xparlor/game/seahaven"
	"xparlor/solver"
)

const (
	lengthBits = 12
	never      = 1<<lengthBits - 1
)

// step is one lift, and the moves from the cells that make way for it.
type step struct {
	unloaded cardSet // leave the cells first
	run      cardSet // then go to the cells
	direct   bool    // but for the head, which goes to its place
	whole    bool    // with the rest of the run, in one move
}

type planner struct {
	*worker
	layout *layout
	bound  *bound
	order  []slot
	steps  []step
}

func (l *layout) shortest(ctx context.Context, o solver.Options, order []slot) (steps []step, ok bool) {
	b := newBound(l)
	ok = runCrew(ctx, o, lengthBits, func(w *worker) {
		p := planner{worker: w, layout: l, bound: b, order: order}
		for budget := 0; p.steps == nil && !w.stopped; {
			budget = p.search(&l.start, l.cells, budget)
		}
		if w.id == 0 {
			steps = p.steps
		}
	})
	slices.Reverse(steps)
	return steps, ok
}

func positionKey(s *stage, cells cardSet) uint64 {
	var key uint64
	for ; cells != 0; cells &= cells - 1 {
		key = key<<6 | uint64(cells.first())
	}
	return key<<stageKeyBits | uint64(s.key)
}

func (p *planner) search(s *stage, cells cardSet, budget int) int {
	if s.key == 0 {
		p.steps = make([]step, 0, 32)
		return 0
	}
	key := positionKey(s, cells)
	if known := int(p.get(key)); known > budget {
		return known
	}
	if !p.visit() {
		return never
	}
	stacked := s.loose() &^ cells
	empty := int(s.vacant) - (stacked & kings).len()
	heads := s.heads
	for _, head := range p.order {
		if heads&head.set() != 0 {
			heads = head.set()
			break
		}
	}
	if ((cells | s.heads) & kings).len() > empty {
		heads |= stacked & kings
	}
	var unloads [16]cardSet
	n := 0
	movable := cells &^ (cells + (s.heads|stacked|seats)<<1&cells)
	for u := cardSet(0); ; {
		if u&^((s.heads|stacked|seats|u)<<1) == 0 && (u&kings).len() <= empty {
			unloads[n] = u
			n++
		}
		if u = (u - movable) & movable; u == 0 {
			break
		}
	}
	least := never
	free := seahaven.WorkStacks - cells.len()
	for ; heads != 0; heads &= heads - 1 {
		head := heads.first()
		run := head.set() | (stacked &^ head.set()).runsOn(head.set())
		size := run.len()
		if size-1 > free+movable.len() {
			continue
		}
		next := *s
		if s.heads&head.set() != 0 {
			p.layout.lift(&next, head)
		}
		for _, u := range unloads[:n] {
			if u&(run<<1) != 0 {
				continue
			}
			spare := free + u.len() - size
			placed := (s.heads|stacked|u)<<1&head.set() != 0 || s.heads&head.set()&kings != 0 && (u&kings).len() < empty
			for _, direct := range [2]bool{true, false} {
				parked := run
				if direct {
					if !placed || spare < -1 || spare > -1 && u != 0 && u+u&-u != head.set() {
						continue
					}
					parked &^= head.set()
				} else if spare < 0 || spare > 0 && u != 0 {
					continue
				}
				cost := u.len() + size
				after := (cells&^u | parked) & next.live
				rest := p.bound.moves(&next, after)
				if cost+rest <= budget {
					rest = p.search(&next, after, budget-cost)
					if p.steps != nil {
						p.steps = append(p.steps, step{unloaded: u, run: run, direct: direct})
						return cost + rest
					}
					if p.stopped {
						return never
					}
				}
				least = min(least, cost+rest)
			}
		}
	}
	p.put(key, uint64(least))
	return least
}
