package coach

import (
	"context"
	"crypto/sha256"
	"maps"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// finding is what is known about a position.
type finding[P, M any] struct {
	solver.Result[M]
	end    P // where the moves lead
	budget time.Duration
}

// topic is what a finding is filed under.
type topic struct {
	position [sha256.Size]byte
	goal     solver.Goal
}

func about[P game.Position[P, M], M game.Move](p P, goal solver.Goal) topic {
	return topic{sha256.Sum256([]byte(p.String())), goal}
}

// Question is what a solver must be asked before advice can be given.
type Question[P game.Position[P, M], M game.Move] struct {
	position P
	topic    topic
	budget   time.Duration
}

// Answer is a search's outcome, for [Coach.Learn].
type Answer[P, M any] struct{ findings map[topic]finding[P, M] }

// Put asks a solver, and waits for its answer.
func (q Question[P, M]) Put(ctx context.Context, solve solver.Func[P, M], jobs int) Answer[P, M] {
	timed, cancel := context.WithTimeout(ctx, q.budget)
	defer cancel()
	return q.along(solve(timed, q.position, solver.Options{Goal: q.topic.goal, Jobs: jobs}))
}

// along replays a result, and returns what it says of each position on its line.
// Where a line passes a position twice, the later visit counts, so that following
// it never goes round.
func (q Question[P, M]) along(r solver.Result[M]) Answer[P, M] {
	line := game.NewHistory(q.position)
	for _, m := range r.Moves {
		if line.Play(m) != nil {
			return q.along(solver.Result[M]{})
		}
	}
	last := len(r.Moves)
	if r.Verdict != solver.Solved && q.topic.goal != solver.BestLine {
		last = 0 // a guess says nothing of what lies further on
	}
	findings := map[topic]finding[P, M]{}
	for i := range last + 1 {
		rest := r
		rest.Moves = r.Moves[i:]
		findings[about(line.At(i), q.topic.goal)] = finding[P, M]{rest, line.Position(), q.budget}
	}
	return Answer[P, M]{findings}
}

// knowledge is the answers so far. Each is filed under the position that it is
// about, so an old answer can never be taken for a new position's.
type knowledge[P game.Position[P, M], M game.Move] map[topic]finding[P, M]

// learn files an answer. The newest line replaces older ones wherever they
// meet, so hints cannot lead from one to another and back.
func (k knowledge[P, M]) learn(a Answer[P, M]) { maps.Copy(k, a.findings) }

// known returns what has been found for a goal. A best line that settles the
// matter serves those who ask for any.
func (k knowledge[P, M]) known(p P, goal solver.Goal) (finding[P, M], bool) {
	t := about(p, solver.BestLine)
	best, found := k[t]
	if goal == solver.BestLine || goal == solver.AnyWin && found && best.Verdict != solver.Undecided {
		return best, found
	}
	t.goal = goal
	f, found := k[t]
	return f, found
}

// need returns what is known, or else the question to ask. What a shorter search
// left undecided is asked again.
func (k knowledge[P, M]) need(p P, goal solver.Goal, budget time.Duration) (finding[P, M], *Question[P, M]) {
	f, found := k.known(p, goal)
	if found && (f.Verdict != solver.Undecided || f.budget >= budget) {
		return f, nil
	}
	return f, &Question[P, M]{p, about(p, goal), budget}
}

// moved notes that a move leads from one position to another: what follows a
// lost position is lost.
func (k knowledge[P, M]) moved(from, to P) {
	if len(k) == 0 {
		return
	}
	if f, _ := k.known(from, solver.AnyWin); f.Verdict == solver.Impossible {
		k[about(to, solver.AnyWin)] = finding[P, M]{Result: solver.Result[M]{Verdict: solver.Impossible}, end: to}
	}
}
