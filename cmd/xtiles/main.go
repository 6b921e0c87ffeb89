// Xtiles is X-Tiles for X11. See xtiles(6).
package main

import (
	"fmt"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/game/tiles"
	solver "xparlor/solver/tiles"
)

type (
	position = tiles.Position
	session  = app.Session[position, tiles.Cell]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, tiles.Cell] {
	a := newArguments()
	return &app.Game[position, tiles.Cell]{
		Name: "xtiles", Class: "X-Tiles", Title: "the X-Tiles",
		Icon:      bitmaps.TilesIcon,
		Help:      help,
		Variant:   variantNamed,
		Parse:     tiles.Parse,
		ParseMove: tiles.ParseMove,
		Describe:  func(c tiles.Cell) string { return fmt.Sprintf("the group at column %d, row %d", c.Column+1, c.Row+1) },
		Solve:     solver.Solve,
		NewView:   func(s *session) app.View[position, tiles.Cell] { return newView(s, a) },

		Settings:      []*app.Setting{a.bw, a.reduced, a.pastel, a.darker, a.lighter, a.symbols, a.resume},
		Operands:      "[colors [columns [lines [seed [background]]]]]",
		Prepare:       a.read,
		Chosen:        func() string { return variantName(a.variant) },
		Seeded:        true,
		Resume:        a.resume,
		Score:         position.Score,
		PlaysForScore: true,
	}
}

var help = []ui.Row{
	{Text: "Zap groups of two or more touching tiles of one colour. Tiles fall, and columns slide left. " +
		"A group of n scores (n–2)×(n–2). At the end each tile left costs a point, and a clear board earns 1000. " +
		"The solver then shows its score, and its line if you like."},
	ui.Heading("Mouse and keys"),
	{Term: "Any button", Text: "zap the group under the pointer"},
	{Term: "Arrows, space", Text: "move the cursor; zap"},
	{Term: "u, the smiley", Text: "undo"},
	{Term: "c, s", Text: "other colours; symbols on the tiles"},
	{Term: "r, n, q", Text: "replay this board; a new one; quit"},
}
