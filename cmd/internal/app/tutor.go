package app

import (
	"fmt"
	"strconv"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// tutor gives the coach its tasks, and turns its advice into intents.
type tutor[P game.Position[P, M], M game.Move] struct {
	game   *Game[P, M]
	state  *play.State[P, M] // only to read
	coach  *coach.Coach[P, M]
	runner *coach.Runner[P, M]

	reason  ui.Intent // why the task was set, if its advice needs that
	mark    view.Mark[M]
	verdict string       // on the start, until another game begins
	light   *coach.Light // nil while it is off
}

func (t *tutor[P, M]) ask(task coach.Task[P, M], reason ui.Intent) {
	t.coach.Ask(task)
	t.reason = reason
}

// follow drops what held only for the last position.
func (t *tutor[P, M]) follow(change play.Change[P, M]) {
	t.ask(nil, nil)
	t.mark = view.Mark[M]{}
	if change.Begins() {
		t.coach.Forget()
		t.verdict = ""
	} else if change.Kind == play.Played {
		t.coach.Moved(change.Before, t.state.Game().Position())
	}
}

// collect takes the solver's answer, if it has come.
func (t *tutor[P, M]) collect() {
	if answer, ok := t.runner.Answer(); ok {
		t.coach.Learn(answer)
	}
}

// consult returns what the task has come to, if it has; and otherwise sees to it
// that the solver works on the task, or else on the light.
func (t *tutor[P, M]) consult(lightOn bool, now time.Time) ui.Intent {
	g := t.state.Game()
	advice, question := t.coach.Consult(g.History, now)
	if advice != nil {
		return t.word(advice)
	}
	if t.light = nil; lightOn {
		light, next := t.coach.Light(g.Position())
		if t.light = &light; question == nil {
			question = next
		}
	}
	t.runner.Pose(question)
	return nil
}

func (t *tutor[P, M]) word(advice coach.Advice) ui.Intent {
	switch a := advice.(type) {
	case coach.Suggestion[M]:
		return view.Series{assist{}, t.hint(a)}
	case coach.Mistake:
		return view.Series{assist{}, t.back(a)}
	case coach.Line[M]:
		return t.playOn(a, t.reason.(view.GiveUp))
	case coach.MovesPar:
		par := words.Plural{One: "You took %d single-card move; the solver's best so far is %d.", Other: "You took %d single-card moves; the solver's best so far is %d."}
		if a.Proved {
			par = words.Plural{One: "You took %d single-card move; the fewest possible is %d.", Other: "You took %d single-card moves; the fewest possible is %d."}
		}
		return ending{Text: par.With(a.Yours, a.Fewest),
			Figures: []ui.Figure{{Label: "Par", Value: strconv.Itoa(a.Fewest), Note: fmt.Sprintf("yours %d", a.Yours), Record: a.Yours <= a.Fewest}}}
	case coach.ScorePar:
		return ending{Text: fmt.Sprintf("Your score is %d; the solver's is %d.", a.Yours, a.Solvers),
			Figures: []ui.Figure{{Label: "Score", Value: strconv.Itoa(a.Yours), Note: fmt.Sprintf("par %d", a.Solvers), Record: a.Yours >= a.Solvers}},
			Choices: []ui.Choice{{Label: "Watch the solver", Intent: view.GiveUp{FromStart: true}}}}
	case coach.Found:
		s := t.reason.(search)
		if s.first.Deal = a.Deal; !a.Winnable {
			return view.Show{Dialog: t.searchDialog("None found", t.game.Words.NoneFound, begin{s.leave, s.first}, ui.Choice{Label: "Look again", Intent: s})}
		}
		return view.Series{view.Show{}, begin{s.leave, s.first}}
	}
	return nil
}

func (t *tutor[P, M]) hint(s coach.Suggestion[M]) ui.Intent {
	offer := func(format string, more ...ui.Choice) ui.Intent {
		choices := append([]ui.Choice{{Label: "Play it (Ctrl-H)", Intent: view.Hint}}, more...)
		return view.Series{point[M]{Move: *s.Move, Kind: view.HintMark}, view.Say{Text: fmt.Sprintf(format, t.game.Describe(*s.Move)), Choices: choices}}
	}
	switch {
	case s.DeadEnd != nil:
		return view.Say{Text: words.Refusal(s.DeadEnd), Choices: t.wayBack()}
	case s.Move == nil && s.Verdict == solver.Impossible:
		return t.lost()
	case s.Move == nil:
		return view.Say{Text: "No useful move is left.", Choices: t.wayBack()}
	case s.Verdict == solver.Solved:
		return offer("Hint: %s.")
	case s.Verdict == solver.Impossible:
		return offer(t.game.Words.CannotWin+" For the best score: %s.", t.wayBack()...)
	}
	return offer("Only a guess, as the solver cannot decide: %s.")
}

// wayBack offers to go back, if there is anywhere to go.
func (t *tutor[P, M]) wayBack() []ui.Choice {
	if t.state.Game().Cursor() == 0 {
		return nil
	}
	return []ui.Choice{{Label: "Go back (Ctrl-B)", Intent: view.Back}}
}

func (t *tutor[P, M]) lost() ui.Intent {
	if back := t.wayBack(); back != nil {
		return view.Say{Text: t.game.Words.CannotWin, Choices: back}
	}
	return t.hopeless()
}

func (t *tutor[P, M]) hopeless() ui.Intent {
	return view.Say{Text: t.game.Words.Hopeless, Choices: []ui.Choice{newGameChoice}}
}

func (t *tutor[P, M]) back(m coach.Mistake) ui.Intent {
	g, book := t.state.Game(), t.game.Words
	switch {
	case m.LastGood == g.Cursor():
		return view.Say{Text: book.NoMistake}
	case m.LastGood < 0 && m.Proved:
		return t.hopeless()
	case m.LastGood < 0:
		return view.Say{Text: book.NoGoodPosition}
	}
	move, went := g.Moves()[m.LastGood], book.WentBackToDoubt
	if m.Proved {
		went = book.WentBackToMistake
	}
	return view.Series{seek(m.LastGood), point[M]{Move: move, Kind: view.MistakeMark},
		view.Say{Text: went.With(g.Cursor()-m.LastGood, t.game.Describe(move))}}
}

// playOn gives up if the solver has something to play. From the start, even its verdict costs the game.
func (t *tutor[P, M]) playOn(line coach.Line[M], asked view.GiveUp) ui.Intent {
	switch {
	case line.Worthwhile:
		return playOut[M]{asked, line.Moves}
	case line.Verdict == solver.Undecided:
		return view.Series{assist{}, view.Say{Text: "The solver found no way to win from here.", Choices: t.wayBack()}}
	case asked.FromStart:
		return playOut[M]{asked, nil}
	}
	return view.Series{assist{}, t.lost()}
}

// search starts to look for a deal that can be won, and returns the dialog that says so.
func (t *tutor[P, M]) search(s search, now time.Time) *ui.Dialog {
	variant, _ := t.game.Rules.Variant(s.first.Variant)
	after := func(n game.Deal) game.Deal {
		return t.state.After(store.Origin{Variant: s.first.Variant, Deal: n}).Deal
	}
	t.ask(&coach.Search[P, M]{Candidate: s.first.Deal, Deal: variant.Deal, After: after, Until: now.Add(coach.SearchTime)}, s)
	return t.searchDialog("Dealing…", t.game.Words.Searching, takeUnchecked{})
}

// searchDialog can be cancelled, unless there is no game to go back to.
func (t *tutor[P, M]) searchDialog(title, text string, take ui.Intent, more ...ui.Choice) *ui.Dialog {
	d := &ui.Dialog{Title: title, Width: 400, Rows: ui.Fixed(ui.Row{Text: text}), Cancel: take,
		Buttons: append([]ui.Choice{{Label: "Play an unchecked one", Intent: take}}, more...)}
	if t.state.Keeping() != play.Preview {
		d.Cancel, d.Buttons = dropTask{}, append(d.Buttons, ui.Choice{Label: "Cancel", Intent: dropTask{}})
	}
	return d
}

// unchecked returns the intent to begin the deal that the search is trying now.
func (t *tutor[P, M]) unchecked() ui.Intent {
	s := t.reason.(search)
	s.first.Deal = t.coach.Task().(*coach.Search[P, M]).Candidate
	return begin{s.leave, s.first}
}

// givingUp reports whether the solver is thinking about playing on.
func (t *tutor[P, M]) givingUp() bool {
	_, is := t.coach.Task().(coach.PlayOn[P, M])
	return is
}
