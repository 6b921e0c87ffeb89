// Package cards is what the windows of the three card games share: it joins a
// table to snapshots and intents.
package cards

import (
	"fmt"
	"image"
	"slices"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/game/card"
)

const (
	// flightTime is how long a card flies at the default speed.
	flightTime = 200 * time.Millisecond
	// Budget is the solver's usual time for a deal.
	Budget = 10 * time.Second
)

// Settings are those that every card game has.
type Settings struct{ FourColor *setting.Setting }

// NewSettings returns the settings at their defaults.
func NewSettings() Settings {
	return Settings{setting.Switch("fourcolor", "a deck with a colour for each suit", false)}
}

// All lists the settings.
func (s Settings) All() []*setting.Setting { return []*setting.Setting{s.FourColor} }

// Menu returns the settings' entries for the menu.
func (s Settings) Menu() []ui.Row {
	return []ui.Row{{Text: "Four-colour deck", Checked: s.FourColor.On(), Intent: view.Toggle(s.FourColor)}}
}

// Style returns the deck's colours.
func (s Settings) Style() bitmaps.DeckStyle {
	if s.FourColor.On() {
		return bitmaps.FourColor
	}
	return bitmaps.TwoColor
}

// Follow has a table show a change. The last of the layouts is the position's,
// and any before it are steps that the rules took on the way.
func Follow(t *table.Table, kind play.ChangeKind, s view.Surroundings, layouts ...table.Layout) {
	t.Pace = s.Pace(flightTime)
	switch l := layouts[len(layouts)-1]; kind {
	case play.Dealt:
		t.Deal(l, image.Pt((s.Size.X-l.CardSize.X)/2, s.Size.Y), s.Now)
	case play.Opened, play.Previewed:
		t.Put(l)
	default:
		t.Fly(s.Now, layouts...)
	}
}

// Move returns the intent to make a move.
func Move(m card.Move) ui.Intent { return view.Move[card.Move]{Move: m} }

// Allows reports whether a move is legal.
func Allows[P game.Position[P, card.Move]](p P, m card.Move) bool {
	_, err := p.Apply(m)
	return err == nil
}

// Name returns a card as it looks on the table.
func Name(c card.Card) string { return words.Card(c.String()) }

// NoPileTakes says that a card which was to find its own place has none.
func NoPileTakes(c card.Card) ui.Intent {
	return view.Say{Text: fmt.Sprintf("No pile takes %s.", Name(c))}
}

// Describe puts a move into a player's words.
func Describe(m card.Move) string {
	switch {
	case m.From == card.Pack:
		return "a deal from the pack"
	case m.To == card.Out:
		return fmt.Sprintf("the complete suit from pile %v off the table", m.From)
	case m.From >= card.Work1 && m.To >= card.Work1:
		return fmt.Sprintf("%s to another work stack", Name(m.Card))
	case m.From >= card.Work1:
		return fmt.Sprintf("%s from the work stacks to pile %v", Name(m.Card), m.To)
	case m.To >= card.Work1:
		return fmt.Sprintf("%s from pile %v to the work stacks", Name(m.Card), m.From)
	}
	return fmt.Sprintf("%s from pile %v to pile %v", Name(m.Card), m.From, m.To)
}

// AddCoachMark adds the move that the coach points out to a table's marks.
func AddCoachMark(marks table.Marks, l table.Layout, mark view.Mark[card.Move], theme *ui.Theme) {
	if mark.Kind == view.NoMark {
		return
	}
	if from, ok := l.Source(mark.Move); ok {
		marks.Run(l, from, mark.Kind.Color(theme))
	}
	if to, ok := l.Target(mark.Move); ok {
		marks[to] = table.Mark{Color: mark.Kind.Color(theme), Hollow: true}
	}
}

// Avoid returns what notices should not hide: the piles, their ends more, and marked cards most.
func Avoid(l table.Layout, marks table.Marks) (avoid []image.Rectangle) {
	for i, pile := range l.Piles {
		if len(pile.Cards) > 0 {
			avoid = append(avoid, l.Bounds(table.Spot{Pile: i, Index: -1}).Union(l.Bounds(l.End(i))), l.Bounds(l.End(i)))
		}
	}
	for spot := range marks {
		avoid = append(avoid, slices.Repeat([]image.Rectangle{l.Bounds(spot)}, shell.MarkWeight)...)
	}
	return avoid
}
