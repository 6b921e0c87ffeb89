package coach

import (
	"context"
	"crypto/sha256"
	"maps"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
	"xparlor/solver"
)

// finding is what is known about a position.
type finding[P, M any] struct {
	solver.Result[M]
	end   P // where the moves lead
	limit limit

	// Of the fair player:
	chance Chance
	judged []Judgement[M]
}

// limit is how far a search may go: for a time, or if it has an effort, for a count of positions.
type limit struct {
	time   time.Duration
	effort solver.Effort
}

// parLimit is that of the search that sets par, in a game played for score.
var parLimit = limit{effort: solver.DefaultEffort}

func (l limit) covers(other limit) bool { return l.time >= other.time && l.effort >= other.effort }

// topic is what a finding is filed under.
type topic struct {
	position [sha256.Size]byte
	goal     goal
	grade    grade.Grade
}

func about[P game.Position[P, M], M game.Move](p P, g goal) topic {
	return topic{position: sha256.Sum256([]byte(p.String())), goal: g}
}

// Question is what a solver must be asked before advice can be given.
type Question[P game.Position[P, M], M game.Move] struct {
	position P
	moves    []M // to be reviewed
	topic    topic
	limit    limit
}

// Answer is a search's outcome, for [Coach.Learn].
type Answer[P, M any] struct{ findings map[topic]finding[P, M] }

// Put asks the solvers, and waits for the answer.
func (q Question[P, M]) Put(ctx context.Context, solvers Solvers[P, M]) Answer[P, M] {
	if q.limit.effort == 0 {
		timed, cancel := context.WithTimeout(ctx, q.limit.time)
		defer cancel()
		ctx = timed
	}
	if q.topic.goal == fairLine || q.topic.goal == fairReview {
		return q.putFairly(ctx, solvers)
	}
	return q.along(solvers.answer(ctx, q.position, q.topic, q.limit.effort))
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
	if r.Verdict != solver.Solved && q.topic.goal != bestLine || q.topic.goal == parLine {
		last = 0 // a guess says nothing of what lies further on, and each position has a par of its own
	}
	findings := map[topic]finding[P, M]{}
	for i := range last + 1 {
		rest := r
		rest.Moves = r.Moves[i:]
		t := about(line.At(i), q.topic.goal)
		t.grade = q.topic.grade
		findings[t] = finding[P, M]{Result: rest, end: line.Position(), limit: q.limit}
	}
	return Answer[P, M]{findings}
}

// knowledge is the answers so far. Each is filed under the position that it is
// about, so an old answer can never be taken for a new position's.
type knowledge[P game.Position[P, M], M game.Move] map[topic]finding[P, M]

// learn files an answer. The newest line replaces older ones wherever they
// meet, so hints cannot lead from one to another and back.
func (k knowledge[P, M]) learn(a Answer[P, M]) { maps.Copy(k, a.findings) }

// known returns what has been found. A best line that settles the matter serves those who ask for any.
func (k knowledge[P, M]) known(t topic) (finding[P, M], bool) {
	if best := k[topic{position: t.position, goal: bestLine}]; t.goal == anyWin && best.Verdict != solver.Undecided {
		return best, true
	}
	f, found := k[t]
	return f, found
}

// need returns what is known, or else the question to ask. What a shorter search
// left undecided is asked again.
func (k knowledge[P, M]) need(p P, g goal, l limit) (finding[P, M], *Question[P, M]) {
	return k.needOn(p, about(p, g), l)
}

func (k knowledge[P, M]) needOn(p P, t topic, l limit) (finding[P, M], *Question[P, M]) {
	f, found := k.known(t)
	if found && (f.Verdict != solver.Undecided || f.limit.covers(l)) {
		return f, nil
	}
	return f, &Question[P, M]{position: p, topic: t, limit: l}
}

// ask returns what is known, after waiting for the solvers if need be.
func (k knowledge[P, M]) ask(ctx context.Context, solvers Solvers[P, M], p P, g goal, l limit) finding[P, M] {
	f, question := k.need(p, g, l)
	if question != nil {
		k.learn(question.Put(ctx, solvers))
		f, _ = k.known(question.topic)
	}
	return f
}

// moved notes that a move leads from one position to another: what follows a
// lost position is lost.
func (k knowledge[P, M]) moved(from, to P) {
	if len(k) == 0 {
		return
	}
	if f, _ := k.known(about(from, anyWin)); f.Verdict == solver.Impossible {
		k[about(to, anyWin)] = finding[P, M]{Result: solver.Result[M]{Verdict: solver.Impossible}, end: to}
	}
}
