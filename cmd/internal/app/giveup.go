package app

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
)

// giveUp asks if it must, and sets the solver thinking. Nothing is counted until it has a line.
func (t *teacher[P, M]) giveUp(g view.GiveUp) {
	p, after := t.state.Game().Position(), t.playsAfter(g)
	switch err := t.state.MayGiveUp(after, g.Consent); {
	case !g.FromStart && t.game.Rules.Over(p):
		t.announce()
	case t.state.Companion() && t.game.Rules.Finish(p) == nil:
		t.say(words.Text("Nobody can play on without knowing the cards. Ask for a hint instead."))
	case !g.FromStart && t.game.Rules.ForcedWin(p) != nil:
		t.finish()
	case err != nil:
		t.show(askToGiveUp(err, g))
	default:
		t.gaveUp = g
		t.think(coach.PlayOn[P, M]{After: after, Fair: g.Fair})
	}
}

// playsAfter returns how many of the moves made the solver would leave standing.
func (t *teacher[P, M]) playsAfter(g view.GiveUp) int {
	if g.FromStart {
		return 0
	}
	return t.state.Game().Cursor()
}

// playOut gives up if the solver has something to play. From the start, even its verdict costs the game.
func (t *teacher[P, M]) playOut(line coach.Line[M]) {
	asked, after := t.gaveUp, t.playsAfter(t.gaveUp)
	if !line.Worthwhile && (!asked.FromStart || line.Verdict == solver.Undecided) {
		t.help()
		t.tellNoLine(line.Verdict)
		return
	}
	if !line.Worthwhile {
		line.Moves = nil
	}
	opening, closing := t.playOutWords(line)
	var peeked words.Message
	if t.game.Fair != nil && !asked.Fair {
		peeked = words.Peeked
	}
	change, err := t.state.GiveUp(after, line.Moves, asked.Consent, t.now)
	if err != nil {
		t.show(askToGiveUp(err, asked))
		return
	}
	if len(line.Moves) > 0 {
		t.playback = &playback{closing: closing}
	}
	t.commit(change)
	t.presenter.letGo(t.snapshot())
	if asked.FromStart {
		t.tutor.judgeStart(closing)
	}
	if !asked.AtOnce {
		t.say(words.Paragraph(opening, peeked))
		return
	}
	if len(line.Moves) > 0 {
		t.seek(after + len(line.Moves))
	}
	t.stopThinking()
}

func (t *teacher[P, M]) tellNoLine(verdict solver.Verdict) {
	switch {
	case t.gaveUp.Fair:
		t.suggestFairly(coach.Outlook[M]{Chance: coach.Chance{Known: true}})
	case verdict == solver.Undecided:
		t.say(words.Text("The solver found no way to win from here."), t.wayBack()...)
	default:
		t.tellLost()
	}
}

// playOutWords returns what to say before a line is played, and after.
func (t *teacher[P, M]) playOutWords(line coach.Line[M]) (opening, closing words.Message) {
	fairOpening := words.Text("The fair player plays on, and sees no hidden card. Any key or click stops it.")
	finished := words.Text("The solver has finished. Undo and Redo step through its moves.")
	switch {
	case !line.Worthwhile:
		return words.Text("Unsolvable."), words.Text("Unsolvable.")
	case t.gaveUp.FromStart:
		return t.game.Words.PlaysFromStart, t.game.Words.PlayedFromStart
	case t.gaveUp.Fair && line.Verdict == solver.Solved:
		return fairOpening, words.Text("The fair player has won.")
	case t.gaveUp.Fair:
		return fairOpening, words.Text("The fair player resigns. Undo and Redo step through its moves.")
	case t.state.Counts() && !t.state.Replay():
		return words.Text("The solver plays on, which counts as a loss. Any key or click stops it."), finished
	}
	return words.Text("The solver plays on. Any key or click stops it."), finished
}
