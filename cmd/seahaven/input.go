package main

import (
	"slices"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/x11/scene"
)

// input is the player's hand: the mouse on the table, and the keyboard's cursor.
type input struct {
	table  table.Table
	cursor cursor
	manner *manner // in which the table was last laid
}

// manner is how the table lies and behaves in a look.
type manner struct {
	grid       func(view.Surroundings) grid
	motion     func(view.Surroundings) table.Motion
	clicksMark bool // a click marks cards, and the next says where they go
}

var manners = view.ByLook[*manner]{
	Modern: &manner{grid: modernGrid, motion: cards.ModernMotion, clicksMark: true},
	Original: &manner{grid: originalGridFor, motion: func(s view.Surroundings) table.Motion {
		slide := s.Pace(200 * time.Millisecond)
		return table.Motion{Auto: slide, Stagger: slide, Steady: true}
	}},
}

func lay(p position, s view.Surroundings) table.Layout { return manners.In(s).grid(s).lay(p) }

func (in *input) Follow(change play.Change[position, card.Move], s snapshot) {
	steps := []position{s.Position}
	if change.Kind == play.Played {
		steps = change.Before.Steps(change.Move)
	}
	layouts := make([]table.Layout, len(steps))
	for i, p := range steps {
		layouts[i] = lay(p, s.Surroundings)
	}
	in.manner = manners.In(s.Surroundings)
	cards.Follow(&in.table, change.Kind, s.Surroundings, in.manner.motion(s.Surroundings), layouts...)
	in.cursor.reset(in.table.Layout())
}

func (in *input) Tick(s snapshot) view.Activity {
	l := lay(s.Position, s.Surroundings)
	if now := manners.In(s.Surroundings); in.manner != now { // cards in the air set out from another table
		in.manner = now
		in.table.Put(l)
	}
	in.table.Motion = in.manner.motion(s.Surroundings)
	in.table.Tick(l, s.Now)
	return view.Activity{RestsAt: in.table.RestsAt()}
}

func (in *input) Outline(s snapshot) ui.Node {
	var hand cards.Hand
	if in.cursor.visible(s) {
		hand.At = &in.cursor.at
	}
	if in.cursor.holding {
		hand.Held = &in.cursor.held
	}
	return cards.Outline(in.table.Layout(), s, hand, describe)
}

func (in *input) Handle(e scene.Event, s snapshot) (ui.Intent, bool) {
	switch e := e.(type) {
	case scene.Key:
		return in.press(e, s.Position)
	case scene.Press:
		spot, found := in.table.Layout().SpotAt(e.At)
		in.cursor.shown = false
		if !found || !in.manner.clicksMark {
			in.cursor.holding = false
		}
		if e.Button == scene.RightButton && (!found || spot.Index < 0) && !in.table.Dragging() {
			return view.ShowMenu, true
		}
	}
	g := in.table.Handle(e, s.Now, liftAnyButHome)
	switch {
	case in.table.Dragging():
		in.cursor.holding = false
	case g.Kind == table.Drop:
		return in.drop(g.Spot, g.To), true
	case g.Kind != table.NoGesture && in.manner.clicksMark:
		return in.click(g.Spot, s.Position), true
	case g.Kind == table.DoubleClick:
		return in.send(g.Spot, s.Position), true
	}
	return nil, true
}

// click marks cards, or moves those that are marked. A double click is two of these.
func (in *input) click(spot table.Spot, p position) ui.Intent {
	k := &in.cursor
	held, holding := k.held, k.holding
	k.holding = false
	switch {
	case holding && spot == held:
		return in.send(held, p)
	case holding && (spot.Index < 0 || spot.Pile >= firstHome || slices.Contains(in.takers(held, p), spot.Pile)):
		return in.drop(held, spot.Pile)
	}
	k.hold(spot)
	return nil
}

// takers returns the piles to which the cards at a spot may go, to some purpose.
func (in *input) takers(from table.Spot, p position) (piles []int) {
	l, end := in.table.Layout(), firstHome
	if from.Pile >= firstWork {
		end = firstWork
	}
	for to, pile := range l.Piles[:end] {
		wholePileToEmpty := from.Pile < firstWork && to < firstWork && from.Index == 0 && len(pile.Cards) == 0
		if !wholePileToEmpty && cards.Allows(p, l.MoveTo(from, pile.Place)) {
			piles = append(piles, to)
		}
	}
	return piles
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
		k.shown, k.holding = k.shown && k.holding, false
		return nil, true
	case code == scene.Left, code == scene.Right, code == scene.Up, code == scene.Down:
		if k.shown {
			k.step(in.table.Layout(), code)
		}
	case code >= '0' && code <= '9':
		k.at = in.table.Layout().End(int(code-'1'+seahaven.Piles) % seahaven.Piles)
	case code == 'w':
		k.nextWork(in.table.Layout())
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
	k.hold(k.at)
	return nil
}

func (in *input) drop(from table.Spot, pile int) ui.Intent {
	if pile >= firstHome {
		return view.Say{Text: words.Text("Cards go to the ace stacks by themselves, as soon as they can.")}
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
	if to := in.takers(from, p); len(to) > 0 && to[0] < firstWork {
		return in.drop(from, to[0])
	}
	if from.Pile >= firstWork {
		return cards.NoPileTakes(l.Slot(from).Card)
	}
	return cards.Move(l.MoveTo(from, card.Work))
}
