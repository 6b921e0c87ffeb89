package spider

// A win is shortened by one beam after another, on every core. The beams widen
// until they fill the memory. From then on, every other one starts part of the way
// along the best line, where the same width goes further.
//
// How dear a move should be depends on the position: a beam that grudges every
// move finds the shortest wins with one suit, and none with four. So each win
// makes moves dearer, and each failure cheaper.

import (
	"context"
	"slices"
	"sync"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

const (
	firstWidth     = 64 // doubled at each round
	wideningRounds = 7
	untimedRounds  = 24 // all there are, if the context has no deadline
	beamShake      = 8
)

// These add to the cost of a move, and are set so that three beams in four win in the long run.
const (
	thriftAfterWin     = 5
	thriftAfterFailure = -15
	leastThrift        = -20
	mostThrift         = 50
)

// shortener is what the cores at work on one win share.
type shortener struct {
	start   spider.Position
	largest int // budget

	mu     sync.Mutex
	best   []card.Move
	rounds int
	thrift cost
}

// shorten returns the shortest win that it finds before ctx ends.
func shorten(ctx context.Context, p spider.Position, win []card.Move, o solver.Options) []card.Move {
	largest := largestBudget(p, o.Memory()/100*usablePercent/o.Cores())
	sh := &shortener{start: p, largest: max(largest, leastBudget), best: win}
	var cores sync.WaitGroup
	for range o.Cores() {
		cores.Go(func() {
			for s := new(searcher); ctx.Err() == nil; {
				opening, pl, more := sh.next(ctx)
				if !more {
					return
				}
				s.start = played(p, opening)
				var line []card.Move
				if found := s.attempt(ctx, pl); found.won() {
					line = tidy(ctx, p, slices.Concat(opening, found.line))
				}
				sh.report(line)
			}
		})
	}
	cores.Wait()
	return sh.best
}

// next returns a beam to run, and the moves that come before it.
func (sh *shortener) next(ctx context.Context) (opening []card.Move, pl plan, more bool) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	n := sh.rounds
	sh.rounds++
	if _, timed := ctx.Deadline(); !timed && n >= untimedRounds || wastesNoMove(sh.start, sh.best) {
		return nil, pl, false
	}
	seed := mix(uint64(n))
	if n >= wideningRounds && n%2 != 0 {
		// The last third of a win is mostly joins, with nothing to save.
		opening = sh.best[:scaled(uint32(seed), len(sh.best)*2/3)]
	}
	pl = plan{budget: min(firstWidth*beamLayers<<min(n, wideningRounds), sh.largest), weights: shortWeights, beam: true}
	if n >= wideningRounds {
		pl.weights = shortWeights.shaken(seed, beamShake)
	}
	for phase := range phases {
		pl.weights[anyMove][phase] += sh.thrift
		pl.weights[pastMove][phase] += sh.thrift
	}
	return opening, pl, true
}

// report takes a beam's win, or nil.
func (sh *shortener) report(line []card.Move) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if line == nil {
		sh.thrift = max(sh.thrift+thriftAfterFailure, leastThrift)
		return
	}
	sh.thrift = min(sh.thrift+thriftAfterWin, mostThrift)
	if len(line) <= len(sh.best) {
		sh.best = line
	}
}

// wastesNoMove reports whether a win is plainly the shortest: with no deal to
// come, each run takes a move to join another or to leave the table.
func wastesNoMove(p spider.Position, win []card.Move) bool {
	runs := 0
	for pile := range p.Piles() {
		runs += len(spansOf(p, pile))
	}
	return len(p.Pack()) == 0 && len(win) == runs
}
