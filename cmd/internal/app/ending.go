package app

import (
	"slices"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
)

// ending is what there is to say at the end of the game on the table.
type ending struct {
	found       play.Finding // about its deal
	examined    bool
	said        words.Message // when it was last announced
	copying     bool          // its result is to be copied as soon as the par is known
	unexplained *play.Origin  // the last deal that was counted, until it is known whether it could be won
	wayBack     []ui.Choice   // to the game that was set aside for this one
}

// announce speaks up if the game is over, or no move is of use, or nothing is left for the player to decide.
func (d *desk[P, M]) announce() {
	g, rules := d.state.Game(), d.game.Rules
	switch {
	case d.playback == nil && rules.Finish != nil && rules.Finish(g.Position()) != nil:
		d.say(words.Text("Nothing is left to decide."), ui.Choice{Label: words.Text("Finish"), Key: ui.Ctrl('p'), Intent: view.Finish})
	case d.state.Ended():
		d.examine()
		notice := d.endingNotice(d.snapshot())
		d.ending.said = notice.Text
		d.presenter.say(notice, d.now)
	}
}

// showResult brings the ending back.
func (d *desk[P, M]) showResult() {
	if d.state.Ended() {
		d.announce()
	} else {
		d.say(words.Text("The game has not ended."))
	}
}

// examineIfShown has par found for a player who wants it as a target.
func (d *desk[P, M]) examineIfShown() {
	if d.game.ShowsPar != nil && d.game.ShowsPar.On() && !d.ending.examined {
		d.examiner.Ask(coach.Case{Origin: d.state.Game().Origin})
	}
}

// explainLoss tells a player who has moved on that the last deal never could be won.
func (d *desk[P, M]) explainLoss(exam coach.Exam[P, M]) {
	if last := d.ending.unexplained; last == nil || *last != exam.Origin {
		return
	}
	d.ending.unexplained = nil
	if s := d.snapshot(); exam.Verdict == solver.Impossible && exam.Origin != s.Origin && s.Moves == 0 && s.Notice.IsZero() {
		d.say(d.game.Words.LastWasHopeless, s.WinnableOnly()...)
	}
}

// examine sees to it that the par of the game's deal is known, or soon will be.
func (d *desk[P, M]) examine() {
	g := d.state.Game()
	if result, _ := d.keeper.record().Find(g.ID); result.Found.ID != "" {
		d.ending.found, d.ending.examined = result.Found, true
	} else if !d.ending.examined && g.Begun() && !d.state.Companion() {
		d.examiner.Ask(coach.Case{Origin: g.Origin})
	}
}

// collectExam takes what has been found out about a deal, for the record and for the ending that is on show.
func (d *desk[P, M]) collectExam() {
	exam, found := d.examiner.Collect()
	d.noteExam(exam)
	if found {
		d.explainLoss(exam)
	}
	if !found || exam.Origin != d.state.Game().Origin {
		return
	}
	d.tutor.learn(exam.Answer)
	d.ending.found, d.ending.examined = exam.Finding, true
	if d.ending.copying {
		d.copyResult()
	} else if d.presenter.says(d.ending.said) {
		d.announce()
	}
}

