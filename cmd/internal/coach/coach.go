// Package coach puts questions to a solver without making anyone wait.
//
// A [Coach] has at most one question open. Its answer comes back over a channel,
// and is filed under the position that it is about, so an old answer can never
// be taken for a new position's. Every position along a winning line is filed
// with the rest of that line, so a player who follows it is answered at once.
package coach

import (
	"context"
	"crypto/sha256"
	"runtime/debug"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// longSearch is the time after which a search may have taken memory worth giving back.
const longSearch = 30 * time.Millisecond

// Finding is what is known about a position.
type Finding[P, M any] struct {
	solver.Result[M]
	End P // where the moves lead

	budget time.Duration
}

type question struct {
	position [sha256.Size]byte
	goal     solver.Goal
}

// Answer is a search's outcome, for [Coach.Learn].
type Answer[P, M any] struct {
	asked    question
	findings map[question]Finding[P, M]
}

// Coach asks one game's solver. One goroutine uses it.
type Coach[P game.Position[P, M], M game.Move] struct {
	solve   solver.Func[P, M]
	jobs    int
	known   map[question]Finding[P, M]
	answers chan Answer[P, M]

	open   question
	budget time.Duration
	cancel context.CancelFunc // nil with no question open
	idle   chan struct{}      // closed once the last search has stopped
}

// New returns a coach that knows nothing yet, and searches on so many cores.
func New[P game.Position[P, M], M game.Move](solve solver.Func[P, M], jobs int) *Coach[P, M] {
	c := &Coach[P, M]{solve: solve, jobs: jobs, known: map[question]Finding[P, M]{},
		answers: make(chan Answer[P, M]), idle: make(chan struct{})}
	close(c.idle)
	return c
}

func about[P game.Position[P, M], M game.Move](p P, goal solver.Goal) question {
	return question{sha256.Sum256([]byte(p.String())), goal}
}

// Known returns what has been found for a goal. A best line that settles the
// matter serves those who ask for any.
func (c *Coach[P, M]) Known(p P, goal solver.Goal) (Finding[P, M], bool) {
	q := about(p, solver.BestLine)
	best, found := c.known[q]
	if goal == solver.BestLine || found && best.Verdict != solver.Undecided {
		return best, found
	}
	q.goal = goal
	f, found := c.known[q]
	return f, found
}

// Need returns what is known, and otherwise sees to it that this is the open
// question. What a shorter search left undecided is asked again.
func (c *Coach[P, M]) Need(p P, goal solver.Goal, budget time.Duration) (Finding[P, M], bool) {
	f, found := c.Known(p, goal)
	if found && (f.Verdict != solver.Undecided || f.budget >= budget) {
		return f, true
	}
	if q := about(p, goal); !c.Thinking() || c.open != q || c.budget < budget {
		c.Cancel()
		ctx, cancel := context.WithCancel(context.Background())
		previous, idle := c.idle, make(chan struct{})
		c.open, c.budget, c.cancel, c.idle = q, budget, cancel, idle
		go func() {
			defer close(idle)
			<-previous // one search at a time keeps within the memory
			c.search(ctx, p, q, budget)
		}()
	}
	return f, false
}

func (c *Coach[P, M]) search(ctx context.Context, p P, q question, budget time.Duration) {
	if ctx.Err() != nil {
		return
	}
	start := time.Now()
	timed, cancel := context.WithTimeout(ctx, budget)
	result := c.solve(timed, p, solver.Options{Goal: q.goal, Jobs: c.jobs})
	cancel()
	if time.Since(start) > longSearch {
		defer giveMemoryBack()
	}
	if ctx.Err() == nil {
		select {
		case c.answers <- Answer[P, M]{q, along(p, q.goal, budget, result)}:
		case <-ctx.Done():
		}
	}
}

// giveMemoryBack collects twice, since pooled tables outlive one collection.
func giveMemoryBack() {
	debug.FreeOSMemory()
	debug.FreeOSMemory()
}

// along replays a result, and returns what it says of each position on its line.
// Where a line passes a position twice, the later visit counts, so that following
// it never goes round.
func along[P game.Position[P, M], M game.Move](p P, goal solver.Goal, budget time.Duration, r solver.Result[M]) map[question]Finding[P, M] {
	line := game.NewHistory(p)
	for _, m := range r.Moves {
		if line.Play(m) != nil {
			return along(p, goal, budget, solver.Result[M]{})
		}
	}
	last := len(r.Moves)
	if r.Verdict != solver.Solved && goal != solver.BestLine {
		last = 0 // a guess says nothing of what lies further on
	}
	findings := map[question]Finding[P, M]{}
	for i := range last + 1 {
		rest := r
		rest.Moves = r.Moves[i:]
		findings[about(line.At(i), goal)] = Finding[P, M]{rest, line.Position(), budget}
	}
	return findings
}

// Answers delivers the answers, each of which goes to [Coach.Learn].
func (c *Coach[P, M]) Answers() <-chan Answer[P, M] { return c.answers }

// Learn files an answer. The newest line replaces older ones wherever they
// meet, so hints cannot lead from one to another and back.
func (c *Coach[P, M]) Learn(a Answer[P, M]) {
	for q, f := range a.findings {
		c.known[q] = f
	}
	if a.asked == c.open {
		c.Cancel()
	}
}

// Moved notes that a move leads from one position to another: what follows a
// lost position is lost.
func (c *Coach[P, M]) Moved(from, to P) {
	if len(c.known) == 0 {
		return
	}
	if f, _ := c.Known(from, solver.AnyWin); f.Verdict == solver.Impossible {
		c.known[about(to, solver.AnyWin)] = Finding[P, M]{Result: solver.Result[M]{Verdict: solver.Impossible}, End: to}
	}
}

// Thinking reports whether a question is open.
func (c *Coach[P, M]) Thinking() bool { return c.cancel != nil }

// Cancel drops the open question.
func (c *Coach[P, M]) Cancel() {
	if c.Thinking() {
		c.cancel()
		c.cancel = nil
	}
}

// Forget drops the open question and all that is known.
func (c *Coach[P, M]) Forget() {
	c.Cancel()
	c.known = map[question]Finding[P, M]{}
}
