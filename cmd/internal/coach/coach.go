// Package coach turns what a player wants into questions for a solver, and its
// answers into advice.
//
// A [Task] is one thing wanted: a hint, the way back, a line to play on,
// or a deal that can be won. [Coach.Consult] returns either its advice, as data, or
// the next [Question]. It never waits and never searches: a [Runner] puts the
// question on another goroutine, and the answer comes back through [Coach.Learn].
// Every position along a line is filed with the rest of that line, so a player
// who follows it is answered at once.
package coach

import (
	"cmp"
	"context"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// Light is what the winnable light shows. The zero value is "thinking".
type Light struct {
	Known   bool
	Verdict solver.Verdict
	Score   int    // the best final score found so far, in a game played for score
	Chance  Chance // in place of those, from the fair player
}

// Coach knows one game's answers, and the task in hand.
type Coach[P game.Position[P, M], M game.Move] struct {
	aim    Aim[P, M]
	usual  time.Duration
	chosen time.Duration // by -time, for every question; or 0
	known  knowledge[P, M]
	task   Task[P, M]
}

// New returns a coach that knows nothing yet. A question gets the chosen time, or
// with none a time that suits it, up to the usual.
func New[P game.Position[P, M], M game.Move](aim Aim[P, M], usual, chosen time.Duration) *Coach[P, M] {
	return &Coach[P, M]{aim: aim, usual: usual, chosen: chosen, known: knowledge[P, M]{}}
}

// Ask sets the task, in place of any other. Nil drops it.
func (c *Coach[P, M]) Ask(task Task[P, M]) { c.task = task }

// Task returns the task in hand, or nil.
func (c *Coach[P, M]) Task() Task[P, M] { return c.task }

// Consult works on the task. If there is one, it returns either the advice, which
// ends the task, or the question that must be answered first.
func (c *Coach[P, M]) Consult(h *game.History[P, M], now time.Time) (Advice, *Question[P, M]) {
	if c.task == nil {
		return nil, nil
	}
	advice, question := c.task.step(c, h, now)
	if question != nil {
		return nil, question
	}
	c.task = nil
	return advice, nil
}

// Await works on a task until it has the advice, and waits for the solvers meanwhile.
func (c *Coach[P, M]) Await(ctx context.Context, task Task[P, M], h *game.History[P, M], solvers Solvers[P, M]) Advice {
	for {
		advice, question := task.step(c, h, time.Time{})
		if question == nil {
			return advice
		}
		c.Learn(question.Put(ctx, solvers))
	}
}

// Light returns the light as far as it is known, and any question that would tell more.
func (c *Coach[P, M]) Light(p P) (Light, *Question[P, M]) { return c.aim.light(c, p) }

// Learn files an answer.
func (c *Coach[P, M]) Learn(a Answer[P, M]) { c.known.learn(a) }

// Moved notes that a move leads from one position to another.
func (c *Coach[P, M]) Moved(from, to P) { c.known.moved(from, to) }

// Forget drops all that is known, as for another game.
func (c *Coach[P, M]) Forget() { clear(c.known) }

// within returns the limit of a question that some time suits, unless -time says otherwise.
func (c *Coach[P, M]) within(suits time.Duration) limit { return limit{time: cmp.Or(c.chosen, suits)} }

func (c *Coach[P, M]) anyWin(p P) (finding[P, M], *Question[P, M]) {
	return c.known.need(p, anyWin, c.within(c.usual))
}
