package main

import (
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
)

// classic is the original's usual board, and that of each day's seed.
var classic = tiles.Variant{Colors: 4, Columns: 10, Rows: 10}

// presets are boards worth playing.
var presets = []tiles.Variant{{Colors: 3, Columns: 7, Rows: 6}, classic, {Colors: 3, Columns: 15, Rows: 10}, {Colors: 4, Columns: 20, Rows: 12},
	{Colors: 5, Columns: 15, Rows: 15}, {Colors: 5, Columns: 30, Rows: 20}}

// variants offers those, and the board on the table.
func (a *arguments) variants(s snapshot) view.Variants {
	all, now := presets, variantOf(s)
	if _, usual := parseVariant(variantName(now)); !usual { // a loaded board may have any size
		now = a.variant()
	}
	if !slices.Contains(all, now) {
		all = append(slices.Clip(all), now)
	}
	offer := view.Variants{Label: words.Text("Board"), Current: slices.Index(all, now), More: ui.Row{Text: words.Text("Size and colours…"), Intent: view.Show{Dialog: a.boardForm(now)}}}
	for _, v := range all {
		named, _ := variantNamed(variantName(v))
		offer.Names, offer.Sets = append(offer.Names, named.Title), append(offer.Sets, a.choice(v))
	}
	return offer
}

// stepped returns the index some steps on, going round.
func stepped(i, by, count int) int { return (i + by + count) % count }

// boardForm deals a board of another size, which later starts then deal too.
func (a *arguments) boardForm(draft tiles.Variant) *ui.Dialog {
	number := func(label words.Message, value *int, s *setting.Setting) ui.Row {
		return ui.Row{Text: label, Note: words.Data("%d–%d", s.Min, s.Max), Value: words.Number(*value), Step: func(by int) ui.Intent {
			*value = s.Min + stepped(*value-s.Min, by, s.Max-s.Min+1)
			return nil
		}}
	}
	rows := func() []ui.Row {
		return []ui.Row{number(words.Text("Colours"), &draft.Colors, a.colors), number(words.Text("Columns"), &draft.Columns, a.columns), number(words.Text("Lines"), &draft.Rows, a.lines)}
	}
	submit := func() (ui.Intent, words.Message) {
		return view.Series{a.choice(draft), view.Leave{Way: play.NewDeal, Origin: play.Origin{Variant: variantName(draft)}}}, words.Message{}
	}
	return &ui.Dialog{Title: words.Text("Size and colours"), Width: 330, Rows: rows, Submit: submit, Focus: 1, Buttons: []ui.Choice{{Label: words.Text("New game")}, {Label: words.Text("Cancel")}}}
}

// colorMode is one setting of all the colour flags.
type colorMode struct {
	name words.Message
	shades
	bw, reduced bool
}

var colorModes = []colorMode{
	{name: words.Text("bright")},
	{name: words.Text("pastel"), shades: shades{pastel: true}},
	{name: words.Text("darker"), shades: shades{brightness: -1}},
	{name: words.Text("lighter"), shades: shades{brightness: 1}},
	{name: words.Text("dark pastel"), shades: shades{true, -1}},
	{name: words.Text("light pastel"), shades: shades{true, 1}},
	{name: words.Text("reduced"), reduced: true},
	{name: words.Text("black and white"), bw: true},
}

func (a *arguments) colorMode() int {
	now := colorMode{bw: a.bw.On(), reduced: a.reduced.On() && !a.bw.On()}
	if !now.bw && !now.reduced {
		now.shades = a.shades()
	}
	return slices.IndexFunc(colorModes, func(m colorMode) bool { return m.shades == now.shades && m.bw == now.bw && m.reduced == now.reduced })
}

func (a *arguments) setColorMode(m colorMode) view.Set {
	set := view.Set{}
	for s, on := range map[*setting.Setting]bool{a.bw: m.bw, a.reduced: m.reduced, a.pastel: m.pastel, a.darker: m.brightness < 0, a.lighter: m.brightness > 0} {
		set[s] = 0
		if on {
			set[s] = 1
		}
	}
	return set
}

// tilesForm changes how the tiles look, at once and in sight of them.
func (a *arguments) tilesForm(original bool) *ui.Dialog {
	rows := func() []ui.Row {
		mode := a.colorMode()
		rows := []ui.Row{
			{Text: words.Text("Colour mode"), Value: colorModes[mode].name, Step: func(by int) ui.Intent { return a.setColorMode(colorModes[stepped(mode, by, len(colorModes))]) }},
			{Text: words.Text("Bold symbols"), Value: []words.Message{words.Text("off"), words.Text("on")}[a.symbols.Value()], Step: func(int) ui.Intent { return view.Toggle(a.symbols) }},
		}
		if !original && a.background == nil {
			rows = append(rows, view.ChoiceRow(words.Text("Picture"), a.picture, pictureNames))
		}
		return rows
	}
	return &ui.Dialog{Title: words.Text("Tiles"), Width: 330, Rows: rows, Aside: true, Focus: 1, Buttons: []ui.Choice{{Label: words.Text("Close")}}}
}

var highScores = ui.Choice{Label: words.Text("High scores"), Intent: view.ShowHighScores}

// menu returns X-Tiles' own entries.
func (a *arguments) menu(s snapshot) []ui.Row {
	return []ui.Row{
		{Text: highScores.Label, Intent: highScores.Intent},
		{Text: words.Text("Tiles…"), Intent: view.Show{Dialog: a.tilesForm(s.Original)}},
		{Text: words.Text("Other colours"), Shortcut: ui.Plain('c'), Intent: view.Key('c')},
		{Text: words.Text("Bold symbols"), Shortcut: ui.Plain('s'), Intent: view.Key('s'), Switch: ui.SwitchAt(a.symbols.On())},
		view.SwitchRow(words.Text("Select, then zap"), a.selects),
		view.SwitchRow(words.Text("Par as a target"), a.target),
	}
}
