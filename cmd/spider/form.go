package main

import (
	"fmt"
	"slices"
	"strconv"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

var (
	labels = [items]string{"Variation", "Deck count", "Pile count", "Deal count", "Suits", "OSD position left",
		"OSD position top", "OSD width", "OSD height", "OSD error compensation", "Hide top row", "OSD memory"}
	choices = [items][]string{
		variation:    {"Mini", "Normal", "Custom"},
		suitCount:    {"1", "2", "4"},
		compensation: {"Shrink height", "Shrink width", "Shrink width and height", "Reduce colours"},
		hideTopRow:   {ui.YesNo(false), ui.YesNo(true)},
	}
	strides = [items]int{osdWidth: 4, osdMemory: 10_000}
)

// form is the setup while it is being edited. Nothing changes until it is saved.
type form struct {
	*view
	draft  values
	typing item // the item that digits add to; any other they replace
	dialog *ui.Dialog
}

func (v *view) showSetup() { (&form{view: v, draft: v.settings.values(), typing: items}).show() }

func (f *form) show() {
	f.dialog = &ui.Dialog{Title: "Setup", Width: 560, Rows: f.rows, Buttons: []ui.Choice{
		{Label: "Save (Ok)", Do: f.save},
		{Label: "Reset (F1)", Do: f.askReset, Keys: []scene.Code{scene.F1, scene.Red}},
		{Label: "Cancel"},
	}}
	f.dialog.FocusFirst()
	f.Show(f.dialog)
}

func (f *form) rows() (rows []ui.Row) {
	for i := range items {
		setting := f.settings[i]
		row := ui.Row{Text: labels[i], Value: strconv.Itoa(f.draft[i]), Step: func(by int) { f.step(i, by) }}
		switch {
		case choices[i] != nil:
			row.Value, row.Note = choices[i][f.draft[i]], "default "+choices[i][setting.Default]
		case i == osdMemory:
			row.Note = "bytes; default 0, no limit"
		default:
			row.Note = fmt.Sprintf("%d–%d, default %d", setting.Min, setting.Max, setting.Default)
		}
		if choices[i] == nil {
			row.Type = func(key scene.Code) { f.edit(i, key) }
		}
		rows = append(rows, row)
	}
	rows = append(rows, ui.Rule())
	summary := "A count is out of its range."
	v := f.draft.variant()
	if validVariant(v) {
		summary = fmt.Sprintf("A game has %s, %s and %s.", app.Count(v.Decks, "deck"), app.Count(v.Piles, "pile"), app.Count(v.DealsGiven(), "deal"))
		if v.DealsGiven() < v.Deals {
			summary += " There are too few cards for more deals."
		}
	}
	return append(rows, ui.Row{Text: summary})
}

func (f *form) step(i item, by int) {
	least, greatest := f.settings[i].Limits()
	if f.typing = items; choices[i] != nil {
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
	value, _ := strconv.Atoi(ui.EditDigits(digits, key, 9))
	f.typing = i
	f.set(i, value)
}

func (f *form) set(i item, value int) {
	if f.draft[i] = value; i == deckCount || i == pileCount || i == dealCount {
		f.draft[variation] = custom
	}
}

func (f *form) check() error {
	for i, setting := range f.settings {
		if least, greatest := setting.Limits(); f.draft[i] < least || f.draft[i] > greatest {
			return fmt.Errorf("%s must be from %d to %d", labels[i], least, greatest)
		}
	}
	return nil
}

// save remembers only what was changed, so that a flag still holds for one run only.
func (f *form) save() {
	err := f.check()
	if err == nil {
		_, _, err = f.draft.osd()
	}
	if err != nil {
		f.dialog.Refuse(app.Sentence(err.Error()))
		return
	}
	f.draft[osdWidth] &^= 3
	var changed []*app.Setting
	for i, setting := range f.settings {
		if setting.Value() != f.draft[i] {
			changed = append(changed, setting)
		}
	}
	f.apply(changed)
}

func (f *form) apply(remember []*app.Setting) {
	for i, setting := range f.settings {
		if slices.Contains(remember, setting) {
			setting.Put(f.draft[i])
		}
	}
	f.Remember(remember...)
	f.Refit()
	f.SwitchVariant()
}

func (f *form) askReset() {
	reset := func() {
		f.draft = f.settings.defaults()
		if f.apply(f.settings[:]); f.Dialog() == nil {
			f.show()
		}
	}
	f.Show(&ui.Dialog{Title: "Reset the setup?", Width: 340, Cancelled: f.show,
		Rows: ui.Fixed(ui.Row{Text: "Every item goes back to its default."}),
		Buttons: []ui.Choice{
			{Label: "Reset", Do: reset, Keys: []scene.Code{'y'}},
			{Label: "Cancel", Do: f.show, Keys: []scene.Code{'n'}},
		}})
}
