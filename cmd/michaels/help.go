package main

import (
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/x11/scene"
)

var title = words.Name("Michael's Puzzles")

var help = app.Help{
	Goal: words.Text("Build four piles, each one suit from king to ace. Any card moves, with all that lies on it, onto the next higher card of its suit."),
	Mouse: []ui.Row{
		{Term: words.Text("Drag"), Text: words.Text("move a card, and all that lies on it")},
		{Term: words.Text("Click, click"), Text: words.Text("the card, then the pile or its number")},
		{Term: words.Text("Double click"), Text: words.Text("play a card to its place")},
		{Term: words.Text("A piled-up end"), Text: words.Text("each click picks its next playable card")},
		cards.FindingHelp,
	},
	Rules: words.Text("The card that takes yours must end another pile. Only a king goes on an empty pile, and no pile may pass 35 cards. " +
		"A card in sequence scores 10, and a win 1000. Cards that have no room are piled up: spread the pile to see them."),
	Keys: []ui.Row{
		{Term: words.Text("1 to 7"), Text: words.Text("at FROM, pick a pile; at TO, move there")},
		{Term: words.Text("Arrows, Return"), Text: words.Text("move the arrow; take that card")},
		{Term: words.Text("Escape"), Text: words.Text("back to FROM")},
		{Term: words.Text("O, R"), Text: words.Text("oops: cancel the last play; redo it")},
		{Term: words.Text("S, then 1 to 7"), Text: words.Text("spread a pile; any key returns")},
		{Term: words.Text("H, F1, F3"), Text: words.Text("this help; end and score the game; sound")},
	},
	Origin: words.Text("Maurice Jones learnt this solitaire from a friend, Michael, who knew no name for it. He called it a puzzle, " +
		"since every card is in sight, and wrote it in BASIC for the Commodore 64. It was his sixteenth card game for the " +
		"disk magazine Loadstar. For number 222, Dave Moorman added the mouse, with Lee Novak’s Mr. Mouse."),
}

// helpScreen is the original's, which fits one screen.
func helpScreen() *ui.Dialog {
	rows := []ui.Row{{Text: words.Text("Build four piles, each one suit from king to ace. Any card, with all that lies on it, goes on the next " +
		"higher card of its suit at the end of another pile. Only kings fill spaces.")},
		{Term: words.Text("1-7"), Text: words.Text("pick FROM or TO pile")},
		{Term: words.Text("Cursor keys"), Text: words.Text("move the arrow")},
		{Term: words.Text("Return"), Text: words.Text("take that card")},
		{Term: words.Text("Escape"), Text: words.Text("back to FROM")},
		{Term: words.Text("O, R"), Text: words.Text("oops, redo")},
		{Term: words.Text("S, 1-7"), Text: words.Text("spread a pile")},
		{Term: words.Text("F1"), Text: words.Text("end and score")},
		{Term: words.Text("F3"), Text: words.Text("sound off or on")},
		{Term: words.Text("Mouse"), Text: words.Text("click the card, then the pile or its number")},
		ui.Heading(words.Text("After the game by Maurice Jones")),
	}
	return &ui.Dialog{Title: title, Width: period.Columns * period.Cell, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{
		{Label: words.Text("Play"), Keys: []scene.Code{'h', 'q'}}, {Label: words.Text("More"), Key: ui.Plain('?'), Intent: view.ShowHelp, Keys: []scene.Code{'?'}}}}
}
