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

// stuckAtEvery is how often an attempt starts from where the proof is held up. It is
// odd, so that thorough attempts have their share.
const stuckAtEvery = 5

// stuckShare divides the work of a proof that is held up after the last deal, since it seldom ends.
const stuckShare = 6

// workers is what the goroutines at work on one position share.
type workers struct {
	schedule
	known []*losses
	stop  context.CancelFunc

	mu      sync.Mutex
	proof   *proof      // nil once it has outgrown its memory; only the leader changes it
	stuckAt []card.Move // only the leader changes this too
	rounds  int
	closest outcome
	misses  misses
	result  solver.Result[card.Move]
}

// run makes attempts and advances the proof, until one of them succeeds.
func (w *workers) run(ctx context.Context) solver.Result[card.Move] {
	ctx, w.stop = context.WithCancel(ctx)
	defer w.stop()
	w.closest.deals = math.MaxInt

	// Most positions fall to the first round, and need no second core.
	leader := new(searcher)
	w.work(ctx, leader, true)
	var others sync.WaitGroup
	for i := 1; i < w.cores && ctx.Err() == nil; i++ {
		others.Go(func() {
			for s := new(searcher); ctx.Err() == nil; {
				w.work(ctx, s, false)
			}
		})
	}
	for ctx.Err() == nil {
		w.work(ctx, leader, true)
	}
	others.Wait()

	if w.result.Verdict == solver.Undecided {
		w.result.Moves = w.closest.line
	}
	return w.result
}

// work makes one attempt. The leader then gives the proof its turn.
func (w *workers) work(ctx context.Context, s *searcher, isLeader bool) {
	var opening []card.Move
	w.mu.Lock()
	next := w.planRound(w.rounds, w.proof != nil)
	switch {
	case w.rounds > lateLevel && w.rounds%stuckAtEvery == 0 && w.stuckAt != nil:
		opening = w.stuckAt
	case next.retries:
		opening = w.misses.opening(rand.New(rand.NewPCG(next.seed, 0)))
	}
	// The more deals are left, the likelier a win, and the longer the proof waits.
	proves := isLeader && w.proof != nil && w.rounds >= dealsLeft(w.start)
	w.rounds++
	w.mu.Unlock()

	s.shrinkTo(next.largest)
	s.start = played(w.start, opening)
	found := s.attempt(ctx, next.plan)
	found.line = slices.Concat(opening, found.line)
	w.report(found, len(opening) == 0)
	if proves && ctx.Err() == nil {
		w.prove(ctx, next.proofWork)
	}
}

// report takes in an attempt's outcome. Only a fresh one may be the closest, since
// another may undo its opening, and so lead a player in a circle.
func (w *workers) report(found outcome, isFresh bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if found.won() {
		w.decide(solver.Result[card.Move]{Verdict: solver.Solved, Moves: found.line})
		return
	}
	w.misses.add(found)
	if isFresh && found.beats(w.closest) {
		w.closest = found
	}
}

func (w *workers) prove(ctx context.Context, work int) {
	if w.stuckAt != nil {
		work /= stuckShare
	}
	memory := w.percent(proofPercent)
	r := w.proof.advance(ctx, work, memory)
	w.mu.Lock()
	defer w.mu.Unlock()
	if r.Verdict != solver.Undecided {
		w.decide(r)
		return
	}
	w.stuckAt = w.proof.stuckAt()
	if w.proof.bytes() <= memory {
		return
	}
	forget(w.known, w.percent(keptPercent))
	if w.proof.bytes() > memory {
		// Collect it before the attempts grow, or the process would hold both.
		w.proof = nil
		runtime.GC()
	}
}

// decide ends the search. The caller holds the lock.
func (w *workers) decide(r solver.Result[card.Move]) {
	w.result = r
	w.stop()
}
