package main

import (
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/x11/scene"
)

// input is the player's hand: the prompt, and the mouse on the table.
type input struct {
	prompt
	table   table.Table
	manner  *manner
	plan    plan
	scoreAt time.Time  // when the score screen opens
	waiting bool       // for that, under the original's notice
	result  *ui.Dialog // the last score screen
}

func (in *input) Follow(change play.Change[position, card.Move], s snapshot) {
	in.manner = manners.In(s.Surroundings)
	in.plan = in.manner.plan(s.Surroundings)
	cards.Follow(&in.table, change.Kind, s.Surroundings, in.manner.motion(s.Surroundings), in.plan.lay(s.Position))
	in.prompt, in.scoreAt, in.waiting = prompt{}, time.Time{}, false
	if change.Arrived && !s.PlayingOn {
		in.scoreAt = ui.Later(in.table.RestsAt(), s.Now).Add(shell.HalfBeat)
	}
}

func (in *input) Tick(s snapshot) view.Activity {
	scoring := s.Dialog != nil && s.Dialog == in.result
	due := !in.scoreAt.IsZero() && !s.Now.Before(in.scoreAt) && s.Dialog == nil && !s.Celebrating ||
		scoring && in.manner != manners.In(s.Surroundings) // each look has a score screen of its own
	in.manner = manners.In(s.Surroundings)
	in.plan, in.table.Motion = in.manner.plan(s.Surroundings), in.manner.motion(s.Surroundings)
	in.plan.gathered = s.Won && in.manner.hasPlaces && (due || scoring)
	in.table.Tick(in.plan.lay(s.Position), s.Now)
	activity := view.Activity{RestsAt: in.table.RestsAt()}
	if due {
		activity.Intent = in.endGame(s)
	}
	return activity
}

func (in *input) endGame(s snapshot) ui.Intent {
	in.prompt, in.scoreAt, in.waiting, in.result = prompt{}, time.Time{}, false, scoreScreen(s)
	return view.Show{Dialog: in.result}
}

// wake asks for the frame in which the score screen opens.
func (in *input) wake(c *ui.Canvas) {
	if in.scoreAt.After(c.Now) {
		c.WakeAt(in.scoreAt)
	}
}

// spreadPile returns the pile that is spread, for a look or to choose from.
func (in *input) spreadPile(at position) (int, bool) {
	if in.spreading == showing {
		return in.shown, true
	}
	return in.picked.Pile, in.spreading == notSpreading && in.step == choosing && len(at.Pile(in.picked.Pile)) > in.plan.fanned()
}

// locate leaves the coach's arrow out while a spread hides what it points at.
func (in *input) locate(m card.Move, s snapshot) (from, to image.Point) {
	if _, spread := in.spreadPile(s.Position); spread {
		return from, to
	}
	return cards.Locate(in.table.Layout(), m)
}

func (in *input) Outline(s snapshot) ui.Node {
	var hand cards.Hand
	if in.step != atFrom {
		hand.At = &in.picked
	}
	if in.step == atTo {
		hand.Held = &in.picked
	}
	root := cards.Outline(in.table.Layout(), s, hand, describe)
	if in.spreading != notSpreading { // it takes the next key, which a player must know of
		prompt, advice := in.words(s.Position)
		root.Children = append(root.Children, ui.Node{Role: ui.NoticeRole, Name: prompt, Value: advice})
	}
	return root
}

func (in *input) Handle(e scene.Event, s snapshot) (ui.Intent, bool) {
	switch e := e.(type) {
	case scene.Key:
		return in.press(e, s)
	case scene.Press:
		if in.waiting {
			return nil, true
		}
		if pile, spread := in.spreadPile(s.Position); spread {
			l, _ := in.plan.spread(s.Position.Pile(pile))
			in.clickSpread(l.SpotAt(e.At))
			return nil, true
		}
	}
	switch g := in.table.Handle(e, s.Now, in.lift); g.Kind {
	case table.Drop:
		in.prompt = prompt{}
		return cards.Move(in.table.Layout().MoveTo(g.Spot, card.Place(g.To))), true
	case table.Click, table.DoubleClick:
		if g.Spot.Index < 0 && !in.manner.hasPlaces { // its number takes the click
			break
		}
		return in.click(g.Spot, g.Kind == table.DoubleClick, s.Position), true
	}
	return nil, true
}

