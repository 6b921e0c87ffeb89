package app

import (
	"cmp"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
)

const (
	// A wait shorter than these needs no notice, or no dialog: it would only flicker.
	unnoticedThought = 150 * time.Millisecond
	unnoticedSearch  = 60 * time.Millisecond
	// reviewShare is the part of the solver's usual time that each position of a review gets in a window.
	reviewShare = 5
)

// tutor gives the coach its tasks, and keeps what it has pointed out.
type tutor[P game.Position[P, M], M game.Move] struct {
	game   *Game[P, M]
	state  *play.State[P, M] // to read, and to draw deals from
	coach  *coach.Coach[P, M]
	runner *coach.Runner[P, M]

	gaveUp   view.GiveUp // why the solver was last asked to play on
	searched search      // what the last search was for
	mark     view.Mark[M]
	par      ending       // what the solver has said of the game that has just ended
	light    *coach.Light // nil while it is off

	// Until another game begins:
	verdict  string // on the start
	retrying bool   // each move gets a verdict
}

// command returns what one of the coach's commands comes to.
func (t *tutor[P, M]) command(c view.Command, light *setting.Setting) ui.Intent {
	g := t.state.Game()
	switch {
	case c == view.ToggleLight && !light.On() && t.state.Counts():
		return view.Series{view.Toggle(light), view.Say{Text: lightNotice.Text}, ui.If(len(g.Moves()) > 0, assist{})}
	case c == view.ToggleLight:
		return view.Toggle(light)
	case c == view.Back:
		return think[P, M]{coach.Back[P, M]{}}
	case c == view.Hint && t.mark.Kind == view.HintMark, c == view.FairHint && t.mark.Kind == view.FairMark:
		return view.Move[M]{Move: t.mark.Move}
	case g.Position().Won():
		return ending{}
	case c == view.FairHint:
		return think[P, M]{coach.Fair[P, M]{}}
	}
	return think[P, M]{coach.Hint[P, M]{}}
}

// giveUp asks if it must, and sets the solver thinking. Nothing is counted until it has a line.
func (t *tutor[P, M]) giveUp(g view.GiveUp) ui.Intent {
	p, after := t.state.Game().Position(), t.playsAfter(g)
	switch err := t.state.MayGiveUp(after, g.Consent); {
	case !g.FromStart && t.game.Rules.Over(p):
		return ending{}
	case !g.FromStart && t.game.Rules.ForcedWin(p) != nil:
		return finish{}
	case err != nil:
		return askToGiveUp(err, g)
	}
	t.gaveUp = g
	return think[P, M]{coach.PlayOn[P, M]{After: after, Fair: g.Fair}}
}

// playsAfter returns how many of the moves made the solver would leave standing.
func (t *tutor[P, M]) playsAfter(g view.GiveUp) int {
	if g.FromStart {
		return 0
	}
	return t.state.Game().Cursor()
}

// givingUp reports whether the solver is thinking about playing on.
func (t *tutor[P, M]) givingUp() bool {
	_, is := t.coach.Task().(coach.PlayOn[P, M])
	return is
}

// follow drops what held only for the last position, and returns what there is to say of the new.
func (t *tutor[P, M]) follow(change play.Change[P, M], bySolver bool) ui.Intent {
	t.coach.Ask(nil)
	t.mark, t.par = view.Mark[M]{}, ending{}
	p := t.state.Game().Position()
	if change.Begins() {
		t.coach.Forget()
		t.verdict, t.retrying = "", false
	} else if change.Kind == play.Played {
		t.coach.Moved(change.Before, p)
	}
	switch {
	case bySolver, change.Kind == play.Previewed:
		return nil
	case change.Arrived:
		t.coach.Ask(coach.Par[P, M]{})
	case t.retrying && change.Kind == play.Played && p.DeadEnd() == nil:
		return think[P, M]{coach.Check[P, M]{}}
	}
	return ending{}
}

// withPar returns all that there is to say of a finished game, so that its par outlasts a review or a hint.
func (t *tutor[P, M]) withPar(more ending) ending {
	if more.Text != "" {
		t.par = more
	}
	return t.par
}

func (t *tutor[P, M]) reviewMethod(o *setting.Options) coach.Method[P, M] {
	return coach.Method[P, M]{Aim: t.game.Aim, Solve: t.game.Solve, Budget: cmp.Or(o.Budget, t.game.Flags.Budget/reviewShare), Jobs: o.Jobs.Value()}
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
	t.light = nil
	if lightOn {
		light, next := t.coach.Light(g.Position())
		t.light, question = &light, cmp.Or(question, next)
	}
	t.runner.Pose(question)
	return nil
}

func (t *tutor[P, M]) word(advice coach.Advice) ui.Intent {
	say := adviser[P, M]{t.game, t.state.Game()}
	switch a := advice.(type) {
	case coach.Suggestion[M]:
		return view.Series{assist{}, say.hint(a)}
	case coach.FairLine[M]:
		return view.Series{assist{}, say.fairHint(a)}
	case coach.Mistake:
		return view.Series{assist{}, say.back(a)}
	case coach.Checked:
		return say.checked(a.Verdict, backToOwn(t.state.Shelved()))
	case coach.Line[M]:
		asked := t.gaveUp
		intent := say.playOn(a, asked, t.playsAfter(asked), t.state.Counts())
		if out, plays := intent.(playOut[M]); plays && asked.FromStart {
			t.verdict = out.closing
		}
		return intent
	case coach.MovesPar:
		return movesPar(a)
	case coach.ScorePar:
		return scorePar(a)
	case coach.Found:
		s := t.searched
		s.first.Deal = a.Deal
		if !a.Winnable {
			return view.Show{Dialog: t.searchDialog("None found", t.game.Words.NoneFound[s.grade], begin{s.leave, s.first}, ui.Choice{Label: "Look again", Intent: s})}
		}
		return view.Series{view.Show{}, begin{s.leave, s.first}}
	}
	return nil
}

// search starts to look for a deal that can be won, and returns the dialog that says so.
func (t *tutor[P, M]) search(s search, now time.Time) *ui.Dialog {
	variant, _ := t.game.Rules.Variant(s.first.Variant)
	after := func(n game.Deal) game.Deal {
		return t.state.After(store.Origin{Variant: s.first.Variant, Deal: n}).Deal
	}
	t.searched = s
	t.coach.Ask(&coach.Search[P, M]{Candidate: s.first.Deal, Deal: variant.Deal, After: after, Until: now.Add(coach.SearchTime), Grade: s.grade})
	return t.searchDialog("Dealing…", t.game.Words.Searching[s.grade], takeUnchecked{})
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
	s := t.searched
	s.first.Deal = t.coach.Task().(*coach.Search[P, M]).Candidate
	return begin{s.leave, s.first}
}
