package app

import (
	"image"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

var playingThatOne = words.Text("You are playing that one.")

// menus makes the dialogs that every game has, from a snapshot.
type menus[P game.Position[P, M], M game.Move] struct {
	game   *Game[P, M]
	all    actions
	window view.View[P, M]
	view.Snapshot[P, M]
}

func (m menus[P, M]) menu(own []ui.Row, button image.Rectangle, waiting []play.Save, focused bool) *ui.Dialog {
	entries := func(actions []action) (rows []ui.Row) {
		for _, a := range actions {
			row := ui.Row{Text: a.label, Shortcut: a.key, Intent: a.intent, Idle: m.idle(a.intent)}
			if a.shows != nil {
				row.Switch = ui.SwitchAt(a.shows.On())
			}
			rows = append(rows, row)
		}
		return rows
	}
	all, rule := m.all, []ui.Row{ui.Rule()}
	playing := slices.Insert(entries(all.playing), 2, entries(all.choosing[:1])...)
	for _, back := range backToOwn(m.Shelved) {
		playing = append(playing, ui.Row{Text: back.Label, Intent: back.Intent})
	}
	playing = append(playing, m.waitingRows(waiting[:min(len(waiting), 1)])...)
	if m.Original {
		all.window = slices.DeleteFunc(all.window, func(a action) bool { return a.shows == m.Options.Clock })
	}
	first := slices.Concat(playing, rule, entries(all.coaching), []ui.Row{ui.ColumnBreak()}, own, rule)
	d := &ui.Dialog{Width: 270, Beside: button, Rows: func() []ui.Row {
		return slices.Concat(first, []ui.Row{speedRow(m.Options.Speedup), languageRow(m.Options.Language)}, entries(all.window))
	}}
	if focused {
		d.Focus = 1
	}
	return d
}

// idle reports whether an entry has nothing to do in this position.
func (m menus[P, M]) idle(entry ui.Intent) bool {
	switch entry {
	case view.Undo, view.Restart, view.Back, view.Review:
		return m.Moves == 0
	case view.ShowResult:
		return !m.Ended
	case view.Redo:
		return !m.CanRedo
	case view.Hint:
		return m.Won
	case view.GiveUp{}, view.GiveUp{Fair: true}:
		return m.Won || m.Companion
	}
	return false
}

// speedRow steps through some speeds of animation.
func speedRow(speed *setting.Setting) ui.Row {
	speeds := []int{speed.Default / 2, speed.Default, 2 * speed.Default, setting.NoAnimation}
	names := []words.Message{words.Text("slow"), words.Text("normal"), words.Text("fast"), words.Text("no animation")}
	i, _ := slices.BinarySearch(speeds, min(speed.Value(), setting.NoAnimation))
	if speed.Value() < setting.NoAnimation {
		i = min(i, len(speeds)-2)
	}
	return ui.Row{Text: words.Text("Speed"), Value: names[i], Step: func(by int) ui.Intent { return view.Set{speed: speeds[(i+by+len(speeds))%len(speeds)]} }}
}

// pause covers the table, and so says which game waits there.
func (m menus[P, M]) pause() *ui.Dialog {
	standing := m.Status()
	if m.Options.Clock.On() {
		standing = words.List(standing, words.Clock(m.Played))
	}
	return &ui.Dialog{Title: words.Text("Paused"), Width: 300, Curtain: true, Rows: ui.Fixed(ui.Row{Text: standing}, ui.Rule(), ui.Row{Text: words.Text("Any key or click goes on.")})}
}

// dealForm asks for a number, which it reads as the command line does.
func (m menus[P, M]) dealForm() *ui.Dialog {
	const shown = 22 // the last characters of a longer number
	typed := ""
	rows := func() []ui.Row {
		characters := []rune(typed)
		return []ui.Row{{Text: m.Words.GoToPrompt},
			{Text: m.Words.Field, Value: words.Data("%s|", string(characters[max(len(characters)-shown, 0):])), Type: func(key scene.Code) { typed = ui.Edit(typed, key) }}}
	}
	submit := func() (ui.Intent, words.Message) {
		n, err := m.game.Flags.Numbering.Parse(typed)
		if err != nil {
			return nil, m.Words.NoSuch
		}
		return view.Leave{Way: play.Elsewhere, Origin: play.Origin{Variant: m.Origin.Variant, Deal: n}}, words.Message{}
	}
	return &ui.Dialog{Title: m.Words.GoToTitle, Width: 320, Rows: rows, Submit: submit, Focus: 1, Buttons: []ui.Choice{{Label: words.Text("Go")}, {Label: words.Text("Cancel")}}}
}
