// The pool holds the lines that are worth revising, and decides whose turn it is.

package tiles

import (
	"cmp"
	"slices"
	"sync"

	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/rating"
)

const (
	mostStrains = 64
	// clearLead is what a clear counts for among lines to revise. It is far below the
	// bonus, since a revision often finds a clear where the line had none.
	clearLead = 250
	// fatigue is how many tolls a strain falls behind the others with each turn that it has.
	fatigue = 3
	// A narrow revision finds the easy gains sooner. So a strain's first has a part of a
	// turn, and each that fails makes the next one longer.
	leastTurns, turnsGrowth, mostTurns = 0.2, 1.3, 2
)

// Time is shared out in turns, of which a scout has one.
type turns float64

// A strain is a scout's line, as its revisions have improved it.
type strain struct {
	id          int
	line        ending
	caution     float32
	revisions   int
	spent, next turns // on its revisions so far, and for the next
}

// prospect returns how good a line is to revise.
func (e ending) prospect() int {
	if e.Clears {
		return e.Score - beam.ClearBonus + clearLead
	}
	return e.Score
}

// cautionAfter returns the caution for the next beam, after one that found e. It
// falls with each clear and rises with each failure.
func cautionAfter(e ending, caution float32) float32 {
	const most = 6
	if e.Clears {
		return caution / 1.2
	}
	return min(1.4*caution+0.3, most)
}

type pool struct {
	mu            sync.Mutex
	strains       []strain // the best prospect first
	scouts, added int
}

// nextScout counts the scouts of all workers, so that they take different plans.
func (p *pool) nextScout() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.scouts++
	return p.scouts - 1
}

// add takes in a strain, unless its beam found no line. A full pool loses its most revised.
func (p *pool) add(s strain) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if s.line.Score == beam.NoScore {
		return
	}
	if len(p.strains) == mostStrains {
		spent := len(p.strains) - 1
		for i, other := range p.strains {
			if other.revisions > p.strains[spent].revisions {
				spent = i
			}
		}
		p.strains = slices.Delete(p.strains, spent, spent+1)
	}
	s.id, s.next, p.added = p.added, leastTurns, p.added+1
	p.strains = append(p.strains, s)
	p.sort()
}

func (p *pool) sort() {
	slices.SortStableFunc(p.strains, func(s, t strain) int { return cmp.Compare(t.line.prospect(), s.line.prospect()) })
}

// pick returns the strain to revise next. The pool must not be empty.
func (p *pool) pick(j rating.Judge) strain {
	p.mu.Lock()
	defer p.mu.Unlock()
	step := fatigue * beam.TollFor(p.strains[0].line.plan, j)
	claim := func(s *strain) float32 { return float32(s.line.prospect()) - step*float32(s.spent) }
	best := &p.strains[0]
	for i := range p.strains {
		if claim(&p.strains[i]) > claim(best) {
			best = &p.strains[i]
		}
	}
	picked := *best
	best.revisions, best.spent = best.revisions+1, best.spent+best.next
	return picked
}

// improve gives a strain the line of a revision, if that is a better prospect, and
// prepares its next by how the revision ended.
func (p *pool) improve(id int, e ending) {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.strains, func(s strain) bool { return s.id == id })
	if i < 0 {
		return
	}
	s := &p.strains[i]
	s.caution = cautionAfter(e, s.caution)
	if e.prospect() > s.line.prospect() {
		s.line = e
		p.sort()
	} else {
		s.next = min(s.next*turnsGrowth, mostTurns)
	}
}
