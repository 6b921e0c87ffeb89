package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
)

// hueNames are those of the twelve hues, in the order of their tables.
var hueNames = [tiles.MaxColors]words.Message{
	words.Name("red"), words.Name("green"), words.Name("blue"), words.Name("yellow"), words.Name("grey"), words.Name("purple"),
	words.Name("orange"), words.Name("pink"), words.Name("turquoise"), words.Name("sky blue"), words.Name("brown"), words.Name("mint"),
}

// Outline gives each column its tiles, from the bottom, by the colours that the look gives them. Every tile of a group can zap it.
func (in *input) Outline(s snapshot) ui.Node {
	g, p, hues := in.grid(s), s.Position, in.coloring(s).hue
	zaps, sizes := map[tiles.Cell][]ui.Choice{}, map[tiles.Cell]int{}
	for _, m := range p.Moves() {
		group, zap := p.Group(m), []ui.Choice{{Label: words.Series(describe(p, m), words.Name("row %d", m.Row+1)), Intent: view.Move[tiles.Cell]{Move: m}}}
		for _, cell := range group {
			if sizes[cell] = len(group); !s.PlayingOn {
				zaps[cell] = zap
			}
		}
	}
	root, left := ui.Node{Role: ui.TableRole, Name: s.Name(), Bounds: g.board}, 0
	for cell, kind := range tilesOf(p) {
		if left++; cell.Row == 0 {
			root.Children = append(root.Children, ui.Node{Role: ui.PileRole, Name: words.Name("Column %d", cell.Column+1)})
		}
		group := words.Name("alone")
		if sizes[cell] > 0 {
			group = words.Name("group of %d", sizes[cell])
		}
		column := &root.Children[cell.Column]
		column.Bounds = column.Bounds.Union(g.bounds(cell))
		column.Children = append(column.Children, ui.Node{Role: ui.TileRole, Name: hueNames[hues[kind]], Value: words.Series(group, cellName(cell)),
			Bounds: g.bounds(cell), Actions: zaps[cell],
			State: ui.Focused.If(in.showsCursor(s) && in.cursor == cell) | ui.Marked.If(s.Mark.Kind != view.NoMark && s.Mark.Move == cell)})
	}
	for i := range root.Children {
		root.Children[i].Summary = runsOf(p, i, root.Children[i].Children)
	}
	root.Value = words.Plural("The score is %[2]d, and %[1]d tile is left.", "The score is %[2]d, and %[1]d tiles are left.").With(left, p.Score())
	if in.showsCursor(s) && p.At(in.cursor) == 0 {
		column := &root
		if in.cursor.Column < len(root.Children) {
			column = &root.Children[in.cursor.Column]
		}
		column.Children = append(column.Children, ui.Node{Role: ui.TileRole, Name: words.Name("no tile"), Value: cellName(in.cursor), Bounds: g.bounds(in.cursor), State: ui.Focused})
	}
	if in.askedToQuit {
		root.Children = append(root.Children, ui.Node{Role: ui.NoticeRole, Name: words.Text("Press y or q to quit.")})
	}
	return root
}

func cellName(c tiles.Cell) words.Message {
	return words.Name("column %d, row %d", c.Column+1, c.Row+1)
}

// runsOf names a column's tiles from the bottom, with those of one colour in a row as one name.
func runsOf(p position, column int, nodes []ui.Node) words.Message {
	var runs []words.Message
	for row, n := 0, 1; row < len(nodes); row, n = row+n, 1 {
		for p.At(tiles.Cell{Column: column, Row: row + n}) == p.At(tiles.Cell{Column: column, Row: row}) {
			n++
		}
		if runs = append(runs, nodes[row].Name); n > 1 {
			runs[len(runs)-1] = words.Name("%d times %v", n, nodes[row].Name).As("tiles of one colour")
		}
	}
	return words.Series(runs...)
}
