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
	"xparlor/cmd/internal/view/modern"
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
			Teller:   coach.Teller[position, card.Move]{Words: words.Deals, Describe: describe, Reason: reason, Idea: idea, Obstacle: obstacle},
			Furthest: person.Furthest, Puzzle: setter.Puzzle,
			Grades:   grades,
			Figures:  func(r *play.Record, _ string) []script.Figure { return []script.Figure{script.HopelessLosses(r)} },
			Notation: seahaven.ParseMoves,
			Inherit:  inherit,
		},
		Class: "Seahaven", Title: words.Name("Seahaven Towers"), Icon: bitmaps.SeahavenIcon,
		Help: help,
		NewView: func() view.View[position, card.Move] {
			in := &input{}
			var sketcher modern.CardLook
			looks := view.ByLook[view.Look[position, card.Move]]{Modern: &modernLook{hand: in, settings: settings}, Original: &originalLook{hand: in, settings: settings}}
			return view.View[position, card.Move]{Input: in,
				Locate: func(m card.Move, _ snapshot) (from, to image.Point) { return cards.Locate(in.table.Layout(), m) },
				Sketch: func(c *ui.Canvas, r image.Rectangle, _ snapshot) {
					sketcher.DrawSketch(c, r, settings.Dress(), modern.Sketch{Moved: cards.Pile("6H"), Onto: cards.Pile("7H"), Last: card.New(card.King, card.Hearts)})
				},
				Looks: looks, Menu: settings.menu}
		},
	}
}
