package coach

import (
	"context"
	"runtime/debug"
	"time"

	"xparlor/cmd/internal/job"
	"xparlor/game"
)

// longSearch is the time after which a search may have taken memory worth giving back.
const longSearch = 30 * time.Millisecond

// Runner puts one question at a time to the solvers, on another goroutine.
type Runner[P game.Position[P, M], M game.Move] struct {
	solvers Solvers[P, M]
	search  *job.Latest[Answer[P, M]]
	open    *Question[P, M]
}

// NewRunner returns a runner that calls wake when it has an answer.
func NewRunner[P game.Position[P, M], M game.Move](solvers Solvers[P, M], wake func()) *Runner[P, M] {
	return &Runner[P, M]{solvers: solvers, search: job.NewLatest[Answer[P, M]](wake)}
}

// Pose makes a question the open one, unless it is that already. Nil leaves none open.
func (r *Runner[P, M]) Pose(q *Question[P, M]) {
	switch {
	case q == nil:
		r.search.Stop()
	case !r.Thinking() || q.topic != r.open.topic || !r.open.limit.covers(q.limit):
		r.open = q
		r.search.Start(func(ctx context.Context) Answer[P, M] {
			defer giveMemoryBack(time.Now())
			return q.Put(ctx, r.solvers)
		})
	}
}

// Thinking reports whether a question is open.
func (r *Runner[P, M]) Thinking() bool { return r.search.Busy() }

// Answer returns the open question's answer if it has come, and closes the question.
func (r *Runner[P, M]) Answer() (Answer[P, M], bool) { return r.search.Take() }

// giveMemoryBack follows a search, and does not keep its answer waiting.
func giveMemoryBack(began time.Time) {
	if time.Since(began) > longSearch {
		go func() {
			debug.FreeOSMemory()
			debug.FreeOSMemory() // pooled tables outlive one collection
		}()
	}
}
