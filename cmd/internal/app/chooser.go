package app

import (
	"maps"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// choice is the kind of game that the player is asking for. Nothing changes until it is dealt.
type choice struct {
	options  *setting.Options
	variants view.Variants
	variant  int
	kind     int // any deal, a winnable one, or one of each grade
}

func (m menus[P, M]) choice() *choice {
	c := &choice{options: m.Options, kind: m.Options.Winnable.Value()}
	if g := m.Options.Difficulty.Value(); g > 0 {
		c.kind = 1 + g
	}
	if m.window.Variants != nil {
		c.variants = m.window.Variants(m.Snapshot)
		c.variant = c.variants.Current
	}
	return c
}

func stepRow(label words.Message, at *int, names []words.Message) ui.Row {
	return ui.Row{Text: label, Value: names[*at], Step: func(by int) ui.Intent {
		*at = (*at + by + len(names)) % len(names)
		return nil
	}}
}

func (c *choice) variantRow() ui.Row { return stepRow(c.variants.Label, &c.variant, c.variants.Names) }

// set returns the settings that the player has changed.
func (c *choice) set() view.Set {
	set := view.Set{c.options.Winnable: min(c.kind, 1), c.options.Difficulty: max(c.kind-1, 0)}
	if c.kind > 1 {
		delete(set, c.options.Winnable)
	}
	maps.DeleteFunc(set, func(s *setting.Setting, value int) bool { return s.Value() == value })
	if c.variant != c.variants.Current {
		maps.Copy(set, c.variants.Sets[c.variant])
	}
	return set
}

func (c *choice) today() ui.Intent { return view.StartWith{Set: c.set(), Today: true} }

var kindNames = append([]words.Message{words.Text("any"), words.Text("winnable")}, words.Grades[1:]...)

// chooser is the one place for every way to another game. It is told whether a new deal would be a loss, and whose.
func (m menus[P, M]) chooser(waiting []play.Save, loses bool, own play.Consent) *ui.Dialog {
	c := m.choice()
	rows := func() (rows []ui.Row) {
		if c.variants.Names != nil {
			rows = append(rows, c.variantRow())
		}
		rows = append(rows, stepRow(words.Text("Difficulty"), &c.kind, kindNames))
		if c.variants.Names != nil {
			rows = append(rows, c.variants.More)
		}
		rows = append(rows, ui.Rule())
		for _, a := range m.all.choosing {
			if a.intent == view.Today {
				a.intent = c.today()
			}
			rows = append(rows, ui.Row{Text: a.label, Shortcut: a.key, Intent: a.intent})
		}
		rows = append(rows, m.waitingRows(waiting)...)
		if stake := words.Text("With a new game, this one counts as a loss."); loses {
			if m.game.SeparateVariants && c.variant != c.variants.Current {
				stake = words.Text("This game will wait, with no loss.")
			}
			rows = append(rows, ui.Rule(), ui.Row{Text: stake})
		}
		return rows
	}
	submit := func() (ui.Intent, words.Message) {
		return view.StartWith{Set: c.set(), Resized: c.variant != c.variants.Current, Leave: view.Leave{Way: play.NewDeal, Consent: own}}, words.Message{}
	}
	return &ui.Dialog{Title: words.Text("Choose a game"), Width: 380, Rows: rows, Submit: submit,
		Buttons: []ui.Choice{{Label: words.Text("New game")}, {Label: words.Text("Cancel")}}}
}

func (m menus[P, M]) waitingRows(waiting []play.Save) (rows []ui.Row) {
	for _, save := range waiting {
		rows = append(rows, ui.Row{Text: resumeLabel(m.Words, save.Origin), Note: words.Moves.With(save.Cursor), Intent: view.Resume(save.ID)})
	}
	return rows
}

// welcome greets the first start.
func (m menus[P, M]) welcome() *ui.Dialog {
	c := m.choice()
	c.kind = min(c.kind, 1)
	d := &ui.Dialog{Title: m.game.Title, Width: 470,
		Buttons: []ui.Choice{{Label: words.Text("Play")}, {Label: m.Words.Today}, {Label: words.Text("Rules"), Intent: view.ShowHelp, Keys: []scene.Code{'?'}}}}
	d.Rows = func() []ui.Row {
		d.Buttons[0].Intent, d.Buttons[1].Intent = ui.If(len(c.set()) > 0, view.StartWith{Set: c.set(), Leave: view.Leave{Way: play.Instead}}), c.today()
		rows := append(m.sketch(), ui.Row{Text: m.game.Help.Goal}, ui.Rule())
		if c.variants.AtFirst {
			rows = append(rows, c.variantRow())
		}
		return append(rows, stepRow(m.Words.WinnableOnly, &c.kind, []words.Message{words.YesNo(false), words.YesNo(true)}),
			ui.Rule(), ui.Row{Text: words.Text("Press ? for the rules, and F9 for the original look.")})
	}
	return d
}
