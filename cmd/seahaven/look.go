package main

import (
	"fmt"
	"image"
	"image/color"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/modern"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/sound"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
)

var theme = struct {
	felt, foot, cursor color.NRGBA
}{
	felt: ui.RGB(0x228b22), foot: ui.RGB(0x176317), cursor: ui.RGB(0xffe14a),
}

type look struct {
	hand     *input
	settings modern.Settings
	skin     modern.Skin
	backdrop modern.Backdrop
}

func (*look) Voice() sound.Voice { return sound.Snap }

func (*look) Theme() *ui.Theme { return ui.Modern }

func (*look) Shape(s snapshot, _ image.Point) shell.Shape {
	return shell.Shape{Design: design, Size: ui.ScaledSize(design, s.Scale)}
}

func (k *look) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	k.skin.Dress = k.settings.Dress()
	foot := ui.Box(0, c.Size.Y-c.Px(footHeight), c.Size.X, c.Px(footHeight))
	k.backdrop.Draw(c, c.Bounds(), k.skin.Cloth)
	menu := drawFoot(c, foot, s)
	l, cursor, marks := k.hand.table.Layout(), k.hand.cursor, table.Marks{}
	if cursor.shown {
		marks[cursor.at] = table.Mark{Kind: table.Ring, Color: c.Theme.Accent}
	}
	if cursor.holding {
		marks.Run(l, cursor.held, c.Theme.Accent)
	}
	cards.AddCoachMark(marks, l, s.Mark, c.Theme)
	cards.AddDropMark(marks, &k.hand.table, s.Position)
	table.Draw(c, &k.hand.table, &k.skin, marks)
	if cursor.shown {
		r, size := l.Bounds(cursor.at), l.CardSize.X*5/12
		size = min(size, r.Min.X+size/8)
		c.Sign(bitmaps.Pointer, ui.Box(r.Min.X-size*7/8, r.Min.Y, size, size), size, theme.cursor)
	}
	return shell.Stage{Avoid: cards.Avoid(l, marks), Notices: ui.Box(0, 0, c.Size.X, foot.Min.Y), MenuButton: menu}
}

func drawFoot(c *ui.Canvas, foot image.Rectangle, s snapshot) (menu image.Rectangle) {
	c.Fill(foot, theme.foot)
	margin, text := c.Px(10), ui.Style{Size: 12, Color: ui.White}
	upper := ui.Box(margin, foot.Min.Y+c.Px(4), foot.Dx()-2*margin, c.Px(22))

	row := ui.Box(margin, foot.Min.Y+c.Px(30), foot.Dx()-2*margin, c.Px(27))
	menu = view.DrawMenuButton(c, ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()))
	row.Max.X = menu.Min.X - c.Px(6)
	half := row.Dx()/2 - c.Px(3)
	left := c.Buttons(ui.Box(row.Min.X, row.Min.Y, half, row.Dy()), ui.Left,
		ui.Choice{Label: "Undo (U)", Intent: ui.If(s.Moves > 0, view.Undo)}, ui.Choice{Label: "Redo (R)", Intent: ui.If(s.CanRedo, view.Redo)},
		ui.Choice{Label: "Autoplay", Intent: view.GiveUp{FromStart: true}})
	right := c.Buttons(ui.Box(row.Max.X-half, row.Min.Y, half, row.Dy()), ui.Right,
		ui.Choice{Label: "Restart", Intent: view.Restart}, ui.Choice{Label: "New Game", Intent: view.NewGame}, ui.Choice{Label: "Quit", Intent: view.Quit})

	status, record := s.Status(), record(s.Stats)
	if between := ui.Box(left.Max.X+c.Px(4), row.Min.Y, right.Min.X-left.Max.X-c.Px(8), row.Dy()); c.Font(text).Width(status) <= between.Dx()*9/8 {
		c.Text(between, status, ui.Style{Size: 12, Color: ui.White, Align: ui.Center})
	} else {
		record = status + " · " + record
	}
	c.Text(s.DrawLamps(c, upper), record, text)
	return menu
}

func record(s store.Stats) string {
	text := fmt.Sprintf("Wins %d · Losses %d · ", s.Wins, s.Losses)
	if s.Assisted > 0 {
		text += fmt.Sprintf("Assisted %d · ", s.Assisted)
	}
	return text + fmt.Sprintf("Games %d · Streak %s · Longest %d won, %d lost", s.Games(), words.Streak(s.Streak), s.LongestWinning, s.LongestLosing)
}
