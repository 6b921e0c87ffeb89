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
// A winning line is tidied before it is returned: each move that it can win
// without is dropped.
package spider

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

// pollEvery is the number of positions between looks at the context.
const pollEvery = 64

// Solve looks for a win, or a proof that there is none. For [solver.BestLine] it
// then looks for shorter wins until ctx ends, or for a few seconds if ctx has no
// deadline. If it is undecided, its moves are the line that came closest.
func Solve(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	return new(experience).solve(ctx, p, o)
}

// NewSolver returns a [Solve] that remembers what it has learned, for the
// positions of one game after another. Calls that overlap take turns.
func NewSolver() solver.Func[spider.Position, card.Move] {
	idle := make(chan *experience, 1)
	idle <- new(experience)
	return func(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
		select {
		case e := <-idle:
			defer func() { idle <- e }()
			return e.solve(ctx, p, o)
		case <-ctx.Done():
			return solver.Result[card.Move]{}
		}
	}
}

// experience is what one search leaves to the next. It holds for any position.
type experience struct {
	win []card.Move // the latest
}

func (e *experience) solve(ctx context.Context, p spider.Position, o solver.Options) (r solver.Result[card.Move]) {
	if ctx.Err() != nil {
		return r
	}
	if line, wins := rejoin(ctx, p, e.win); wins {
		r = solver.Result[card.Move]{Verdict: solver.Solved, Moves: line}
	} else if r = e.decide(ctx, p, o); r.Verdict != solver.Solved {
		return r
	}
	if r.Moves = tidy(ctx, p, r.Moves); o.Goal == solver.BestLine {
		r.Moves = shorten(ctx, p, r.Moves, o)
	}
	r.Optimal, e.win = wastesNoMove(p, r.Moves), slices.Clone(r.Moves)
	return r
}

// decide runs attempts and the proof until one of them succeeds.
func (e *experience) decide(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	t := &team{schedule: schedule{p, o.Cores(), o.Memory()}, stop: stop, proof: newProof(p)}
	t.closest.deals = math.MaxInt

	// Most positions fall to the first round, and need no second core.
	lead := &searcher{start: p}
	t.round(ctx, lead, true)
	var helpers sync.WaitGroup
	for i := 1; i < t.cores && ctx.Err() == nil; i++ {
		helpers.Go(func() {
			for s := (&searcher{start: p}); ctx.Err() == nil; {
				t.round(ctx, s, false)
			}
		})
	}
	for ctx.Err() == nil {
		t.round(ctx, lead, true)
	}
	helpers.Wait()

	if t.result.Verdict == solver.Undecided {
		t.result.Moves = t.closest.line
	}
	return t.result
}

// team is what the cores at work on one position share.
type team struct {
	schedule
	stop context.CancelFunc

	mu      sync.Mutex
	proof   *proof // nil once it has outgrown its memory; only the lead changes it
	rounds  int
	closest outcome
	result  solver.Result[card.Move]
}

// round makes one attempt. The lead gives the proof its turn first.
func (t *team) round(ctx context.Context, s *searcher, isLead bool) {
	t.mu.Lock()
	pl, turn := t.planRound(t.rounds, t.proof != nil)
	t.rounds++
	t.mu.Unlock()

	s.shrinkTo(pl.budget)
	if isLead && t.proof != nil {
		t.prove(ctx, turn)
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

func (t *team) prove(ctx context.Context, turn proofTurn) {
	known := t.proof.advance(ctx, turn.moves, turn.memory)
	t.mu.Lock()
	defer t.mu.Unlock()
	if known.Verdict != solver.Undecided {
		t.decide(known)
	} else if turn.isLate && t.proof.bytes() > turn.memory {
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
