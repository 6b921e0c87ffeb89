// Seahaven is Seahaven Towers for X11. See seahaven(6).
package main

import (
	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	solver "xparlor/solver/seahaven"
)

type (
	position = seahaven.Position
	session  = app.Session[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	fourColor := app.FourColor()
	return &app.Game[position, card.Move]{
		Name: "seahaven", Class: "Seahaven", Title: "Seahaven Towers",
		Icon:      bitmaps.SeahavenIcon,
		Help:      help,
		Variant:   app.OnlyVariant(seahaven.Deal),
		Parse:     seahaven.Parse,
		ParseMove: card.ParseMove,
		Describe:  app.DescribeCardMove,
		Solve:     solver.Solve,
		NewView:   func(s *session) app.View[position, card.Move] { return newView(s, fourColor) },

		Settings:       []*app.Setting{fourColor},
		NewGameIsLoss:  true,
		CountsHopeless: true,
		Cost:           position.Cost,
		Inherit:        inherit,
	}
}

var help = []ui.Row{
	{Text: "Get every card to the ace stacks in the top corners, where cards fly by themselves. " +
		"A card goes on the next higher card of its suit, and only a king goes on an empty pile. " +
		"Each of the four work stacks holds one card. A run in one suit moves together " +
		"if a work stack is free for each card but the first."},
	{Text: "New Game or Autoplay before you have won is a loss; quitting is not. " +
		"After a win you are told the par: the fewest single-card moves that win the deal."},
	ui.Heading("Mouse and keys"),
	{Term: "Left button", Text: "drag cards to the nearest stack"},
	{Term: "Double click", Text: "send them to the card that takes them, or else to the work stacks"},
	{Term: "Middle, right", Text: "hold to find the next lower, or higher, card"},
	{Term: "Arrows, space", Text: "move the cursor; pick up and put down"},
	{Term: "Return, Escape", Text: "as a double click; put back"},
	{Term: "U or Z, R", Text: "undo, redo"},
}
