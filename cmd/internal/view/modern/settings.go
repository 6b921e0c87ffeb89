package modern

import (
	"image"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// roomyShare is how much of a monitor's height the first window takes.
const roomyShare = 0.75

var (
	backNames  = []words.Message{words.Name("classic"), words.Name("web"), words.Name("waves"), words.Name("stars")}
	tableNames = []words.Message{words.Name("classic"), words.Name("wine"), words.Name("walnut"), words.Name("linen"), words.Name("contrast")}
)

// Shape returns the window for a design: about three quarters of the monitor's
// height, unless the player has asked for a scale.
func Shape(design image.Point, s view.Surroundings, monitor image.Point) shell.Shape {
	scale := s.Scale
	if s.Roomy {
		scale = max(scale, min(roomyShare*float64(monitor.Y)/float64(design.Y), 0.9*float64(monitor.X)/float64(design.X)))
	}
	return shell.Shape{Design: design, Size: ui.ScaledSize(design, scale)}
}

// Settings are the player's choice of table and, in a card game, of deck.
type Settings struct {
	Table, Back, FourColor *setting.Setting // the last two are nil with no cards
	own                    Cloth
}

// NewSettings returns the settings of a game with no cards, whose own table is a cloth.
func NewSettings(own Cloth) Settings {
	return Settings{Table: &setting.Setting{Name: "table", Usage: "the modern look's table (default classic)", Words: words.InEnglish(tableNames)}, own: own}
}

// NewCardSettings returns the settings of a card game.
func NewCardSettings(own Cloth) Settings {
	s := NewSettings(own)
	s.Back = &setting.Setting{Name: "back", Usage: "the back of the modern look's cards (default classic)", Words: words.InEnglish(backNames)}
	s.FourColor = setting.Switch("fourcolor", "a deck with a colour for each suit", false)
	return s
}

// All lists the settings.
func (s Settings) All() []*setting.Setting {
	return slices.DeleteFunc([]*setting.Setting{s.FourColor, s.Table, s.Back}, func(s *setting.Setting) bool { return s == nil })
}

func (s Settings) cloth(table int) Cloth {
	if table == 0 {
		return s.own
	}
	return tables[table]
}

// Cloth returns the chosen table.
func (s Settings) Cloth() Cloth { return s.cloth(s.Table.Value()) }

// Dress returns all that is chosen, in a card game.
func (s Settings) Dress() Dress {
	dress := Dress{Cloth: s.Cloth(), Back: bitmaps.BackDesign(s.Back.Value())}
	if s.FourColor.On() {
		dress.Style = bitmaps.FourColor
	}
	return dress
}

// Menu returns the settings' entries for the menu of a look.
func (s Settings) Menu(original bool) (rows []ui.Row) {
	label := words.Text("Table…")
	if s.Back != nil {
		label = words.Text("Table and cards…")
		rows = append(rows, view.SwitchRow(words.Text("Four-colour deck"), s.FourColor))
	}
	if !original {
		rows = append(rows, ui.Row{Text: label, Intent: view.Show{Dialog: s.chooser()}})
	}
	return rows
}

// chooser shows each table and back. A click on one, or a step of its field, takes effect at once.
func (s Settings) chooser() *ui.Dialog {
	var backdrop Backdrop
	skins := make([]Skin, len(backNames))
	section := func(label words.Message, choice *setting.Setting, names []words.Message, height float64, preview func(*ui.Canvas, image.Rectangle, int)) []ui.Row {
		return []ui.Row{view.ChoiceRow(label, choice, names), {Height: height, Paint: func(c *ui.Canvas, r image.Rectangle) {
			pitch := r.Dx() / len(choice.Words)
			for i := range choice.Words {
				cell := ui.Box(r.Min.X+i*pitch, r.Min.Y+c.Px(3), pitch, r.Dy()-c.Px(8)).Inset(c.Px(2))
				if i == choice.Value() {
					c.Round(cell, c.Radius(5), c.Theme.Accent)
				}
				preview(c, cell.Inset(c.Px(3)), i)
				c.Spot(cell, ui.Choice{Label: names[i], Intent: view.Set{choice: i}})
			}
		}}}
	}
	drawCard := func(c *ui.Canvas, r image.Rectangle, skin *Skin, slot table.Slot) {
		slot.Size = image.Pt(r.Dy()*4/7, r.Dy()*4/5)
		slot.At = ui.Centered(r, slot.Size.X, slot.Size.Y).Min
		skin.DrawCard(c, table.Shown{Slot: slot})
	}
	return &ui.Dialog{Title: words.Text("Table"), Width: 520, Focus: 1, Buttons: []ui.Choice{{Label: words.Text("Close"), Keys: []scene.Code{'q'}}}, Rows: func() []ui.Row {
		rows := section(words.Text("Table"), s.Table, tableNames, 84, func(c *ui.Canvas, r image.Rectangle, i int) {
			backdrop.Draw(c, r, s.cloth(i))
			if s.Back != nil {
				drawCard(c, r, &skins[0], table.Slot{Card: card.New(card.Ace, card.Spades)})
			}
		})
		if s.Back == nil {
			return rows
		}
		return append(rows, section(words.Text("Card back"), s.Back, backNames, 132, func(c *ui.Canvas, r image.Rectangle, i int) {
			skins[i].Back = bitmaps.BackDesign(i)
			backdrop.Draw(c, r, s.Cloth())
			drawCard(c, r, &skins[i], table.Slot{FaceDown: true})
		})...)
	}}
}
