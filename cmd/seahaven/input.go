package main

import (
	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/x11/scene"
)

// input is the player's hand: the mouse on the table, and the keyboard's cursor.
type input struct {
	table  table.Table
	cursor cursor
}

func (in *input) Follow(change play.Change[position, card.Move], s snapshot) {
	steps := []position{s.Position}
	if change.Kind == play.Played {
		steps = change.Before.Steps(change.Move)
	}
	layouts := make([]table.Layout, len(steps))
	for i, p := range steps {
		layouts[i] = lay(p, s.Size, s.Zoom)
	}
	cards.Follow(&in.table, change.Kind, s.Surroundings, cards.ModernMotion(s.Surroundings), layouts...)
	in.cursor.reset(in.table.Layout())
}

func (in *input) Tick(s snapshot) view.Activity {
	in.table.Tick(lay(s.Position, s.Size, s.Zoom), s.Now)
	return view.Activity{RestsAt: in.table.RestsAt()}
}

func (in *input) Handle(e scene.Event, s snapshot) (ui.Intent, bool) {
	switch e := e.(type) {
	case scene.Key:
		return in.press(e, s.Position)
	case scene.Press:
		in.cursor.hide()
	}
	switch g := in.table.Handle(e, s.Now, liftAnyButHome); g.Kind {
	case table.Drop:
		return in.drop(g.Spot, g.To), true
	case table.DoubleClick:
		return in.send(g.Spot, s.Position), true
	}
	return nil, true
}

func liftAnyButHome(spot table.Spot) (table.Spot, bool) { return spot, spot.Pile < firstHome }

func (in *input) press(key scene.Key, p position) (intent ui.Intent, used bool) {
	k := &in.cursor
	switch code := key.Code; {
	case key.Ctrl:
		return nil, false
	case code == 'u', code == 'z':
		return view.Undo, true
	case code == 'r':
		return view.Redo, true
	case code == scene.Escape:
		k.shown, k.holding = k.holding, false
		return nil, true
	case code == scene.Left, code == scene.Right, code == scene.Up, code == scene.Down:
		if k.shown {
			k.step(in.table.Layout(), code)
		}
	case code == ' ', code == scene.Enter:
		if k.shown && !key.Repeat {
			intent = in.useCursor(code == scene.Enter, p)
		}
	default:
		return nil, false
	}
	k.shown = true
	return intent, true
}

func (in *input) useCursor(send bool, p position) ui.Intent {
	k := &in.cursor
	holding := k.holding
	k.holding = false
	switch {
	case holding && k.held.Pile != k.at.Pile:
		return in.drop(k.held, k.at.Pile)
	case holding:
		return in.send(k.held, p)
	case send:
		return in.send(k.at, p)
	}
	k.holding, k.held = k.at.Index >= 0, k.at
	return nil
}

func (in *input) drop(from table.Spot, pile int) ui.Intent {
	if pile >= firstHome {
		return view.Say{Text: "Cards go to the ace stacks by themselves, as soon as they can."}
	}
	l := in.table.Layout()
	return cards.Move(l.MoveTo(from, l.Piles[pile].Place))
}

// send plays cards to the pile that takes them, or failing that to the work stacks.
func (in *input) send(from table.Spot, p position) ui.Intent {
	if from.Index < 0 || from.Pile >= firstHome {
		return nil
	}
	l := in.table.Layout()
	onBase := from.Pile < firstWork && from.Index == 0 && l.Slot(from).Card.Rank() == card.King
	for to := range card.Place(seahaven.Piles) {
		if m := l.MoveTo(from, to); !onBase && cards.Allows(p, m) {
			return cards.Move(m)
		}
	}
	if from.Pile >= firstWork {
		return cards.NoPileTakes(l.Slot(from).Card)
	}
	return cards.Move(l.MoveTo(from, card.Work))
}
