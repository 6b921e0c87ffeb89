package app

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/x11/scene"
)

// These intents are later steps of those in package view. Only this package makes them.
type (
	// search looks for a winnable deal to leave for, from the first on.
	search struct {
		leave view.Leave
		first store.Origin
		grade grade.Grade
	}
	takeUnchecked struct{}
	// begin leaves for a start that is settled.
	begin struct {
		leave  view.Leave
		origin store.Origin
	}
	// playOut gives up, and has the solver's line shown.
	playOut[M any] struct {
		asked   view.GiveUp
		after   int // moves
		line    []M
		then    ui.Intent
		closing string // what to say at the line's end
	}
	// think sets the coach a task.
	think[P game.Position[P, M], M game.Move] struct{ task coach.Task[P, M] }
	// practise puts a game on the table as practice, and says so.
	practise[P game.Position[P, M], M game.Move] struct {
		game   *play.Game[P, M]
		notice string
	}
	// study opens the review of a game.
	study[P game.Position[P, M], M game.Move] struct {
		origin store.Origin
		game   *game.History[P, M]
	}
	resume       store.Origin // a saved game
	fetch        scene.Paste
	launch       string // another game's command
	againstPar   int    // how far the finished game fell short
	resetStats   struct{}
	recall       struct{ store.Result } // a past game, to review
	finish       struct{}
	point[M any] view.Mark[M]
	ending       ui.Notice // more to say of a finished game
	seek         int
	assist       struct{}
	dropTask     struct{}
)

func (search) Intent()         {}
func (takeUnchecked) Intent()  {}
func (begin) Intent()          {}
func (playOut[M]) Intent()     {}
func (point[M]) Intent()       {}
func (ending) Intent()         {}
func (think[P, M]) Intent()    {}
func (study[P, M]) Intent()    {}
func (practise[P, M]) Intent() {}
func (launch) Intent()         {}
func (fetch) Intent()          {}
func (resume) Intent()         {}
func (againstPar) Intent()     {}
func (resetStats) Intent()     {}
func (finish) Intent()         {}
func (recall) Intent()         {}
func (seek) Intent()           {}
func (assist) Intent()         {}
func (dropTask) Intent()       {}

// orSay returns an intent if it is possible, and otherwise one that says why not.
func orSay(possible bool, intent ui.Intent, otherwise string) ui.Intent {
	if possible {
		return intent
	}
	return view.Say{Text: otherwise}
}
