package app

import (
	"cmp"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// tutor keeps the solver at work on the coach's task, or else on the light, and remembers what the coach has shown.
type tutor[P game.Position[P, M], M game.Move] struct {
	coach  *coach.Coach[P, M]
	runner *coach.Runner[P, M]

	mark  view.Mark[M]
	light *coach.Light // nil while it is off

	// Until another game begins:
	verdict  words.Message // on the start
	checking bool          // each move gets a verdict
}

// ask sets the task, in place of any other. Nil drops it.
func (t *tutor[P, M]) ask(task coach.Task[P, M]) { t.coach.Ask(task) }

// stop drops the task, and takes the mark away.
func (t *tutor[P, M]) stop() {
	t.coach.Ask(nil)
	t.mark = view.Mark[M]{}
}

// follow drops what held only for the last position.
func (t *tutor[P, M]) follow(change play.Change[P, M], now P) {
	t.stop()
	if change.Begins() {
		t.coach.Forget()
		t.verdict, t.checking = words.Message{}, false
	} else if change.Kind == play.Played {
		t.coach.Moved(change.Before, now)
	}
}

// collect takes the solver's answer, if it has come.
func (t *tutor[P, M]) collect() {
	if answer, ok := t.runner.Answer(); ok {
		t.learn(answer)
	}
}

func (t *tutor[P, M]) learn(answer coach.Answer[P, M]) { t.coach.Learn(answer) }

// consult returns what the task has come to. If that is nothing yet, it sees to it
// that the solver works on the task, or else on the light.
func (t *tutor[P, M]) consult(h *game.History[P, M], lightOn, fair bool, now time.Time) coach.Advice {
	advice, question := t.coach.Consult(h, now)
	if advice != nil {
		return advice
	}
	t.light = nil
	if lightOn {
		shine := t.coach.Light
		if fair {
			shine = t.coach.FairLight
		}
		light, next := shine(h.Position())
		t.light, question = &light, cmp.Or(question, next)
	}
	t.runner.Pose(question)
	return nil
}

func (t *tutor[P, M]) point(m M, kind view.MarkKind)    { t.mark = view.Mark[M]{Move: m, Kind: kind} }
func (t *tutor[P, M]) marked() view.Mark[M]             { return t.mark }
func (t *tutor[P, M]) lightShows() *coach.Light         { return t.light }
func (t *tutor[P, M]) thinking() bool                   { return t.runner.Thinking() }
func (t *tutor[P, M]) checkMoves()                      { t.checking = true }
func (t *tutor[P, M]) checksMoves() bool                { return t.checking }
func (t *tutor[P, M]) judgeStart(verdict words.Message) { t.verdict = verdict }
func (t *tutor[P, M]) verdictOnStart() words.Message    { return t.verdict }
func (t *tutor[P, M]) close()                           { t.runner.Pose(nil) }

// givingUp reports whether the solver is thinking about playing on.
func (t *tutor[P, M]) givingUp() bool {
	_, is := t.coach.Task().(coach.PlayOn[P, M])
	return is
}
