package view

import (
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// Figures returns a finished game's time and moves, each beside the
// best of the player's own games of that variant.
func (r Record) Figures() []ui.Figure {
	best, has := r.Stats.Bests[r.Origin.Variant]
	beside := func(label words.Message, value int, best play.Best, text func(int) words.Message) ui.Figure {
		figure := ui.Figure{Label: label, Value: text(value)}
		switch {
		case !has:
		case best.ID == r.ID && r.Stats.Wins+r.Stats.Replays > 1:
			figure.Note, figure.Record = words.Text("a new best"), true
		case best.ID != r.ID:
			figure.Note = words.Text("best %v", text(best.Value))
		}
		return figure
	}
	clock := func(seconds int) words.Message { return words.Clock(time.Duration(seconds) * time.Second) }
	return []ui.Figure{beside(words.Text("Time"), int(r.Played.Seconds()), best.Seconds, clock), beside(words.Text("Moves"), r.Moves, best.Moves, words.Number)}
}

// CopyDaily returns the intent to copy the game's result, if it was played as the deal of its day; and otherwise nil.
func (r Record) CopyDaily() ui.Intent { return ui.If(r.Result.Day != "", CopyResult) }

// WinnableOnly returns the button that turns winnable deals on, and deals one. There is none if they are on already.
func (s Snapshot[P, M]) WinnableOnly() []ui.Choice {
	if s.Options.Winnable.On() {
		return nil
	}
	return []ui.Choice{{Label: s.Words.WinnableOnly, Intent: StartWith{Set: Set{s.Options.Winnable: 1}, Leave: Leave{Way: play.Instead}}}}
}
