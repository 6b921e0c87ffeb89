package app

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

var (
	newGameChoice = ui.Choice{Label: "New game", Intent: view.NewGame}
	reviewChoice  = ui.Choice{Label: "Review (Ctrl-E)", Intent: view.Review}
)

// backToOwn offers the way back from practice, if the player's own game is on the shelf.
func backToOwn(shelved bool) []ui.Choice {
	if !shelved {
		return nil
	}
	return []ui.Choice{{Label: "Back to my game", Intent: view.BackToOwn}}
}

// askToLeave returns the question for an error that is a stake, and otherwise a refusal.
func askToLeave(err error, l view.Leave, r view.Record) ui.Intent {
	stake, isStake := errors.AsType[play.Stake](err)
	if !isStake {
		return view.Say{Text: words.Sentence(err)}
	}
	text := "The game in progress will count as a loss."
	l.Consent = stake.Consent
	if r.Practice {
		text = "Your saved game will count as a loss."
	}
	switch {
	case l.Way == play.Elsewhere && l.Origin.Numbered():
		return view.Confirm(fmt.Sprintf(r.Words.GoTo, l.Origin.Deal), text, "Go", l)
	case l.Way == play.Out:
		return view.Confirm("End the game?", text, "End it", view.Series{l, view.Quit})
	}
	return view.Confirm("Start a new game?", text, "New game", l)
}

// askToGiveUp returns the question about a stake.
func askToGiveUp(err error, g view.GiveUp) ui.Intent {
	stake, _ := errors.AsType[play.Stake](err)
	g.Consent = stake.Consent
	switch {
	case !stake.Loss:
		return view.Confirm("Let the solver play?", "Its moves will replace yours.", "Replace them", g)
	case g.FromStart:
		return view.Confirm("Give up?", "Autoplay replaces your moves, and counts as a loss.", "Autoplay", g)
	}
	return view.Confirm("Give up?", "If the solver plays on, the game counts as a loss.", "Give up", g)
}

// lightNotice warns of the light before it costs anything.
var lightNotice = view.Say{Text: "The light is on. Wins with it count as assisted.",
	Choices: []ui.Choice{{Label: "Turn it off (Ctrl-L)", Intent: view.ToggleLight}}}

// announcement returns what to say of a position in which the game is over, or
// no move is of use, or nothing is left for the player to decide; and otherwise nil.
func announcement[P game.Position[P, M], M game.Move](g *Game[P, M], s view.Snapshot[P, M], playersTurn bool, more ending) ui.Intent {
	said, over := view.Say{Text: "No move is left.", Choices: slices.Concat(more.Choices, backToOwn(s.Shelved))}, g.Rules.Over(s.Position)
	if s.Moves > 0 {
		said.Choices = append(said.Choices, reviewChoice)
	}
	switch reason := s.Position.DeadEnd(); {
	case playersTurn && g.Rules.Finish != nil && g.Rules.Finish(s.Position) != nil:
		return view.Say{Text: "Nothing is left to decide.", Choices: []ui.Choice{{Label: "Finish (Ctrl-P)", Intent: view.Finish}}}
	case !over && reason != nil:
		undo := ui.Choice{Label: "Undo", Intent: ui.If(s.Moves > 0, view.Undo)}
		return view.Say{Text: words.Refusal(reason), Choices: slices.Concat([]ui.Choice{undo}, said.Choices, []ui.Choice{newGameChoice})}
	case !over:
		return nil
	case s.Won:
		said.Text = s.Congratulation()
	}
	said.Text = words.Paragraph(said.Text, more.Text)
	if !s.Original {
		said.Figures = append(s.Figures(), more.Figures...)
	}
	if copied := s.CopyDaily(); copied != nil {
		said.Choices = append(said.Choices, ui.Choice{Label: "Copy result", Intent: copied})
		if !s.Original {
			said.Figures = append(said.Figures, ui.Figure{Label: "Days in a row", Value: strconv.Itoa(s.Stats.DailyStreak)})
		}
	}
	said.Choices = append(said.Choices, newGameChoice)
	return said
}
