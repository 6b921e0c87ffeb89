package main

import (
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
)

var help = app.Help{
	Goal: words.Text("Build each suit from king down to ace, and take it off the table. A card goes on any card that is one rank higher."),
	Mouse: []ui.Row{
		{Term: words.Text("Drag"), Text: words.Text("move a card, or a run in one suit")},
		{Term: words.Text("Click"), Text: words.Text("send it to its best pile, remove a complete suit, or deal from the pack")},
		cards.FindingHelp,
		{Term: words.Text("The bare table"), Text: words.Text("the right button opens the menu. In the original look, a click brings the pack in")},
	},
	Rules: words.Text("Only a run in one suit moves together, and any card goes on an empty pile. The pack deals a card to each pile, but not while one is empty. " +
		"The score starts at 500: a move costs 1, and a suit earns 100. The coach sees only what you see, and tells your chance of winning."),
	Keys: []ui.Row{
		{Term: words.Text("1 to 9, 0"), Text: words.Text("select the run of that pile; then move it to that pile")},
		{Term: words.Text("D"), Text: words.Text("deal from the pack")},
		{Term: words.Text("Left, Right"), Text: words.Text("go to the next pile; with cards selected, move them to the next pile that takes them")},
		{Term: words.Text("Ok, Return, space"), Text: words.Text("select the run, or end the selection; on the pack, deal")},
		{Term: words.Text("Up"), Text: words.Text("go to the pack; with cards selected, take one more, or remove a complete suit")},
		{Term: words.Text("Down"), Text: words.Text("leave the pack; with cards selected, take one fewer")},
		{Term: words.Text("F1 to F4"), Text: words.Text("Red: setup. Green: undo. Yellow: redo. Blue: new game")},
		{Term: words.Text("Escape"), Text: words.Text("end a selection. In the original look it then quits")},
		{Term: words.Text("Back, Menu"), Text: words.Text("quit; the game is there next time")},
	},
	Origin: words.Text("Spider was a demonstration program on Sun's workstations, and Arachnid was its name on Windows. Thomas Günther " +
		"joined the two names for his Java version, and in 2005 made that a plug-in for the Video Disk Recorder, to be played " +
		"over the television picture with a remote control. This is a new program after his, with cards of its own."),
}
