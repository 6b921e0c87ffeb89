package main

import (
	"fmt"
	"image"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/x11/scene"
)

type view struct {
	*app.Cards[position]
	cursor cursor
}

func newView(s *session, fourColor *app.Setting) *view {
	v := &view{}
	v.Cards = app.NewCards(s, fourColor,
		func(p position) table.Layout { return lay(p, s.Size(), s.Zoom()) },
		func(spot table.Spot) (table.Spot, bool) { return spot, spot.Pile < firstHome })
	return v
}

func (v *view) Shape(scale float64, _ image.Point) (app.Shape, error) {
	return app.FixedShape(design, scale), nil
}

func (v *view) Changed(change app.Change[position, card.Move]) {
	var steps []position
	if change.Kind == app.Played {
		steps = change.Before.Steps(change.Move)
	}
	v.Animate(change, steps...)
	v.cursor.reset(v.Table.Layout())
}

func (v *view) Handle(e scene.Event) bool {
	switch e := e.(type) {
	case scene.Key:
		return !e.Ctrl && v.press(e)
	case scene.Press:
		v.cursor.hide()
	}
	switch g := v.Table.Handle(e, v.Now()); g.Kind {
	case table.Drop:
		v.drop(g.Spot, g.To)
	case table.DoubleClick:
		v.send(g.Spot)
	}
	return true
}

func (v *view) press(key scene.Key) bool {
	switch key.Code {
	case 'u', 'z':
		v.Undo()
	case 'r':
		v.Redo()
	default:
		return v.steer(key)
	}
	return true
}

func (v *view) drop(from table.Spot, pile int) {
	l := v.Table.Layout()
	to := l.Piles[pile]
	switch {
	case pile >= firstHome:
		v.Say("Cards go to the ace stacks by themselves, as soon as they can.")
	case pile >= firstWork && len(to.Cards) > 0 && from.Pile < firstWork:
		v.Play(l.MoveTo(from, card.Work))
	default:
		v.Play(l.MoveTo(from, to.Place))
	}
}

// send plays cards to the pile that takes them, or failing that to the work stacks.
func (v *view) send(from table.Spot) {
	if from.Index < 0 || from.Pile >= firstHome {
		return
	}
	l := v.Table.Layout()
	onBase := from.Pile < firstWork && from.Index == 0 && l.Slot(from).Card.Rank() == card.King
	for to := range card.Place(seahaven.Piles) {
		if m := l.MoveTo(from, to); !onBase && v.Allows(m) {
			v.Play(m)
			return
		}
	}
	if from.Pile >= firstWork {
		v.NoPileTakes(from)
		return
	}
	v.Play(l.MoveTo(from, card.Work))
}

func (v *view) Draw(c *ui.Canvas) app.Stage {
	foot := ui.Box(0, c.Size.Y-c.Px(footHeight), c.Size.X, c.Px(footHeight))
	c.Fill(c.Bounds(), felt)
	v.drawFoot(c, foot)
	l := lay(v.Position(), c.Size, c.Zoom)
	avoid := v.DrawCards(c, l, v.cursor.marks(l))
	v.cursor.draw(c, l)
	return app.Stage{Avoid: avoid, Notices: ui.Box(0, 0, c.Size.X, foot.Min.Y)}
}

func (v *view) drawFoot(c *ui.Canvas, foot image.Rectangle) {
	c.Fill(foot, ui.RGB(0x176317))
	margin, text := c.Px(10), ui.Style{Size: 12, Color: ui.White}
	upper := ui.Box(margin, foot.Min.Y+c.Px(4), foot.Dx()-2*margin, c.Px(22))

	row := ui.Box(margin, foot.Min.Y+c.Px(30), foot.Dx()-2*margin, c.Px(27))
	menu := ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy())
	v.DrawMenuButton(c, menu)
	row.Max.X = menu.Min.X - c.Px(6)
	half := row.Dx()/2 - c.Px(3)
	left := c.Buttons(ui.Box(row.Min.X, row.Min.Y, half, row.Dy()), ui.Left,
		ui.Choice{Label: "Undo (U)", Do: ui.If(v.CanUndo(), v.Undo)}, ui.Choice{Label: "Redo (R)", Do: ui.If(v.CanRedo(), v.Redo)},
		ui.Choice{Label: "Autoplay", Do: v.Autoplay})
	right := c.Buttons(ui.Box(row.Max.X-half, row.Min.Y, half, row.Dy()), ui.Right,
		ui.Choice{Label: "Restart", Do: v.Restart}, ui.Choice{Label: "New Game", Do: v.NewGame}, ui.Choice{Label: "Quit", Do: v.Quit})

	deal, moves := v.Status()
	status, record := deal+" · "+moves, v.record()
	if between := ui.Box(left.Max.X+c.Px(4), row.Min.Y, right.Min.X-left.Max.X-c.Px(8), row.Dy()); c.Width(status, text) <= between.Dx()*9/8 {
		c.Text(between, status, ui.Style{Size: 12, Color: ui.White, Align: ui.Center})
	} else {
		record = status + " · " + record
	}
	c.Text(v.DrawLight(c, upper), record, text)
}

func (v *view) record() string {
	s := v.Stats()
	text := fmt.Sprintf("Wins %d · Losses %d · ", s.Wins, s.Losses)
	if s.Assisted > 0 {
		text += fmt.Sprintf("Assisted %d · ", s.Assisted)
	}
	return text + fmt.Sprintf("Games %d · Streak %s · Longest %d won, %d lost", s.Games(), app.Streak(s), s.LongestWinning, s.LongestLosing)
}
