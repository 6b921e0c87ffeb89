package coach

import (
	"context"
	"runtime/debug"
	"time"

	"xparlor/cmd/internal/news"
	"xparlor/game"
	"xparlor/solver"
)

// longSearch is the time after which a search may have taken memory worth giving back.
const longSearch = 30 * time.Millisecond

// Runner puts one question at a time to a solver, on another goroutine.
type Runner[P game.Position[P, M], M game.Move] struct {
	solve solver.Func[P, M]
	jobs  int
	bell  news.Bell

	open   *Question[P, M]
	cancel context.CancelFunc
	answer chan Answer[P, M] // the open question's
	idle   chan struct{}     // closed once the last search has stopped
}

// NewRunner returns a runner that searches on so many cores, and rings bell when it has an answer.
func NewRunner[P game.Position[P, M], M game.Move](solve solver.Func[P, M], jobs int, bell news.Bell) *Runner[P, M] {
	r := &Runner[P, M]{solve: solve, jobs: jobs, bell: bell, idle: make(chan struct{})}
	close(r.idle)
	return r
}

// Pose makes a question the open one, unless it is that already. Nil leaves none open.
func (r *Runner[P, M]) Pose(q *Question[P, M]) {
	if r.open != nil {
		if q != nil && q.topic == r.open.topic && q.budget <= r.open.budget {
			return
		}
		r.cancel()
	}
	r.open, r.answer = q, nil
	if q == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	previous, idle, answer := r.idle, make(chan struct{}), make(chan Answer[P, M], 1)
	r.cancel, r.idle, r.answer = cancel, idle, answer
	go func() {
		defer close(idle)
		<-previous // one search at a time keeps within the memory
		if ctx.Err() != nil {
			return
		}
		start := time.Now()
		answer <- q.Put(ctx, r.solve, r.jobs)
		r.bell.Ring()
		if time.Since(start) > longSearch {
			debug.FreeOSMemory()
			debug.FreeOSMemory() // pooled tables outlive one collection
		}
	}()
}

// Thinking reports whether a question is open.
func (r *Runner[P, M]) Thinking() bool { return r.open != nil }

// Answer returns the open question's answer if it has come, and closes the question.
func (r *Runner[P, M]) Answer() (Answer[P, M], bool) {
	select {
	case a := <-r.answer:
		r.Pose(nil)
		return a, true
	default:
		return Answer[P, M]{}, false
	}
}