func (in *input) press(key scene.Key, s snapshot) (intent ui.Intent, used bool) {
	if in.spreading == showing {
		in.spreading = notSpreading
		return nil, !key.Ctrl
	}
	switch code := key.Code; {
	case key.Ctrl:
		return nil, false
	case in.waiting:
		if code == scene.Escape {
			in.scoreAt, in.waiting = time.Time{}, false
		}
	case code >= '1' && code < '1'+michaels.Piles:
		intent = in.choosePile(int(code-'1'), s.Position)
	case code == scene.Down, code == scene.Right:
		in.moveArrow(1, s.Position)
	case code == scene.Up, code == scene.Left:
		in.moveArrow(-1, s.Position)
	case code == scene.Enter && in.step == choosing:
		in.step = atTo
	case code == scene.Escape:
		in.prompt = prompt{}
	case code == 'o':
		intent = view.Undo
	case code == 'r':
		intent = view.Redo
	case key.Repeat:
	case code == 's' && in.spreading == notSpreading:
		in.spreading = asking
	case code == 's':
		in.spreading = notSpreading
	case code == 'h':
		intent = in.manner.help()
	case code == scene.F1 && s.Pace(in.manner.scoreWait) > 0:
		in.prompt, in.scoreAt, in.waiting = prompt{}, s.Now.Add(s.Pace(in.manner.scoreWait)), true
	case code == scene.F1:
		intent = in.endGame(s)
	case code == scene.F3:
		intent = view.Toggle(s.Options.Sound)
	default:
		return nil, false
	}
	return intent, true
}

func (in *input) moveArrow(by int, p position) {
	if in.step == choosing {
		in.picked.Index = min(max(in.picked.Index+by, 0), len(p.Pile(in.picked.Pile))-1)
	}
}

// choosePile answers the prompt with a pile, by its key or its number.
func (in *input) choosePile(pile int, p position) ui.Intent {
	switch {
	case in.step == atTo && in.spreading == notSpreading:
		// After a refusal the keyboard may try another pile, and the mouse another card.
		m := in.table.Layout().MoveTo(in.picked, card.Place(pile))
		for i := in.plan.fanned() - 1; in.anyPiled && !cards.Allows(p, m) && i < len(p.Pile(in.picked.Pile)); i++ {
			if other := in.table.Layout().MoveTo(table.Spot{Pile: in.picked.Pile, Index: i}, m.To); cards.Allows(p, other) {
				m = other
			}
		}
		if in.byMouse {
			in.prompt = prompt{}
		}
		return cards.Move(m)
	case len(p.Pile(pile)) == 0:
		return view.Say{Text: words.Text("Pile %d is empty.", pile+1)}
	case in.spreading != notSpreading:
		in.spreading, in.shown = showing, pile
	default:
		in.prompt = prompt{step: choosing, picked: table.Spot{Pile: pile}}
	}
	return nil
}

func (in *input) pick(spot table.Spot) { in.prompt = prompt{step: atTo, picked: spot, byMouse: true} }

func (in *input) clickSpread(spot table.Spot, onCard bool) {
	switch {
	case in.spreading == showing:
		in.spreading = notSpreading
	case onCard:
		in.pick(table.Spot{Pile: in.picked.Pile, Index: spot.Index})
	default:
		in.prompt = prompt{}
	}
}

func (in *input) click(spot table.Spot, double bool, p position) ui.Intent {
	switch again := in.step == atTo && in.picked == spot; {
	case in.spreading == asking, in.step == atTo && in.picked.Pile != spot.Pile, spot.Index < 0:
		in.byMouse = true
		return in.choosePile(spot.Pile, p)
	case spot.Index >= in.plan.fanned():
		return in.clickPiledEnd(spot.Pile, double, p)
	case again && double:
		return in.send(spot, p)
	case again:
		in.prompt = prompt{}
	default:
		in.pick(spot)
	}
	return nil
}

// clickPiledEnd picks the next playable card of those piled up. Where there are
// several, a quick second click is more likely to mean "next" than "play".
func (in *input) clickPiledEnd(pile int, double bool, p position) ui.Intent {
	var playable []table.Spot
	for i := in.plan.fanned() - 1; i < len(p.Pile(pile)); i++ {
		if _, ok := moveOf(p, p.Pile(pile)[i]); ok {
			playable = append(playable, table.Spot{Pile: pile, Index: i})
		}
	}
	i := -1
	if in.step == atTo {
		i = slices.Index(playable, in.picked)
	}
	switch {
	case len(playable) == 0:
		return view.Say{Text: words.Text("None of the cards piled there can be played.")}
	case double && i >= 0 && len(playable) == 1:
		return in.send(in.picked, p)
	}
	in.pick(playable[(i+1)%len(playable)])
	in.anyPiled = true
	return nil
}

// moveOf returns the one useful move that a card may have.
func moveOf(p position, c card.Card) (card.Move, bool) {
	for _, m := range p.Moves() {
		if m.Card == c {
			return m, true
		}
	}
	return card.Move{}, false
}

func (in *input) send(spot table.Spot, p position) ui.Intent {
	c := p.Pile(spot.Pile)[spot.Index]
	in.prompt = prompt{}
	if m, ok := moveOf(p, c); ok {
		return cards.Move(m)
	}
	return cards.NoPileTakes(c)
}

// lift makes a drag from a piled-up end take the card that shows there.
func (in *input) lift(spot table.Spot) (table.Spot, bool) {
	if fanned := in.plan.fanned(); spot.Index >= fanned && in.step == atTo && in.picked.Pile == spot.Pile && in.picked.Index >= fanned-1 {
		spot = in.picked
	}
	return spot, in.spreading == notSpreading
}
