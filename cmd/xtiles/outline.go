package main

import (
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
)

// Outline gives each column its tiles, from the bottom. Every tile of a group can zap it.
func (in *input) Outline(s snapshot) ui.Node {
	g, p, zaps := in.grid(s), s.Position, map[tiles.Cell][]ui.Choice{}
	for _, m := range view.Playable(s) {
		zap := []ui.Choice{{Label: describe(p, m), Intent: view.Move[tiles.Cell]{Move: m}}}
		for _, cell := range p.Group(m) {
			zaps[cell] = zap
		}
	}
	root := ui.Node{Role: ui.TableRole, Name: s.Name(), Bounds: g.board}
	for cell, kind := range tilesOf(p) {
		if cell.Row == 0 {
			root.Children = append(root.Children, ui.Node{Role: ui.PileRole, Name: words.Name("Column %d", cell.Column+1)})
		}
		column := &root.Children[cell.Column]
		column.Bounds = column.Bounds.Union(g.bounds(cell))
		column.Children = append(column.Children, ui.Node{Role: ui.CardRole, Name: words.Name("colour %d", int(kind)), Bounds: g.bounds(cell), Actions: zaps[cell],
			State: ui.Focused.If(in.showsCursor(s) && in.cursor == cell) | ui.Marked.If(s.Mark.Kind != view.NoMark && s.Mark.Move == cell)})
	}
	return root
}
