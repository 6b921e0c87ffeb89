package app

import (
	"image"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Help is a game's own part of the help screen.
type Help struct {
	Goal               words.Message // in two lines
	Mouse, Keys        []ui.Row
	Rules, Par, Origin words.Message // a game with no par leaves that out
}

// sketch returns the row with the game's picture. The original looks have none.
func (m menus[P, M]) sketch() []ui.Row {
	if m.Original {
		return nil
	}
	return []ui.Row{{Height: 104, Paint: func(c *ui.Canvas, r image.Rectangle) {
		r.Max.Y -= c.Px(8)
		m.window.Sketch(c, r, m.Snapshot)
	}}}
}

func (m menus[P, M]) help() *ui.Dialog {
	entries := func(groups ...[]action) (rows []ui.Row) {
		for _, a := range slices.Concat(groups...) {
			if a.key.Code != 0 {
				rows = append(rows, ui.Row{Term: ui.KeyName(a.key), Text: a.help})
			}
		}
		return rows
	}
	own, all, grades := m.game.Help, m.all, words.Text("Par and grades")
	if own.Par.IsZero() {
		grades = words.Text("Grades")
	}
	rows := slices.Concat(m.sketch(), []ui.Row{{Text: own.Goal}, ui.Heading(words.Text("Mouse"))}, own.Mouse,
		[]ui.Row{ui.Heading(words.Text("Rules")), {Text: own.Rules}, ui.Heading(words.Text("Keys"))}, own.Keys,
		[]ui.Row{ui.Heading(words.Text("The coach")), {Text: m.Words.CoachHelp}}, entries(all.coaching),
		[]ui.Row{ui.Heading(grades), {Text: words.Paragraph(own.Par, m.Words.GradeHelp)}, ui.Heading(words.Text("More keys")),
			{Term: ui.KeyName(ui.Plain(scene.F10)), Text: words.Text("the menu")}, {Term: ui.KeyName(ui.Plain(scene.Tab)), Text: words.Text("go to the buttons of a message")}},
		entries(all.playing, all.choosing, all.window), []ui.Row{ui.Heading(words.Text("Where it came from")), {Text: own.Origin}})
	return &ui.Dialog{Title: m.game.Title, Width: 600, Rows: ui.Fixed(rows...),
		Buttons: []ui.Choice{{Label: words.Text("Close"), Keys: []scene.Code{'?', 'h', 'q'}}}}
}
