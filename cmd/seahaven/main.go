// Seahaven is Seahaven Towers for X11. See seahaven(6).
package main

import (
	"image"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	solver "xparlor/solver/seahaven"
)

type (
	position = seahaven.Position
	snapshot = view.Snapshot[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	settings := newSettings()
	verdicts := script.Verdicts[position, card.Move]{Solver: solver.Solve}
	return &app.Game[position, card.Move]{
		Game: script.Game[position, card.Move]{
			Name: "seahaven",
			Rules: play.Rules[position, card.Move]{Variant: play.OnlyVariant(seahaven.Deal), Parse: seahaven.Parse, ParseMove: card.ParseMove,
				Counting: play.Counting[position, card.Move]{Untouched: true, Steps: position.Cost}, Daily: play.Daily[position]{Winnable: verdicts.Winnable}},
			Flags: setting.Offer{Numbering: setting.Deals, Budget: cards.Budget, Settings: append(settings.All(), settings.next),
				Shortest: "with -solve: the fewest single-card moves"},
			Report: func(*setting.Options) script.Report[position] { return verdicts },
			Solve:  solver.Solve, Aim: coach.FewestMoves[position, card.Move]{Cost: position.Cost},
			Teller:   coach.Teller[position, card.Move]{Words: words.Deals, Describe: describe, Reason: reason},
			Grades:   grades,
			Figures:  func(r *play.Record, _ string) []script.Figure { return []script.Figure{script.HopelessLosses(r)} },
			Notation: seahaven.ParseMoves,
			Inherit:  inherit,
		},
		Class: "Seahaven", Title: words.Name("Seahaven Towers"), Icon: bitmaps.SeahavenIcon,
		Help: help,
		NewView: func() view.View[position, card.Move] {
			in := &input{}
			looks := view.ByLook[view.Look[position, card.Move]]{Modern: &modernLook{hand: in, settings: settings}, Original: &originalLook{hand: in, settings: settings}}
			return view.View[position, card.Move]{Input: in,
				Locate: func(m card.Move, _ snapshot) (from, to image.Point) { return cards.Locate(in.table.Layout(), m) },
				Looks:  looks, Menu: settings.menu}
		},
	}
}

var help = []ui.Row{
	{Text: words.Text("Get every card to the ace stacks in the top corners, where cards fly by themselves. " +
		"A card goes on the next higher card of its suit, and only a king goes on an empty pile. " +
		"Each of the four work stacks holds one card. A run in one suit moves together " +
		"if a work stack is free for each card but the first.")},
	{Text: words.Text("New Game or Autoplay before you have won is a loss; quitting is not. " +
		"After a win you are told the par: the fewest single-card moves that win the deal.")},
	ui.Heading(words.Text("Mouse and keys")),
	{Term: words.Text("Left button"), Text: words.Text("drag cards to the nearest stack")},
	{Term: words.Text("Click"), Text: words.Text("in the modern look, mark cards; then click a place that lights up")},
	{Term: words.Text("Double click"), Text: words.Text("send them to the card that takes them, or else to the work stacks")},
	{Term: words.Text("Middle, right"), Text: words.Text("hold to find the next lower, or higher, card")},
	{Term: words.Text("Arrows, space"), Text: words.Text("move the cursor; pick up and put down")},
	{Term: words.Text("Return, Escape"), Text: words.Text("as a double click; put back")},
	{Term: words.Text("U or Z, R"), Text: words.Text("undo, redo")},
	ui.Heading(words.Text("Where it came from")),
	{Text: words.Text("Seahaven Towers was first a shareware game for the Macintosh. In 1991 Terry Weissman wrote it for X, " +
		"in C++ on bare Xlib. Charles Haynes gave it Autoplay, and Robert Viduya provided its cards. " +
		"This is a new program after theirs, with art of its own.")},
}
