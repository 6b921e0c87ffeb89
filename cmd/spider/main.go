// Spider is Spider Arachnid for X11. See spider(6).
package main

import (
	"errors"
	"image"
	"slices"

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
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	solver "xparlor/solver/spider"
	"xparlor/x11/scene"
)

type (
	position = spider.Position
	snapshot = view.Snapshot[position, card.Move]
)

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, card.Move] {
	settings, setup := modern.NewCardSettings(modernTheme.cloth), newSettings()
	flaggedSuits := 0 // by -suits itself, which alone speaks of a position that is loaded
	return &app.Game[position, card.Move]{
		Game: script.Game[position, card.Move]{
			Name: "spider",
			Rules: play.Rules[position, card.Move]{Variant: variantNamed, Parse: spider.Parse, ParseMove: card.ParseMove, Finish: removals,
				Hiding: &play.Hiding[position]{Count: hiddenCards, Unknown: position.HasUnknown, Mask: position.Masked, Fill: position.FilledFrom}},
			Flags: setting.Offer{Numbering: setting.Deals, Budget: cards.Budget, Settings: append(setup[:], settings.All()...),
				Shortest: "with -solve: the shortest win found within -time", Hides: true,
				Effort: "the fair player's strength, 1 to 9 (default 5)"},
			Report: report, Fair: fairPlayer,
			Load:  func(text game.Text) (position, error) { return spider.ParseWithSuits(text, flaggedSuits) },
			Solve: solver.NewSolver(), Aim: coach.AnyWin[position, card.Move]{},
			Teller: coach.Teller[position, card.Move]{Words: words.Deals, Describe: describe, Reason: reason, Idea: idea},
			Puzzle: puzzle, Score: score,
			Grades: grades,
			Prepare: func(o *setting.Options) ([]error, error) {
				if setup[deckCount].IsSet() || setup[pileCount].IsSet() || setup[dealCount].IsSet() {
					setup[variation].Put(custom)
				}
				if setup[suitCount].IsSet() {
					flaggedSuits = suitCounts[setup[suitCount].Value()]
				}
				if o.Effort.IsSet() && !o.Fair.On() {
					return nil, errors.New("-effort needs -fair")
				}
				return nil, nil
			},
			Chosen:           func() string { return variantName(setup.values().variant()) },
			Notation:         spider.ParseMoves,
			SeparateVariants: true,
		},
		Class: "Spider", Title: words.Name("Spider Arachnid"), Icon: bitmaps.SpiderIcon, SeeThrough: true,
		Help: help,
		Check: func() error {
			_, _, err := setup.values().osd()
			return err
		},
		NewView: func() view.View[position, card.Move] {
			in := &input{setup: setup}
			var sketcher modern.CardLook
			return view.View[position, card.Move]{
				Input:  in,
				Locate: func(m card.Move, _ snapshot) (from, to image.Point) { return cards.Locate(in.table.Layout(), m) },
				Looks: view.ByLook[view.Look[position, card.Move]]{
					Modern:   &modernLook{hand: in, settings: settings, palette: fourColors()},
					Original: &originalLook{hand: in, settings: settings, palette: fourColors()},
				},
				Sketch: func(c *ui.Canvas, r image.Rectangle, _ snapshot) {
					sketcher.DrawSketch(c, r, settings.Dress(), modern.Sketch{Moved: cards.Pile("6S 5S"), Onto: cards.Pile("7H"), Last: card.New(card.Ace, card.Spades)})
				},
				Variants: setup.variants,
				Menu:     func(s snapshot) []ui.Row { return append(menu(setup, s), settings.Menu(s.Original)...) },
			}
		},
	}
}

// menu returns the game's own entries.
func menu(setup settings, s snapshot) []ui.Row {
	return []ui.Row{{Text: dealButton.Tip, Shortcut: dealButton.Key, Intent: dealButton.Intent},
		{Text: words.Text("Setup…"), Shortcut: ui.Plain(scene.F1), Intent: view.Key(scene.F1)},
		{Text: words.Text("Follow a game elsewhere…"), Intent: showCompanionForm(setup[suitCount], s.Origin.Variant)}}
}

// removals returns the moves that take every card off the table, if only complete suits are left.
func removals(p position) (line []card.Move) {
	for !p.Won() {
		moves := p.Moves()
		i := slices.IndexFunc(moves, func(m card.Move) bool { return m.To == card.Out })
		if i < 0 || len(p.Pack()) > 0 || p.FaceDown(int(moves[i].From)) > 0 {
			return nil
		}
		p, _ = p.Apply(moves[i])
		line = append(line, moves[i])
	}
	return line
}
