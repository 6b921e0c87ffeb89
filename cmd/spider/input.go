package main

import (
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// input is the player's hand: the remote control's cursor, and the mouse on the table.
type input struct {
	cursor
	namer   namer
	setup   settings
	table   table.Table
	keyed   bool      // the remote control has been used since the mouse was
	carried card.Move // the last move, if the cards that it moved are still selected
	meant   card.Move // the last move asked for, which the cursor follows if it is made
}

// manner is how the table lies and behaves in a look.
type manner struct {
	lay    func(*input, snapshot) table.Layout
	motion func(view.Surroundings) table.Motion // nil if nothing moves
	// hidesPack says that the pack is out of sight until it is called for, as by a click on the bare table.
	hidesPack bool
	// asRemote has Escape quit, and each hop of a selection count as a move.
	asRemote bool
}

var manners = view.ByLook[manner]{
	Modern: manner{motion: cards.ModernMotion, lay: func(in *input, s snapshot) table.Layout {
		return layModern(s.Position, tableArea(s.Surroundings), !in.setup[hideTopRow].On())
	}},
	Original: manner{hidesPack: true, asRemote: true, lay: func(in *input, s snapshot) table.Layout {
		hinted := s.Mark.Kind != view.NoMark && s.Mark.Move.From == card.Pack
		return layOriginal(s.Position, s.Size, !in.setup[hideTopRow].On() || in.onPack || hinted || s.Position.Won(), in.cursor)
	}},
}

// lay shows a card's back until it has been named.
func (in *input) lay(s snapshot) table.Layout {
	l := manners.In(s.Surroundings).lay(in, s)
	for i, pile := range s.Position.Piles() {
		if pile.Top() == card.Unknown {
			l.Piles[i].Cards[len(pile)-1].FaceDown = true
		}
	}
	return l
}

func motion(s snapshot) (m table.Motion) {
	if moves := manners.In(s.Surroundings).motion; moves != nil {
		m = moves(s.Surroundings)
	}
	return m
}

func (in *input) Follow(change play.Change[position, card.Move], s snapshot) {
	m, played := change.Move, change.Kind == play.Played
	in.carried = card.Move{}
	switch {
	case change.Begins():
		in.cursor = cursor{}
	case played && m == in.meant && m.From != card.Pack && m.To != card.Out:
		in.cursor = cursor{pile: int(m.To), selected: in.selected}
		in.carried = m
	default:
		in.selected, in.onPack = 0, in.onPack && in.keyed
	}
	in.meant, in.namer = card.Move{}, namer{}
	pace, steps := motion(s), []table.Layout{in.lay(s)}
	if played && pace.Flight > 0 && (m.From == card.Pack || m.To == card.Out) {
		pace.Flight, pace.Stagger, steps = 0, pace.Flight/6, oneByOne(in.table.Layout(), steps[0], m)
	}
	cards.Follow(&in.table, change.Kind, s.Surroundings, pace, steps...)
}

func (in *input) Tick(s snapshot) view.Activity {
	in.table.Motion = motion(s)
	if in.table.Motion == (table.Motion{}) && in.table.RestsAt().After(s.Now) {
		in.table.Put(in.lay(s)) // the other look has left cards in the air
	}
	l := in.lay(s)
	in.table.Tick(l, s.Now) // first, to learn which cards have landed
	held, dragging := in.table.Held()
	for pile := range packOf(l) {
		unshadeEnd(l.Piles[pile].Cards[:in.table.Resting(pile)])
		l.Piles[pile].Eager = dragging && cards.Allows(s.Position, l.MoveTo(held, card.Place(pile)))
	}
	in.table.Tick(l, s.Now)
	return view.Activity{RestsAt: in.table.RestsAt()}
}

func (in *input) Outline(s snapshot) ui.Node {
	l := in.table.Layout()
	hand := cards.Hand{At: new(in.cursor.spot(l))}
	if in.selected > 0 {
		hand.Held = new(in.selection(s.Position))
	}
	return cards.Outline(l, s, hand, describe)
}

func (in *input) Handle(e scene.Event, s snapshot) (intent ui.Intent, used bool) {
	key, isKey := e.(scene.Key)
	pile, waits := s.Position.Unnamed()
	if isKey && waits && !key.Ctrl && !key.Repeat {
		if intent, used = in.namer.press(key.Code, pile); used {
			return intent, true
		}
	}
	if isKey && key.Ctrl {
		return nil, false
	} else if isKey {
		intent, used = in.press(key, s)
	} else {
		intent, used = in.point(e, s), true
	}
	if move, ok := intent.(view.Move[card.Move]); ok {
		in.meant = move.Move
	}
	return intent, used
}

func (in *input) press(key scene.Key, s snapshot) (intent ui.Intent, used bool) {
	switch key.Code {
	case scene.F2, scene.Green:
		in.selected = 0
		return view.Undo, true
	case scene.F3, scene.Yellow:
		in.selected = 0
		return view.Redo, true
	case scene.Left:
		intent = in.carry(s, -1)
	case scene.Right:
		intent = in.carry(s, 1)
	case scene.Up:
		intent = in.up(s.Position, key.Repeat)
	case scene.Down:
		in.down()
	default:
		if !key.Repeat {
			return in.pressOnce(key.Code, s)
		}
		return nil, false
	}
	in.keyed = true
	return intent, true
}

// carry goes sideways. Cards that were never put down make one move, however many piles they pass.
func (in *input) carry(s snapshot, by int) ui.Intent {
	intent := in.sideways(s.Position, by)
	hop, moves := intent.(view.Move[card.Move])
	if moves && !manners.In(s.Surroundings).asRemote && hop.Move.Card == in.carried.Card && hop.Move.To != in.carried.From {
		hop.Move.From, hop.Amends = in.carried.From, true
		return hop
	}
	return intent
}

// pressOnce takes the keys that do nothing more for being held.
func (in *input) pressOnce(code scene.Code, s snapshot) (intent ui.Intent, used bool) {
	switch {
	case code == scene.F1, code == scene.Red:
		return showSetup(in.setup, s.Options.Look), true
	case code == scene.F4, code == scene.Blue:
		return view.NewGame, true
	case code == scene.Escape && in.selected > 0:
		in.selected = 0
		return nil, true
	case code == scene.Escape && (!s.Notice.IsZero() || !manners.In(s.Surroundings).asRemote):
		return nil, true
	case code >= '0' && code <= '9':
		in.keyed, in.carried = true, card.Move{}
		return in.byDigit(s.Position, int(code-'1'+10)%10), true
	case code == 'd':
		return dealButton.Intent, true
	case code == scene.Menu, code == scene.Back, code == scene.BackSpace, code == scene.Escape:
		return view.Quit, true
	case code == scene.Enter, code == ' ':
		in.keyed, in.carried = true, card.Move{}
		return in.ok(s.Position), true
	}
	return nil, false
}

func (in *input) point(e scene.Event, s snapshot) ui.Intent {
	l, hidesPack := in.table.Layout(), manners.In(s.Surroundings).hidesPack
	if press, ok := e.(scene.Press); ok {
		_, onCard := l.SpotAt(press.At)
		onCard = onCard && press.At.Y >= 0 // and not on a hidden row
		in.keyed, in.selected, in.carried = false, 0, card.Move{}
		switch left := press.Button == scene.LeftButton; {
		case in.table.Dragging():
		case left && press.At.In(packBox(l)) && (hidesPack || !s.Position.Won()):
			return deal(s.Position)
		case left && !onCard && hidesPack: // there is nothing else to point at while the top row is hidden
			in.onPack = !in.onPack
		case press.Button == scene.RightButton && !onCard:
			return view.ShowMenu
		}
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
