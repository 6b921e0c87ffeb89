// Package tiles finds high scores in X-Tiles, and lines that clear the board.
//
// Points grow with the square of a group, so a good game saves up one colour,
// the prime colour, spends the others to bring it together, and still clears
// the board. The search for such a game is many beams, led by a small neural
// network. The package internal/beam explains a beam, internal/rating the network,
// and internal/fit how it learns by playing.
//
// A greedy line comes first, so that any budget gets a whole game. Then come
// beams of three kinds:
//
//  1. Trials: ever wider beams, for score and for clearing by turns, until one clears
//     the board or proves that none can. On a large board the end of each line is
//     searched again, far wider. A search for any win ends here.
//  2. Scouts: beams from the start, each with its own choice of the prime and the
//     second colour, of how hard to save the second, and of how much to give up for a
//     clear. Scouts end far apart in score, and most go to the primes that did best.
//  3. Revisions, between the scouts: beams from points along the most promising lines,
//     narrow at first and wider as they fail. Each takes for its second colour one
//     that its line gathers well, and is drawn towards the columns that the line
//     passes through. So it can change one part of the board, and keep what went
//     well in the rest.
//
// Each beam's width follows from the work done so far, which is counted in positions.
// Neither the clock nor the effort has a say in that, so a position has one endless
// sequence of beams, and they only choose where it stops. Cores run a few beams at once,
// but the outcomes are taken in a fixed order.
//
// A beam that never had to drop a position has seen the whole game: its line is
// optimal, and if no line could clear the board, that is impossible. So it is
// when a colour has a single tile.
package tiles

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
)

const (
	// leastWork is the work of the least effort. Each effort has effortFactor times that of the one before.
	leastWork, effortFactor = 500_000, 3
	// usualAhead is how many beams are chosen before their outcomes are known. More could
	// use more cores, but each would be chosen with less knowledge.
	usualAhead = 4
	// workerMemory is the least memory that makes another worker worth its share.
	workerMemory = 16 << 20
)

// allMemory is shared by the beams of all searches. One with an effort may not narrow
// its beams to make room for others, so they wait for room here.
var allMemory = semaphore.NewWeighted(int64(solver.Options{}.Memory()))

// limits are what the options allow a search.
type limits struct {
	work    beam.Work
	ahead   int   // beams that are chosen but not yet recorded
	memory  int64 // for each beam
	workers int
}

func limitsOf(o solver.Options) limits {
	if o.Effort == 0 {
		workers := min(o.Cores(), max(1, o.Memory()/workerMemory))
		return limits{work: math.MaxInt64, ahead: max(usualAhead, 2*workers), memory: int64(o.Memory() / workers), workers: workers}
	}
	l := limits{work: leastWork, ahead: usualAhead, memory: int64(solver.Options{}.Memory() / 2), workers: min(o.Cores(), usualAhead)}
	for range min(o.Effort, solver.MaxEffort) - solver.MinEffort {
		l.work *= effortFactor
	}
	return l
}

// Solve returns a line from p to the end of the game, however soon ctx ends.
//
// For [solver.BestLine] it is the line with the highest final score found, and the
// search goes on until that is proved optimal, the effort is spent or ctx ends. For other
// goals it also ends with the first line that clears the board, or a proof that none does.
// The verdict is Solved if the line clears the board, and Impossible if no line does.
//
// With an effort, the result depends only on p, the goal and the effort, unless ctx ends
// first. The best line scores no less than that of a lower effort, or than any win's.
func Solve(ctx context.Context, p tiles.Position, o solver.Options) solver.Result[tiles.Cell] {
	return search(ctx, p, o.Goal, limitsOf(o)).result()
}

func search(ctx context.Context, p tiles.Position, goal solver.Goal, l limits) *schedule {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	queue := make(chan *job, l.ahead)
	defer workers.Wait()
	defer close(queue)
	defer cancel()
	for range l.workers {
		workers.Go(func() {
			for j := range queue {
				j.run(ctx)
			}
		})
	}

	s := newSchedule(p, goal, l.memory)
	var pending []*job // in the order of recording
	for now, more := beam.Work(0), true; !s.settled(); pending = pending[1:] {
		for more && len(pending) < l.ahead && !ended(ctx) {
			j := s.next()
			more = s.committed == 0 || s.committed+j.pass.Work()/2 <= l.work
			if more {
				s.commit(j)
				j.due, pending = now+j.pass.Work(), append(pending, j)
				queue <- j
			}
		}
		if len(pending) == 0 {
			break
		}
		// Waiting for the beam that should end first keeps the cores busy.
		slices.SortStableFunc(pending, func(a, b *job) int { return cmp.Compare(a.due, b.due) })
		<-pending[0].done
		s.record(pending[0])
		now = pending[0].due
	}
	return s
}

// A job is one beam, from the end of an opening.
type job struct {
	opening line
	pass    beam.Pass
	then    func(line) // tells the schedule of the whole line

	due     beam.Work // when it would end, if each job had a core and each layer filled
	done    chan struct{}
	outcome beam.Outcome
}

func (j *job) run(ctx context.Context) {
	defer close(j.done)
	j.outcome.Score = beam.NoScore
	memory := j.pass.Memory()
	if allMemory.Acquire(ctx, memory) == nil {
		defer allMemory.Release(memory)
		j.outcome = beam.Search(j.pass, func() bool { return ended(ctx) })
	}
}

// ended reads the clock too, since a context's timer is late on a busy machine.
func ended(ctx context.Context) bool {
	deadline, timed := ctx.Deadline()
	return ctx.Err() != nil || timed && !time.Now().Before(deadline)
}
