// Spider is Spider Arachnid for X11. See spider(6).
package main

import (
	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	solver "xparlor/solver/spider"
)

type (
	position = spider.Position
	session  = app.Session[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	fourColor, setup := app.FourColor(), newSettings()
	return &app.Game[position, card.Move]{
		Name: "spider", Class: "Spider", Title: "Spider Arachnid",
		Icon:      bitmaps.SpiderIcon,
		Help:      help,
		Variant:   variantNamed,
		Parse:     spider.Parse,
		ParseMove: card.ParseMove,
		Describe:  app.DescribeCardMove,
		Solve:     solver.Solve,
		NewView:   func(s *session) app.View[position, card.Move] { return newView(s, fourColor, setup) },

		Settings: append(setup[:], fourColor),
		Prepare: func([]string, func(error)) (*game.Deal, error) {
			if setup[deckCount].IsSet() || setup[pileCount].IsSet() || setup[dealCount].IsSet() {
				setup[variation].Put(custom)
			}
			return nil, nil
		},
		Chosen:           func() string { return variantName(setup.values().variant()) },
		SeparateVariants: true,
	}
}

var help = []ui.Row{
	{Text: "Build whole suits from king to ace, and remove them all. A card, or a run in one suit, goes on " +
		"any card of the next higher rank or on an empty pile. The pack deals a card to each pile, " +
		"but not while one is empty. The coach's solver sees the face-down cards and the pack, so its hints use them."},
	ui.Heading("Keys and remote control"),
	{Term: "Left, Right", Text: "go to the next pile; with cards selected, move them to the next pile that takes them"},
	{Term: "Ok, Return, space", Text: "select the run, or end the selection; on the pack, deal"},
	{Term: "Up", Text: "go to the pack; with cards selected, take one more, or remove a complete suit"},
	{Term: "Down", Text: "leave the pack; with cards selected, take one fewer"},
	{Term: "F1 to F4", Text: "Red: setup. Green: undo. Yellow: redo. Blue: new game"},
	{Term: "Back, Menu, Escape", Text: "quit; the game is there next time"},
	ui.Heading("Mouse"),
	{Term: "Drag, click", Text: "move a run; send it to its best pile, remove a complete suit, or deal from the pack"},
	{Term: "Middle, right", Text: "hold to find the next lower, or higher, cards"},
}
