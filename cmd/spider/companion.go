package main

import (
	"image"
	"image/color"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// A companion follows a game in another program, or with real cards. Whenever an unknown
// card comes into sight, it asks which that is.

// showCompanionForm starts a companion from an empty table. It is saved with the games of a variant.
func showCompanionForm(setup *setting.Setting, variant string) ui.Intent {
	suits, longerFirst := setup.Value(), true
	rows := func() []ui.Row {
		longer := words.Text("1, 4, 7 and 10")
		if longerFirst {
			longer = words.Text("1, 2, 3 and 4")
		}
		return []ui.Row{
			{Text: words.Text("Play in another program or with real cards, and make each move here too. You name the cards as they come into sight, and the coach advises you. It is never counted.")},
			{Text: labels[suitCount], Value: choices[suitCount][suits], Step: func(by int) ui.Intent {
				suits = (suits + by + len(suitCounts)) % len(suitCounts)
				return nil
			}},
			{Text: words.Text("Piles of six cards"), Value: longer, Step: func(int) ui.Intent {
				longerFirst = !longerFirst
				return nil
			}},
		}
	}
	submit := func() (ui.Intent, words.Message) {
		blank := values{variation: normal, suitCount: suits}.variant().Blank(longerFirst)
		return view.Leave{Way: play.Elsewhere, Origin: play.Origin{Variant: variant, Layout: blank.String()}}, words.Message{}
	}
	return view.Show{Dialog: &ui.Dialog{Title: words.Text("Follow a game elsewhere"), Width: 400, Rows: rows, Submit: submit, Focus: 1,
		Buttons: []ui.Choice{{Label: words.Text("Start")}, {Label: words.Text("Cancel")}}}}
}

// namer takes a card as two keys: its rank, and then its suit.
type namer struct{ rank card.Rank }

// press reports whether a key is one of those for naming the card at the end of a pile.
func (n *namer) press(code scene.Code, pile int) (intent ui.Intent, used bool) {
	letter := string(rune(code))
	if code == '0' { // by itself, or after a 1
		letter = "T"
	}
	if rank, err := card.ParseRank(letter); err == nil {
		n.rank = rank
		return nil, true
	}
	rank := n.rank
	n.rank = 0
	switch suit, err := card.ParseSuit(letter); {
	case err == nil && rank > 0:
		return cards.Move(card.Move{Card: card.New(rank, suit), From: card.Unseen, To: card.Place(pile)}), true
	case code == scene.BackSpace && rank == 0:
		return view.Undo, true
	}
	return nil, code > ' ' && code != '?' || code == scene.BackSpace || code == scene.Escape
}

// draw asks for the card that is yet to be named, if there is one, at the bottom of an area. It has a
// button for each card that this could be, and returns what notices should then leave in sight.
func (n namer) draw(c *ui.Canvas, area image.Rectangle, s snapshot) []ui.Obstacle {
	pile, waits := s.Position.Unnamed()
	if !waits || s.Reviewing {
		return nil
	}
	possible := s.Position.Moves()
	suits := slices.DeleteFunc([]card.Suit{card.Spades, card.Hearts, card.Diamonds, card.Clubs}, func(suit card.Suit) bool {
		return !slices.ContainsFunc(possible, func(m card.Move) bool { return m.Card.Suit() == suit })
	})
	inks := [4]color.NRGBA{card.Hearts: c.Theme.Bad, card.Diamonds: c.Theme.Bad}
	pad, style := c.Px(7), ui.Style{Size: 13, Color: c.Theme.Panel.Ink, Align: ui.Center}
	cell, line := image.Pt(min(c.Px(44), (area.Dx()-4*pad)/suitLength), min(c.Px(27), area.Dy()/12)), c.Font(style).LineHeight()+pad/2
	panel := ui.Centered(area, suitLength*cell.X+2*pad, len(suits)*cell.Y+line+2*pad)
	panel = panel.Add(image.Pt(0, area.Max.Y-pad-panel.Max.Y))
	question := words.Text("Which card is on pile %d?", pile+1)
	how := words.Text("Type its rank, then its suit: 7 H, or T S for a ten.")
	if n.rank > 0 {
		how = words.Text("The rank is %v. Now type S, H, D or C.", words.Rank(n.rank))
	}
	c.Group(ui.Node{Role: ui.PanelRole, Name: question, Value: how, Bounds: panel}, func() {
		c.OnTop(func() {
			c.Plate(panel, c.Radius(7), c.Theme.Panel)
			inner := panel.Inset(pad)
			c.Text(ui.Box(inner.Min.X, inner.Min.Y, inner.Dx(), line-pad/2), ui.Fitting(c.Font(style), inner.Dx(), words.Paragraph(question, how), question), style)
			for row, suit := range suits {
				for rank := card.Ace; rank <= card.King; rank++ {
					m := card.Move{Card: card.New(rank, suit), From: card.Unseen, To: card.Place(pile)}
					box := ui.Box(inner.Min.X+int(rank-card.Ace)*cell.X, inner.Min.Y+line+row*cell.Y, cell.X, cell.Y).Inset(c.Px(1))
					if rank == n.rank {
						c.Round(box.Inset(-c.Px(1)), c.Radius(5), c.Theme.Accent)
					}
					c.Button(box, ui.Choice{Label: words.Card(m.Card), Ink: inks[suit], Intent: ui.If(slices.Contains(possible, m), cards.Move(m))})
				}
			}
		})
	})
	return []ui.Obstacle{ui.Unhidable.Over(panel)}
}

// markUnnamed lights the card that is asked for.
func markUnnamed(marks table.Marks, l table.Layout, p position, theme *ui.Theme) {
	if pile, waits := p.Unnamed(); waits {
		marks[l.End(pile)] = table.Mark{Kind: table.Tint, Color: theme.Hint}
	}
}
