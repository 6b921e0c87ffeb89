package main

import (
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/words"
)

// felt is the colour of the table, in both looks.
var felt = ui.RGB(0x228b22)

type settings struct {
	modern.Settings
	next *setting.Setting
}

func newSettings() settings {
	return settings{modern.NewCardSettings(modern.DarkCloth(felt, modern.Felt)),
		setting.Switch("next", "mark the card that each ace stack needs next", false)}
}

func (s settings) menu(at snapshot) []ui.Row {
	next := view.SwitchRow(words.Text("Mark each suit's next card"), s.next)
	return append([]ui.Row{{Text: words.Text("Autoplay"), Intent: view.GiveUp{FromStart: true}}, next}, s.Menu(at.Original)...)
}
