package main

import (
	"image"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// input is the player's hand, and what they have chosen to see: the colours, and their best scores.
type input struct {
	*arguments
	variant   tiles.Variant
	turn      int // of the colours
	colorings ui.Memo[scheme, coloring]
	changes   int // of position, so that a look can tell that the board is the same
	fall      fall
	burst     burst

	best map[play.Origin]int // of this run, since only a game's first ending is counted

	pressed     bool
	selected    []tiles.Cell // by a first click, with -select
	cursor      tiles.Cell
	keyed       bool // the cursor is in use, and not the pointer
	askedToQuit bool // the original look's question stands in the strip
}

// manner is how the board lies and behaves in a look.
type manner struct {
	grid        func(*input, snapshot) grid
	moves, soft bool // tiles fall, and are shaded
	huesBySeed  bool
	asksInStrip bool // whether to quit
}

var manners = view.ByLook[manner]{
	Modern:   manner{grid: func(in *input, s snapshot) grid { return newLayout(in.variant, s.Surroundings).grid }, moves: true, soft: true},
	Original: manner{grid: func(in *input, s snapshot) grid { return originalGrid(in.variant, s.Size, in.background) }, huesBySeed: true, asksInStrip: true},
}

func mannerOf(s snapshot) manner { return manners.In(s.Surroundings) }

func (in *input) grid(s snapshot) grid { return mannerOf(s).grid(in, s) }

// coloring returns the hues.
func (in *input) coloring(s snapshot) coloring {
	wanted := scheme{shades: in.shades(), bw: in.bw.On(), reduced: in.reduced.On(), colors: in.variant.Colors, turn: in.turn}
	wanted.soft = mannerOf(s).soft && !in.flat()
	if mannerOf(s).huesBySeed && !wanted.bw { // the first patterns differ the most
		wanted.seed = s.Origin.Deal
	}
	return in.colorings.Get(wanted, func(k scheme) coloring { return k.choose(in.background) })
}

// setPicture also has the hues chosen again, so that they stand out from it.
func (in *input) setPicture(picture image.Image) {
	in.background, in.colorings = picture, ui.Memo[scheme, coloring]{}
}

// aimed returns the group that a zap would take, which may be none or a lone tile.
func (in *input) aimed(s snapshot, g grid) []tiles.Cell {
	cell, onBoard := g.cellAt(s.Pointer)
	if in.keyed {
		cell, onBoard = in.cursor, true
	}
	if in.selected != nil && !in.keyed && s.Dialog == nil {
		return in.selected
	} else if !onBoard || s.Dialog != nil || s.PlayingOn {
		return nil
	}
	return s.Position.Group(cell)
}

func (in *input) showsCursor(s snapshot) bool { return in.keyed && !s.Position.Over() && !s.Reviewing }

func (in *input) Follow(c change, s snapshot) {
	in.changes, in.fall, in.burst, in.askedToQuit, in.selected = in.changes+1, fall{}, burst{}, false, nil
	if c.Begins() {
		in.variant, in.cursor = variantOf(s), tiles.Cell{}
	}
	switch {
	case !mannerOf(s).moves:
	case c.Kind == play.Dealt:
		in.fall = fall{Span: ui.Span{Start: s.Now, Length: s.Pace(dealTime)}}
	case c.Kind == play.Played:
		group := c.Before.Group(c.Move)
		in.fall = fall{ui.Span{Start: s.Now, Length: s.Pace(fallTime)}, origins(c.Before, group)}
		in.burst = burst{ui.Span{Start: s.Now, Length: s.Pace(burstTime)}, group, c.Move, c.Before.At(c.Move)}
	}
	if best, played := in.best[s.Origin]; s.Position.Over() && !s.BySolver && !s.Reviewing && (!played || s.Position.Score() > best) {
		in.best[s.Origin] = s.Position.Score()
	}
}

func (in *input) Tick(snapshot) view.Activity { return view.Activity{RestsAt: in.fall.End()} }

func (in *input) Handle(e scene.Event, s snapshot) (intent ui.Intent, used bool) {
	switch e := e.(type) {
	case scene.Key:
		if in.askedToQuit && mannerOf(s).asksInStrip && !e.Ctrl {
			in.askedToQuit = e.Repeat
			return ui.If(!e.Repeat && (e.Code == 'y' || e.Code == 'q'), view.Quit), true
		}
		in.askedToQuit, in.selected = false, nil
		return in.press(e, s)
	case scene.Motion:
		in.keyed = false
	case scene.Press:
		in.keyed, in.pressed, in.askedToQuit = false, !in.askedToQuit, false
	case scene.Cancel:
		in.pressed = false
	case scene.Release:
		if in.pressed {
			intent, in.pressed = in.click(e, s), false
		}
	}
	return intent, true
}

func (in *input) click(e scene.Release, s snapshot) ui.Intent {
	selected := in.selected
	in.selected = nil
	if cell, onBoard := in.grid(s).cellAt(e.At); onBoard && s.Position.At(cell) != 0 {
		if group := s.Position.Group(cell); in.selects.On() && len(group) > 1 && !slices.Contains(selected, cell) {
			in.selected = group
			return nil
		}
		return zap(s.Position, cell)
	}
	return ui.If(e.Button == scene.RightButton && e.At.In(image.Rectangle{Max: s.Size}), view.ShowMenu)
}

// zap passes over a lone tile in silence, as the original does.
func zap(p position, cell tiles.Cell) ui.Intent {
	_, err := p.Apply(cell)
	return ui.If(err == nil, view.Move[tiles.Cell]{Move: cell})
}

var arrows = map[scene.Code]tiles.Cell{scene.Left: {Column: -1}, scene.Right: {Column: 1}, scene.Up: {Row: 1}, scene.Down: {Row: -1}}

func (in *input) press(key scene.Key, s snapshot) (intent ui.Intent, used bool) {
	p := s.Position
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
		for old := in.coloring(s).hue; in.coloring(s).hue == old; {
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
	case code == 'q' && mannerOf(s).asksInStrip:
		in.askedToQuit = true
	case code == 'q':
		intent = view.Confirm(words.Text("Quit?"), words.Text("Press y or q to quit."), words.Text("Quit"), view.Quit, 'q')
	default:
		return nil, false
	}
	return intent, true
}

// bestHere returns the player's best final score on this board. There is none if only the solver has finished it.
func (in *input) bestHere(s snapshot) (best int, known bool) {
	origin, stats := s.Origin, s.Stats
	var scores []int
	if best, played := in.best[origin]; played {
		scores = append(scores, best)
	}
	for _, r := range slices.Concat(stats.Recent, stats.HighScores[origin.Variant]) {
		if r.Origin == origin && r.Score.Known && !r.Helped {
			scores = append(scores, r.Score.Value)
		}
	}
	if len(scores) == 0 {
		return 0, false
	}
	return slices.Max(scores), true
}
