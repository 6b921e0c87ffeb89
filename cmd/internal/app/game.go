// Package app wires a game's parts together, and holds its menus.
//
// A command describes its [Game] and calls [Main]. That either leaves the work to
// package script, or opens a window and runs a [Session]. The session passes each
// event along: to the view for an intent, to the game's state for a change, and
// from there to the files, the view, the speaker and the coach.
package app

import (
	"context"
	"image"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
)

// Game describes a game. The fields after NewView may be left out.
type Game[P game.Position[P, M], M game.Move] struct {
	script.Game[P, M]
	Class   string // of its window
	Title   words.Message
	Icon    bitmaps.Icon
	Help    Help
	NewView func() view.View[P, M]

	// ReadPicture reads a file for [view.View.SetPicture]. For what is no picture it returns [image.ErrFormat].
	ReadPicture func(path string) (image.Image, error)
	// Check returns why the settings allow no window.
	Check func() error
	// Resume, if set and off, makes a start deal afresh. An unfinished game then waits.
	Resume *setting.Setting
	// ShowsPar, if set and on, has par found at the start of a game. That is no help.
	ShowsPar *setting.Setting
	// SeeThrough lets a look show the desktop, where a compositor runs.
	SeeThrough bool
	// Tables are the buttons that lead from the statistics to others of the game's own.
	Tables []ui.Choice
}

// WinnableStarts returns so many starts of the usual variant, from a deal on, that the solver wins within a minute each.
func (g *Game[P, M]) WinnableStarts(first game.Deal, count int) (starts []P) {
	variant, _ := g.Rules.Variant(g.Variant())
	for n := first; len(starts) < count; n++ {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		if p := variant.Deal(n); g.Solve(ctx, p, solver.Options{Jobs: 1}).Verdict == solver.Solved {
			starts = append(starts, p)
		}
		cancel()
	}
	return starts
}
