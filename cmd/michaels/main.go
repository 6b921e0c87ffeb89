// Michaels is Michael's Puzzles for X11. See michaels(6).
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
	"xparlor/game/michaels"
	solver "xparlor/solver/michaels"
)

type (
	position = michaels.Position
	snapshot = view.Snapshot[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	settings := modern.NewCardSettings(modern.DarkCloth(modernTheme.cloth, modern.Felt))
	verdicts := script.Verdicts[position, card.Move]{Solver: solver.Solve}
	return &app.Game[position, card.Move]{
		Game: script.Game[position, card.Move]{
			Name: "michaels",
			Rules: play.Rules[position, card.Move]{Variant: play.OnlyVariant(michaels.Deal), Parse: michaels.Parse, ParseMove: card.ParseMove,
				Counting: play.Counting[position, card.Move]{Score: func(p position) (int, bool) { return p.Score(), true }},
				Daily:    play.Daily[position]{Winnable: verdicts.Winnable}},
			Flags:    setting.Offer{Numbering: setting.Deals, Budget: cards.Budget, Sound: true, Settings: settings.All()},
			Report:   func(*setting.Options) script.Report[position] { return verdicts },
			Notation: michaels.ParseMoves,
			Solve:    solver.Solve, Aim: coach.AnyWin[position, card.Move]{},
			Teller:   coach.Teller[position, card.Move]{Words: words.Deals, Describe: describe, Reason: reason, Idea: idea, Obstacle: obstacle},
			Furthest: person.Furthest, Puzzle: setter.Puzzle,
			Grades: grades,
			Score:  func(p position, _ int) int { return p.Score() },
			Figures: func(r *play.Record, _ string) []script.Figure {
				return append(scoreFigures(r), script.HopelessLosses(r))
			},
		},
		Class: "Michaels", Title: title, Icon: bitmaps.MichaelsIcon,
		Help: help,
		NewView: func() view.View[position, card.Move] {
			in := &input{}
			var sketcher modern.CardLook
			looks := view.ByLook[view.Look[position, card.Move]]{
				Modern: &modernLook{hand: in, settings: settings}, Original: &originalLook{hand: in, settings: settings}}
			return view.View[position, card.Move]{Input: in, Locate: in.locate, Looks: looks,
				Sketch: func(c *ui.Canvas, r image.Rectangle, _ snapshot) {
					sketcher.DrawSketch(c, r, settings.Dress(), modern.Sketch{Moved: cards.Pile("6H KC"), Onto: cards.Pile("7H"), Last: card.New(card.Ace, card.Hearts)})
				},
				Menu: func(s snapshot) (rows []ui.Row) {
					for _, extra := range extras {
						rows = append(rows, ui.Row{Text: extra.Tip, Shortcut: extra.Key, Intent: extra.Intent})
					}
					return append(rows, settings.Menu(s.Original)...)
				}}
		},
	}
}
