package view

import (
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Command is an intent that needs no values.
type Command uint8

// The commands.
const (
	Undo Command = iota
	Redo
	Restart
	Finish // a game with nothing left to decide
	Quit

	ChooseGame
	NextDeal // by number
	ShowResult
	Today         // today's deal
	BackToOwn     // from practice
	PlayUnchecked // the deal that a search for a winnable one has come to
	LookAgain
	CopyPosition
	CopyResult // of a day's deal
	Paste

	Hint
	Back
	ToggleLight
	Review
	StopThinking
	NextPuzzle
	NextMistake
	ShowAnswer

	ShowMenu
	ShowMenuByKey // with the focus on its first entry
	ShowHelp
	ShowStats
	ShowHighScores
	ShowPastGames
	ShowCalendar
	ShowOtherGames
	AskForDeal
	Pause
	ResetStats

	Larger
	Smaller
	FullScreen

	Commands // how many there are
)

// Move makes a move, or says why not.
type Move[M any] struct {
	Move   M
	Amends bool // it takes the place of the last
}

// Leave leaves the game. Unless it has the consent that this needs, the player is asked first.
type Leave struct {
	Way     play.Way
	Origin  play.Origin // for Elsewhere; for NewDeal it may name another variant
	Consent play.Consent
}

// NewGame asks for a new deal.
var NewGame = Leave{Way: play.NewDeal}

// StartWith changes some settings, such as the variant, and then leaves for a new deal, or for today's.
type StartWith struct {
	Set     Set
	Leave   Leave
	Today   bool
	Resized bool // the settings choose another variant
}

// GiveUp lets the solver play, with consent as for [Leave].
type GiveUp struct {
	FromStart bool
	Fair      bool // by the player who sees no hidden card
	AtOnce    bool // its line is not shown, and its verdict is left to the look
	Consent   play.Consent
}

// Say shows a notice until the next key or click.
type Say ui.Notice

// Refuse says why something cannot be done.
func Refuse(reason error) Say { return Say{Text: words.Sentence(reason)} }

// Show opens a dialog, in place of any other. Nil only closes that.
type Show struct{ Dialog *ui.Dialog }

// Confirm asks before something is done. Besides Return, y and any given keys agree.
func Confirm(question, text, verb words.Message, agreed ui.Intent, keys ...scene.Code) Show {
	return Show{&ui.Dialog{Title: question, Width: 340, Rows: ui.Fixed(ui.Row{Text: text}), Buttons: []ui.Choice{
		{Label: verb, Intent: agreed, Keys: append(keys, 'y')},
		{Label: words.Text("Cancel"), Keys: []scene.Code{'n'}},
	}}}
}

// Safely has Return cancel a question, for what cannot be undone.
func (s Show) Safely() Show {
	s.Dialog.Focus = len(s.Dialog.Buttons)
	return s
}

// Resume takes up an unfinished game, by its id.
type Resume string

// PlayDay goes to the deal of a day.
type PlayDay play.Date

// Recall reviews a past game, by its id.
type Recall string

// Launch starts another game, by its command.
type Launch string

// Set gives settings their values, and remembers them.
type Set map[*setting.Setting]int

// Toggle flips a switch.
func Toggle(s *setting.Setting) Set { return Set{s: 1 - s.Value()} }

// ChoiceRow returns a field that steps through a setting's words, which have some names, and sets it at once.
func ChoiceRow(label words.Message, s *setting.Setting, names []words.Message) ui.Row {
	return ui.Row{Text: label, Value: names[s.Value()], Step: func(by int) ui.Intent { return Set{s: (s.Value() + by + len(s.Words)) % len(s.Words)} }}
}

// SwitchRow returns a menu entry that flips a switch.
func SwitchRow(label words.Message, s *setting.Setting) ui.Row {
	return ui.Row{Text: label, Intent: Toggle(s), Switch: ui.SwitchAt(s.On())}
}

// Key is for a spot that stands for one of the game's own keys.
type Key scene.Code

// Series is intents one after another.
type Series []ui.Intent

func (Command) Intent()   {}
func (Move[M]) Intent()   {}
func (Leave) Intent()     {}
func (StartWith) Intent() {}
func (GiveUp) Intent()    {}
func (Say) Intent()       {}
func (Show) Intent()      {}
func (Resume) Intent()    {}
func (PlayDay) Intent()   {}
func (Recall) Intent()    {}
func (Launch) Intent()    {}
func (Set) Intent()       {}
func (Key) Intent()       {}
func (Series) Intent()    {}
