package app

import (
	"errors"
	"fmt"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
)

// These intents are later steps of those in package view. Only this package makes them.
type (
	// search looks for a winnable deal to leave for, from the first on.
	search struct {
		leave view.Leave
		first store.Origin
	}
	takeUnchecked struct{}
	// begin leaves for a start that is settled.
	begin struct {
		leave  view.Leave
		origin store.Origin
	}
	// playOut gives up, and has the solver's line shown.
	playOut[M any] struct {
		asked view.GiveUp
		line  []M
	}
	point[M any] view.Mark[M]
	ending       ui.Notice // more to say of a finished game
	seek         int
	assist       struct{}
	dropTask     struct{}
)

func (search) Intent()        {}
func (takeUnchecked) Intent() {}
func (begin) Intent()         {}
func (playOut[M]) Intent()    {}
func (point[M]) Intent()      {}
func (ending) Intent()        {}
func (seek) Intent()          {}
func (assist) Intent()        {}
func (dropTask) Intent()      {}

var newGameChoice = ui.Choice{Label: "New game", Intent: view.NewGame}

// askToLeave returns the question for an error that is a stake, and otherwise a refusal.
func askToLeave(err error, l view.Leave, r view.Record) ui.Intent {
	stake, isStake := errors.AsType[play.Stake](err)
	if !isStake {
		return view.Say{Text: words.Sentence(err)}
	}
	text := "The game in progress will count as a loss."
	if l.Consent = stake.Consent; r.Practice {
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
	switch g.Consent = stake.Consent; {
	case !stake.Loss:
		return view.Confirm("Let the solver play?", "Its moves will replace yours.", "Replace them", g)
	case g.FromStart:
		return view.Confirm("Give up?", "Autoplay replaces your moves, and counts as a loss.", "Autoplay", g)
	}
	return view.Confirm("Give up?", "If the solver plays on, the game counts as a loss.", "Give up", g)
}

// announcement returns what to say of a position in which the game is over, or
// nothing is left to decide, or no move is of use; and otherwise nil.
func announcement[P interface{ DeadEnd() error }, M any](s view.Snapshot[P, M], over, formality bool, more ending) ui.Intent {
	text := "No move is left."
	switch reason := s.Position.DeadEnd(); {
	case formality:
		return view.Say{Text: "Nothing is left to decide.", Choices: []ui.Choice{{Label: "Finish (Ctrl-P)", Intent: view.Finish}}}
	case !over && reason != nil:
		return view.Say{Text: words.Refusal(reason), Choices: []ui.Choice{{Label: "Undo", Intent: ui.If(s.Moves > 0, view.Undo)}, newGameChoice}}
	case !over:
		return nil
	case s.Won:
		text = s.Congratulation()
	}
	if more.Text != "" {
		text += " " + more.Text
	}
	said := view.Say{Text: text, Choices: append(more.Choices, newGameChoice)}
	if !s.Original {
		said.Figures = append(s.Figures(), more.Figures...)
	}
	return said
}

// lightNotice warns of the light before it costs anything.
var lightNotice = view.Say{Text: "The light is on. Wins with it count as assisted.",
	Choices: []ui.Choice{{Label: "Turn it off (Ctrl-L)", Intent: view.ToggleLight}}}
