package main

import (
	"fmt"
	"image"
	"slices"

	"xparlor/cmd/internal/table"
	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/x11/scene"
)

// prompt is how far the player is with the next move.
type prompt struct {
	step      step
	picked    table.Spot // the arrow's card
	byMouse   bool
	spreading spreading
	shown     int // the pile that is spread for a look
}

type step uint8

const (
	atFrom   step = iota
	choosing      // a pile is picked, and the arrow moves in it
	atTo
)

type spreading uint8

const (
	notSpreading spreading = iota
	asking
	showing
)

func (v *view) length(pile int) int { return len(v.Position().Pile(pile)) }

// spreadPile returns the pile that is spread, for a look or to choose from.
func (v *view) spreadPile() (int, bool) {
	if v.spreading == showing {
		return v.shown, true
	}
	return v.picked.Pile, v.spreading == notSpreading && v.step == choosing && v.length(v.picked.Pile) > fanned
}

func (v *view) toggleSpread() {
	if v.spreading == notSpreading {
		v.spreading = asking
	} else {
		v.spreading = notSpreading
	}
}

func (v *view) Handle(e scene.Event) bool {
	if key, ok := e.(scene.Key); ok {
		return v.press(key)
	}
	if _, spread := v.spreadPile(); spread {
		if press, ok := e.(scene.Press); ok {
			v.clickSpread(press.At)
			return true
		}
	}
	switch g := v.Table.Handle(e, v.Now()); g.Kind {
	case table.Drop:
		v.prompt = prompt{}
		v.Play(v.Table.Layout().MoveTo(g.Spot, card.Place(g.To)))
	case table.Click, table.DoubleClick:
		v.click(g.Spot, g.Kind == table.DoubleClick)
	}
	return true
}

func (v *view) press(key scene.Key) bool {
	if v.spreading == showing {
		v.spreading = notSpreading
		return !key.Ctrl
	}
	switch code := key.Code; {
	case key.Ctrl:
		return false
	case code >= '1' && code < '1'+michaels.Piles:
		v.byMouse = false
		v.choosePile(int(code - '1'))
	case code == scene.Down, code == scene.Right:
		v.moveArrow(1)
	case code == scene.Up, code == scene.Left:
		v.moveArrow(-1)
	case code == scene.Enter && v.step == choosing:
		v.step = atTo
	case code == scene.Escape:
		v.prompt = prompt{}
	case code == 'o':
		v.Undo()
	case code == 'r':
		v.Redo()
	case key.Repeat:
	case code == 's':
		v.toggleSpread()
	case code == 'h':
		v.ShowHelp()
	case code == scene.F1:
		v.showScore()
	case code == scene.F3:
		v.toggleSound()
	default:
		return false
	}
	return true
}

func (v *view) moveArrow(by int) {
	if v.step == choosing {
		v.picked.Index = min(max(v.picked.Index+by, 0), v.length(v.picked.Pile)-1)
	}
}

// choosePile answers the prompt with a pile, by its key or its number.
func (v *view) choosePile(pile int) {
	switch {
	case v.step == atTo && v.spreading == notSpreading:
		// After a refusal the keyboard may try another pile, and the mouse another card.
		if !v.Play(v.Table.Layout().MoveTo(v.picked, card.Place(pile))) && v.byMouse {
			v.prompt = prompt{}
		}
	case v.length(pile) == 0:
		v.Say(fmt.Sprintf("Pile %d is empty.", pile+1))
	case v.spreading != notSpreading:
		v.spreading, v.shown = showing, pile
	default:
		v.prompt = prompt{step: choosing, picked: table.Spot{Pile: pile}}
	}
}

func (v *view) pick(spot table.Spot) { v.prompt = prompt{step: atTo, picked: spot, byMouse: true} }

func (v *view) clickSpread(at image.Point) {
	switch spot, found := v.spread.SpotAt(at); {
	case v.spreading == showing:
		v.spreading = notSpreading
	case found:
		v.pick(table.Spot{Pile: v.picked.Pile, Index: spot.Index})
	default:
		v.prompt = prompt{}
	}
}

func (v *view) click(spot table.Spot, double bool) {
	switch again := v.step == atTo && v.picked == spot; {
	case v.spreading == asking, v.step == atTo && v.picked.Pile != spot.Pile, spot.Index < 0:
		v.byMouse = true
		v.choosePile(spot.Pile)
	case spot.Index >= fanned:
		v.clickPiledEnd(spot.Pile, double)
	case again && double:
		v.send(spot)
	case again:
		v.prompt = prompt{}
	default:
		v.pick(spot)
	}
}

// clickPiledEnd picks the next playable card of those piled up. Where there are
// several, a quick second click is more likely to mean "next" than "play".
func (v *view) clickPiledEnd(pile int, double bool) {
	playable := v.playableInEnd(pile)
	i := -1
	if v.step == atTo {
		i = slices.Index(playable, v.picked)
	}
	switch {
	case len(playable) == 0:
		v.Say("None of the cards piled there can be played.")
	case double && i >= 0 && len(playable) == 1:
		v.send(v.picked)
	default:
		v.pick(playable[(i+1)%len(playable)])
	}
}

func (v *view) playableInEnd(pile int) (spots []table.Spot) {
	for i := fanned - 1; i < v.length(pile); i++ {
		if _, ok := v.moveOf(table.Spot{Pile: pile, Index: i}); ok {
			spots = append(spots, table.Spot{Pile: pile, Index: i})
		}
	}
	return spots
}

// moveOf returns the one useful move that a card may have.
func (v *view) moveOf(spot table.Spot) (card.Move, bool) {
	for _, m := range v.Position().Moves() {
		if m.Card == v.Position().Pile(spot.Pile)[spot.Index] {
			return m, true
		}
	}
	return card.Move{}, false
}

func (v *view) send(spot table.Spot) {
	if m, ok := v.moveOf(spot); ok {
		v.Play(m)
		return
	}
	v.prompt = prompt{}
	v.NoPileTakes(spot)
}

// lift makes a drag from a piled-up end take the card that shows there.
func (v *view) lift(spot table.Spot) (table.Spot, bool) {
	if spot.Index >= fanned && v.step == atTo && v.picked.Pile == spot.Pile && v.picked.Index >= fanned-1 {
		spot = v.picked
	}
	return spot, v.spreading == notSpreading
}
