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

// Case is a deal to examine, and a game of it if one has ended.
type Case struct {
	Origin play.Origin
	Result play.Result
	Moves  func() []string // of that result; it may read a file
}

// Exam is what is known of a case. The deal comes first, and the rest when it is done.
type Exam[P, M any] struct {
	Case
	play.Finding
	Mistakes []P // the positions in which the game was thrown away
	Done     bool
	Answer   Answer[P, M] // for [Coach.Learn]
}

// Examiner finds out whether deals can be won, their par and their grade, and how well they were played. It goes on
// whatever the player does meanwhile, and takes the deal last asked about first.
type Examiner[P game.Position[P, M], M game.Move] struct {
	rules   play.Rules[P, M]
	aim     Aim[P, M]
	solvers Solvers[P, M]
	search  *job.Latest[Exam[P, M]]
	queue   []Case // the last is being examined
}

// NewExaminer returns an examiner that calls wake when it has something to collect.
func NewExaminer[P game.Position[P, M], M game.Move](rules play.Rules[P, M], aim Aim[P, M], solvers Solvers[P, M], wake func()) *Examiner[P, M] {
	solvers.Share = examShare
	return &Examiner[P, M]{rules: rules, aim: aim, solvers: solvers, search: job.NewLatest[Exam[P, M]](wake)}
}

// Ask has a case examined.
func (e *Examiner[P, M]) Ask(c Case) {
	covers := func(other Case) bool {
		return other.Origin == c.Origin && (c.Result.ID == "" || other.Result.ID == c.Result.ID)
	}
	if len(e.queue) > 0 && covers(e.queue[len(e.queue)-1]) {
		return
	}
	if i := slices.IndexFunc(e.queue, covers); i >= 0 {
		c = e.queue[i]
		e.queue = slices.Delete(e.queue, i, i+1)
	}
	e.queue = append(e.queue, c)
	e.start(Exam[P, M]{Case: c}, e.solve)
}

// Busy reports whether any deal is yet to be done.
func (e *Examiner[P, M]) Busy() bool { return len(e.queue) > 0 }

// Collect returns what has been found, if anything. A grade or a review may take long, so the rest comes first without it.
func (e *Examiner[P, M]) Collect() (Exam[P, M], bool) {
	exam, ready := e.search.Take()
	switch {
	case !ready:
	case !exam.Done:
		e.start(exam, e.grade)
	default:
		if e.queue = e.queue[:len(e.queue)-1]; e.Busy() {
			e.start(Exam[P, M]{Case: e.queue[len(e.queue)-1]}, e.solve)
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
	exam.Answer, exam.Done = Answer[P, M]{known}, exam.Verdict != solver.Solved && exam.Result.ID == ""
}

func (e *Examiner[P, M]) grade(ctx context.Context, start P, exam *Exam[P, M]) {
	ctx, cancel := context.WithTimeout(ctx, examTime)
	defer cancel()
	if exam.Verdict == solver.Solved {
		if g := e.solvers.Grades.Of(ctx, start); ctx.Err() == nil {
			exam.Grade = g
		}
	}
	if exam.Result.Moves > 0 {
		if g, err := e.rules.Replay(exam.Origin, exam.Moves()); err == nil && g.Cursor() > 0 {
			e.judge(ctx, g.History, exam)
		}
	}
	exam.Answer, exam.Done = Answer[P, M]{}, true
}

// judge finds a game's mistakes, and how well it was played. Luck has no part in that, so a deal that nobody could win says nothing of it.
func (e *Examiner[P, M]) judge(ctx context.Context, h *game.History[P, M], exam *Exam[P, M]) {
	solvers, r := e.solvers, exam.Result
	solvers.Jobs = 1 // the next game is being played meanwhile
	if solvers.Fair != nil {
		kept := 100
		FairMethod[P, M]{solvers}.Review(ctx, h, func(move int, j Judgement[M]) {
			if kept = kept * (100 - j.Cost) / 100; j.Cost >= GraveCost {
				exam.Mistakes = append(exam.Mistakes, h.At(move))
			}
			exam.Skill = play.Known(kept)
		})
		return
	}
	if r.Outcome != play.Win && exam.Verdict == solver.Solved {
		for move, j := range NewMethod(e.aim, solvers, probeTime, 0).Mistakes(ctx, h) {
			exam.Mistakes, exam.Skill = []P{h.At(move)}, play.Known(50*move/(move+max(len(j.Better), 1)))
		}
	}
	switch par := exam.Par; {
	case par.Known && r.Score.Known:
		// A missed bonus would leave next to nothing, so how far the game came before its mistake may count instead.
		exam.Skill = play.Known(min(max(100*r.Score.Value/max(par.Value, 1), exam.Skill.Value), 100))
	case par.Known && r.Steps.Known:
		exam.Skill = play.Known(50 + 50*par.Value/max(r.Steps.Value, 1))
	case r.Outcome == play.Win:
		exam.Skill = play.Known(100)
	}
}
