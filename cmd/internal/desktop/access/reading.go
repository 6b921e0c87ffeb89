package access

import (
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// The keys that read the window aloud.
var (
	PileKey  = ui.Ctrl('i')
	TableKey = ui.Ctrl('a')
	MovesKey = ui.Ctrl('m')

	keysHelp = words.Text("%v reads the table, %v a pile or column, and %v the moves. The question mark gives help.",
		ui.KeyName(TableKey), ui.KeyName(PileKey), ui.KeyName(MovesKey))
)

// nameOf returns what is said of a node when it gets the focus.
func nameOf(n, parent ui.Node) words.Message {
	switch n.Role {
	case ui.DialogRole:
		if n.Name.IsZero() {
			return words.Text("Menu")
		}
		fallthrough
	case ui.TableRole, ui.PileRole:
		return n.Name
	case ui.CardRole:
		return words.Series(n.Name, parent.Name)
	}
	return words.Series(n.Name, n.Value)
}

func isText(n ui.Node) bool {
	return n.Role == ui.LabelRole || n.Role == ui.HeadingRole || n.Role == ui.PictureRole
}

// textsIn returns what is written in a dialog, a notice or a panel, and never gets the focus.
func textsIn(group ui.Node) (texts []words.Message) {
	if group.Role == ui.NoticeRole || group.Role == ui.PanelRole {
		texts = append(texts, group.Name)
	}
	for n := range group.All() {
		if isText(*n) {
			texts = append(texts, nameOf(*n, group))
		}
	}
	return slices.DeleteFunc(append(texts, group.Value), words.Message.IsZero)
}

// last returns the topmost node that has a role, or nil.
func last(root *ui.Node, role ui.Role) (found *ui.Node) {
	for n := range root.All() {
		if n.Role == role {
			found = n
		}
	}
	return found
}

// having returns the nodes of a table that have a state, and the pile of each.
func having(table *ui.Node, state ui.State) (nodes, piles []*ui.Node) {
	for i := range table.Children {
		for n := range table.Children[i].All() {
			if n.State&state != 0 {
				nodes, piles = append(nodes, n), append(piles, &table.Children[i])
			}
		}
	}
	return nodes, piles
}

var pileHas = words.Text("%v: %v.").As("a pile, and what is in it")

func readPile(pile ui.Node) words.Message { return pileHas.With(pile.Name, pile.Summary) }

// parts returns each pile in short, or each text of a dialog that is open.
func parts(root ui.Node) (all []words.Message) {
	if dialog := last(&root, ui.DialogRole); dialog != nil {
		return append([]words.Message{nameOf(*dialog, root)}, textsIn(*dialog)...)
	}
	for n := range root.All() {
		if n.Role == ui.PileRole {
			all = append(all, readPile(*n))
		}
	}
	return all
}

// ReadAll reads the table and any notice, or the dialog that is open.
func ReadAll(root ui.Node) []words.Message {
	all := parts(root)
	for n := range root.All() {
		if n.Role == ui.TableRole || n.Role == ui.NoticeRole || n.Role == ui.PanelRole {
			all = append(all, textsIn(*n)...)
		}
	}
	return all
}

// ReadPart reads the pile that has the cursor. Where there is no cursor, each turn has the next pile, or the next text of a dialog.
func ReadPart(root ui.Node, turn int) words.Message {
	if table := last(&root, ui.TableRole); table != nil {
		if _, piles := having(table, ui.Focused); piles != nil && piles[0].Role == ui.PileRole {
			return readPile(*piles[0])
		}
	}
	if all := parts(root); all != nil {
		return all[turn%len(all)]
	}
	return words.Text("The table is empty.")
}

// Moves returns each move that the table offers, once. The minor ones come last.
func Moves(root ui.Node) (moves []ui.Choice) {
	table, seen := last(&root, ui.TableRole), map[ui.Intent]bool{}
	if table == nil {
		return nil
	}
	var minor []ui.Choice
	for n := range table.All() {
		for _, move := range n.Actions {
			switch {
			case seen[move.Intent]:
			case move.Intent == n.Minor:
				minor = append(minor, move)
			default:
				moves = append(moves, move)
			}
			seen[move.Intent] = true
		}
	}
	return append(moves, minor...)
}
