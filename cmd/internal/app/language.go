package app

import (
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/internal/words/language"
)

// speak puts the window in the language that is set, or else in the locale's.
func (p *preferences) speak() {
	if p.Language.Value() == p.Language.Default {
		language.Use(p.locale...)
	} else {
		language.Use(p.Language.Text())
	}
}

// languageRow steps through the languages. Each takes effect at once, and so can name itself.
func languageRow(chosen *setting.Setting) ui.Row {
	row := view.ChoiceRow(words.Text("Language"), chosen, make([]words.Message, len(chosen.Words)))
	switch code := chosen.Text(); {
	case chosen.Value() == chosen.Default:
		row.Value = words.Text("auto")
	case language.Open(code).Drawable():
		row.Value = words.Text("English").As("the name of this catalogue's language, in that language")
	default:
		row.Value = words.Text("%s: no font", code)
	}
	return row
}
