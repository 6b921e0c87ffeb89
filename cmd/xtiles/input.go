package main

import (
	"slices"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

const fallTime = 170 * time.Millisecond

// input is the player's hand, and what they have chosen to see: the colours, and their best scores.
type input struct {
	*arguments
	variant  tiles.Variant
	coloring coloring
	turn     int // of the colours
	changes  int // of position, so that a look can tell that the board is the same
	fall     fall

	best         map[store.Origin]int // of this run, since only a game's first ending is counted
	solverPlayed bool                 // its line is in the history, so a final score may not be the player's

	pressed bool
	cursor  tiles.Cell
	keyed   bool // the cursor is in use, and not the pointer
}

func (in *input) grid(s snapshot) grid {
	return newGrid(in.variant.Columns, in.variant.Rows, s.Size, s.Zoom)
}

func (in *input) Follow(c change, s snapshot) {
	in.changes, in.fall = in.changes+1, fall{}
	if c.Begins() {
		in.variant, in.cursor, in.solverPlayed = variantOf(s), tiles.Cell{}, false
		in.coloring = in.choose(in.variant.Colors, in.turn)
	}
	if c.Kind == play.Played {
		in.fall = fall{ui.Span{Start: s.Now, Length: s.Pace(fallTime)}, origins(c.Before, c.Move)}
	}
	in.solverPlayed = in.solverPlayed || s.PlayingOn && !c.Begins()
	if best, played := in.best[s.Origin]; s.Position.Over() && !in.solverPlayed && (!played || s.Position.Score() > best) {
		in.best[s.Origin] = s.Position.Score()
	}
}

func (in *input) Tick(snapshot) view.Activity { return view.Activity{RestsAt: in.fall.End()} }

func (in *input) Handle(e scene.Event, s snapshot) (intent ui.Intent, used bool) {
	switch e := e.(type) {
	case scene.Key:
		return in.press(e, s.Position)
	case scene.Motion:
		in.keyed = false
	case scene.Press:
		in.keyed, in.pressed = false, true
	case scene.Cancel:
		in.pressed = false
	case scene.Release:
		if cell, onBoard := in.grid(s).cellAt(e.At); onBoard && in.pressed {
			intent = zap(s.Position, cell)
		}
		in.pressed = false
	}
	return intent, true
}

// zap passes over a lone tile in silence, as the original does.
func zap(p position, cell tiles.Cell) ui.Intent {
	_, err := p.Apply(cell)
	return ui.If(err == nil, view.Move[tiles.Cell]{Move: cell})
}

var arrows = map[scene.Code]tiles.Cell{scene.Left: {Column: -1}, scene.Right: {Column: 1}, scene.Up: {Row: 1}, scene.Down: {Row: -1}}

func (in *input) press(key scene.Key, p position) (intent ui.Intent, used bool) {
	step, isArrow := arrows[key.Code]
	switch code := key.Code; {
	case key.Ctrl:
		return nil, false
	case isArrow || code == ' ' || code == scene.Enter:
		if in.keyed {
			in.cursor.Column = min(max(in.cursor.Column+step.Column, 0), in.variant.Columns-1)
			in.cursor.Row = min(max(in.cursor.Row+step.Row, 0), in.variant.Rows-1)
		}
		intent = ui.If(in.keyed && !isArrow && !key.Repeat, zap(p, in.cursor))
		in.keyed = true
	case code == 'u':
		intent = view.Undo
	case key.Repeat:
		return nil, false
	case code == 'c':
		for old := in.coloring.hue; in.coloring.hue == old; in.coloring = in.choose(in.variant.Colors, in.turn) {
			in.turn++
		}
	case code == 's':
		intent = view.Toggle(in.symbols)
	case code == 'n':
		intent = view.NewGame
	case code == 'r' && p.Over():
		intent = view.Leave{Way: play.SameDeal}
	case code == 'r':
		intent = view.Restart
	case code == 'q' && p.Over():
		intent = view.Quit
	case code == 'q':
		intent = view.Confirm("Quit?", "Press y or q to quit.", "Quit", view.Quit, 'q')
	default:
		return nil, false
	}
	return intent, true
}

// bestHere returns the player's best final score on this board, or else the score in hand.
func (in *input) bestHere(s snapshot) int {
	origin, stats := s.Origin, s.Stats
	var scores []int
	if best, played := in.best[origin]; played {
		scores = append(scores, best)
	}
	for _, r := range slices.Concat(stats.Recent, stats.HighScores[origin.Variant]) {
		if r.Origin == origin && r.Score != nil {
			scores = append(scores, *r.Score)
		}
	}
	if len(scores) == 0 {
		return s.Position.Score()
	}
	return slices.Max(scores)
}
