// Package spider solves Spider Arachnid, seeing all cards.
//
// Two searches take turns. An attempt looks for a win: it searches best first
// from one deal to the next, guided by a weighted count of runs, free places
// and what the next deal will bring, and carries only its best positions over
// the deal. Each attempt has a larger budget than the last, and slightly
// different weights. Attempts drop most positions, so they never show that a
// game is lost. That is the job of the proof, which lists every position that
// can be reached, for as long as they fit in memory.
//
// A winning line is tidied before it is returned, so that no run is moved twice
// where once would do.
package spider

import (
	"context"
	"math"
	"sync"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

const (
	pollEvery = 64 // positions between looks at the context

	firstBudget  = 500
	budgetGrowth = 1.5
	leastBudget  = 16 // however little memory there is

	// proofMovesPerBudget gives the proof about a quarter of one core's time.
	proofMovesPerBudget = 6
	// Percentages of the memory. What they leave covers the tables of fixed size.
	proofPercent, usablePercent = 60, 90
)

// Solve looks for a win, whatever the goal. If it is undecided when ctx ends,
// its moves are the line that came closest.
func Solve(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	if ctx.Err() != nil {
		return solver.Result[card.Move]{}
	}
	searching, stop := context.WithCancel(ctx)
	defer stop()
	t := &team{start: p, cores: o.Cores(), memory: o.Memory(), stop: stop, proof: newProof(p),
		closest: outcome{deals: math.MaxInt}}

	// Most positions fall to the first round, and need no second core.
	lead := &searcher{start: p}
	t.round(searching, lead, true)
	var helpers sync.WaitGroup
	for i := 1; i < t.cores && searching.Err() == nil; i++ {
		helpers.Go(func() {
			for s := (&searcher{start: p}); searching.Err() == nil; {
				t.round(searching, s, false)
			}
		})
	}
	for searching.Err() == nil {
		t.round(searching, lead, true)
	}
	helpers.Wait()

	switch t.result.Verdict {
	case solver.Solved:
		t.result.Moves = tidy(ctx, p, t.result.Moves)
	case solver.Undecided:
		t.result.Moves = t.closest.line
	}
	return t.result
}

// team is what the cores at work on one position share.
type team struct {
	start         spider.Position
	cores, memory int
	stop          context.CancelFunc

	mu       sync.Mutex
	proof    *proof // nil once it has outgrown its memory; only the lead changes it
	attempts int
	closest  outcome
	result   solver.Result[card.Move]
}

// round makes one attempt. The lead gives the proof its turn first.
func (t *team) round(ctx context.Context, s *searcher, isLead bool) {
	pl := t.nextPlan()
	if isLead && t.proof != nil {
		t.prove(ctx, pl.budget*proofMovesPerBudget*t.cores)
	}
	if ctx.Err() != nil {
		return
	}
	found := s.attempt(ctx, pl)
	t.mu.Lock()
	defer t.mu.Unlock()
	if found.won() {
		t.decide(solver.Result[card.Move]{Verdict: solver.Solved, Moves: found.line})
	} else if found.beats(t.closest) {
		t.closest = found
	}
}

func (t *team) prove(ctx context.Context, moves int) {
	limit := t.memory * proofPercent / 100
	known := t.proof.advance(ctx, moves, limit)
	t.mu.Lock()
	defer t.mu.Unlock()
	if known.Verdict != solver.Undecided {
		t.decide(known)
	} else if t.proof.bytes() > limit {
		t.proof = nil
	}
}

// decide ends the search. The caller holds the lock.
func (t *team) decide(r solver.Result[card.Move]) {
	t.result = r
	t.stop()
}

func (t *team) nextPlan() plan {
	t.mu.Lock()
	defer t.mu.Unlock()
	n := t.attempts
	t.attempts++

	percent := usablePercent
	if t.proof != nil {
		percent -= proofPercent
	}
	largest := max(largestBudget(t.start, t.memory*percent/100/t.cores), leastBudget)
	// Many cores make several attempts of each size, rather than leap to the largest.
	wanted := firstBudget * math.Pow(budgetGrowth, float64(n/((t.cores+1)/2)))
	return plan{
		budget:   int(min(wanted, float64(largest))),
		weights:  tuned.shaken(mix(uint64(n)), cost(min(3*n, 30))),
		thorough: n > 3 && n%2 == 0,
	}
}
