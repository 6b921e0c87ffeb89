package main

import (
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
)

var help = app.Help{
	Goal: words.Text("Get every card to the ace stacks in the top corners. Build down in one suit, and park single cards on the four work stacks."),
	Mouse: []ui.Row{
		{Term: words.Text("Drag"), Text: words.Text("move cards to the nearest stack")},
		{Term: words.Text("Click"), Text: words.Text("in the modern look, mark cards; then click a place that lights up")},
		{Term: words.Text("Double click"), Text: words.Text("send them to the card that takes them, or else to the work stacks")},
		cards.FindingHelp,
	},
	Rules: words.Text("Cards fly to the ace stacks by themselves. A card goes on the next higher card of its suit, and only a king goes on an empty pile. " +
		"Each work stack holds one card. A run in one suit moves together if a work stack is free for each card but the first. " +
		"New Game or Autoplay before you have won is a loss; quitting is not."),
	Keys: []ui.Row{
		{Term: words.Text("Arrows, space"), Text: words.Text("move the cursor; pick up and put down")},
		{Term: words.Text("Digits, W"), Text: words.Text("go to that pile; to a work stack")},
		{Term: words.Text("Return, Escape"), Text: words.Text("as a double click; put back")},
		{Term: words.Text("U or Z, R"), Text: words.Text("undo, redo")},
	},
	Par: words.Text("Par is the fewest single-card moves that win the deal, and a run counts each of its cards. You are told it after a win."),
	Origin: words.Text("Seahaven Towers was first a shareware game for the Macintosh. In 1991 Terry Weissman wrote it for X, " +
		"in C++ on bare Xlib. Charles Haynes gave it Autoplay, and Robert Viduya provided its cards. " +
		"This is a new program after theirs, with art of its own."),
}
