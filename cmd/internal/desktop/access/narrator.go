package access

import (
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// Narrator words what has changed from one outline to the next. It knows only what
// they hold, so it cannot tell of anything hidden.
type Narrator struct {
	table ui.Node
	texts map[place][]string // that have been spoken, and are still there
	mark  string
}

// place is a dialog or a panel by its name, or all the notices.
type place struct {
	role ui.Role
	name string
}

// Cause is why an outline differs from the last.
type Cause struct {
	Played, Undone bool // a move, and so the piles that it has changed are told of
	Won            bool // and so they need not be
	Stroke         bool // a key or a click
	Thinking       bool // a panel that is filling in is left until it has
}

// Follow returns what there is to say of a new outline. The focus is left to the reader.
func (r *Narrator) Follow(root ui.Node, why Cause) (says []words.Message) {
	table := last(&root, ui.TableRole)
	if table != nil {
		says = r.followTable(table, why)
	}
	says = append(says, r.followTexts(root, why, len(says) == 0)...)
	if table != nil {
		says = append(says, r.followMark(table)...)
	}
	return says
}

func (r *Narrator) followTable(table *ui.Node, why Cause) (says []words.Message) {
	old := r.table
	r.table = *table
	moved := why.Played || why.Undone
	for i, pile := range table.Children {
		if moved && !why.Won && i < len(old.Children) {
			says = append(says, pileChange(old.Children[i], pile, why.Played)...)
		}
	}
	if moved && !table.Value.IsZero() {
		says = append(says, table.Value)
	}
	before, _ := having(&old, ui.Selected)
	switch held, _ := having(table, ui.Selected); {
	case len(held) == 0 && len(before) > 0 && !moved:
		says = append(says, words.Text("Put back."))
	case len(held) > 0 && (len(held) != len(before) || held[0].Name.Spoken() != before[0].Name.Spoken()):
		says = append(says, words.Plural("Picked up: %[2]v.", "Picked up: %[1]d cards, from %[2]v.").With(len(held), held[0].Name))
	}
	return says
}

// endOf returns a pile's last card, or else the pile, which then says what it holds.
func endOf(pile ui.Node) ui.Node {
	if n := len(pile.Children); n > 0 {
		return pile.Children[n-1]
	}
	return ui.Node{Role: ui.CardRole, Name: pile.Value}
}

// pileChange tells of a pile's new last card, unless the cursor is on it. Tiles shift too much for that.
func pileChange(old, pile ui.Node, played bool) []words.Message {
	end, turned := endOf(pile), old.Value.Spoken() != pile.Value.Spoken()
	switch {
	case pile.Role != ui.PileRole || end.Role != ui.CardRole:
	case turned && played && len(pile.Children) > 0 && len(old.Children) > 0:
		return []words.Message{words.Text("%v turns up %v.", pile.Name, end.Name)}
	case (end.State|pile.State)&ui.Focused != 0:
	case turned || len(old.Children) != len(pile.Children) || endOf(old).Name.Spoken() != end.Name.Spoken():
		return []words.Message{pileHas.With(pile.Name, end.Name)}
	}
	return nil
}

// followTexts returns what is newly written in notices, panels and dialogs. The reader itself reads a dialog that has just opened.
func (r *Narrator) followTexts(root ui.Node, why Cause, quiet bool) (says []words.Message) {
	before := r.texts
	r.texts = map[place][]string{}
	for n := range root.All() {
		where, texts := place{n.Role, n.Name.Spoken()}, []words.Message(nil)
		old, wasThere := before[where]
		switch n.Role {
		case ui.NoticeRole:
			where.name = ""
			old, texts = before[where], append(textsIn(*n), buttonsOf(*n)...)
			if why.Played || why.Stroke && quiet && !hasFocus(n) { // the same refusal, or the same praise, has come again
				old = nil
			}
		case ui.PanelRole:
			if why.Thinking && !why.Stroke && wasThere {
				r.texts[where] = old
				continue
			}
			texts = textsIn(*n)
		case ui.DialogRole:
			texts = textsIn(*n)
		default:
			continue
		}
		r.texts[where] = append(r.texts[where], "") // so that one with no text is known to be there
		for _, text := range texts {
			r.texts[where] = append(r.texts[where], text.Spoken())
			if !slices.Contains(old, text.Spoken()) && (wasThere || n.Role != ui.DialogRole) {
				says = append(says, text)
			}
		}
	}
	return says
}

func hasFocus(group *ui.Node) bool {
	focus, _ := having(group, ui.Focused)
	return focus != nil
}

func buttonsOf(notice ui.Node) []words.Message {
	var names []words.Message
	for n := range notice.All() {
		if n.Role == ui.ButtonRole && n.Intent != nil {
			names = append(names, words.WithKey(n.Name, ui.KeyName(n.Key)))
		}
	}
	if names == nil {
		return nil
	}
	return []words.Message{words.Text("Buttons:"), words.Series(names...)}
}

// followMark says where the card or tile is that the coach has pointed at, since two may have one name.
func (r *Narrator) followMark(table *ui.Node) (says []words.Message) {
	var name words.Message
	if marked, piles := having(table, ui.Marked); marked != nil {
		name = nameOf(*marked[0], *piles[0])
	}
	if !name.IsZero() && name.Spoken() != r.mark {
		says = []words.Message{words.Text("Marked: %v.", name)}
	}
	r.mark = name.Spoken()
	return says
}
