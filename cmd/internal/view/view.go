// Package view is the contract between a game's window and the rest.
//
// A window is two things. Its [Input] turns an event and a [Snapshot] into an
// intent, and returns it. A [Look] draws a snapshot, with what the input holds in
// its hand. Neither can reach the game, the files or the coach.
package view

import (
	"image"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Input is the player's hand: a cursor, a prompt, the cards being dragged. It decides no rule.
type Input[P, M any] interface {
	// Handle sees an event before the common keys do. It returns what the player
	// means, which may be nil, and whether it has used the event.
	Handle(scene.Event, Snapshot[P, M]) (intent ui.Intent, used bool)
	// Follow takes a change of position.
	Follow(play.Change[P, M], Snapshot[P, M])
	// Tick lets time pass, and the window change its size.
	Tick(Snapshot[P, M]) Activity
	// Outline describes the table, with every move that can be made. Only its bounds and colours depend on the look.
	Outline(Snapshot[P, M]) ui.Node
}

// Activity is what an input is busy with.
type Activity struct {
	RestsAt time.Time // when all that moves on the table will have come to rest
	Intent  ui.Intent // something whose time has come, or nil
}

// Look is one way to draw a game. Drawing changes nothing.
type Look[P, M any] interface {
	Theme() *ui.Theme
	Voice() sound.Voice // of a move
	// Shape returns the window that it would like for a game, on a monitor.
	Shape(s Snapshot[P, M], monitor image.Point) shell.Shape
	// Draw draws the whole window, and says where overlays may lie.
	Draw(*ui.Canvas, Snapshot[P, M]) shell.Stage
}

// View is a game's window.
type View[P, M any] struct {
	Input Input[P, M]
	Looks ByLook[Look[P, M]]
	// Locate returns where an arrow for a move starts and ends.
	Locate func(M, Snapshot[P, M]) (from, to image.Point)
	// Menu returns the game's own entries for the menu.
	Menu func(Snapshot[P, M]) []ui.Row
	// Variants, if set, returns the usual sizes of the game, for a new one.
	Variants func(Snapshot[P, M]) Variants
	// Sketch draws a small picture of how the game is played.
	Sketch func(*ui.Canvas, image.Rectangle, Snapshot[P, M])
	// SetPicture, in a game that takes pictures, puts one behind it.
	SetPicture func(image.Image)
	// Transcript, if set, is what the window writes to the standard output.
	Transcript Transcript[P, M]
}

// Variants is a choice of a game's size.
type Variants struct {
	Label   words.Message
	Names   []words.Message
	Sets    []Set // that choose each
	Current int
	AtFirst bool   // it matters even before the first game
	More    ui.Row // leads to all the rest
}

// Transcript words a game's progress for scripts.
type Transcript[P, M any] interface {
	Follow(play.Change[P, M], Snapshot[P, M]) string
	End() string
}
