package main

import (
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

func (v *view) Handle(e scene.Event) bool {
	switch e := e.(type) {
	case scene.Key:
		return !e.Ctrl && v.press(e)
	case scene.Motion:
		v.keyed = false
	case scene.Press:
		v.keyed, v.pressed = false, true
	case scene.Cancel:
		v.pressed = false
	case scene.Release:
		if cell, onBoard := v.grid().cellAt(e.At); onBoard && v.pressed {
			v.zap(cell)
		}
		v.pressed = false
	}
	return true
}

// zap passes over a lone tile in silence, as the original does.
func (v *view) zap(cell tiles.Cell) {
	if _, err := v.Position().Apply(cell); err == nil {
		v.Play(cell)
	}
}

var arrows = map[scene.Code]tiles.Cell{scene.Left: {Column: -1}, scene.Right: {Column: 1}, scene.Up: {Row: 1}, scene.Down: {Row: -1}}

func (v *view) press(key scene.Key) bool {
	step, isArrow := arrows[key.Code]
	switch code := key.Code; {
	case isArrow || code == ' ' || code == scene.Enter:
		if v.keyed {
			v.cursor.Column = min(max(v.cursor.Column+step.Column, 0), v.variant.Columns-1)
			v.cursor.Row = min(max(v.cursor.Row+step.Row, 0), v.variant.Rows-1)
		}
		if v.keyed && !isArrow && !key.Repeat {
			v.zap(v.cursor)
		}
		v.keyed = true
	case code == 'u':
		v.Undo()
	case key.Repeat:
		return false
	case code == 'c':
		v.otherColors()
	case code == 's':
		v.toggleSymbols()
	case code == 'n':
		v.NewGame()
	case code == 'r' && v.Position().Over():
		v.Replay()
	case code == 'r':
		v.Restart()
	case code == 'q' && v.Position().Over():
		v.Quit()
	case code == 'q':
		v.Confirm("Quit?", "Press y or q to quit.", "Quit", v.Quit, 'q')
	default:
		return false
	}
	return true
}
