package view

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// Figures returns a finished game's time and moves, each beside the
// best of the player's own games of that variant.
func (r Record) Figures() []ui.Figure {
	var seconds, moves []int
	for _, result := range r.Stats.Recent {
		if result.Outcome == store.Win && result.Variant == r.Origin.Variant && result.ID != string(r.Consent) {
			seconds, moves = append(seconds, result.Seconds), append(moves, result.Moves)
		}
	}
	beside := func(label string, value int, others []int, text func(int) string) ui.Figure {
		figure := ui.Figure{Label: label, Value: text(value)}
		if len(others) > 0 {
			figure.Note = fmt.Sprintf("best %s", text(slices.Min(others)))
			if r.Outcome == store.Win && value < slices.Min(others) {
				figure.Note, figure.Record = "a new best", true
			}
		}
		return figure
	}
	clock := func(seconds int) string { return words.Clock(time.Duration(seconds) * time.Second) }
	return []ui.Figure{beside("Time", int(r.Played.Seconds()), seconds, clock), beside("Moves", r.Moves, moves, strconv.Itoa)}
}
