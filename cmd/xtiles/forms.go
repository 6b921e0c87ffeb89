package main

import (
	"fmt"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game/tiles"
)

// preset is a board worth playing, by name.
type preset struct {
	name string
	tiles.Variant
}

// classic is the original's usual board, and that of each day's seed.
var classic = tiles.Variant{Colors: 4, Columns: 10, Rows: 10}

var presets = []preset{
	{"small", tiles.Variant{Colors: 3, Columns: 7, Rows: 6}},
	{"classic", classic},
	{"relaxed", tiles.Variant{Colors: 3, Columns: 15, Rows: 10}},
	{"wide", tiles.Variant{Colors: 4, Columns: 20, Rows: 12}},
	{"hard", tiles.Variant{Colors: 5, Columns: 15, Rows: 15}},
	{"huge", tiles.Variant{Colors: 5, Columns: 30, Rows: 20}},
}

// stepped returns the index some steps on, going round.
func stepped(i, by, count int) int { return (i + by + count) % count }

// boardForm deals a board of another size, which later starts then deal too.
func (a *arguments) boardForm(draft tiles.Variant) *ui.Dialog {
	number := func(label string, value *int, s *setting.Setting) ui.Row {
		return ui.Row{Text: label, Note: fmt.Sprintf("%d–%d", s.Min, s.Max), Value: fmt.Sprint(*value), Step: func(by int) ui.Intent {
			*value = s.Min + stepped(*value-s.Min, by, s.Max-s.Min+1)
			return nil
		}}
	}
	rows := func() []ui.Row {
		i, name := slices.IndexFunc(presets, func(p preset) bool { return p.Variant == draft }), "custom"
		if i >= 0 {
			name = presets[i].name
		}
		return []ui.Row{
			{Text: "Preset", Value: name, Step: func(by int) ui.Intent {
				draft = presets[stepped(max(i, -max(by, 0)), by, len(presets))].Variant
				return nil
			}},
			number("Colours", &draft.Colors, a.colors), number("Columns", &draft.Columns, a.columns), number("Lines", &draft.Rows, a.lines),
		}
	}
	submit := func() (ui.Intent, string) {
		return view.Series{a.choice(draft), view.Leave{Way: play.NewDeal, Origin: play.Origin{Variant: variantName(draft)}}}, ""
	}
	return &ui.Dialog{Title: "Size and colours", Width: 330, Rows: rows, Submit: submit, Focus: 1, Buttons: []ui.Choice{{Label: "New game"}, {Label: "Cancel"}}}
}

// colorMode is one setting of all the colour flags.
type colorMode struct {
	name string
	shades
	bw, reduced bool
}

var colorModes = []colorMode{
	{name: "bright"},
	{name: "pastel", shades: shades{pastel: true}},
	{name: "darker", shades: shades{brightness: -1}},
	{name: "lighter", shades: shades{brightness: 1}},
	{name: "dark pastel", shades: shades{true, -1}},
	{name: "light pastel", shades: shades{true, 1}},
	{name: "reduced", reduced: true},
	{name: "black and white", bw: true},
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
			{Text: "Colour mode", Value: colorModes[mode].name, Step: func(by int) ui.Intent { return a.setColorMode(colorModes[stepped(mode, by, len(colorModes))]) }},
			{Text: "Symbols", Value: []string{"off", "on"}[a.symbols.Value()], Step: func(int) ui.Intent { return view.Toggle(a.symbols) }},
		}
		if !original && a.background == nil {
			rows = append(rows, view.ChoiceRow("Picture", a.picture))
		}
		return rows
	}
	return &ui.Dialog{Title: "Tiles", Width: 330, Rows: rows, Aside: true, Focus: 1, Buttons: []ui.Choice{{Label: "Close"}}}
}

var highScores = ui.Choice{Label: "High scores", Intent: view.ShowHighScores}

// menu returns X-Tiles' own entries.
func (a *arguments) menu(s snapshot) []ui.Row {
	return []ui.Row{
		{Text: highScores.Label, Intent: highScores.Intent},
		{Text: "Size and colours…", Intent: view.Show{Dialog: a.boardForm(variantOf(s))}},
		{Text: "Tiles…", Intent: view.Show{Dialog: a.tilesForm(s.Original)}},
		{Text: "Other colours", Note: "c", Intent: view.Key('c')},
		{Text: "Symbols", Note: "s", Intent: view.Key('s'), Switch: ui.SwitchAt(a.symbols.On())},
	}
}
