package main

import (
	"fmt"

	"xparlor/cmd/internal/table"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

// cursor is the remote control's hand.
type cursor struct {
	pile     int
	onPack   bool
	selected int // cards at the pile's end
}

func (v *view) selection() table.Spot {
	return table.Spot{Pile: v.pile, Index: len(v.Position().Piles()[v.pile]) - v.selected}
}

func (v *view) press(key scene.Key) bool {
	switch key.Code {
	case scene.F2, scene.Green:
		v.selected = 0
		v.Undo()
	case scene.F3, scene.Yellow:
		v.selected = 0
		v.Redo()
	case scene.Left:
		v.sideways(-1)
	case scene.Right:
		v.sideways(1)
	case scene.Up:
		v.up(key.Repeat)
	case scene.Down:
		v.onPack, v.selected = false, max(v.selected-1, min(v.selected, 1))
	default:
		return v.pressOnce(key)
	}
	return true
}

// pressOnce takes the keys that do nothing more for being held.
func (v *view) pressOnce(key scene.Key) bool {
	var do func()
	switch key.Code {
	case scene.F1, scene.Red:
		do = v.showSetup
	case scene.F4, scene.Blue:
		do = v.NewGame
	case scene.Menu, scene.Back, scene.BackSpace, scene.Escape:
		do = v.Quit
	case scene.Enter, ' ':
		do = v.ok
	}
	if do != nil && !key.Repeat {
		do()
	}
	return do != nil
}

func (v *view) ok() {
	switch {
	case v.onPack || v.Position().Won():
		v.deal()
	case v.selected > 0:
		v.selected = 0
	default:
		if v.selected = len(v.Position().Run(v.pile)); v.selected == 0 {
			v.Say("This pile is empty.")
		}
	}
}

func (v *view) deal() {
	if v.Position().Won() {
		v.NewGame()
	} else {
		v.Play(card.Move{From: card.Pack})
	}
}

func (v *view) up(held bool) {
	switch {
	case v.selected == 0:
		v.onPack = true
	case v.selected < len(v.Position().Run(v.pile)):
		v.selected++
	case !held || v.selected < int(card.King):
		v.Play(v.Table.Layout().MoveTo(v.selection(), card.Out))
	}
}

func (v *view) sideways(by int) {
	piles := len(v.Position().Piles())
	switch {
	case v.onPack:
		v.onPack = false
	case v.selected == 0:
		v.pile = min(max(v.pile+by, 0), piles-1)
	default:
		m, selected := v.Table.Layout().MoveTo(v.selection(), 0), v.selected
		for to := v.pile + by; to >= 0 && to < piles; to += by {
			if m.To = card.Place(to); v.Allows(m) {
				v.Play(m)
				v.pile, v.selected = to, selected
				return
			}
		}
		v.Refuse(fmt.Errorf("no pile to the %s takes %v", map[int]string{-1: "left", 1: "right"}[by], m.Card))
	}
}
