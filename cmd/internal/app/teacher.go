package app

import (
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// unnoticedThought is a wait that needs no notice: one would only flicker.
const unnoticedThought = 150 * time.Millisecond

// teacher does what the player asks of the coach, and puts its advice into words.
type teacher[P game.Position[P, M], M game.Move] struct {
	*desk[P, M]
	gaveUp view.GiveUp // why the solver was last asked to play on
}

// hint asks for a hint, or plays the one on show.
func (t *teacher[P, M]) hint() {
	switch mark := t.tutor.marked(); {
	case mark.Kind == view.HintMark:
		t.move(view.Move[M]{Move: mark.Move})
	case t.state.Game().Position().Won():
		t.announce()
	default:
		t.thinkEither(coach.Hint[P, M]{}, coach.FairHint[P, M]{})
	}
}

// tell says what the coach has found, and owns up if it has peeked.
func (t *teacher[P, M]) tell(text words.Message, choices ...ui.Choice) {
	if t.peeking() {
		text = words.Paragraph(text, words.Peeked)
	}
	t.say(text, choices...)
}

// followLight warns of a light that has just been turned on. Before the first move it costs nothing.
func (t *teacher[P, M]) followLight() {
	if !t.lit() {
		return
	}
	if t.state.Game().Begun() || t.state.Keeping() == play.Practice {
		t.help()
	}
	if t.state.Counts() {
		t.say(lightIsOn)
	}
}

// advise acts on what a task has come to.
func (t *teacher[P, M]) advise(advice coach.Advice) {
	switch a := advice.(type) {
	case coach.Suggestion[M]:
		t.help()
		t.suggest(a)
	case coach.Outlook[M]:
		t.help()
		t.suggestFairly(a)
	case coach.Mistake:
		t.help()
		t.goBack(a)
	case coach.Costliest:
		t.help()
		t.tellCost(a)
	case coach.Checked:
		t.tellIfWinnable(a.Verdict)
	case coach.Line[M]:
		t.playOut(a)
	}
}

// offer points out a move, and returns the button that makes it. In a question, another leads to the next.
func (t *teacher[P, M]) offer(m M) []ui.Choice {
	t.tutor.point(m, view.HintMark)
	choices := []ui.Choice{{Label: words.Text("Play it"), Key: ui.Ctrl('h'), Intent: view.Move[M]{Move: m}}}
	if quiz := t.state.Game().Quiz; quiz != (play.Quiz{}) {
		choices = append(choices, nextQuestion(quiz))
	}
	return choices
}

func (t *teacher[P, M]) suggest(s coach.Suggestion[M]) {
	switch p := t.state.Game().Position(); {
	case s.DeadEnd != nil:
		t.say(words.Sentence(s.DeadEnd), t.wayBack()...)
	case len(s.Line) == 0 && s.Verdict == solver.Impossible:
		t.tellLost()
	case len(s.Line) == 0:
		t.say(words.Text("No useful move is left."), t.wayBack()...)
	case s.Verdict == solver.Impossible:
		t.tell(t.game.TellSuggestion(p, s), append(t.offer(s.Line[0]), t.wayBack()...)...)
	default:
		t.tell(t.game.TellSuggestion(p, s), t.offer(s.Line[0])...)
	}
}

func (t *teacher[P, M]) suggestFairly(o coach.Outlook[M]) {
	switch text := t.game.TellOutlook(t.state.Game().Position(), o); {
	case !o.Chance.Known:
		t.say(words.Text("Name the new cards first."))
	case len(o.Line) == 0:
		t.say(text, t.wayBack()...)
	default:
		t.say(text, t.offer(o.Line[0])...)
	}
}

// tellCost gives the fair player's verdict on the last move, or goes back to the costliest.
func (t *teacher[P, M]) tellCost(c coach.Costliest) {
	g, wayBack := t.state.Game(), backToOwn(t.state.Shelved())
	switch {
	case c.GoBack && c.Cost == 0:
		t.say(words.Text("No mistake so far: no move has given any chance away."))
	case c.GoBack:
		move, undone := g.Moves()[c.Move], g.Cursor()-c.Move
		t.seek(c.Move)
		t.tutor.point(move, view.MistakeMark)
		t.say(words.Plural("Went back %d move, to your costliest: %v. It cost %d points of chance.",
			"Went back %d moves, to your costliest: %v. It cost %d points of chance.").With(undone, t.game.Describe(g.Position(), move), c.Cost))
	case c.Cost == 0:
		t.say(words.Text("That gives nothing away."), wayBack...)
	default:
		t.say(words.Plural("That costs %d point of chance.", "That costs %d points of chance.").With(c.Cost), append([]ui.Choice{undoChoice}, wayBack...)...)
	}
}

// wayBack offers to go back, if there is anywhere to go.
func (t *teacher[P, M]) wayBack() []ui.Choice {
	if t.state.Game().Cursor() == 0 {
		return nil
	}
	return []ui.Choice{{Label: words.Text("Go back"), Key: ui.Ctrl('b'), Intent: view.Back}, reviewChoice}
}

func (t *teacher[P, M]) tellLost() {
	if back := t.wayBack(); back != nil {
		t.tell(t.game.Words.CannotWin, back...)
	} else {
		t.tell(t.game.Words.Hopeless, append(t.snapshot().WinnableOnly(), newGameChoice)...)
	}
}

func (t *teacher[P, M]) goBack(m coach.Mistake) {
	g, book := t.state.Game(), t.game.Words
	switch {
	case m.LastGood == g.Cursor():
		t.tell(book.NoMistake)
	case m.LastGood < 0 && m.Proved:
		t.tell(book.Hopeless, append(t.snapshot().WinnableOnly(), newGameChoice)...)
	case m.LastGood < 0:
		t.tell(book.NoGoodPosition)
	default:
		move, undone, went := g.Moves()[m.LastGood], g.Cursor()-m.LastGood, book.WentBackToDoubt
		if m.Proved {
			went = book.WentBackToMistake
		}
		t.seek(m.LastGood)
		t.tutor.point(move, view.MistakeMark)
		t.tell(went.With(undone, t.game.Describe(g.Position(), move)))
	}
}

// tellIfWinnable tells whether a move in practice keeps the win.
func (t *teacher[P, M]) tellIfWinnable(verdict solver.Verdict) {
	switch wayBack := backToOwn(t.state.Shelved()); verdict {
	case solver.Solved:
		t.tell(t.game.Words.KeepsTheWin, wayBack...)
	case solver.Impossible:
		t.tell(t.game.Words.CannotWin, append([]ui.Choice{undoChoice}, wayBack...)...)
	default:
		t.tell(words.Text("The solver cannot tell whether that keeps the win."), wayBack...)
	}
}
