package coach

import (
	"context"
	"slices"
	"time"

	"xparlor/cmd/internal/job"
	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/solver"
)

const (
	// examTime is for each search of an examination. Nearly all take milliseconds.
	examTime = 10 * time.Second
	// examShare leaves most of the memory to the searches that the player is waiting for.
	examShare = 2
)

// Exam is what is known of a deal itself, however it was played.
type Exam[P, M any] struct {
	Origin play.Origin
	play.Finding
	Done   bool         // the grade is there too, if it has one
	Answer Answer[P, M] // for [Coach.Learn]
}

// Examiner finds out whether deals can be won, their par and their grade. It goes on
// whatever the player does meanwhile, and takes the deal last asked about first.
type Examiner[P game.Position[P, M], M game.Move] struct {
	rules   play.Rules[P, M]
	aim     Aim[P, M]
	solvers Solvers[P, M]
	search  *job.Latest[Exam[P, M]]
	queue   []play.Origin // the last is being examined
}

// NewExaminer returns an examiner that calls wake when it has something to collect.
func NewExaminer[P game.Position[P, M], M game.Move](rules play.Rules[P, M], aim Aim[P, M], solvers Solvers[P, M], wake func()) *Examiner[P, M] {
	solvers.Share = examShare
	return &Examiner[P, M]{rules: rules, aim: aim, solvers: solvers, search: job.NewLatest[Exam[P, M]](wake)}
}

// Ask has a deal examined.
func (e *Examiner[P, M]) Ask(origin play.Origin) {
	if len(e.queue) > 0 && e.queue[len(e.queue)-1] == origin {
		return
	}
	e.queue = append(slices.DeleteFunc(e.queue, func(o play.Origin) bool { return o == origin }), origin)
	e.start(Exam[P, M]{Origin: origin}, e.solve)
}

// Busy reports whether any deal is yet to be done.
func (e *Examiner[P, M]) Busy() bool { return len(e.queue) > 0 }

// Collect returns what has been found, if anything. A grade may take long, so the rest comes first without it.
func (e *Examiner[P, M]) Collect() (Exam[P, M], bool) {
	exam, ready := e.search.Take()
	switch {
	case !ready:
	case !exam.Done:
		e.start(exam, e.grade)
	default:
		if e.queue = e.queue[:len(e.queue)-1]; e.Busy() {
			e.start(Exam[P, M]{Origin: e.queue[len(e.queue)-1]}, e.solve)
		}
	}
	return exam, ready
}

// Wait returns when there is something to collect, or ctx has ended.
func (e *Examiner[P, M]) Wait(ctx context.Context) { e.search.Wait(ctx) }

// Stop drops all that is yet to be done.
func (e *Examiner[P, M]) Stop() {
	e.search.Stop()
	e.queue = nil
}

func (e *Examiner[P, M]) start(exam Exam[P, M], step func(context.Context, P, *Exam[P, M])) {
	e.search.Start(func(ctx context.Context) Exam[P, M] {
		defer giveMemoryBack(time.Now())
		if g, err := e.rules.Start(exam.Origin); err == nil {
			step(ctx, g.Position(), &exam)
		} else { // only a file that was edited names such a deal
			exam.Done = true
		}
		return exam
	})
}

func (e *Examiner[P, M]) solve(ctx context.Context, start P, exam *Exam[P, M]) {
	known := knowledge[P, M]{}
	exam.Verdict, exam.Par = e.aim.examine(func(g goal, l limit) finding[P, M] { return known.ask(ctx, e.solvers, start, g, l) })
	exam.Answer, exam.Done = Answer[P, M]{known}, exam.Verdict != solver.Solved
}

func (e *Examiner[P, M]) grade(ctx context.Context, start P, exam *Exam[P, M]) {
	ctx, cancel := context.WithTimeout(ctx, examTime)
	defer cancel()
	if g := e.solvers.Grades.Of(ctx, start); ctx.Err() == nil {
		exam.Grade = g
	}
	exam.Answer, exam.Done = Answer[P, M]{}, true
}
