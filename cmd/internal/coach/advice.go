package coach

import (
	"xparlor/game"
	"xparlor/solver"
)

// Advice is what a task comes to: one of the types of this file.
type Advice interface{ advice() }

// Suggestion answers [Hint].
type Suggestion[M any] struct {
	Verdict solver.Verdict
	Line    []M   // its first move is the hint; empty if none is worth making
	DeadEnd error // why there is none, if the rules say so
}

// Outlook answers [FairHint]. Its line goes up to the next new card, and is empty if the fair player resigns.
type Outlook[M any] struct {
	Chance Chance
	Line   []M
}

// Costliest answers [FairBack] and [FairCheck]: of the moves asked about, the one that gave most away.
type Costliest struct {
	Move, Cost int
	GoBack     bool
}

// Checked answers [Check].
type Checked struct{ Verdict solver.Verdict }

// Mistake answers [Back].
type Mistake struct {
	// LastGood is the number of moves after which the game was last known to be
	// winnable, or -1 if it never was.
	LastGood int
	// Proved says that the position after that one certainly cannot be won.
	Proved bool
}

// Line answers [PlayOn].
type Line[M any] struct {
	Verdict    solver.Verdict
	Moves      []M
	Worthwhile bool // the moves are worth watching
}

// Found answers [Search]. Unless the deal is winnable, time ran out before it was tried.
type Found struct {
	Deal     game.Deal
	Winnable bool
}

func (Suggestion[M]) advice() {}
func (Outlook[M]) advice()    {}
func (Costliest) advice()     {}
func (Checked) advice()       {}
func (Mistake) advice()       {}
func (Line[M]) advice()       {}
func (Found) advice()         {}
