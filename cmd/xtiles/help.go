package main

import (
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

var help = app.Help{
	Goal: words.Text("Click a group of touching tiles of one colour to zap it. Large groups score far more, and a clear board earns 1000."),
	Mouse: []ui.Row{
		{Term: words.Text("Any button"), Text: words.Text("zap the group under the pointer. The menu can have a first click only select it")},
		{Term: words.Text("The smiley"), Text: words.Text("undo")},
		{Term: words.Text("Right button"), Text: words.Text("the menu, where there is no tile")},
	},
	Rules: words.Text("A group has two tiles or more, and one of n scores (n–2)×(n–2). Tiles fall, and columns slide left. At the end each tile left costs a point."),
	Keys: []ui.Row{
		{Term: words.Text("Arrows, space"), Text: words.Text("move the cursor; zap")},
		{Term: words.Text("U"), Text: words.Text("undo")},
		{Term: words.Text("C, S"), Text: words.Text("other colours; bold symbols on the tiles")},
		{Term: words.Text("R, N, Q"), Text: words.Text("replay this board; a new one; quit")},
	},
	Par: words.Text("Par is our solver's score on the board, and is the same for everyone. It can be beaten. The menu can show it as a target, which is no help."),
	Origin: words.Text("Marc Espie wrote X-Tiles in 1997, in the Icon language, and called it a time-waster disguised as a puzzle. " +
		"He based it on Tile Fall, which Adam Dawes wrote for the Amiga. This is a new program, but a seed still gives the board that it gave then."),
}
