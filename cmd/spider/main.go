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
				Hiding: &play.Hiding[position]{Hidden: hasHidden, Unknown: position.HasUnknown, Mask: position.Masked, Fill: position.FilledFrom}},
			Flags: setting.Offer{Numbering: setting.Deals, Budget: cards.Budget, Settings: append(setup[:], settings.All()...),
				Shortest: "with -solve: the shortest win found within -time", Hides: true,
				Effort: "the fair player's strength, 1 to 9 (default 5)"},
			Report: report, Fair: fairPlayer,
			Load:  func(text game.Text) (position, error) { return spider.ParseWithSuits(text, flaggedSuits) },
			Solve: solver.NewSolver(), Aim: coach.AnyWin[position, card.Move]{},
			Teller: coach.Teller[position, card.Move]{Words: words.Deals, Describe: describe, Reason: reason},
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
			return view.View[position, card.Move]{
				Input:  in,
				Locate: func(m card.Move, _ snapshot) (from, to image.Point) { return cards.Locate(in.table.Layout(), m) },
				Looks: view.ByLook[view.Look[position, card.Move]]{
					Modern:   &modernLook{hand: in, settings: settings, palette: fourColors()},
					Original: &originalLook{hand: in, settings: settings, palette: fourColors()},
				},
				Menu: func(s snapshot) []ui.Row { return append(menu(setup, s), settings.Menu(s.Original)...) },
			}
		},
	}
}

// menu returns the game's own entries. The original look may be hiding the pack.
func menu(setup settings, s snapshot) (rows []ui.Row) {
	if s.Original {
		rows = append(rows, ui.Row{Text: words.Text("Deal from the pack"), Intent: cards.Move(card.Move{From: card.Pack})})
	}
	return append(rows, ui.Row{Text: words.Text("One, two or four suits…"), Note: words.Text("now %d", suitCounts[setup[suitCount].Value()]), Intent: showSuits(setup[suitCount])},
		ui.Row{Text: words.Text("Setup…"), Shortcut: ui.Plain(scene.F1), Intent: view.Key(scene.F1)},
		ui.Row{Text: words.Text("Follow a game elsewhere…"), Intent: showCompanionForm(setup[suitCount], s.Origin.Variant)})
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

var help = []ui.Row{
	{Text: words.Text("Build whole suits from king to ace, and remove them all. A card, or a run in one suit, goes on " +
		"any card of the next higher rank or on an empty pile. The pack deals a card to each pile, " +
		"but not while one is empty. The coach sees only what you see, and tells your chance of winning.")},
	ui.Heading(words.Text("Keys and remote control")),
	{Term: words.Text("Left, Right"), Text: words.Text("go to the next pile; with cards selected, move them to the next pile that takes them")},
	{Term: words.Text("Ok, Return, space"), Text: words.Text("select the run, or end the selection; on the pack, deal")},
	{Term: words.Text("Up"), Text: words.Text("go to the pack; with cards selected, take one more, or remove a complete suit")},
	{Term: words.Text("Down"), Text: words.Text("leave the pack; with cards selected, take one fewer")},
	{Term: words.Text("F1 to F4"), Text: words.Text("Red: setup. Green: undo. Yellow: redo. Blue: new game")},
	{Term: words.Text("Back, Menu, Escape"), Text: words.Text("quit; the game is there next time. Escape first ends a selection")},
	ui.Heading(words.Text("Mouse")),
	{Term: words.Text("Drag, click"), Text: words.Text("move a run; send it to its best pile, remove a complete suit, or deal from the pack")},
	{Term: words.Text("Middle, right"), Text: words.Text("hold to find the next lower, or higher, cards")},
	{Term: words.Text("The bare table"), Text: words.Text("the right button opens the menu. In the original look, a click brings the pack in")},
	ui.Heading(words.Text("Where it came from")),
	{Text: words.Text("Spider was a demonstration program on Sun's workstations, and Arachnid was its name on Windows. Thomas Günther " +
		"joined the two names for his Java version, and in 2005 made that a plug-in for the Video Disk Recorder, to be played " +
		"over the television picture with a remote control. This is a new program after his, with cards of its own.")},
}
