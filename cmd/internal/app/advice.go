package app

import (
	"fmt"
	"strconv"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// adviser words the coach's advice about a game as intents. It has no state of its own.
type adviser[P game.Position[P, M], M game.Move] struct {
	*Game[P, M]
	on *play.Game[P, M]
}

var fairHintChoice = ui.Choice{Label: "Fair hint (Ctrl-F)", Intent: view.FairHint}

var hintSentences = map[solver.Verdict]string{
	solver.Solved:     "Hint: %s.",
	solver.Undecided:  "Only a guess, as the solver cannot decide: %s.",
	solver.Impossible: "For the best score: %s.",
}

// offer points out the first move of a line, which a sentence names, and says why it is made.
func (a adviser[P, M]) offer(sentence string, line []M, kind view.MarkKind) (point[M], view.Say) {
	p, again := a.on.Position(), ui.Choice{Label: "Play it (Ctrl-H)", Intent: view.Move[M]{Move: line[0]}}
	if kind == view.FairMark {
		again.Label = "Play it (Ctrl-F)"
	}
	return point[M]{Move: line[0], Kind: kind},
		view.Say{Text: words.Paragraph(fmt.Sprintf(sentence, a.Describe(p, line[0])), a.Reason(p, line)), Choices: []ui.Choice{again}}
}

func (a adviser[P, M]) hint(s coach.Suggestion[M]) ui.Intent {
	switch {
	case s.DeadEnd != nil:
		return view.Say{Text: words.Refusal(s.DeadEnd), Choices: a.wayBack()}
	case len(s.Line) == 0 && s.Verdict == solver.Impossible:
		return a.lost()
	case len(s.Line) == 0:
		return view.Say{Text: "No useful move is left.", Choices: a.wayBack()}
	}
	mark, say := a.offer(hintSentences[s.Verdict], s.Line, view.HintMark)
	switch {
	case s.Verdict == solver.Impossible:
		say.Text, say.Choices = words.Paragraph(a.Words.CannotWin, say.Text), append(say.Choices, a.wayBack()...)
	case a.Fair != nil && a.Fair.Hidden(a.on.Position()):
		say.Text, say.Choices = words.Paragraph(say.Text, "The solver has seen the hidden cards."), append(say.Choices, fairHintChoice)
	}
	return view.Series{mark, say}
}

func (a adviser[P, M]) fairHint(line []M) ui.Intent {
	if len(line) == 0 {
		return view.Say{Text: "The fair player sees no way on, and would resign.", Choices: a.wayBack()}
	}
	mark, say := a.offer("Fair hint: %s.", line, view.FairMark)
	return view.Series{mark, say}
}

// wayBack offers to go back, if there is anywhere to go.
func (a adviser[P, M]) wayBack() []ui.Choice {
	if a.on.Cursor() == 0 {
		return nil
	}
	return []ui.Choice{{Label: "Go back (Ctrl-B)", Intent: view.Back}, reviewChoice}
}

func (a adviser[P, M]) lost() ui.Intent {
	if back := a.wayBack(); back != nil {
		return view.Say{Text: a.Words.CannotWin, Choices: back}
	}
	return a.hopeless()
}

func (a adviser[P, M]) hopeless() ui.Intent {
	return view.Say{Text: a.Words.Hopeless, Choices: []ui.Choice{newGameChoice}}
}

func (a adviser[P, M]) back(m coach.Mistake) ui.Intent {
	switch {
	case m.LastGood == a.on.Cursor():
		return view.Say{Text: a.Words.NoMistake}
	case m.LastGood < 0 && m.Proved:
		return a.hopeless()
	case m.LastGood < 0:
		return view.Say{Text: a.Words.NoGoodPosition}
	}
	move, went := a.on.Moves()[m.LastGood], a.Words.WentBackToDoubt
	if m.Proved {
		went = a.Words.WentBackToMistake
	}
	return view.Series{seek(m.LastGood), point[M]{Move: move, Kind: view.MistakeMark},
		view.Say{Text: went.With(a.on.Cursor()-m.LastGood, a.Describe(a.on.At(m.LastGood), move))}}
}

// checked tells whether a move in practice keeps the win.
func (a adviser[P, M]) checked(verdict solver.Verdict, wayBack []ui.Choice) ui.Intent {
	switch verdict {
	case solver.Solved:
		return view.Say{Text: a.Words.KeepsTheWin, Choices: wayBack}
	case solver.Impossible:
		return view.Say{Text: a.Words.CannotWin, Choices: append([]ui.Choice{{Label: "Undo", Intent: view.Undo}}, wayBack...)}
	}
	return view.Say{Text: "The solver cannot tell whether that keeps the win.", Choices: wayBack}
}

// playOn gives up if the solver has something to play. From the start, even its verdict costs the game.
func (a adviser[P, M]) playOn(line coach.Line[M], asked view.GiveUp, after int, counts bool) ui.Intent {
	out := playOut[M]{asked: asked, after: after, line: line.Moves, closing: "The solver has finished. Undo and Redo step through its moves."}
	opening := "The solver plays on. Any key or click stops it."
	switch {
	case !line.Worthwhile && asked.Fair:
		return view.Series{assist{}, a.fairHint(nil)}
	case !line.Worthwhile && line.Verdict == solver.Undecided:
		return view.Series{assist{}, view.Say{Text: "The solver found no way to win from here.", Choices: a.wayBack()}}
	case !line.Worthwhile && !asked.FromStart:
		return view.Series{assist{}, a.lost()}
	case !line.Worthwhile:
		opening, out.closing, out.line = "Unsolvable.", "Unsolvable.", nil
	case asked.FromStart:
		opening, out.closing = a.Words.PlaysFromStart, a.Words.PlayedFromStart
	case asked.Fair:
		opening, out.closing = "The fair player plays on, and sees no hidden card. Any key or click stops it.", "The fair player has won."
		if line.Verdict != solver.Solved {
			out.closing = "The fair player resigns. Undo and Redo step through its moves."
		}
	case counts:
		opening = "The solver plays on, which counts as a loss. Any key or click stops it."
	}
	out.then = (view.Say{Text: opening})
	if asked.AtOnce {
		out.then = view.Series{ui.If(len(out.line) > 0, seek(after+len(out.line))), dropTask{}}
	}
	return out
}

func movesPar(a coach.MovesPar) ui.Intent {
	par := words.Plural{One: "You took %d single-card move; the solver's best so far is %d.", Other: "You took %d single-card moves; the solver's best so far is %d."}
	if a.Proved {
		par = words.Plural{One: "You took %d single-card move; the fewest possible is %d.", Other: "You took %d single-card moves; the fewest possible is %d."}
	}
	return view.Series{againstPar(a.Yours - a.Fewest), ending{Text: par.With(a.Yours, a.Fewest),
		Figures: []ui.Figure{{Label: "Par", Value: strconv.Itoa(a.Fewest), Note: fmt.Sprintf("yours %d", a.Yours), Record: a.Yours <= a.Fewest}}}}
}

func scorePar(a coach.ScorePar) ui.Intent {
	return view.Series{againstPar(a.Solvers - a.Yours), ending{Text: fmt.Sprintf("Your score is %d; the solver's is %d.", a.Yours, a.Solvers),
		Figures: []ui.Figure{{Label: "Score", Value: strconv.Itoa(a.Yours), Note: fmt.Sprintf("par %d", a.Solvers), Record: a.Yours >= a.Solvers}},
		Choices: []ui.Choice{{Label: "Watch the solver", Intent: view.GiveUp{FromStart: true}}}}}
}