func (d *desk[P, M]) endingNotice(s view.Snapshot[P, M]) ui.Notice {
	n := ui.Notice{Text: words.Text("No move is left.")}
	choices := slices.Concat(backToOwn(s.Shelved), d.ending.wayBack)
	if s.Moves > 0 {
		choices = append(choices, reviewChoice)
	}
	if !s.Won && !s.Practice && len(s.Stats.Due(play.DateOf(d.now))) > 0 {
		choices = append(choices, ui.Choice{Label: words.Text("Learn"), Key: ui.Ctrl('k'), Intent: view.NextMistake})
	} else if s.Quiz != (play.Quiz{}) {
		choices = append(choices, nextQuestion(s.Quiz))
	}
	if copied := s.CopyDaily(); copied != nil {
		choices = append(choices, ui.Choice{Label: words.Text("Copy result"), Intent: copied})
	}
	var hopeless words.Message
	if s.Found.Verdict == solver.Impossible {
		hopeless, choices = s.Words.Hopeless, append(choices, s.WinnableOnly()...)
	}
	choices = append(choices, newGameChoice)
	if !d.game.Rules.Over(s.Position) {
		if s.Moves > 0 && hopeless.IsZero() {
			choices = slices.Insert(choices, 0, undoChoice)
		}
		return ui.Notice{Text: words.Paragraph(words.Sentence(d.state.DeadEnd()), hopeless), Choices: choices}
	}
	n.Result, choices[len(choices)-1].Focused = true, true
	if s.Won {
		n.Text = s.Congratulation()
	}
	var par ui.Notice
	if !s.BySolver {
		par = parNotice(d.state.Result(d.now), d.ending.found.Par)
	}
	n.Text, n.Choices = words.Paragraph(n.Text, hopeless, par.Text), append(par.Choices, choices...)
	if !s.Original && !s.Companion {
		n.Figures = append(s.Figures(), par.Figures...)
	}
	if !s.Original && s.Result.Day != "" {
		n.Figures = append(n.Figures, ui.Figure{Label: words.Text("Days in a row"), Value: words.Number(s.Stats.DaysInARow(s.Result.Day))})
	}
	return n
}

// parNotice sets a result beside its par, if it has one.
func parNotice(r play.Result, par play.Number) (n ui.Notice) {
	switch {
	case par.Known && r.Steps.Known:
		took := words.Plural("You took %d single-card move; the fewest possible is %d.", "You took %d single-card moves; the fewest possible is %d.")
		n.Text = took.With(r.Steps.Value, par.Value)
		n.Figures = []ui.Figure{{Label: words.Text("Single cards"), Value: words.Number(r.Steps.Value), Note: words.Text("par %d", par.Value), Record: r.Steps.Value <= par.Value}}
	case par.Known && r.Score.Known:
		n.Text = words.Text("Your score is %d; the solver's is %d.", r.Score.Value, par.Value)
		n.Figures = []ui.Figure{{Label: words.Text("Score"), Value: words.Number(r.Score.Value), Note: words.Text("par %d", par.Value), Record: r.Score.Value >= par.Value}}
		n.Choices = []ui.Choice{{Label: words.Text("Watch the solver"), Intent: view.GiveUp{FromStart: true}}}
	}
	return n
}

// copyResult puts the result of a day's deal on the clipboard, as one line.
func (d *desk[P, M]) copyResult() {
	d.examine()
	if d.ending.copying = !d.ending.examined; d.ending.copying {
		d.presenter.say(ui.Notice{Text: words.Text("Thinking…")}, d.now.Add(unnoticedThought))
		return
	}
	s := d.snapshot()
	variant, _ := d.game.Rules.Variant(s.Origin.Variant)
	line := resultLine(d.game.Title, variant.Title, s.Result, d.ending.found.Par, s.Stats.DaysInARow(s.Result.Day))
	d.presenter.copy(line.String())
	d.say(words.Paragraph(words.Text("Copied:"), line))
}

// resultLine has all that another player needs, to compare their game with this one.
func resultLine(title, variant words.Message, r play.Result, par play.Number, days int) words.Message {
	outcome := words.Text("lost")
	if r.Outcome == play.Win {
		outcome = words.Text("won")
	}
	parts := []words.Message{title, variant, words.Data("%s", r.Day), outcome, words.Clock(time.Duration(r.Seconds) * time.Second), words.Moves.With(r.Moves)}
	add := func(applies bool, part words.Message) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(r.Steps.Known, words.Plural("%d single-card move", "%d single-card moves").With(r.Steps.Value))
	add(r.Score.Known, words.Text("score %d", r.Score.Value))
	add(par.Known, words.Text("par %d", par.Value))
	add(r.Helped, words.Text("with help"))
	add(r.Replay, words.Text("replay").As("a game that was played before"))
	add(true, words.Plural("%d day in a row", "%d days in a row").With(days))
	return words.List(parts...)
}
