package main

import (
	"time"

	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

const slideTime = 150 * time.Millisecond

// input is the player's hand: the remote control's cursor, and the mouse on the table.
type input struct {
	cursor
	setup settings
	table table.Table
	row   topRow
	meant card.Move // the last move asked for, which the cursor follows if it is made
}

// topRow slides from where it was towards in or out.
type topRow struct {
	in        bool
	from, now float64
	slide     ui.Span
	pointed   bool // the pointer has brought the row in
}

func (in *input) geometry(s snapshot) geometry { return geometry{s.Size, s.Scale, s.Zoom, in.row.now} }

func (in *input) Follow(change play.Change[position, card.Move], s snapshot) {
	switch m := change.Move; {
	case change.Begins():
		in.cursor = cursor{}
		if !in.setup[hideTopRow].On() {
			in.row = topRow{in: true, now: 1}
		}
	case change.Kind == play.Played && m == in.meant && m.From != card.Pack && m.To != card.Out:
		in.cursor = cursor{pile: int(m.To), selected: in.selected}
	default:
		in.selected = 0
	}
	in.meant = card.Move{}
	cards.Follow(&in.table, change.Kind, s.Surroundings, cards.ModernMotion(s.Surroundings), lay(s.Position, in.geometry(s)))
}

func (in *input) Tick(s snapshot) view.Activity {
	l, g, row := in.table.Layout(), in.geometry(s), &in.row
	switch {
	case in.table.Dragging(): // the piles must not move under a drag
	case s.Dialog != nil:
		row.pointed = false
	case row.pointed:
		row.pointed = s.Pointer.In(ui.Box(0, 0, s.Size.X, max(packBox(l).Max.Y, tabBox(l, g).Max.Y)))
	default:
		row.pointed = s.Pointer.In(tabBox(l, g))
	}
	hinted := s.Mark.Kind != view.NoMark && s.Mark.Move.From == card.Pack
	if wanted := !in.setup[hideTopRow].On() || in.onPack || row.pointed || hinted; wanted != row.in {
		row.in, row.from, row.slide = wanted, row.now, ui.Span{Start: s.Now, Length: s.Pace(slideTime)}
	}
	goal := 0.0
	if row.in {
		goal = 1
	}
	row.now = goal + (row.from-goal)*(1-ui.Ease(row.slide.At(s.Now)))
	in.table.Tick(lay(s.Position, in.geometry(s)), s.Now)
	return view.Activity{RestsAt: ui.Later(in.table.RestsAt(), row.slide.End())}
}

func (in *input) Handle(e scene.Event, s snapshot) (intent ui.Intent, used bool) {
	if key, ok := e.(scene.Key); ok && key.Ctrl {
		return nil, false
	} else if ok {
		intent, used = in.press(key, s.Position)
	} else {
		intent, used = in.point(e, s), true
	}
	if move, ok := intent.(view.Move[card.Move]); ok {
		in.meant = move.Move
	}
	return intent, used
}

func (in *input) press(key scene.Key, p position) (intent ui.Intent, used bool) {
	switch key.Code {
	case scene.F2, scene.Green:
		in.selected, intent = 0, view.Undo
	case scene.F3, scene.Yellow:
		in.selected, intent = 0, view.Redo
	case scene.Left:
		intent = in.sideways(p, -1)
	case scene.Right:
		intent = in.sideways(p, 1)
	case scene.Up:
		intent = in.up(p, key.Repeat)
	case scene.Down:
		in.down()
	default:
		if !key.Repeat {
			return in.pressOnce(key.Code, p)
		}
		return nil, false
	}
	return intent, true
}

// pressOnce takes the keys that do nothing more for being held.
func (in *input) pressOnce(code scene.Code, p position) (intent ui.Intent, used bool) {
	switch {
	case code == scene.F1, code == scene.Red:
		return showSetup(in.setup), true
	case code == scene.F4, code == scene.Blue:
		return view.NewGame, true
	case code == scene.Escape && in.selected > 0:
		in.selected = 0
		return nil, true
	case code == scene.Menu, code == scene.Back, code == scene.BackSpace, code == scene.Escape:
		return view.Quit, true
	case code == scene.Enter, code == ' ':
		return in.ok(p), true
	}
	return nil, false
}

func (in *input) point(e scene.Event, s snapshot) ui.Intent {
	l := in.table.Layout()
	if press, ok := e.(scene.Press); ok {
		// The tab deals even before the row has slid in.
		if press.Button == scene.LeftButton && (press.At.In(packBox(l)) || in.row.now < 1 && press.At.In(tabBox(l, in.geometry(s)))) {
			return deal(s.Position)
		}
		in.selected = 0
	}
	// Any open card may be picked up, so that the rules can say why it may not move.
	g := in.table.Handle(e, s.Now, func(spot table.Spot) (table.Spot, bool) { return spot, spot.Pile < packOf(l) && !l.Slot(spot).FaceDown })
	// The second half of a double click would move the card that the first uncovered.
	if g.Kind == table.NoGesture || g.Kind == table.DoubleClick || g.Spot.Pile >= packOf(l) || g.Spot.Index < 0 {
		return nil
	}
	in.selected = 0
	switch err := s.Position.Movable(g.Spot.Pile, g.Spot.Index); {
	case err != nil:
		return view.Refuse(err)
	case g.Kind == table.Drop:
		return cards.Move(l.MoveTo(g.Spot, l.Piles[g.To].Place))
	}
	return clicked(s.Position, g.Spot)
}
