package spider

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"xparlor/game/card"
	"xparlor/solver"
)

// snagEvery is how often an attempt starts from where the proof is held up. It is
// odd, so that thorough attempts have their share.
const snagEvery = 5

// team is what the cores at work on one position share.
type team struct {
	schedule
	known []*losses
	stop  context.CancelFunc

	mu      sync.Mutex
	proof   *proof // nil once it has outgrown its memory; only the lead changes it
	snag    []card.Move
	rounds  int
	closest outcome
	misses  misses
	result  solver.Result[card.Move]
}

// run makes attempts and advances the proof, until one of them succeeds.
func (t *team) run(ctx context.Context) solver.Result[card.Move] {
	ctx, t.stop = context.WithCancel(ctx)
	defer t.stop()
	t.closest.deals = math.MaxInt

	// Most positions fall to the first round, and need no second core.
	lead := new(searcher)
	t.work(ctx, lead, true)
	var others sync.WaitGroup
	for i := 1; i < t.cores && ctx.Err() == nil; i++ {
		others.Go(func() {
			for s := new(searcher); ctx.Err() == nil; {
				t.work(ctx, s, false)
			}
		})
	}
	for ctx.Err() == nil {
		t.work(ctx, lead, true)
	}
	others.Wait()

	if t.result.Verdict == solver.Undecided {
		t.result.Moves = t.closest.line
	}
	return t.result
}

// work makes one attempt. The lead then gives the proof its turn.
func (t *team) work(ctx context.Context, s *searcher, isLead bool) {
	var opening []card.Move
	t.mu.Lock()
	next := t.planRound(t.rounds, t.proof != nil)
	switch {
	case t.rounds > lateLevel/2 && t.rounds%snagEvery == 0 && t.snag != nil:
		opening = t.snag
	case next.retries:
		opening = t.misses.opening(rand.New(rand.NewPCG(next.seed, 0)))
	}
	// The more deals are left, the likelier a win, and the longer the proof waits.
	proves := isLead && t.proof != nil && t.rounds >= dealsLeft(t.start)
	t.rounds++
	t.mu.Unlock()

	s.shrinkTo(next.largest)
	s.start = played(t.start, opening)
	found := s.attempt(ctx, next.plan)
	found.line = slices.Concat(opening, found.line)
	t.report(found, len(opening) == 0)
	if proves && ctx.Err() == nil {
		t.prove(ctx, next)
	}
}

// report takes in an attempt's outcome. Only a fresh one may be the closest, since
// another may undo its opening, and so lead a player in a circle.
func (t *team) report(found outcome, isFresh bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if found.won() {
		t.decide(solver.Result[card.Move]{Verdict: solver.Solved, Moves: found.line})
		return
	}
	t.misses.add(found)
	if isFresh && found.beats(t.closest) {
		t.closest = found
	}
}

func (t *team) prove(ctx context.Context, turn round) {
	r := t.proof.advance(ctx, turn.proofWork, turn.proofMemory)
	t.mu.Lock()
	defer t.mu.Unlock()
	if r.Verdict != solver.Undecided {
		t.decide(r)
		return
	}
	t.snag = t.proof.snag()
	if !turn.isLate || t.proof.bytes() <= turn.proofMemory {
		return
	}
	forget(t.known, t.percent(keptPercent))
	if t.proof.bytes() > turn.proofMemory {
		// Collect it before the attempts grow, or the process would hold both.
		t.proof = nil
		runtime.GC()
	}
}

// decide ends the search. The caller holds the lock.
func (t *team) decide(r solver.Result[card.Move]) {
	t.result = r
	t.stop()
}
