package main

import (
	"xparlor/bitmaps"
	"xparlor/cmd/internal/table"
	"xparlor/cmd/internal/ui"
	"xparlor/game/seahaven"
	"xparlor/x11/scene"
)

// cursor is the keyboard's hand. It shows from the first key until the next click.
type cursor struct {
	shown   bool
	at      table.Spot
	holding bool
	held    table.Spot
}

func (k *cursor) hide() { k.shown, k.holding = false, false }

// reset puts the cursor on the end of its pile, where there is always a spot.
func (k *cursor) reset(l table.Layout) { k.at, k.holding = l.End(k.at.Pile), false }

// step moves the cursor. Up climbs a pile and then goes to the work stacks; with
// cards in hand it goes there at once.
func (k *cursor) step(l table.Layout, key scene.Code) {
	pile, first, count := k.at.Pile, 0, seahaven.Piles
	onWork := pile >= firstWork
	if onWork {
		first, count = firstWork, seahaven.WorkStacks
	}
	switch {
	case key == scene.Left:
		k.at = l.End(first + (pile-first+count-1)%count)
	case key == scene.Right:
		k.at = l.End(first + (pile-first+1)%count)
	case key == scene.Down && onWork:
		k.at = l.End(workLeft + pile - firstWork)
	case key == scene.Down:
		k.at.Index = min(k.at.Index+1, l.End(pile).Index)
	case onWork:
	case k.at.Index > 0 && !k.holding:
		k.at.Index--
	default:
		k.at = l.End(firstWork + min(max(pile-workLeft, 0), seahaven.WorkStacks-1))
	}
}

// steer takes the keys that work the cursor.
func (v *view) steer(key scene.Key) bool {
	k, l := &v.cursor, v.Table.Layout()
	switch key.Code {
	case scene.Left, scene.Right, scene.Up, scene.Down:
		if k.shown {
			k.step(l, key.Code)
		}
	case ' ', scene.Enter:
		if k.shown && !key.Repeat {
			v.useCursor(key.Code == scene.Enter)
		}
	case scene.Escape:
		k.shown, k.holding = k.holding, false
		return true
	default:
		return false
	}
	k.shown = true
	return true
}

func (v *view) useCursor(send bool) {
	k := &v.cursor
	holding := k.holding
	switch k.holding = false; {
	case holding && k.held.Pile != k.at.Pile:
		v.drop(k.held, k.at.Pile)
	case holding:
		v.send(k.held)
	case send:
		v.send(k.at)
	default:
		k.holding, k.held = k.at.Index >= 0, k.at
	}
}

func (k *cursor) marks(l table.Layout) table.Marks {
	marks := table.Marks{}
	if k.shown {
		marks[k.at] = table.Mark{Color: ui.Accent, Hollow: true}
	}
	if k.holding {
		marks.Run(l, k.held, ui.Accent)
	}
	return marks
}

func (k *cursor) draw(c *ui.Canvas, l table.Layout) {
	if k.shown {
		r, size := l.Bounds(k.at), l.CardSize.X*5/12
		size = min(size, r.Min.X+size/8)
		c.Sign(bitmaps.Pointer, ui.Box(r.Min.X-size*7/8, r.Min.Y, size, size), size, ui.RGB(0xffe14a))
	}
}
