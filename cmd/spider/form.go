package main

import (
	"strconv"

	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// narrowOSD is the width below which the longest labels would be cut short.
const narrowOSD = 420

var (
	labels = [items]words.Message{words.Name("Variation"), words.Name("Deck count"), words.Name("Pile count"), words.Name("Deal count"), words.Name("Suits"), words.Name("OSD position left"),
		words.Name("OSD position top"), words.Name("OSD width"), words.Name("OSD height"), words.Name("OSD error compensation"), words.Name("Hide top row"), words.Name("OSD memory")}
	choices = [items][]words.Message{
		variation:    {words.Name("Mini"), words.Name("Normal"), words.Name("Custom")},
		suitCount:    {words.Number(1), words.Number(2), words.Number(4)},
		compensation: {words.Name("Shrink height"), words.Name("Shrink width"), words.Name("Shrink width and height"), words.Name("Reduce colours")},
		hideTopRow:   {words.YesNo(false), words.YesNo(true)},
	}
	decksCounted, pilesCounted, dealsCounted = words.Counted("%d deck", "%d decks"), words.Counted("%d pile", "%d piles"), words.Counted("%d deal", "%d deals")

	shortLabels = map[item]words.Message{osdLeft: words.Text("OSD left"), osdTop: words.Text("OSD top"), compensation: words.Text("Compensation")}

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
	d := &ui.Dialog{Title: words.Text("Setup"), Width: 560, Rows: f.rows, Submit: f.save, Focus: 1}
	reset := ui.Choice{Label: words.Text("Reset"), Key: ui.Plain(scene.F1), Keys: []scene.Code{scene.F1, scene.Red}, Intent: f.askReset(view.Show{Dialog: d})}
	d.Buttons = []ui.Choice{{Label: words.WithKey(words.Text("Save"), words.Name("Ok"))}, reset, {Label: words.Text("Cancel")}}
	return view.Show{Dialog: d}
}

func (f *form) rows() (rows []ui.Row) {
	for i := range items {
		s := f.settings[i]
		row := ui.Row{Text: labels[i], Value: words.Number(f.draft[i]), Step: func(by int) ui.Intent {
			f.step(i, by)
			return nil
		}}
		switch {
		case choices[i] != nil:
			row.Value, row.Note = choices[i][f.draft[i]], words.Text("default %v", choices[i][s.Default])
		case i == osdMemory:
			row.Note = words.Text("bytes; default 0, no limit")
		default:
			row.Note = words.Text("%d–%d, default %d", s.Min, s.Max, s.Default)
		}
		if choices[i] == nil {
			row.Type = func(key scene.Code) { f.edit(i, key) }
		}
		original := f.look.Value() == setting.Original
		if short, has := shortLabels[i]; has && original && f.settings[osdWidth].Value() < narrowOSD { // its lettering cannot be set smaller
			row.Text = short
		}
		if original && i.isCount() {
			if f.draft[variation] != custom {
				continue
			}
			row.Text = words.Data("    %v", row.Text)
		}
		rows = append(rows, row)
	}
	rows = append(rows, ui.Rule())
	summary := words.Text("A count is out of its range.")
	v := f.draft.variant()
	if validVariant(v) {
		summary = words.Text("A game has %v, %v and %v.", decksCounted.With(v.Decks), pilesCounted.With(v.Piles), dealsCounted.With(v.DealsGiven()))
		if v.DealsGiven() < v.Deals {
			summary = words.Paragraph(summary, words.Text("There are too few cards for more deals."))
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
func (f *form) save() (intent ui.Intent, refusal words.Message) {
	changed := view.Set{}
	for i, s := range f.settings {
		if least, greatest := s.Limits(); f.draft[i] < least || f.draft[i] > greatest {
			return nil, words.Text("%v must be from %d to %d.", labels[i], least, greatest)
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
	return changed, words.Message{}
}

// askReset asks before every item goes back to its default, and leads back to the form either way.
func (f *form) askReset(back ui.Intent) ui.Intent {
	defaults := view.Set{}
	for _, s := range f.settings {
		defaults[s] = setting.Unset // an OSD size that is set, even to its default, holds the modern window
	}
	question := view.Confirm(words.Text("Reset the setup?"), words.Text("Every item goes back to its default."), words.Text("Reset"), nil)
	question.Dialog.Cancel, question.Dialog.Buttons[1].Intent = back, back
	question.Dialog.Submit = func() (ui.Intent, words.Message) {
		f.draft = f.settings.defaults()
		return view.Series{back, defaults}, words.Message{}
	}
	return question
}

// variants offers the three numbers of suits.
func (s settings) variants(snapshot) view.Variants {
	suits := s[suitCount]
	return view.Variants{Label: labels[suitCount], Names: []words.Message{words.Text("one, easy"), words.Text("two, harder"), words.Text("four, hard")},
		Sets: []view.Set{{suits: 0}, {suits: 1}, {suits: 2}}, Current: suits.Value(), AtFirst: true,
		More: ui.Row{Text: words.Text("Decks, piles and more…"), Shortcut: ui.Plain(scene.F1), Intent: view.Key(scene.F1)}}
}
