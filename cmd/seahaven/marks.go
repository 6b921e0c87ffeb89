package main

import (
	"image/color"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
)

// markStyle is how a look shows what the player has in hand and in mind.
type markStyle struct {
	next, cursor table.Mark
	held         color.NRGBA
	takers       bool // the places to which cards in hand may go are lit
}

// marks returns the table's highlights. Of two for one card, the more fleeting wins.
func (m markStyle) marks(in *input, s snapshot, settings settings, theme *ui.Theme) table.Marks {
	l, k, marks := in.table.Layout(), in.cursor, table.Marks{}
	if settings.next.On() {
		for i, pile := range l.Piles[:firstHome] {
			for j, slot := range pile.Cards {
				if slot.Card.Rank() == s.Position.Home(slot.Card.Suit())+1 {
					marks[table.Spot{Pile: i, Index: j}] = m.next
				}
			}
		}
	}
	cards.AddCoachMark(marks, l, s, theme)
	if m.takers {
		cards.AddDropMark(marks, &in.table, s.Position)
	}
	if k.holding && m.takers {
		for _, pile := range in.takers(k.held, s.Position) {
			marks[l.End(pile)] = table.Mark{Kind: table.Glow}
		}
	}
	if _, taken := marks[k.at]; k.visible(s) && !taken {
		marks[k.at] = m.cursor
	}
	if k.holding {
		marks.Run(l, k.held, m.held)
	}
	return marks
}
