package app

import (
	"context"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
)

// reviewShare is the part of the solver's usual time that each position of a review gets in a window.
const reviewShare = 5

// reviewGame opens the review of the game on the table.
func (t *teacher[P, M]) reviewGame() {
	if g := t.state.Game(); t.asked {
		t.say(words.Text("Answer the question first."), answerChoice)
	} else if g.Cursor() > 0 {
		t.study(g)
	} else {
		t.say(words.Text("There is no move to review."))
	}
}

// recall opens the review of a past game.
func (t *teacher[P, M]) recall(id string) {
	files := t.keeper.files()
	result, _ := files.Record().Find(id)
	t.runErrand(func() func() {
		moves, readErr := files.Moves(result)
		past, err := t.game.Rules.Replay(result.Origin, moves)
		if readErr != nil || err != nil || len(moves) == 0 {
			return func() { t.say(words.Text("That game's moves are missing or damaged, so it cannot be reviewed.")) }
		}
		return func() { t.study(past) }
	})
}

// study opens a review, which is help with that game's deal.
func (t *teacher[P, M]) study(g *play.Game[P, M]) {
	start, solvers, companion := g.At(0), t.game.Solvers(t.prefs.Options), t.game.Rules.Companion(g.At(0))
	if g == t.state.Game() {
		t.help()
	} else {
		t.keeper.note(play.Fact{Helped: &g.CopyOf})
	}
	t.stopThinking()
	fair, fairly := coach.FairMethod[P, M]{Solvers: solvers}, t.game.CoachesFairly(t.prefs.Options, g)
	plan := review.Plan[P, M]{Teller: t.game.Teller, Method: fair, Seen: t.game.Rules.Seen}
	if !fairly {
		plan.Method, plan.Seen = coach.NewMethod(t.game.Aim, solvers, t.game.Flags.Budget/reviewShare, t.prefs.Budget), func(p P) P { return p }
	}
	plan.Footnote = func(ctx context.Context) words.Message {
		switch {
		case solvers.Fair == nil || companion:
			return words.Message{}
		case !fairly:
			return words.Peeked
		case fair.Wins(ctx, start):
			return words.Text("Seeing no more than you, the coach wins this deal.")
		}
		return words.Text("Seeing no more than you, the coach loses this deal.")
	}
	t.showReview(review.Start(g, plan, t.wake))
}

func (t *teacher[P, M]) seekInReview(to review.Seek, asked bool) {
	t.review.Seek(to, asked)
	t.presenter.layOut(play.Jumped, t.snapshot())
}

func (t *teacher[P, M]) followInReview(line review.Follow) {
	t.review.Follow(line)
	t.presenter.layOut(play.Jumped, t.snapshot())
}

// collectReview takes the review's new judgements. Until the player steers, it shows the move that mattered most.
func (t *teacher[P, M]) collectReview() {
	if t.review == nil {
		return
	}
	thought, g := t.review.Thinking(), t.review.Game()
	if worst, due := t.review.Collect(); due {
		t.seekInReview(worst, false)
	}
	// The examiner sees only the moves that stood, and only once a game has ended. A peeking coach's questions would be unfair.
	if fair := t.game.Fair == nil || !t.prefs.Peek.On(); thought && fair && g.Quiz == (play.Quiz{}) && !t.game.Rules.Companion(g.At(0)) {
		t.noteMistakes(g.CopyOf, t.review.Mistakes())
	}
}

// tryAgain leaves the review for practice from the position that it shows.
func (t *teacher[P, M]) tryAgain() {
	retry := t.review.Practice()
	t.showReview(nil)
	notice := t.game.Words.TryAgain
	if t.game.CoachesFairly(t.prefs.Options, retry) {
		notice = words.Text("This is practice. Make another move, and you will be told what it costs.")
	}
	t.practise(retry, notice)
	t.tutor.checkMoves()
}
