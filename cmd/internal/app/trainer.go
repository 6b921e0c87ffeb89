package app

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// trainer sets questions as practice, and marks the answers. A question is a puzzle, or one of the player's own mistakes.
type trainer[P game.Position[P, M], M game.Move] struct {
	*teacher[P, M]
	chance *rand.Rand
	coming func() *play.Game[P, M] // waits for the next puzzle, which is made while the player thinks
}

func nextQuestion(q play.Quiz) ui.Choice {
	if q.Puzzle != 0 {
		return ui.Choice{Label: words.Text("Next puzzle"), Key: ui.Ctrl('x'), Intent: view.NextPuzzle}
	}
	return ui.Choice{Label: words.Text("Next mistake"), Key: ui.Ctrl('k'), Intent: view.NextMistake}
}

func (t *trainer[P, M]) preparePuzzle() {
	n := coach.PuzzleOfLevel(t.keeper.record().NextLevel(t.chance.Float64()), t.chance)
	t.coming = sync.OnceValue(func() *play.Game[P, M] { return t.game.SetPuzzle(context.Background(), n) })
	go t.coming()
}

func (t *trainer[P, M]) nextPuzzle() {
	if t.coming == nil {
		t.preparePuzzle()
	}
	t.clear()
	t.presenter.say(ui.Notice{Text: words.Text("Thinking…")}, t.now.Add(unnoticedThought))
	t.runErrand(func() func() {
		g := t.coming()
		return func() {
			t.set(g)
			t.preparePuzzle()
		}
	})
}

// nextMistake sets the newest one that is due, or if that is on the table and unanswered, the one before it.
func (t *trainer[P, M]) nextMistake() {
	record := t.keeper.record()
	due := record.Due(play.DateOf(t.now))
	slices.Reverse(due)
	if i := slices.IndexFunc(due, func(m play.Mistake) bool { return m.Key() == t.state.Game().Quiz.Mistake }); i >= 0 {
		due = slices.Concat(due[i+1:], due[:i+1])
	}
	t.clear()
	for _, m := range due {
		if g, err := t.game.Rules.Start(play.Origin{Variant: m.From.Variant, Layout: m.Position}); err == nil { // or else its file was edited
			g.CopyOf, g.Quiz = m.From, play.Quiz{Mistake: m.Key()}
			t.keeper.note(play.Fact{Helped: &m.From})
			t.set(g)
			return
		}
	}
	text := words.Text("No mistake is waiting. Those of a game come here once it has ended, or you have reviewed it.")
	if len(record.Mistakes) > 0 {
		text = words.Plural("That is all for today. %d mistake will come back on another day.", "That is all for today. %d mistakes will come back on other days.").With(len(record.Mistakes))
	}
	t.say(text, append([]ui.Choice{{Label: words.Text("Puzzle"), Key: ui.Ctrl('x'), Intent: view.NextPuzzle}}, backToOwn(t.state.Shelved())...)...)
}

func (t *trainer[P, M]) set(g *play.Game[P, M]) {
	t.commit(t.state.Practise(g, t.now))
	t.ask()
}

// ask puts the question about the game on the table.
func (t *trainer[P, M]) ask() {
	var intro words.Message
	question := t.game.Words.FindTheWin
	if t.game.Fair != nil {
		question = words.Text("Find the best play, until a card turns or you deal.")
	}
	if t.state.Game().Quiz.Mistake != "" {
		intro = words.Text("You went wrong here.")
	}
	t.asked = true
	t.tutor.checkMoves()
	t.say(words.Paragraph(intro, question, words.Text("Help counts as a miss.")), append([]ui.Choice{answerChoice}, backToOwn(t.state.Shelved())...)...)
}

var answerChoice = ui.Choice{Label: words.Text("Show the answer"), Intent: view.ShowAnswer}

func (t *trainer[P, M]) showAnswer() {
	t.answer(false)
	t.seek(0)
	t.thinkEither(coach.Hint[P, M]{}, coach.FairHint[P, M]{})
}

// mark tells whether a move answers the question. It reports false for advice that is about something else.
func (t *trainer[P, M]) mark(advice coach.Advice) bool {
	g, before := t.state.Game(), t.keeper.record().Rating()
	if g.Quiz == (play.Quiz{}) || g.Cursor() == 0 {
		return false
	}
	var right bool
	var why words.Message
	switch a := advice.(type) {
	case coach.Checked:
		if a.Verdict == solver.Undecided {
			return false
		}
		if right, why = a.Verdict == solver.Solved, t.game.Words.CannotWin; right {
			why = t.game.Words.KeepsTheWin
		}
	case coach.Costliest:
		if a.GoBack {
			return false
		}
		right, why = a.Cost < coach.GraveCost, words.Plural("That costs %d point of chance.", "That costs %d points of chance.").With(a.Cost)
		if hidden := t.game.Rules.Hiding.Count; right && hidden(g.Position()) == hidden(g.At(0)) && !t.state.Ended() {
			t.say(words.Text("So far, so good. Play on, up to the next new card."))
			return true
		} else if a.Cost == 0 {
			why = words.Text("That gives nothing away.")
		}
	default:
		return false
	}
	first, choices := t.asked, append([]ui.Choice{nextQuestion(g.Quiz)}, backToOwn(t.state.Shelved())...)
	t.answer(right)
	verdict := words.Text("Right!")
	if !right {
		verdict, choices = words.Text("No."), append([]ui.Choice{undoChoice, {Label: words.Text("Why?"), Key: ui.Ctrl('e'), Intent: view.Review}}, choices...)
	}
	var sequel words.Message
	switch after := t.keeper.record().Rating(); {
	case !first && right:
		verdict = words.Message{}
	case after != before:
		sequel = words.Text("Your rating is %d (%+d).", after, after-before)
	case first && !right && g.Quiz.Puzzle == 0:
		sequel = words.Text("It will come back tomorrow.")
	}
	t.say(words.Paragraph(verdict, why, sequel), choices...)
	return true
}
