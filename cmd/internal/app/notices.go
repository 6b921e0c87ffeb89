package app

import (
	"errors"
	"fmt"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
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

// resumeLabel names the way back to an unfinished game.
func resumeLabel(book *words.Book, origin play.Origin) string {
	if !origin.Numbered() {
		return "Take up the unfinished game"
	}
	return fmt.Sprintf(book.Resume, origin.Deal)
}

// askToLeave returns the question about a stake.
func askToLeave(err error, l view.Leave, r view.Record) *ui.Dialog {
	stake, _ := errors.AsType[play.Stake](err)
	text := "The game in progress will count as a loss."
	l.Consent = stake.Consent
	if !stake.Loss {
		text = "The replay in progress will end. That is no loss."
	} else if r.Practice {
		text = "Your saved game will count as a loss."
	}
	switch {
	case l.Way == play.Elsewhere && l.Origin.Numbered():
		return view.Confirm(fmt.Sprintf(r.Words.GoTo, l.Origin.Deal), text, "Go", l).Dialog
	case l.Way == play.Out:
		return view.Confirm("End the game?", text, "End it", view.Series{l, view.Quit}).Dialog
	}
	return view.Confirm("Start a new game?", text, "New game", l).Dialog
}

// askToGiveUp returns the question about a stake.
func askToGiveUp(err error, g view.GiveUp) *ui.Dialog {
	stake, _ := errors.AsType[play.Stake](err)
	g.Consent = stake.Consent
	switch {
	case !stake.Loss:
		return view.Confirm("Let the solver play?", "Its moves will replace yours.", "Replace them", g).Dialog
	case g.FromStart:
		return view.Confirm("Give up?", "Autoplay replaces your moves, and counts as a loss.", "Autoplay", g).Dialog
	}
	return view.Confirm("Give up?", "If the solver plays on, the game counts as a loss.", "Give up", g).Dialog
}

// lightIsOn warns of the light before it costs anything.
const lightIsOn = "The light is on. Wins with it count as assisted."
