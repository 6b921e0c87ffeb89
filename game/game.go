// Package game says what every game is.
//
// A [Position] is an immutable value. Applying a [Move] gives another position,
// or an error that tells the player why not. Both have a text form. A [History]
// is a start, a list of moves and a cursor into that list; undo, redo, saved
// games, scripts and solutions are all that one thing. [ReadText] turns a file,
// however it was saved, into the [Text] that each game's parser reads.
package game

import (
	"errors"
	"fmt"
)

// Deal numbers a starting position: a deal of cards, or the seed of a board.
type Deal uint32

// MaxDeal is the highest deal number.
const MaxDeal Deal = 1<<31 - 1

// Move is one thing that a player does. It prints as one line.
type Move interface {
	comparable
	fmt.Stringer
}

// Position is one moment of a game, and the game's rules. P is the type that
// implements it.
type Position[P any, M Move] interface {
	// Apply returns the position after a move, or the reason for refusing it.
	Apply(M) (P, error)
	// Moves lists the legal moves, but for those that only mirror another.
	Moves() []M
	// Won reports whether the game's aim is reached.
	Won() bool
	// DeadEnd says why no useful move is left in an unwon game, or is nil.
	DeadEnd() error
	// String returns the text form, which holds the whole position.
	String() string
}

// ErrDeadEnd is the usual reason that [Position.DeadEnd] gives.
var ErrDeadEnd = errors.New("no useful move is left")
