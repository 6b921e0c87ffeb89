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

// hint asks for a kind of hint, or plays it if it is on show.
func (t *teacher[P, M]) hint(kind view.MarkKind, task coach.Task[P, M]) {
	switch mark := t.tutor.marked(); {
	case mark.Kind == kind:
		t.move(mark.Move)
	case t.state.Game().Position().Won():
		t.announce()
	default:
		t.think(task)
	}
}

// followLight warns of a light that has just been turned on. Before the first move it costs nothing.
func (t *teacher[P, M]) followLight() {
	if !t.prefs.Light.On() {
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
	case coach.FairLine[M]:
		t.help()
		t.suggestFairly(a)
	case coach.Mistake:
		t.help()
		t.goBack(a)
	case coach.Checked:
		t.tellIfWinnable(a.Verdict)
	case coach.Line[M]:
		t.playOut(a)
	}
}

var hintSentences = map[solver.Verdict]words.Message{
	solver.Solved:     words.Text("Hint: %v."),
	solver.Undecided:  words.Text("Only a guess, as the solver cannot decide: %v."),
	solver.Impossible: words.Text("For the best score: %v."),
}

// offer points out the first move of a line, which a sentence names, and returns why it is made.
func (t *teacher[P, M]) offer(sentence words.Message, line []M, kind view.MarkKind) (text words.Message, choices []ui.Choice) {
	p, again := t.state.Game().Position(), ui.Choice{Label: words.Text("Play it"), Key: ui.Ctrl('h'), Intent: view.Move[M]{Move: line[0]}}
	if kind == view.FairMark {
		again.Key = ui.Ctrl('f')
	}
	t.tutor.point(line[0], kind)
	return words.Paragraph(sentence.With(t.game.Describe(p, line[0])), t.game.Reason(p, line)), []ui.Choice{again}
}

func (t *teacher[P, M]) suggest(s coach.Suggestion[M]) {
	switch {
	case s.DeadEnd != nil:
		t.say(words.Sentence(s.DeadEnd), t.wayBack()...)
		return
	case len(s.Line) == 0 && s.Verdict == solver.Impossible:
		t.tellLost()
		return
	case len(s.Line) == 0:
		t.say(words.Text("No useful move is left."), t.wayBack()...)
		return
	}
	switch text, choices := t.offer(hintSentences[s.Verdict], s.Line, view.HintMark); {
	case s.Verdict == solver.Impossible:
		t.say(words.Paragraph(t.game.Words.CannotWin, text), append(choices, t.wayBack()...)...)
	case t.game.Fair != nil && t.game.Fair.Hidden(t.state.Game().Position()):
		t.say(words.Paragraph(text, words.Text("The solver has seen the hidden cards.")), append(choices, ui.Choice{Label: words.Text("Fair hint"), Key: ui.Ctrl('f'), Intent: view.FairHint})...)
	default:
		t.say(text, choices...)
	}
}

func (t *teacher[P, M]) suggestFairly(line []M) {
	if len(line) == 0 {
		t.say(words.Text("The fair player sees no way on, and would resign."), t.wayBack()...)
		return
	}
	text, choices := t.offer(words.Text("Fair hint: %v."), line, view.FairMark)
	t.say(text, choices...)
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
		t.say(t.game.Words.CannotWin, back...)
	} else {
		t.say(t.game.Words.Hopeless, newGameChoice)
	}
}

func (t *teacher[P, M]) goBack(m coach.Mistake) {
	g, book := t.state.Game(), t.game.Words
	switch {
	case m.LastGood == g.Cursor():
		t.say(book.NoMistake)
	case m.LastGood < 0 && m.Proved:
		t.say(book.Hopeless, newGameChoice)
	case m.LastGood < 0:
		t.say(book.NoGoodPosition)
	default:
		move, undone, went := g.Moves()[m.LastGood], g.Cursor()-m.LastGood, book.WentBackToDoubt
		if m.Proved {
			went = book.WentBackToMistake
		}
		t.seek(m.LastGood)
		t.tutor.point(move, view.MistakeMark)
		t.say(went.With(undone, t.game.Describe(g.Position(), move)))
	}
}

// tellIfWinnable tells whether a move in practice keeps the win.
func (t *teacher[P, M]) tellIfWinnable(verdict solver.Verdict) {
	switch wayBack := backToOwn(t.state.Shelved()); verdict {
	case solver.Solved:
		t.say(t.game.Words.KeepsTheWin, wayBack...)
	case solver.Impossible:
		t.say(t.game.Words.CannotWin, append([]ui.Choice{{Label: words.Text("Undo"), Intent: view.Undo}}, wayBack...)...)
	default:
		t.say(words.Text("The solver cannot tell whether that keeps the win."), wayBack...)
	}
}
