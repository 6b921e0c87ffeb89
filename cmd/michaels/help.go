package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/michaels/internal/period"
	"xparlor/x11/scene"
)

var help = []ui.Row{
	{Text: "Build four piles, each one suit from king to ace. Any card, with all that lies on it, goes on " +
		"the next higher card of its suit when that card ends another pile. Only a king goes on an empty " +
		"pile, and no pile may pass 35 cards. A card in sequence scores 10, and a win 1000. " +
		"Cards that have no room are piled up: spread the pile to see them."},
	ui.Heading("Keys"),
	{Term: "1 to 7", Text: "at FROM, pick a pile; at TO, move there"},
	{Term: "Arrows, Return", Text: "move the arrow; take that card"},
	{Term: "Escape", Text: "back to FROM"},
	{Term: "O, R", Text: "oops: cancel the last play; redo it"},
	{Term: "S, then 1 to 7", Text: "spread a pile; any key returns"},
	{Term: "H, F1, F3", Text: "this help; end and score the game; sound"},
	ui.Heading("Mouse"),
	{Term: "Click, click", Text: "the card, then the pile or its number; or drag"},
	{Term: "A piled-up end", Text: "each click picks its next playable card"},
	{Term: "Double click", Text: "play a card to its place"},
	{Term: "Middle, right", Text: "hold to find the next lower, or higher, card"},
	ui.Heading("Where it came from"),
	{Text: "Maurice Jones learnt this solitaire from a friend, Michael, who knew no name for it. He called it a puzzle, " +
		"since every card is in sight, and wrote it in BASIC for the Commodore 64. It was his sixteenth card game for the " +
		"disk magazine Loadstar. For number 222, Dave Moorman added the mouse, with Lee Novak’s Mr. Mouse."},
}

// helpScreen is the original's, which fits one screen.
func helpScreen() *ui.Dialog {
	rows := []ui.Row{{Text: "Build four piles, each one suit from king to ace. Any card, with all that lies on it, goes on the next " +
		"higher card of its suit at the end of another pile. Only kings fill spaces."},
		{Term: "1-7", Text: "pick FROM or TO pile"},
		{Term: "Cursor keys", Text: "move the arrow"},
		{Term: "Return", Text: "take that card"},
		{Term: "Escape", Text: "back to FROM"},
		{Term: "O, R", Text: "oops, redo"},
		{Term: "S, 1-7", Text: "spread a pile"},
		{Term: "F1", Text: "end and score"},
		{Term: "F3", Text: "sound off or on"},
		{Term: "Mouse", Text: "click the card, then the pile or its number"},
		ui.Heading("After the game by Maurice Jones"),
	}
	return &ui.Dialog{Title: "Michael’s Puzzles", Width: period.Columns * period.Cell, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{
		{Label: "Play", Keys: []scene.Code{'h', 'q'}}, {Label: "More (?)", Intent: view.ShowHelp, Keys: []scene.Code{'?'}}}}
}
