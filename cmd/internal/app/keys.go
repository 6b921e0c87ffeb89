package app

import (
	"slices"
	"strings"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// action is something that every game does, by a key or from the menu.
type action struct {
	label, keyName string
	keys           []scene.Key
	intent         ui.Intent
	help           string
	shows          *setting.Setting // the switch that it flips, if any
}

// actions are the common actions, in the menu's groups.
type actions struct{ playing, coaching, window []action }

func ctrl(codes ...scene.Code) (keys []scene.Key) {
	for _, code := range codes {
		keys = append(keys, scene.Key{Code: code, Ctrl: true})
	}
	return keys
}

func commonActions(book *words.Book, o *setting.Options, hides bool) actions {
	otherLook := [...]string{setting.Modern: "Original look", setting.Original: "Modern look"}[o.Look.Value()]
	all := actions{
		playing: []action{
			{"New game", "Ctrl-N", ctrl('n'), view.NewGame, "new game", nil},
			{"Restart", "Ctrl-R", ctrl('r'), view.Restart, "back to the start; Redo replays your moves", nil},
			{book.GoToEntry, "Ctrl-G", ctrl('g'), view.AskForDeal, book.GoToHelp, nil},
			{book.Today, "Ctrl-D", ctrl('d'), view.Today, book.TodayHelp, nil},
			{"Undo", "Ctrl-Z", ctrl('z'), view.Undo, "undo", nil},
			{"Redo", "Ctrl-Y", ctrl('y'), view.Redo, "redo, as does Ctrl-Shift-Z", nil},
			{"Copy position", "Ctrl-C", ctrl('c'), view.CopyPosition, "copy the position as text, with the moves so far", nil},
			{"Paste", "Ctrl-V", ctrl('v'), view.Paste, "open a pasted position as practice, or go to a pasted number", nil},
			{"Pause", "Pause", []scene.Key{{Code: scene.Pause}}, view.Pause, "stop the clock, and cover the table", nil},
		},
		coaching: []action{
			{"Hint", "Ctrl-H", ctrl('h'), view.Hint, "show a move from a winning line; again, make it", nil},
			{"Winnable light", "Ctrl-L", ctrl('l'), view.ToggleLight, book.LightHelp, o.Light},
			{"Back to the mistake", "Ctrl-B", ctrl('b'), view.Back, book.BackHelp, nil},
			{"Review this game", "Ctrl-E", ctrl('e'), view.Review, "review the game: each move's verdict, and the better one", nil},
			{"Give up, and watch", "Ctrl-P", ctrl('p'), view.GiveUp{}, "give up, and let the solver play on", nil},
			{"Statistics", "Ctrl-T", ctrl('t'), view.ShowStats, "statistics, and games to play again", nil},
		},
		window: []action{
			{otherLook, "F9", []scene.Key{{Code: scene.F9}}, view.Toggle(o.Look), "the other look", nil},
			{"Clock", "", nil, view.Toggle(o.Clock), "", o.Clock},
			{"Sound", "", nil, view.Toggle(o.Sound), "", o.Sound},
			{"Larger", "Ctrl-plus", ctrl('+', '='), view.Larger, "larger", nil},
			{"Smaller", "Ctrl-minus", ctrl('-'), view.Smaller, "smaller", nil},
			{"Full screen", "F11", []scene.Key{{Code: scene.F11}}, view.FullScreen, "full screen", nil},
			{"Other games…", "", nil, view.ShowOtherGames, "", nil},
			{"Rules and keys", "?", []scene.Key{{Code: '?'}}, view.ShowHelp, "this help", nil},
			{"Quit", "Ctrl-Q", ctrl('q'), view.Quit, "quit; the game stays saved", nil},
		},
	}
	if hides {
		all.coaching = slices.Insert(all.coaching, 1,
			action{"Fair hint", "Ctrl-F", ctrl('f'), view.FairHint, "a hint that has not seen the hidden cards; again, make it", nil},
			action{"Watch the fair player", "", nil, view.GiveUp{Fair: true}, "", nil})
	}
	return all
}

// isWindowKey tells the keys that work even over a dialog, or while the solver plays.
func isWindowKey(key scene.Key) bool {
	return key.Code == scene.F9 || key.Code == scene.F11 || key.Ctrl && strings.ContainsRune("q+=-", rune(key.Code))
}

// keyIntent returns what a key means in every game, or nil.
func keyIntent(all actions, key scene.Key) ui.Intent {
	if key.Ctrl && key.Shift && key.Code == 'z' {
		key.Code = 'y'
	}
	if key.Repeat && !slices.Contains([]scene.Code{'z', 'y', 'h', 'f'}, key.Code) {
		return nil // a held Ctrl-N must not lose game after game
	}
	if key.Code == scene.F10 || key.Code == scene.Menu {
		return view.ShowMenuByKey
	}
	for _, a := range slices.Concat(all.playing, all.coaching, all.window) {
		if slices.Contains(a.keys, scene.Key{Code: key.Code, Ctrl: key.Ctrl}) {
			return a.intent
		}
	}
	return nil
}
