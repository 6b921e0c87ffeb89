// Michaels is Michael's Puzzles for X11. See michaels(6).
package main

import (
	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/modern"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/michaels"
	solver "xparlor/solver/michaels"
)

type (
	position = michaels.Position
	snapshot = view.Snapshot[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	settings := modern.NewCardSettings(modern.DarkCloth(ui.RGB(0x21587f), modern.Felt))
	return &app.Game[position, card.Move]{
		Game: script.Game[position, card.Move]{
			Name: "michaels",
			Rules: play.Rules[position, card.Move]{Variant: play.OnlyVariant(michaels.Deal), Parse: michaels.Parse, ParseMove: card.ParseMove,
				Counting: play.Counting[position]{Score: func(p position) (int, bool) { return p.Score(), true }}},
			Flags:   setting.Offer{Numbering: setting.Deals, Budget: cards.Budget, Sound: true, Settings: settings.All()},
			Report:  func() script.Report[position] { return script.Verdicts[position, card.Move]{Solver: solver.Solve} },
			Figures: scoreFigures,
		},
		Class: "Michaels", Title: "Michael's Puzzles", Icon: bitmaps.MichaelsIcon,
		Help: help, Words: words.Deals, Describe: cards.Describe,
		Solve: solver.Solve, Aim: coach.AnyWin[position, card.Move]{},
		NewView: func() view.View[position, card.Move] {
			in := &input{}
			return view.View[position, card.Move]{Input: in, Looks: [2]view.Look[position, card.Move]{&look{hand: in, settings: settings}, &look{hand: in, settings: settings}},
				Menu: func(s snapshot) []ui.Row { return settings.Menu(s.Original) }}
		},
	}
}

var help = []ui.Row{
	{Text: "Build four piles, each one suit from king to ace. Any card, with all that lies on it, goes on " +
		"the next higher card of its suit when that card ends another pile. Only a king goes on an empty " +
		"pile, and no pile may pass 35 cards. A card in sequence scores 10, and a win 1000. " +
		"Cards past the fifteenth are piled on it: spread the pile to see them."},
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
}
