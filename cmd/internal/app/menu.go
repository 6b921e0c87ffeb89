package app

import (
	"fmt"
	"slices"

	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/x11/scene"
)

// action is something that every game does, by a key or from the menu.
type action struct {
	label, keyName string
	keys           []scene.Key
	do             func()
	help           string
	shows          *Setting // the switch that it flips, if any
}

func ctrl(codes ...scene.Code) (keys []scene.Key) {
	for _, code := range codes {
		keys = append(keys, scene.Key{Code: code, Ctrl: true})
	}
	return keys
}

// actions returns the common actions, in the menu's groups.
func (s *Session[P, M]) actions() (playing, coaching, window []action) {
	word, won, o := s.game.dealWord(), s.game.won(), s.opts
	playing = []action{
		{"New game", "Ctrl-N", ctrl('n'), s.NewGame, "new game", nil},
		{"Restart", "Ctrl-R", ctrl('r'), s.Restart, "back to the start; Redo replays your moves", nil},
		{"Go to " + word + "…", "Ctrl-G", ctrl('g'), s.askForDeal, "go to a " + word + " by its number", nil},
		{"Undo", "Ctrl-Z", ctrl('z'), s.Undo, "undo", nil},
		{"Redo", "Ctrl-Y", ctrl('y'), s.Redo, "redo, as does Ctrl-Shift-Z", nil},
	}
	coaching = []action{
		{"Hint", "Ctrl-H", ctrl('h'), s.Hint, "show a move from a winning line; again, make it", nil},
		{"Winnable light", "Ctrl-L", ctrl('l'), s.toggleLight, "the light: can it still be " + won + "?", o.light},
		{"Back to the mistake", "Ctrl-B", ctrl('b'), s.Back, "undo to the last position that can be " + won, nil},
		{"Give up, and watch", "Ctrl-P", ctrl('p'), s.PlayOn, "give up, and let the solver play on", nil},
		{"Winnable " + word + "s only", "", nil, func() { s.Toggle(o.winnable) }, "", o.winnable},
		{"Statistics", "Ctrl-T", ctrl('t'), s.ShowStats, "statistics, and games to play again", nil},
	}
	window = []action{
		{"Larger", "Ctrl-plus", ctrl('+', '='), func() { s.rescale(zoomStep) }, "larger", nil},
		{"Smaller", "Ctrl-minus", ctrl('-'), func() { s.rescale(1 / zoomStep) }, "smaller", nil},
		{"Full screen", "F11", []scene.Key{{Code: scene.F11}}, s.window.ToggleFullScreen, "full screen", nil},
		{"Rules and keys", "?", []scene.Key{{Code: '?'}}, s.ShowHelp, "this help", nil},
		{"Quit", "Ctrl-Q", ctrl('q'), s.Quit, "quit; the game stays saved", nil},
	}
	return playing, coaching, window
}

func (s *Session[P, M]) commonKey(key scene.Key) {
	if key.Ctrl && key.Shift && key.Code == 'z' {
		key.Code = 'y'
	}
	if key.Repeat && !slices.Contains([]scene.Code{'z', 'y', 'h'}, key.Code) {
		return // a held Ctrl-N must not lose game after game
	}
	if key.Code == scene.F10 || key.Code == scene.Menu {
		s.showMenu()
		s.dialog.FocusFirst()
	}
	playing, coaching, window := s.actions()
	for _, a := range slices.Concat(playing, coaching, window) {
		if slices.Contains(a.keys, scene.Key{Code: key.Code, Ctrl: key.Ctrl}) {
			a.do()
		}
	}
}

func (s *Session[P, M]) showMenu() {
	entries := func(actions []action) (rows []ui.Row) {
		for _, a := range actions {
			rows = append(rows, ui.Row{Text: a.label, Note: a.keyName, Do: a.do, Checked: a.shows != nil && a.shows.On()})
		}
		return rows
	}
	playing, coaching, window := s.actions()
	rule := []ui.Row{ui.Rule()}
	s.Show(&ui.Dialog{Width: 270, Beside: s.menuButton,
		Rows: ui.Fixed(slices.Concat(entries(playing), rule, entries(coaching), rule, s.view.Menu(), entries(window))...)})
}

// ShowHelp shows the rules and the keys.
func (s *Session[P, M]) ShowHelp() {
	entries := func(actions []action) (rows []ui.Row) {
		for _, a := range actions {
			if a.keyName != "" {
				rows = append(rows, ui.Row{Term: a.keyName, Text: a.help})
			}
		}
		return rows
	}
	playing, coaching, window := s.actions()
	rows := slices.Concat(s.game.Help,
		[]ui.Row{ui.Heading("The coach"), {Text: "It is silent until you ask. A win after a hint, the light or " +
			"going back counts as assisted. The menu can limit new games to those that the solver has " + s.game.won() + "."}},
		entries(coaching),
		[]ui.Row{ui.Heading("More keys"), {Term: "F10", Text: "the menu"}}, entries(playing), entries(window))
	s.Show(&ui.Dialog{Title: s.game.Title, Width: 600, Rows: ui.Fixed(rows...),
		Buttons: []ui.Choice{{Label: "Close", Keys: []scene.Code{'?', 'h', 'q'}}}})
}

func (s *Session[P, M]) askForDeal() {
	g, digits := s.game, ""
	rows := func() []ui.Row {
		return []ui.Row{{Text: fmt.Sprintf("Type a number from %d to %d.", g.firstDeal(), game.MaxDeal)},
			{Text: capitalized(g.dealWord()), Value: digits + "|", Type: func(key scene.Code) { digits = ui.EditDigits(digits, key, 10) }}}
	}
	d := &ui.Dialog{Title: "Go to " + g.dealWord(), Width: 320, Rows: rows}
	choose := func() {
		n, err := g.parseDeal(digits)
		switch origin := (store.Origin{Variant: s.play.origin.Variant, Deal: n}); {
		case err != nil:
			d.Refuse("There is no such " + g.dealWord() + ".")
		case origin == s.play.origin && s.play.atStake():
			d.Refuse("You are playing that one.")
		default:
			s.goTo(origin)
		}
	}
	d.Buttons = []ui.Choice{{Label: "Go", Do: choose}, {Label: "Cancel"}}
	d.FocusFirst()
	s.Show(d)
}
