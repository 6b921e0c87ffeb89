package app

import (
	"errors"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
)

var (
	newGameChoice = ui.Choice{Label: words.Text("New game"), Intent: view.NewGame}
	undoChoice    = ui.Choice{Label: words.Text("Undo"), Intent: view.Undo}
	reviewChoice  = ui.Choice{Label: words.Text("Review"), Key: ui.Ctrl('e'), Intent: view.Review}
)

// backToOwn offers the way back from practice, if the player's own game is on the shelf.
func backToOwn(shelved bool) []ui.Choice {
	if !shelved {
		return nil
	}
	return []ui.Choice{{Label: words.Text("Back to my game"), Intent: view.BackToOwn}}
}

// resumeLabel names the way back to an unfinished game.
func resumeLabel(book *words.Book, origin play.Origin) words.Message {
	if !origin.Numbered() {
		return words.Text("Take up the unfinished game")
	}
	return book.Resume.With(origin.Deal)
}

// askToLeave returns the question about a stake.
func askToLeave(err error, l view.Leave, r view.Record) *ui.Dialog {
	stake, _ := errors.AsType[play.Stake](err)
	text := words.Text("The game in progress will count as a loss.")
	l.Consent = stake.Consent
	if !stake.Loss {
		text = words.Text("The game in progress will end. That is no loss.")
	} else if r.Practice {
		text = words.Text("Your saved game will count as a loss.")
	}
	switch {
	case l.Way == play.Elsewhere && l.Origin.Numbered():
		return view.Confirm(r.Words.GoTo.With(l.Origin.Deal), text, words.Text("Go"), l).Dialog
	case l.Way == play.Out:
		return view.Confirm(words.Text("End the game?"), text, words.Text("End it"), view.Series{l, view.Quit}).Dialog
	}
	return view.Confirm(words.Text("Start a new game?"), text, words.Text("New game"), l).Dialog
}

// askToGiveUp returns the question about a stake.
func askToGiveUp(err error, g view.GiveUp) *ui.Dialog {
	stake, _ := errors.AsType[play.Stake](err)
	g.Consent = stake.Consent
	switch {
	case !stake.Loss:
		return view.Confirm(words.Text("Let the solver play?"), words.Text("Its moves will replace yours."), words.Text("Replace them"), g).Dialog
	case g.FromStart:
		return view.Confirm(words.Text("Give up?"), words.Text("Autoplay replaces your moves, and counts as a loss."), words.Text("Autoplay"), g).Dialog
	}
	return view.Confirm(words.Text("Give up?"), words.Text("If the solver plays on, the game counts as a loss."), words.Text("Give up"), g).Dialog
}

// lightIsOn warns of the light before it costs anything.
var lightIsOn = words.Text("The light is on. Wins with it count as assisted.")
