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
	label  words.Message
	key    scene.Key
	intent ui.Intent
	help   words.Message
	shows  *setting.Setting // the switch that it flips, if any
}

// actions are the common actions, in the menu's groups. Those for choosing are in the dialog for a new game.
type actions struct{ playing, choosing, coaching, window []action }

func commonActions(book *words.Book, o *setting.Options, hides bool) actions {
	otherLook := [...]words.Message{setting.Modern: words.Text("Original look"), setting.Original: words.Text("Modern look")}[o.Look.Value()]
	all := actions{
		playing: []action{
			{words.Text("New game"), ui.Ctrl('n'), view.NewGame, words.Text("new game"), nil},
			{words.Text("Choose a game…"), ui.Ctrl('o'), view.ChooseGame, words.Text("choose the next game: its size and difficulty, or one that waits"), nil},
			{words.Text("Restart"), ui.Ctrl('r'), view.Restart, words.Text("back to the start; Redo replays your moves"), nil},
			{words.Text("Undo"), ui.Ctrl('z'), view.Undo, words.Text("undo"), nil},
			{words.Text("Redo"), ui.Ctrl('y'), view.Redo, words.Text("redo, as does Ctrl-Shift-Z"), nil},
			{words.Text("Show the result"), ui.Ctrl('u'), view.ShowResult, words.Text("bring back the result of a game that has ended"), nil},
			{words.Text("Copy position"), ui.Ctrl('c'), view.CopyPosition, words.Text("copy the position as text, with the moves so far"), nil},
			{words.Text("Paste"), ui.Ctrl('v'), view.Paste, words.Text("open a pasted position as practice, or go to a pasted number"), nil},
			{words.Text("Pause"), ui.Plain(scene.Pause), view.Pause, words.Text("stop the clock, and cover the table"), nil},
		},
		choosing: []action{
			{book.Today, ui.Ctrl('d'), view.Today, book.TodayHelp, nil},
			{book.Next, ui.Ctrl('j'), view.NextDeal, words.Text("go to the next number"), nil},
			{book.GoToEntry, ui.Ctrl('g'), view.AskForDeal, book.GoToHelp, nil},
			{label: words.Text("Calendar…"), intent: view.ShowCalendar},
		},
		coaching: []action{
			{words.Text("Hint"), ui.Ctrl('h'), view.Hint, words.Text("show the best move; again, make it"), nil},
			{words.Text("Winnable light"), ui.Ctrl('l'), view.ToggleLight, book.LightHelp, o.Light},
			{words.Text("Back to the mistake"), ui.Ctrl('b'), view.Back, book.BackHelp, nil},
			{words.Text("Review this game"), ui.Ctrl('e'), view.Review, words.Text("review the game: each move's verdict, and the better one"), nil},
			{words.Text("Learn from my mistakes"), ui.Ctrl('k'), view.NextMistake, words.Text("meet one of your own mistakes as a question"), nil},
			{words.Text("Puzzle"), ui.Ctrl('x'), view.NextPuzzle, words.Text("a puzzle that suits your rating; your game waits"), nil},
			{words.Text("Give up, and watch"), ui.Ctrl('p'), view.GiveUp{}, words.Text("give up, and let the solver play on"), nil},
			{words.Text("Statistics"), ui.Ctrl('t'), view.ShowStats, words.Text("statistics, and games to play again"), nil},
		},
		window: []action{
			{otherLook, ui.Plain(scene.F9), view.Toggle(o.Look), words.Text("the other look"), nil},
			{words.Text("Clock"), scene.Key{}, view.Toggle(o.Clock), words.Message{}, o.Clock},
			{words.Text("Sound"), scene.Key{}, view.Toggle(o.Sound), words.Message{}, o.Sound},
			{words.Text("Larger"), ui.Ctrl('+'), view.Larger, words.Text("larger"), nil},
			{words.Text("Smaller"), ui.Ctrl('-'), view.Smaller, words.Text("smaller"), nil},
			{words.Text("Full screen"), ui.Plain(scene.F11), view.FullScreen, words.Text("full screen"), nil},
			{words.Text("Other games…"), scene.Key{}, view.ShowOtherGames, words.Message{}, nil},
			{words.Text("Rules and keys"), ui.Plain('?'), view.ShowHelp, words.Text("this help"), nil},
			{words.Text("Quit"), ui.Ctrl('q'), view.Quit, words.Text("quit; the game stays saved"), nil},
		},
	}
	if hides {
		all.coaching = slices.Insert(all.coaching, len(all.coaching)-1,
			action{label: words.Text("Watch the fair player"), intent: view.GiveUp{Fair: true}},
			action{label: words.Text("Coach sees hidden cards"), intent: view.Toggle(o.Peek), shows: o.Peek})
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
	if key.Ctrl && key.Code == '=' { // which is plus without Shift on many keyboards
		key.Code = '+'
	}
	if key.Repeat && !slices.Contains([]scene.Code{'z', 'y', 'h'}, key.Code) {
		return nil // a held Ctrl-N must not lose game after game
	}
	if key.Code == scene.F10 || key.Code == scene.Menu {
		return view.ShowMenuByKey
	}
	for _, a := range slices.Concat(all.playing, all.choosing, all.coaching, all.window) {
		if key.Code != 0 && a.key == (scene.Key{Code: key.Code, Ctrl: key.Ctrl}) {
			return a.intent
		}
	}
	return nil
}
