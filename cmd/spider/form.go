package main

import (
	"fmt"
	"strconv"
	"strings"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// narrowOSD is the width below which the longest labels would be cut short.
const narrowOSD = 420

var (
	labels = [items]string{"Variation", "Deck count", "Pile count", "Deal count", "Suits", "OSD position left",
		"OSD position top", "OSD width", "OSD height", "OSD error compensation", "Hide top row", "OSD memory"}
	choices = [items][]string{
		variation:    {"Mini", "Normal", "Custom"},
		suitCount:    {"1", "2", "4"},
		compensation: {"Shrink height", "Shrink width", "Shrink width and height", "Reduce colours"},
		hideTopRow:   {words.YesNo(false), words.YesNo(true)},
	}
	decksCounted, pilesCounted, dealsCounted = words.Plural{One: "%d deck", Other: "%d decks"}, words.Plural{One: "%d pile", Other: "%d piles"}, words.Plural{One: "%d deal", Other: "%d deals"}

	shortLabels = strings.NewReplacer("OSD position ", "OSD ", "OSD error c", "C")

	strides = [items]int{osdWidth: 4, osdMemory: 10_000}
)

// form is the setup while it is being edited. Nothing changes until it is saved.
type form struct {
	settings settings
	look     *setting.Setting
	draft    values
	typing   item // the item that digits add to; any other they replace
}

// showSetup opens the form.
func showSetup(s settings, look *setting.Setting) ui.Intent {
	f := &form{s, look, s.values(), items}
	d := &ui.Dialog{Title: "Setup", Width: 560, Rows: f.rows, Submit: f.save, Focus: 1}
	reset := ui.Choice{Label: "Reset (F1)", Keys: []scene.Code{scene.F1, scene.Red}, Intent: f.askReset(view.Show{Dialog: d})}
	d.Buttons = []ui.Choice{{Label: "Save (Ok)"}, reset, {Label: "Cancel"}}
	return view.Show{Dialog: d}
}

func (f *form) rows() (rows []ui.Row) {
	for i := range items {
		s := f.settings[i]
		row := ui.Row{Text: labels[i], Value: strconv.Itoa(f.draft[i]), Step: func(by int) ui.Intent {
			f.step(i, by)
			return nil
		}}
		switch {
		case choices[i] != nil:
			row.Value, row.Note = choices[i][f.draft[i]], "default "+choices[i][s.Default]
		case i == osdMemory:
			row.Note = "bytes; default 0, no limit"
		default:
			row.Note = fmt.Sprintf("%d–%d, default %d", s.Min, s.Max, s.Default)
		}
		if choices[i] == nil {
			row.Type = func(key scene.Code) { f.edit(i, key) }
		}
		original := f.look.Value() == setting.Original
		if original && f.settings[osdWidth].Value() < narrowOSD { // its lettering cannot be set smaller
			row.Text = shortLabels.Replace(row.Text)
		}
		if original && i.isCount() {
			if f.draft[variation] != custom {
				continue
			}
			row.Text = "    " + row.Text
		}
		rows = append(rows, row)
	}
	rows = append(rows, ui.Rule())
	summary := "A count is out of its range."
	v := f.draft.variant()
	if validVariant(v) {
		summary = fmt.Sprintf("A game has %s, %s and %s.", decksCounted.With(v.Decks), pilesCounted.With(v.Piles), dealsCounted.With(v.DealsGiven()))
		if v.DealsGiven() < v.Deals {
			summary += " There are too few cards for more deals."
		}
	}
	return append(rows, ui.Row{Text: summary})
}

func (f *form) step(i item, by int) {
	least, greatest := f.settings[i].Limits()
	f.typing = items
	if choices[i] != nil {
		f.set(i, (f.draft[i]+by+greatest+1)%(greatest+1))
	} else {
		f.set(i, min(max(f.draft[i]+by*max(strides[i], 1), least), greatest))
	}
}

func (f *form) edit(i item, key scene.Code) {
	digits := strconv.Itoa(f.draft[i])
	if key != scene.BackSpace && (key < '0' || key > '9') {
		return
	}
	if key != scene.BackSpace && f.typing != i {
		digits = ""
	}
	value, _ := strconv.Atoi(ui.Edit(digits, key)) // one too large for an int becomes the largest, which saving refuses
	f.typing = i
	f.set(i, value)
}

func (f *form) set(i item, value int) {
	f.draft[i] = value
	if i.isCount() {
		f.draft[variation] = custom
	}
}

// save sets only what was changed, so that a flag still holds for one run only.
func (f *form) save() (intent ui.Intent, refusal string) {
	changed := view.Set{}
	for i, s := range f.settings {
		if least, greatest := s.Limits(); f.draft[i] < least || f.draft[i] > greatest {
			return nil, fmt.Sprintf("%s must be from %d to %d.", labels[i], least, greatest)
		}
	}
	if _, _, err := f.draft.osd(); err != nil {
		return nil, words.Sentence(err)
	}
	f.draft[osdWidth] &^= 3
	for i, s := range f.settings {
		if s.Value() != f.draft[i] {
			changed[s] = f.draft[i]
		}
	}
	return changed, ""
}

// askReset asks before every item goes back to its default, and leads back to the form either way.
func (f *form) askReset(back ui.Intent) ui.Intent {
	defaults := view.Set{}
	for _, s := range f.settings {
		defaults[s] = setting.Unset // an OSD size that is set, even to its default, holds the modern window
	}
	question := view.Confirm("Reset the setup?", "Every item goes back to its default.", "Reset", nil)
	question.Dialog.Cancel, question.Dialog.Buttons[1].Intent = back, back
	question.Dialog.Submit = func() (ui.Intent, string) {
		f.draft = f.settings.defaults()
		return view.Series{back, defaults}, ""
	}
	return question
}

// showSuits offers the three numbers of suits. Each has a game of its own, so a change loses nothing.
func showSuits(suits *setting.Setting) ui.Intent {
	rows := []ui.Row{{Text: "One suit", Note: "easy"}, {Text: "Two suits", Note: "harder"}, {Text: "Four suits", Note: "the original game"}}
	for i := range rows {
		rows[i].Intent = view.Set{suits: i}
	}
	rows = append(rows, ui.Rule(), ui.Row{Text: "Each has its own game in progress, and its own statistics."})
	return view.Show{Dialog: &ui.Dialog{Title: "Suits", Width: 300, Rows: ui.Fixed(rows...), Focus: 1 + suits.Value(), Buttons: []ui.Choice{{Label: "Cancel"}}}}
}
